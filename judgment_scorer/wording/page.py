"""What the web page says before the app is drawn, or in its place.

The page picks the language, so ``scripts/catalogues`` copies these into ``assets/web/sentences.json``.
"""

from judgment_scorer.wording.hosts import SENTENCES
from judgment_scorer.wording.language import N_

PAGE = (
    N_("Loading"),
    N_("Loading…"),
    N_("Connection lost"),
    N_("Reconnecting"),
    N_("Everything entered so far is saved. This screen comes back by itself when it can connect again."),
    N_("Everything entered so far is saved. The app is starting again…"),
    N_("The app could not start again ({reason}). Your saved games are untouched."),
    N_("Try again"),
    N_(
        "This browser is too old for the app. "
        "It needs Safari 16.4 (iOS 16.4), Chrome 112, Firefox 119 or newer."
    ),
    N_("This app needs an https:// address to keep games safely."),
    N_("A new version is ready."),
    N_("Later"),
    N_("Update"),
)

ACCESS_REFUSALS = tuple(
    str(SENTENCES[code])
    for code in (
        *("foreign_request", "link_needed", "link_needed_here", "link_wrong"),
        *("server_stopping", "too_many_wrong_links", "too_many_screens"),
    )
)

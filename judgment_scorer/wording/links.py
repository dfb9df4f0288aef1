"""What is said of a game in a link."""

from judgment_scorer.wording.language import N_, Sentence

SENTENCES: dict[str, Sentence] = {
    "link_broken": N_("This link is incomplete or was changed. Ask for the whole link again."),
    "link_newer": N_(
        "This link was made by a newer version of Judgment Scorer, so update the app to open it."
    ),
    "link_too_large": N_("The game in this link is larger than the limit of {limit} MB."),
    "link_game_refused": N_("The game in this link cannot be read: {cause}"),
    "link_read_only": N_("A game from a link must be saved before it can be changed."),
    "not_an_app_address": N_(
        "The phone app’s address must be a web address, such as https://example.org/scorer/."
    ),
    "address_is_invitation": N_(
        "That address is for joining one game. Give the address that the phone app is installed from."
    ),
}

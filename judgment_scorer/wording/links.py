"""What is said of a game in a link."""

from judgment_scorer.wording.language import N_, Sentence

SENTENCES: dict[str, Sentence] = {
    "link_broken": N_("This link was cut short or changed on its way, so ask for the whole link again."),
    "link_newer": N_(
        "This link was made by a newer version of Judgment Scorer, so update the app to open it."
    ),
    "link_too_large": N_("This link unpacks to more than {limit} MB, which is too much for a game."),
    "link_game_refused": N_("The game in this link cannot be read: {cause}"),
    "link_read_only": N_("A game from a link must be saved before it can be changed."),
    "not_an_app_address": N_(
        "The phone app’s address must be a web address, such as https://example.org/scorer/."
    ),
    "address_is_invitation": N_(
        "That address is an invitation with a key in it, so give the phone app’s address instead."
    ),
}

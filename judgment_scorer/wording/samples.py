"""The words of the sample games in ``seeds/samples``."""

import json

from judgment_scorer.wording.language import N_, _

_WORDS = (
    N_("Friday night (sample)"),
    N_("Partners (sample)"),
    N_("A made-up game, to try the app with."),
    N_("Did not follow suit"),
)


def translated_sample(game_file: str) -> str:
    for words in _WORDS:
        game_file = game_file.replace(f'"{words}"', json.dumps(_(words)))
    return game_file

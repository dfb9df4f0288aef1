"""Other words for everything, as a translator or a later version might choose."""

import codecs
import gettext
import re
from contextlib import contextmanager, nullcontext
from functools import partial
from unittest.mock import patch

from judgment_scorer.wording.language import PSEUDO, languages, speaking, spoken


class _Catalogue(gettext.NullTranslations):
    def __init__(self, reword):
        super().__init__()
        self.gettext = reword

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)

    def pgettext(self, context, message):
        return self.gettext(message)


@contextmanager
def reworded(reword):
    with patch.object(spoken(), "sentences", _Catalogue(reword)):
        yield


def _scrambled(sentence):
    return re.sub(r"\{.*?\}|\w", lambda m: m[0] if len(m[0]) > 1 else codecs.encode(m[0], "rot13"), sentence)


_MISLEADING = {
    **{"Bid": "Tricks", "Tricks": "Bid", "Won": "Bid", "Round": "Cards", "Cards": "Round", "Dealer": "=Ben"},
    **{"Score": "Points", "Total": "Points", "Hearts": "Clubs", "Clubs": "Hearts", "Enhanced": "Wizard"},
    **{"Wizard": "Enhanced", "Summary": "Sheet [a/b] " * 4, "Score sheet": "Sheet [a/b] " * 4},
    "{name} changed the trump from {before} to {after}": "{after} now, said {name}",
}

WORDINGS = {
    "english": nullcontext,
    "pseudo": partial(speaking, PSEUDO),
    "scrambled": partial(reworded, _scrambled),
    "misleading": partial(reworded, lambda sentence: _MISLEADING.get(sentence, sentence)),
    **{code: partial(speaking, code) for code in languages()[1:]},
}

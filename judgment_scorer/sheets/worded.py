"""Details of a refusal that are themselves words, such as a place in a file or another refusal."""

from collections.abc import Callable

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import ENGLISH, speaking

Words = Callable[[], str]
"""Gives its words in the language being spoken."""


class _Worded(str):
    words: Words
    refusal: Refusal | None = None

    def __format__(self, spec: str) -> str:
        return format(self.words(), spec)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def worded(words: Words) -> _Worded:
    """To a program always the same English text. In a sentence, it is in that sentence's language."""
    with speaking(ENGLISH):
        detail = _Worded(words())
    detail.words = words
    return detail


def cause(refusal: Refusal) -> str:
    detail = worded(lambda: explain(refusal))
    detail.refusal = refusal
    return detail


def root_cause(refusal: Refusal) -> Refusal:
    """Without the refusals around it that only say where it arose."""
    inner = refusal.details.get("cause")
    return root_cause(inner.refusal) if isinstance(inner, _Worded) and inner.refusal else refusal

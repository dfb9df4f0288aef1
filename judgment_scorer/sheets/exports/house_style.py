"""The colours and words that every export template is given."""

from judgment_scorer import palette
from judgment_scorer.wording.formats import number, signed
from judgment_scorer.wording.language import _

Written = tuple[bytes, tuple[str, ...]]
"""A file's contents, and those of its texts that have a character which cannot be drawn."""

COLOURS = {
    "indigo": palette.INDIGO,
    "marigold": palette.MARIGOLD,
    "ivory": palette.IVORY,
    "red": palette.RED,
    "green": palette.GREEN,
    "made_tint": palette.MADE_TINT,
    "muted": palette.MUTED,
    "rule": palette.RULE,
    "lines": palette.SIDES,
    "on_side": palette.ON_SIDE,
}


def common_words() -> dict[str, str]:
    """The template fills in the page numbers."""
    return {"app": _("Judgment Scorer"), "page": _("Page {page} of {pages}", page="{page}", pages="{pages}")}


def figure(points: int, *, sign: bool = False) -> str:
    return (signed(points) if sign else number(points)).replace("-", "−")

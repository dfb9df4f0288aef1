"""What the picture for a chat shows: the winner, the margin, every place and one highlight."""

from dataclasses import dataclass, replace

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.sheets.exports.house_style import figure
from judgment_scorer.wording.card import card_facts, card_headline, card_highlight, card_margin
from judgment_scorer.wording.formats import ordinal
from judgment_scorer.wording.short_names import initials, short_names
from judgment_scorer.wording.terms import side_name

_STEPS = {1: 1.0, 2: 0.72, 3: 0.54}
_NAME = 24
_SHORTEST_BAR = 0.08


@dataclass(frozen=True, slots=True)
class Place:
    place: str
    first: bool
    name: str
    names: tuple[str, ...]
    initials: tuple[str, ...]
    side: int
    total: str
    bar: float
    """From 0 to 1, and longer for a better place, whichever way the game is won."""
    step: float
    """Its height on the podium, as a share of the winner's."""


@dataclass(frozen=True, slots=True)
class Card:
    facts: str
    headline: str
    margin: str
    podium: tuple[Place, ...]
    """From left to right. Sides that are level are all on it, or none of them is."""
    rest: tuple[Place, ...]
    highlight: str


def card_of(sheet: Sheet) -> Card:
    sheet = replace(sheet, players=short_names(sheet.players, _NAME))
    ranks = [sheet.places[side[0]] for side in sheet.standings]
    first_off = ranks[len(_STEPS)] if len(ranks) > len(_STEPS) else len(ranks) + 1
    count = sum(rank < first_off for rank in ranks) if sheet.has_scores else 0
    places = [_place(sheet, side) for side in sheet.standings]
    top = places[:count]
    return Card(
        facts=card_facts(sheet),
        headline=card_headline(sheet),
        margin=card_margin(sheet),
        podium=(top[1], top[0], top[2]) if count == len(_STEPS) else tuple(top),
        rest=tuple(places[count:]),
        highlight=card_highlight(sheet),
    )


def _place(sheet: Sheet, side: tuple[int, ...]) -> Place:
    rank, total = sheet.places[side[0]], sheet.totals[side[0]]
    names = tuple(sheet.players[player] for player in side)
    return Place(
        place=ordinal(rank) if sheet.has_scores else "",
        first=sheet.has_scores and rank == 1,
        name=side_name(sheet, side),
        names=names,
        initials=tuple(initials(sheet.players)[player] for player in side),
        side=sheet.sides.index(side),
        total=figure(total),
        bar=_bar(sheet, total) if sheet.has_scores else 0,
        step=_STEPS.get(rank, 0),
    )


def _bar(sheet: Sheet, total: int) -> float:
    low, high = min(sheet.totals), max(sheet.totals)
    best, worst = (low, high) if sheet.rules.lowest_wins else (high, min(low, 0))
    share = 1 if best == worst else (total - worst) / (best - worst)
    return _SHORTEST_BAR + (1 - _SHORTEST_BAR) * share

"""The simplest formula behind a sheet's points.

Anything more complicated must explain at least two cells more, so that one mistake never becomes a rule.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from operator import mul
from typing import NamedTuple

from judgment_scorer.game.fitting import MADE_TERMS, MISSED_TERMS, UNCOUNTED_TERMS, solved, term_values
from judgment_scorer.game.fitting import Scored as Scored
from judgment_scorer.game.formula import Case, Formula
from judgment_scorer.sheets.steps import Steps

SEVERAL = 2
_LEAST_CELLS = {1: 2, 2: 3, 3: 6}
"""How many cells a case must explain, by its number of terms."""
_SOLVED_FROM = 7
"""How many of the commonest outcomes the weights are worked out from."""


class _Fit(NamedTuple):
    size: int
    explained: int
    cases: dict[str, Case]


_SPECIAL: dict[str, Callable[[Scored], bool]] = {
    "made_zero": lambda cell: cell.bid == 0,
    "missed_zero": lambda cell: cell.bid == 0,
    "missed_over": lambda cell: cell.tricks > cell.bid,
}
_SPLITS: dict[str, list[tuple[str, ...]]] = {
    "made": [("made_zero",)],
    "missed": [("missed_zero",), ("missed_over",), ("missed_zero", "missed_over")],
}


def fitted(cells: Sequence[Scored], *, counts: bool = True) -> Steps[Formula]:
    """Without ``counts``, every miss is given as one over, and the formula may not depend on that."""
    terms = MISSED_TERMS if counts else UNCOUNTED_TERMS
    made = yield from _side("made", MADE_TERMS, [cell for cell in cells if cell.bid == cell.tricks])
    missed = yield from _side("missed", terms, [cell for cell in cells if cell.bid != cell.tricks])
    return Formula(**made.cases, **missed.cases)


def _simplest(fits: Iterable[_Fit]) -> _Fit:
    best, *others = sorted(fits, key=lambda fit: (fit.size, -fit.explained))
    for fit in others:
        if fit.explained >= best.explained + SEVERAL:
            best = fit
    return best


def _side(name: str, terms: Sequence[str], cells: list[Scored]) -> Steps[_Fit]:
    """The formula's cases for either made or missed bids: one case, or one with special cases."""
    fits = [(yield from _case(name, terms, cells))]
    for split in _SPLITS[name] if fits[0].size > 2 or fits[0].explained + SEVERAL <= len(cells) else []:
        rest, parts = cells, []
        for special in split:
            parts.append((yield from _case(special, terms, list(filter(_SPECIAL[special], rest)))))
            rest = [cell for cell in rest if not _SPECIAL[special](cell)]
        parts.append((yield from _case(name, terms, rest)))
        if all(each.explained >= SEVERAL for each in parts):
            size = sum(each.size for each in parts) + len(split)
            cases = {key: case for each in parts for key, case in each.cases.items()}
            fits.append(_Fit(size, sum(each.explained for each in parts), cases))
    return _simplest(fits)


def _case(name: str, terms: Sequence[str], cells: list[Scored]) -> Steps[_Fit]:
    counted = Counter(cells)
    values = {cell: dict(zip(terms, term_values(terms, cell), strict=True)) for cell in counted}
    fits = [_Fit(0, sum(cell.points == 0 for cell in cells), {name: Case()})]
    for size, least in _LEAST_CELLS.items():
        needed = max(least, max(fit.explained for fit in fits) + SEVERAL)
        for chosen in combinations(terms, size) if needed <= len(cells) else ():
            outcomes: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
            for cell, count in counted.items():
                outcomes[tuple(values[cell][term] for term in chosen)][cell.points] += count
            if sum(max(each.values()) for each in outcomes.values()) < needed:
                continue
            for weights in dict.fromkeys(_solutions(outcomes, size)):
                explained = sum(each[sum(map(mul, weights, row))] for row, each in outcomes.items())
                if explained >= needed:
                    fits.append(
                        _Fit(size, explained, {name: Case(**dict(zip(chosen, weights, strict=True)))})
                    )
                    needed = explained + 1
            yield None
    return _simplest(fits)


def _solutions(outcomes: dict[tuple[int, ...], Counter[int]], size: int) -> Iterator[tuple[int, ...]]:
    """Whole weights that give the points of some of the commonest outcomes."""
    commonest = sorted(outcomes, key=lambda row: -max(outcomes[row].values()))[:_SOLVED_FROM]
    usual = {row: outcomes[row].most_common(1)[0][0] for row in commonest}
    for rows in combinations(commonest, size):
        if weights := solved(rows, [usual[row] for row in rows]):
            yield weights

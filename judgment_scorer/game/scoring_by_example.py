"""Finding a table's scoring from what a few results score there."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from judgment_scorer.game.fitting import MADE_TERMS, MISSED_TERMS, Scored, solved, term_values
from judgment_scorer.game.formula import MODES, Case, Formula, formula_of

Question = tuple[int, int]
"""A bid, and the tricks won."""

CARDS = 5
"""The number of cards in the round that the questions are about."""
FIRST_QUESTIONS: tuple[Question, ...] = ((3, 3), (3, 1), (0, 0))
"""They tell all the named modes apart."""
FURTHER_QUESTIONS: tuple[Question, ...] = ((1, 1), (2, 3))
"""With (3, 1), the second tells apart every term that a miss can have on its own."""


def answer(scoring: str | Formula, question: Question) -> int:
    return formula_of(scoring).points(bid=question[0], tricks=question[1], cards=CARDS)


def proposal(
    answers: Mapping[Question, int], *, present: str | Formula | None = None
) -> str | Formula | None:
    """A scoring that gives every answer, if any: ``present``, a named mode, or the simplest formula."""
    for scoring in (*([present] if present else []), *MODES):
        if all(answer(scoring, question) == points for question, points in answers.items()):
            return scoring
    results = [Scored(bid, tricks, CARDS, points) for (bid, tricks), points in answers.items()]
    made = _cases("made", "made_zero", MADE_TERMS, [each for each in results if each.bid == each.tricks])
    missed = _cases(
        "missed", "missed_over", MISSED_TERMS, [each for each in results if each.bid != each.tricks]
    )
    return Formula(**made, **missed) if made and missed else None


def _cases(name: str, special: str, terms: Sequence[str], results: list[Scored]) -> dict[str, Case] | None:
    """One case for all the results, or else a special case for a bid of 0, or for tricks over the bid."""
    apart = [each for each in results if each.bid == 0 or each.tricks > each.bid]
    rest = [each for each in results if each not in apart]
    whole, usual, other = (next(_fitting(terms, part), None) for part in (results, rest, apart))
    if whole is not None:
        return {name: whole}
    return None if usual is None or other is None else {name: usual, special: other}


def _fitting(terms: Sequence[str], results: list[Scored]) -> Iterator[Case]:
    """Cases of up to two terms that give every result its points, the simplest first."""
    tried = [Case()]
    for chosen in (*combinations(terms, 1), *combinations(terms, 2)):
        for some in combinations(results, len(chosen)):
            if weights := solved(
                [term_values(chosen, each) for each in some], [each.points for each in some]
            ):
                tried.append(Case(**dict(zip(chosen, weights, strict=True))))
    for case in tried:
        if all(
            case.points(bid=bid, tricks=won, cards=cards) == points for bid, won, cards, points in results
        ):
            yield case

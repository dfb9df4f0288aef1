"""Each round's bids and tricks, however the sheet gives them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, get_args

from judgment_scorer.game.formula import MODES, Formula, formula_of
from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.scoring import bid_points
from judgment_scorer.game.table import Counts, Flags, total_of
from judgment_scorer.sheets.imported import Reading
from judgment_scorer.sheets.spreadsheets.dates import Order
from judgment_scorer.sheets.spreadsheets.doubles import Doubles, doubles_in
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.pairs import is_pair, pair_of, typed_pair
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.values import is_blank
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note


class Result(NamedTuple):
    bids: Counts
    tricks: Counts
    made: Flags = ()
    """In place of the tricks."""

    @property
    def outcomes(self) -> Counts:
        """The tricks, where a miss with no count stands as one over."""
        if not self.made:
            return self.tricks
        pairs = zip(self.bids, self.made, strict=True)
        return tuple(None if bid is None or made is None else bid + (not made) for bid, made in pairs)

    @property
    def is_scored(self) -> bool:
        return any(each is not None for each in (*self.tricks, *self.made))


_Options = dict[int, list[int]]
"""The tricks that each player may have taken."""


def results_of(draft: GameDraft, reading: Reading) -> tuple[list[Result], list[str]]:
    """The results, and a warning for whatever had to be worked out."""
    if draft.has("pair") and not draft.has("bid"):
        dated = any(is_pair(cell) and not typed_pair(cell) for cell in draft.values("pair"))
        return _from_pairs(draft), [note("pairs_were_dates")] if dated else []
    if draft.has("tricks") or draft.has("made"):
        written = [_as_written(round) for round in draft.rounds]
        if _ones_are_marks(draft, written):
            pairs = zip(draft.rounds, written, strict=True)
            written = [Result(was.bids, (), round.made()) if was.is_scored else was for round, was in pairs]
        return _counted_by_scores(draft, reading, written) or (written, [])
    results, mode = _from_scores(draft, reading)
    code = "made_from_scores" if any(result.made for result in results) else "tricks_from_scores"
    return results, [note(code, mode=mode_name(mode))]


def _as_written(round: RoundDraft) -> Result:
    counted = Result(round.counts("bid"), round.counts("tricks"))
    if counted.is_scored or not (made := round.made()):
        return counted
    return Result(counted.bids, (), made)


def _ones_are_marks(draft: GameDraft, written: list[Result]) -> bool:
    """A Made column of nothing but 1 and 0 says who made their bid, where it cannot be the tricks."""
    if len(draft.names) == 1 or any(line.at("tricks") != line.at("made") for line in draft.lines):
        return False
    if not all(cell in ("0", "1") or is_blank(cell) for cell in draft.values("tricks")):
        return False
    scored = [(round.cards(), was) for round, was in zip(draft.rounds, written, strict=True) if was.is_scored]
    misfits = sum(
        total_of(tricks) != cards if cards else any((bid or 0) > total_of(tricks) for bid in bids)
        for cards, (bids, tricks, _) in scored
    )
    return misfits >= min(2, len(scored))  # One among several may be a mistake.


def _counted_by_scores(
    draft: GameDraft, reading: Reading, marked: list[Result]
) -> tuple[list[Result], list[str]] | None:
    """Beside Y and N, scores that depend on the size of a miss can give the tricks."""
    if not all(result.made or not result.is_scored for result in marked) or not marked[0].made:
        return None
    with suppress(Refusal):
        results, mode = _from_scores(draft, reading)
        if formula_of(mode).needs_counts and all(
            made is None if taken is None else made == (bid == taken)
            for result, marks in zip(results, marked, strict=True)
            for bid, taken, made in zip(result.bids, result.tricks, marks.made, strict=False)
        ):
            return results, [note("tricks_from_scores", mode=mode_name(mode))]
    return None


def _from_pairs(draft: GameDraft) -> list[Result]:
    """The side that adds up to the cards is the tricks."""
    for round in draft.rounds:
        for player, line in round.lines.items():
            if not is_blank(line.at("pair")) and not is_pair(line.at("pair")):
                raise round.unreadable(player, "pair")
    said = draft.lines[0].block.first_of_pair
    sizes = [
        round.cards() if draft.has("cards") else None if said else round.number for round in draft.rounds
    ]
    fits: dict[tuple[Result, ...], int] = {}
    for first in [said] if said else ["bid", "tricks"]:
        for order in get_args(Order):
            reading = tuple(_split(round, order, bid_first=first == "bid") for round in draft.rounds)
            fits[reading] = sum(
                total_of(tricks) == cards or all(taken is None for taken in tricks)
                for (_, tricks, _), cards in zip(reading, sizes, strict=True)
            )
    most = max(fits.values())
    best = [reading for reading, fit in fits.items() if fit == most]
    if not said and not draft.has("cards") and most < len(draft.rounds):
        raise Refusal("pairs_need_cards", row=draft.rounds[0].row)
    if len(best) > 1 and (most == len(draft.rounds) or not draft.has("cards")):
        for round, one, other in zip(draft.rounds, best[0], best[1], strict=True):
            for player in round.lines:
                if one[0][player] != other[0][player]:
                    line = round.lines[player]
                    raise Refusal(
                        "pairs_either_way", row=line.row, name=draft.names[player], found=line.at("pair")
                    )
    return list(best[0])


def _split(round: RoundDraft, order: Order, *, bid_first: bool) -> Result:
    pairs = [pair_of(round.cell(player, "pair"), order) or (None, None) for player in range(len(round.names))]
    turned = [(a, b) if bid_first or b is None else (b, a) for a, b in pairs]
    return Result(tuple(bid for bid, _ in turned), tuple(taken for _, taken in turned))


def _from_scores(draft: GameDraft, reading: Reading) -> tuple[list[Result], str | Formula]:
    """Under the first mode that can give every score, where that leaves one way to have taken the tricks.

    Where every miss scores alike, it is enough to know who missed.
    """
    kind: Kind = "score" if draft.has("score") else "total"
    bids = [round.counts("bid") for round in draft.rounds]
    figures = [round.counts(kind) for round in draft.rounds]
    sizes = [round.cards() for round in draft.rounds]
    doubles, voids = doubles_in(draft), [round.void() for round in draft.rounds]
    best: tuple[int, str | Formula, list[_Options]] | None = None
    for mode in dict.fromkeys(
        [reading.scoring or "standard", *MODES, *(rules.scoring for rules in reading.saved_rules)]
    ):
        for scores in (figures, gains_in(figures)):
            options = [
                _options(HouseRules(scoring=mode), *each)
                for each in zip(sizes, bids, scores, doubles, voids, strict=True)
            ]
            failures = sum(not all(each.values()) for each in options)
            if best is None or failures < best[0]:
                best = failures, mode, options
        if best and best[0] == 0:
            break
    assert best is not None
    _, mode, options = best
    open_counts = any(len(possible) > 1 for each in options for possible in each.values())
    marks_only = open_counts and not formula_of(mode).needs_counts and any(sizes)
    results: list[Result] = []
    for round, its_bids, its_options in zip(draft.rounds, bids, options, strict=True):
        for player, possible in its_options.items():
            missed = marks_only and possible and its_bids[player] not in possible
            if len(possible) != 1 and not missed:
                code = "tricks_unknown" if possible else "score_impossible"
                details = {"round": round.number, "name": draft.names[player], "mode": mode_name(mode)}
                raise at_row(round.lines[player].row, Refusal(code, **details))
        tricks = tuple(its_options.get(p, [None])[0] for p in range(len(its_bids)))
        if marks_only and its_options:
            made = tuple(None if n is None else n == bid for bid, n in zip(its_bids, tricks, strict=True))
            results.append(Result(its_bids, (), made))
        else:
            results.append(Result(its_bids, tricks))
    return results, mode


def gains_in(totals: Sequence[Counts]) -> list[Counts]:
    """Each round's points, if the figures are running totals."""
    before = [0] * len(totals[0])
    steps: list[Counts] = []
    for row in totals:
        steps.append(tuple(None if now is None else now - was for now, was in zip(row, before, strict=True)))
        before = [was if now is None else now for now, was in zip(row, before, strict=True)]
    return steps


def _options(
    rules: HouseRules, cards: int | None, bids: Counts, scores: Counts, doubles: Doubles, void: int
) -> _Options:
    options = {
        player: [
            taken
            for taken in range((cards or MAX_HAND) + 1)
            if doubles.factor(player) * bid_points(rules, bid=bid, tricks=taken, cards=cards or 0) == score
        ]
        for player, (bid, score) in enumerate(zip(bids, scores, strict=True))
        if bid is not None and score is not None
    }
    if not all(options.values()):
        return {player: [] for player, possible in options.items() if not possible}
    if cards is None or len(bids) == 1:
        return options
    fitting = {}
    for player, possible in options.items():
        others = {0}
        for other in options.keys() - {player}:
            others = {total + taken for total in others for taken in options[other] if total + taken <= cards}
        fitting[player] = [taken for taken in possible if cards - void - taken in others]
    return fitting

"""Each round's bids and tricks, however the sheet gives them."""

from collections.abc import Sequence
from typing import get_args

from judgment_scorer.game.formula import MODES, Formula
from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.scoring import bid_points
from judgment_scorer.game.table import Counts, total_of
from judgment_scorer.sheets.imported import Reading
from judgment_scorer.sheets.spreadsheets.dates import Order
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.pairs import is_pair, pair_of, typed_pair
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.values import is_blank
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note

Result = tuple[Counts, Counts]
"""A round's bids and its tricks."""

_Options = dict[int, list[int]]
"""The tricks that each player may have taken."""


def results_of(draft: GameDraft, reading: Reading) -> tuple[list[Result], list[str]]:
    """The results, and a warning for whatever had to be worked out."""
    if draft.has("pair") and not draft.has("bid"):
        dated = any(is_pair(cell) and not typed_pair(cell) for cell in draft.values("pair"))
        return _from_pairs(draft), [note("pairs_were_dates")] if dated else []
    if draft.has("tricks"):
        return [(round.counts("bid"), round.counts("tricks")) for round in draft.rounds], []
    results, mode = _from_scores(draft, reading)
    return results, [note("tricks_from_scores", mode=mode_name(mode))]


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
                for (_, tricks), cards in zip(reading, sizes, strict=True)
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
    return tuple(bid for bid, _ in turned), tuple(taken for _, taken in turned)


def _from_scores(draft: GameDraft, reading: Reading) -> tuple[list[Result], str | Formula]:
    """Under the first mode that can give every score, where that leaves one way to have taken the tricks."""
    kind: Kind = "score" if draft.has("score") else "total"
    bids = [round.counts("bid") for round in draft.rounds]
    figures = [round.counts(kind) for round in draft.rounds]
    sizes = [round.cards() for round in draft.rounds]
    best: tuple[int, str | Formula, list[_Options]] | None = None
    for mode in dict.fromkeys(
        [reading.scoring or "standard", *MODES, *(rules.scoring for rules in reading.saved_rules)]
    ):
        for scores in (figures, gains_in(figures)):
            options = [
                _options(HouseRules(scoring=mode), *each) for each in zip(sizes, bids, scores, strict=True)
            ]
            failures = sum(not all(each.values()) for each in options)
            if best is None or failures < best[0]:
                best = failures, mode, options
        if best and best[0] == 0:
            break
    assert best is not None
    _, mode, options = best
    results: list[Result] = []
    for round, its_bids, its_options in zip(draft.rounds, bids, options, strict=True):
        for player, possible in its_options.items():
            if len(possible) != 1:
                code = "tricks_unknown" if possible else "score_impossible"
                details = {"round": round.number, "name": draft.names[player], "mode": mode_name(mode)}
                raise at_row(round.lines[player].row, Refusal(code, **details))
        results.append((its_bids, tuple(its_options.get(p, [None])[0] for p in range(len(its_bids)))))
    return results, mode


def gains_in(totals: Sequence[Counts]) -> list[Counts]:
    """Each round's points, if the figures are running totals."""
    before = [0] * len(totals[0])
    steps: list[Counts] = []
    for row in totals:
        steps.append(tuple(None if now is None else now - was for now, was in zip(row, before, strict=True)))
        before = [was if now is None else now for now, was in zip(row, before, strict=True)]
    return steps


def _options(rules: HouseRules, cards: int | None, bids: Counts, scores: Counts) -> _Options:
    options = {
        player: [
            taken
            for taken in range((cards or MAX_HAND) + 1)
            if bid_points(rules, bid=bid, tricks=taken, cards=cards or 0) == score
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
        fitting[player] = [taken for taken in possible if cards - taken in others]
    return fitting

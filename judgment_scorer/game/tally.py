"""Computing the score sheet from a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from judgment_scorer.game.bidding import (
    all_bids_in,
    could_happen,
    forbidden_bid,
    had_forbidden_bid,
    keeps_counts,
    made_so_far,
    tricks_add_up,
    tricks_so_far,
)
from judgment_scorer.game.dealing import dealers, first_leader, seats_after
from judgment_scorer.game.rules import Milestone
from judgment_scorer.game.runs import runs_after
from judgment_scorer.game.scoring import bids_made, milestone_award, places, round_points
from judgment_scorer.game.sheet import Award, Row, Sheet, Turn
from judgment_scorer.game.table import Counts, Round, Table, padded, total_of
from judgment_scorer.game.trump import current_trump, first_trump


def sheet_of(table: Table, earlier: tuple[Table, Sheet] | None = None) -> Sheet:
    """The sheet of a table. Given an earlier table and its sheet, its unchanged rows are reused."""
    dealer_of = dealers(table)
    rows = _unchanged_rows(table, earlier)
    won = {award.at for row in rows for award in row.awards}
    still_open = tuple(milestone for milestone in table.rules.milestones if milestone.at not in won)
    totals = rows[-1].totals if rows else table.totals or (0,) * len(table.players)
    for number in range(len(rows) + 1, table.played + 1):
        row = _with_runs(table, _row(table, number, dealer_of[number - 1]), rows)
        row = _with_totals(table, row, totals, still_open)
        rows.append(row)
        totals, still_open = row.totals, still_open[len(row.awards) :]
    for number in range(table.played + 1, len(table.rounds) + 1):
        row = _kept_row(table, earlier, number, dealer_of) or _row(table, number, dealer_of[number - 1])
        rows.append(_with_runs(table, row, rows) if row.status == "open" else row)
    turn = None if table.finished else _turn(table, rows[table.played])
    if turn and turn.can_score and still_open:
        turn = replace(turn, awards=_with_totals(table, turn.row, totals, still_open).awards)
    if table.played < len(rows):
        totals = tuple(
            total + given for total, given in zip(totals, rows[table.played].adjustments, strict=True)
        )
    switchers = [
        switch.by for row in rows[: table.played if table.finished else None] for switch in row.switches
    ]
    return Sheet(
        title=table.title,
        date=table.date,
        note=table.note,
        group=table.group,
        rules=table.rules,
        players=tuple(player.name for player in table.players),
        seats=table.seats,
        sitting_out=table.sitting_out,
        left=table.left,
        teams=table.teams,
        sides=table.sides,
        rows=tuple(rows),
        played=table.played,
        turn=turn,
        totals=totals,
        places=_per_player(table, _places(table, totals, rows[: table.played])),
        switch_counts=tuple(switchers.count(player) for player in range(len(table.players))),
        open_milestones=still_open,
    )


def _places(table: Table, totals: Sequence[int], scored: Sequence[Row]) -> tuple[int, ...]:
    rules, made = table.rules, []
    if rules.tie_break == "most_made":
        made = [bids_made(rules, side, (row.made for row in scored)) for side in table.sides]
    return places([totals[side[0]] for side in table.sides], lowest_wins=rules.lowest_wins, tie_break=made)


def hidden_bidders(table: Table) -> tuple[int, ...]:
    """Whose bids must not be shown yet."""
    if table.played == len(table.rounds):
        return ()
    round = table.rounds[table.played]
    return () if all_bids_in(round, table.in_play) else round.secret


def _comparable(table: Table, old: Table) -> bool:
    return old.rules is table.rules and len(old.players) == len(table.players) and old.teams == table.teams


def _unchanged_rows(table: Table, earlier: tuple[Table, Sheet] | None) -> list[Row]:
    if earlier is None or not _comparable(table, earlier[0]):
        return []
    old, sheet = earlier
    same = 0
    while same < min(old.played, table.played) and old.rounds[same] is table.rounds[same]:
        same += 1
    return list(sheet.rows[:same])


def _kept_row(
    table: Table, earlier: tuple[Table, Sheet] | None, number: int, dealer_of: Sequence[int]
) -> Row | None:
    if earlier is None:
        return None
    old, sheet = earlier
    unchanged = (
        max(old.played, table.played) + 1 < number <= len(old.rounds)
        and old.rounds[number - 1] is table.rounds[number - 1]
        and sheet.rows[number - 1].dealer == dealer_of[number - 1]
        and (old.seats, old.sitting_out, old.left) == (table.seats, table.sitting_out, table.left)
        and _comparable(table, old)
    )
    return sheet.rows[number - 1] if unchanged else None


def _per_player(table: Table, per_side: Sequence[int]) -> tuple[int, ...]:
    values = [0] * len(table.players)
    for side, value in zip(table.sides, per_side, strict=True):
        for player in side:
            values[player] = value
    return tuple(values)


def _shown_counts(table: Table, number: int, round: Round) -> tuple[Counts, Counts, list[int]]:
    """The bids, the tricks, and those who missed with no count kept."""
    count = len(table.players)
    bids = padded(round.bids, count)
    if number > table.played and not all_bids_in(round, table.in_play):
        hidden = hidden_bidders(table)
        return (
            tuple(None if player in hidden else bid for player, bid in enumerate(bids)),
            (None,) * count,
            [],
        )
    if keeps_counts(table.rules, round):
        return bids, tricks_so_far(round, count), []
    made = made_so_far(round, count)
    missed = [player for player, flag in enumerate(made) if flag is False]
    return bids, tuple(bid if flag else None for bid, flag in zip(bids, made, strict=True)), missed


def _row(table: Table, number: int, dealer: int) -> Row:
    """A round on its own, without what depends on the rounds before it."""
    round, rules = table.round(number), table.rules
    status: Literal["scored", "open", "coming"] = "coming"
    if number <= table.played:
        status = "scored"
    elif number == table.played + 1 and not table.ended:
        status = "open"
    playing = table.players_in(number)
    bids, tricks, missed = _shown_counts(table, number, round)
    order = tuple(p for p in seats_after(dealer, round.seats or table.seats) if p in playing)
    hidden = hidden_bidders(table) if round.doubled and number == table.played + 1 else ()
    doubled = tuple(player for player in round.doubled if player in playing and player not in hidden)
    points = round_points(
        rules,
        table.sides,
        cards=round.cards,
        bids=bids,
        tricks=tricks,
        missed=missed,
        multiplier=round.multiplier,
        doubled=doubled,
    )
    first = first_trump(table, number)
    return Row(
        number=number,
        status=status,
        cards=round.cards,
        dealer=dealer,
        order=order,
        first_trump=first,
        trump=current_trump(first, round.switches),
        switches=round.switches,
        bids=bids,
        tricks=tricks,
        made=points.made,
        own_scores=points.own,
        scores=_per_player(table, points.sides),
        adjustments=_per_player(
            table, [sum(a.points for a in round.adjustments if a.player in side) for side in table.sides]
        ),
        bonuses=(0,) * len(bids),
        totals=(),
        entries=round.adjustments,
        corrected=round.corrected,
        amended=round.amended,
        dealer_unknown=round.dealer_unknown,
        hook_broken=not round.dealer_unknown and had_forbidden_bid(rules, round, bids=bids, playing=playing),
        keeps_counts=keeps_counts(rules, round),
        void=round.void,
        multiplier=round.multiplier,
        doubled=doubled,
        label=round.label,
        run_points=(0,) * len(bids),
        leader=first_leader(rules, order, bids),
    )


def _with_runs(table: Table, row: Row, before: Sequence[Row]) -> Row:
    if not table.rules.runs:
        return row
    so_far = before[-1].run_counts if before else ()
    counts, awards = runs_after(table.rules, table.sides, so_far, cards=row.cards, made=row.made)
    points = [sum(won.run.points for won in awards if won.players[0] in side) for side in table.sides]
    return replace(row, run_counts=counts, run_awards=awards, run_points=_per_player(table, points))


def _with_totals(table: Table, row: Row, before: tuple[int, ...], still_open: Sequence[Milestone]) -> Row:
    sides = table.sides
    gains = [row.gain(side[0]) for side in sides]
    totals = [before[side[0]] + gain for side, gain in zip(sides, gains, strict=True)]
    bonuses = [0] * len(sides)
    order = seats_after(row.dealer, table.round(row.number).seats or table.seats)
    winner, reached = milestone_award(still_open, sides, totals, gains, order)
    awards = tuple(Award(row.number, m.at, m.bonus, sides[winner]) for m in reached)
    bonuses[winner] = sum(award.bonus for award in awards)
    totals[winner] += bonuses[winner]
    return replace(row, awards=awards, bonuses=_per_player(table, bonuses), totals=_per_player(table, totals))


def _turn(table: Table, row: Row) -> Turn:
    round = table.round(row.number)
    bidders = round.bidders
    waiting = tuple(player for player in row.order if player not in bidders)
    if row.keeps_counts:
        adds_up = tricks_add_up(table, cards=row.cards, tricks=row.tricks, void=row.void)
    else:
        adds_up = could_happen(table, cards=row.cards, bids=row.bids, made=row.made, void=row.void)
    return Turn(
        row=row,
        waiting=waiting,
        hidden=hidden_bidders(table),
        forbidden=forbidden_bid(
            table.rules, cards=row.cards, bids=row.bids, dealer=row.dealer, playing=row.order
        ),
        bid_total=total_of(row.bids),
        trick_total=total_of(row.tricks) + row.void,
        can_score=not waiting and adds_up,
        counted=round.counted,
        entered=any(tricks is not None for tricks in (*round.tricks, *round.made)),
    )

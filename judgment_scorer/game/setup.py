"""Making the table that a game starts from."""

import datetime
from collections.abc import Collection, Sequence

from judgment_scorer.game.bidding import check_bids_stand_alone, check_counts, check_extras, check_result
from judgment_scorer.game.dealing import dealers, next_dealer
from judgment_scorer.game.limits import MAX_DECK, MAX_PLAYERS, MAX_POINTS, MAX_TOTAL, check_range
from judgment_scorer.game.names import check_distinct
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.schedule import SchedulePlan, check_hand, check_round_count, largest_hand
from judgment_scorer.game.table import Adjustment, Player, Round, Table
from judgment_scorer.game.trump import check_switch, first_trump


def new_table(
    names: Sequence[str],
    *,
    rules: HouseRules,
    hands: Sequence[int],
    no_trump: Collection[int] = (),
    doubled: Collection[int] = (),
    first_dealer: int | None = None,
    teams: Sequence[Sequence[int]] = (),
    title: str = "",
    date: datetime.date | None = None,
) -> Table:
    """A table with nothing played. Without ``first_dealer`` the last player deals first."""
    return checked(
        Table(
            title=title,
            date=date,
            players=tuple(Player(name=name) for name in names),
            teams=tuple(tuple(team) for team in teams),
            rules=rules,
            rounds=tuple(
                Round(
                    cards=cards,
                    dealer=first_dealer if n == 1 else None,
                    trump="none" if n in no_trump else None,
                    multiplier=2 if n in doubled else 1,
                )
                for n, cards in enumerate(hands, 1)
            ),
        )
    )


def team_sizes(players: int) -> tuple[int, ...]:
    """The sizes of two or more equal teams that so many players can form."""
    return tuple(size for size in range(2, players // 2 + 1) if players % size == 0)


def opposite_teams(players: int, size: int = 2) -> tuple[tuple[int, ...], ...]:
    """Teams spread evenly round the table: pairs sit opposite."""
    count = players // size
    return tuple(tuple(range(first, players, count)) for first in range(count))


def rematch(setup: Table, end: Table, *, cards_each: int | None = None) -> Table:
    """The same people, rules and schedule again, with the first deal moved on one seat.

    With ``cards_each``, the deck is made up afresh for those who stay.
    """
    staying = [player for player in end.seats if end.teams or player not in end.left]
    rules = end.rules.but(deck_size=cards_each * len(staying)) if cards_each else end.rules
    rounds = _rounds_again(setup, deck_size=rules.deck_size, players=len(staying))
    table = new_table(
        [end.name(player) for player in staying],
        rules=rules,
        hands=[round.cards for round in rounds],
        first_dealer=staying.index(next_dealer(dealers(end)[0], end.seats, staying)),
        teams=[[staying.index(player) for player in team] for team in end.teams],
    )
    return table.but(
        group=end.group,
        rounds=(rounds[0].but(dealer=table.rounds[0].dealer), *rounds[1:]),
        players=tuple(end.players[player] for player in staying),
    )


def _rounds_again(setup: Table, *, deck_size: int, players: int) -> list[Round]:
    """For another number of players the schedule's shape is dealt afresh, unless rounds are singled out."""
    fits = largest_hand(deck_size=deck_size, players=players)
    rounds = [
        Round(
            cards=min(round.cards, fits),
            trump="none" if number > setup.played and round.trump == "none" else None,
            multiplier=round.multiplier,
            label=round.label,
        )
        for number, round in enumerate(setup.rounds, 1)
    ]
    before = len(setup.players_in(1))
    if players == before or any(round != Round(cards=round.cards) for round in rounds):
        return rounds
    hands = tuple(round.cards for round in setup.rounds)
    plan = SchedulePlan.from_hands(hands, deck_size=setup.rules.deck_size, players=before)
    if plan.shape == "custom":
        return rounds
    return [Round(cards=cards) for cards in plan.hands(deck_size=deck_size, players=players)]


def checked(table: Table) -> Table:
    """Refuse a table that could not have happened, and fill in the seats and dealers that it leaves out."""
    check_players(table.players)
    table = _seated(table)
    _check_seats(table, table.seats)
    for player in (*table.sitting_out, *table.left):
        table.check_player(player)
    check_enough_in_play(table)
    _check_teams(table)
    if table.rules.results == "made_or_missed":
        check_bids_stand_alone(table)
    if table.totals:
        _check_totals(table)
    else:
        check_round_count(len(table.rounds))
    if not 0 <= table.played <= len(table.rounds):
        raise Refusal("no_such_round", round=table.played)
    for number in range(1, len(table.rounds) + 1):
        _check_round(table, number)
    return settled(table)


def _check_totals(table: Table) -> None:
    if table.rounds or len(table.totals) != len(table.players):
        raise Refusal("totals_misplaced")
    for side in table.sides:
        check_range("total_range", table.totals[side[0]], -MAX_TOTAL, MAX_TOTAL, name=table.name(side[0]))
        if len({table.totals[player] for player in side}) > 1:
            raise Refusal("team_totals_differ", name=table.name(side[0]))


def settled(table: Table) -> Table:
    """The table with any missing seats and dealers filled in."""
    table = _seated(table)
    scored = [
        round.but(dealer=dealer, seats=round.seats or table.seats) if round.bidders else round
        for round, dealer in zip(table.rounds[: table.played], dealers(table), strict=False)
    ]
    return table.but(rounds=(*scored, *table.rounds[table.played :]))


def check_whole(table: Table) -> None:
    """Whether a sheet can be drawn from it at all.

    This is all that a stored game must pass, so it asks nothing of the rules and must never grow stricter.
    """
    everyone = range(len(table.players))
    named = {*table.sitting_out, *table.left}
    whole = sorted(table.seats) == sorted(p for side in table.sides for p in side) == list(everyone)
    for number, round in enumerate(table.rounds, 1):
        named.update(
            round.seats, round.secret, round.corrected, round.counted, round.bidders, [round.dealer or 0]
        )
        named.update((switch.by for switch in round.switches), (given.player for given in round.adjustments))
        counts = [count for count in (*round.bids, *round.tricks) if count is not None]
        whole &= 0 < round.cards <= MAX_DECK and all(0 <= count <= round.cards for count in counts)
        whole &= number > table.played or bool(round.bidders)
    if not (whole and table.in_play and 0 <= table.played <= len(table.rounds) and named <= {*everyone}):
        raise ValueError("No sheet can be drawn from this table")


def _seated(table: Table) -> Table:
    return table.but(seats=table.seats or tuple(range(len(table.players))))


def check_players(players: Sequence[Player]) -> None:
    check_range("player_count", len(players), 1, MAX_PLAYERS)
    check_distinct(player.name for player in players)


def check_enough_in_play(table: Table) -> None:
    if len(table.in_play) < (1 if table.solo else 2):
        raise Refusal("too_few_in_play")


def check_adjustment(table: Table, number: int, adjustment: Adjustment) -> None:
    name = table.name(adjustment.player)
    check_range("adjustment_range", adjustment.points, -MAX_POINTS, MAX_POINTS, round=number, name=name)


def _check_seats(table: Table, seats: tuple[int, ...]) -> None:
    if sorted(seats) != list(range(len(table.players))):
        raise Refusal("bad_seats")


def _check_teams(table: Table) -> None:
    if not table.teams:
        return
    members = [player for team in table.teams for player in team]
    for player in members:
        table.check_player(player)
    for player in range(len(table.players)):
        if members.count(player) != 1:
            raise Refusal("team_membership", name=table.name(player))
    if len(table.teams) < 2 or len({len(team) for team in table.teams}) > 1:
        raise Refusal("team_sizes")


def _check_round(table: Table, number: int) -> None:
    round = table.round(number)
    playing = table.players_in(number)
    check_hand(round=number, cards=round.cards, players=len(playing), deck_size=table.rules.deck_size)
    check_extras(table, number, round)
    if number <= table.played:
        check_result(table, number, bids=round.bids, tricks=round.tricks, made=round.made, void=round.void)
        for player in {*round.doubled} - {*playing}:
            raise Refusal("player_out", round=number, name=table.name(player))
    else:
        _check_unscored(table, number)
    if len(round.counted) > (round.cards - round.void if number > table.played else 0):
        raise Refusal("all_tricks_counted", round=number)
    if round.seats and sorted(round.seats) != list(range(max(len(round.seats), *[p + 1 for p in playing]))):
        raise Refusal("bad_seats")
    for player in (*round.seats, *round.secret, *round.corrected, *round.doubled):
        table.check_player(player)
    if round.dealer is not None:
        name = table.name(round.dealer)
        if number <= table.played and round.dealer not in playing:
            raise Refusal("dealer_out", round=number, name=name)
    showing = first_trump(table, number)
    for switch in round.switches:
        check_switch(table, number, switch, showing=showing)
        showing = switch.to
    for adjustment in round.adjustments:
        check_adjustment(table, number, adjustment)


def _check_unscored(table: Table, number: int) -> None:
    round = table.round(number)
    check_counts(table, number, bids=round.bids, tricks=round.tricks)
    for player in round.bidders:
        if player not in table.in_play:
            raise Refusal("player_out", round=number, name=table.name(player))
    for player, tricks in enumerate(round.tricks):
        # A dealer who is asked to bid again keeps the tricks that were entered for them.
        if tricks is not None and not (round.bidders and player in table.in_play):
            raise Refusal("no_bid", round=number, name=table.name(player))
    if round.made and (round.counted or any(taken is not None for taken in round.tricks)):
        raise Refusal("tricks_and_made", round=number)
    if (round.counted or round.made or round.void) and not round.bidders:
        raise Refusal("bids_missing", round=number)
    for player in round.counted:
        if player not in table.in_play:
            raise Refusal("player_out", round=number, name=table.name(player))
    if number > table.played + 1 and (round.bidders or round.adjustments or round.doubled):
        raise Refusal("round_not_started", round=number)

"""The same table with its players listed in another order."""

from collections.abc import Iterable, Sequence

from judgment_scorer.game.table import Counts, Round, Table, count_of


def renumbered(table: Table, order: Sequence[int]) -> Table:
    """``order`` lists the present indices as they are to stand. Nobody's seat changes."""

    def each(players: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(order.index, players))

    def counts(given: Counts) -> Counts:
        return given and tuple(count_of(given, player) for player in order)

    def moved(round: Round) -> Round:
        return round.but(
            dealer=None if round.dealer is None else order.index(round.dealer),
            switches=tuple(switch.but(by=order.index(switch.by)) for switch in round.switches),
            adjustments=tuple(given.but(player=order.index(given.player)) for given in round.adjustments),
            **{key: counts(getattr(round, key)) for key in ("bids", "tricks", "made")},
            **{
                key: each(getattr(round, key))
                for key in ("counted", "secret", "seats", "corrected", "doubled")
            },
        )

    return table.but(
        players=tuple(table.players[player] for player in order),
        totals=table.totals and tuple(table.totals[player] for player in order),
        teams=tuple(map(each, table.teams)),
        rounds=tuple(map(moved, table.rounds)),
        **{key: each(getattr(table, key)) for key in ("seats", "sitting_out", "left")},
    )

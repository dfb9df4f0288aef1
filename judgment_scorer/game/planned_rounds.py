"""The rounds that a game's players last chose, without later shrinking or added rounds."""

from judgment_scorer.game.events import Reschedule
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.game.table import Round, Table


def as_planned(replay: Replay) -> Table:
    """The setup, or after a new schedule, a table with those rounds and nothing played."""
    planned = replay.game.setup
    for event, table in zip(replay.game.events, replay.tables[1:], strict=True):
        if isinstance(event, Reschedule):
            # A scored round's "none" may have come from the rotation, so only the earlier plan can tell.
            no_trump = {n for n, r in enumerate(planned.rounds) if n >= planned.played and r.trump == "none"}
            rounds = (
                Round(
                    cards=round.cards,
                    trump="none" if (n in no_trump if n < table.played else round.trump == "none") else None,
                    multiplier=round.multiplier,
                    label=round.label,
                )
                for n, round in enumerate(table.rounds)
            )
            planned = table.but(rounds=tuple(rounds), played=0)
    return planned


def present_plan(replay: Replay) -> SchedulePlan:
    """The plan behind the game's rounds, ignoring rounds that shrank because a player joined."""
    table, planned = replay.table, as_planned(replay)
    plan = _shape_of(table, len(table.in_play))
    pairs = zip(table.rounds, planned.rounds, strict=False)
    if plan.shape == "custom" and len(table.rounds) == len(planned.rounds):
        fits = table.rules.deck_size // len(table.in_play)
        if all(now.cards in (then.cards, min(then.cards, fits)) for now, then in pairs):
            earlier = _shape_of(planned, len(planned.players_in(1)))
            return plan if earlier.shape == "custom" else earlier
    return plan


def _shape_of(table: Table, players: int) -> SchedulePlan:
    hands = tuple(round.cards for round in table.rounds)
    return SchedulePlan.from_hands(hands, deck_size=table.rules.deck_size, players=players)

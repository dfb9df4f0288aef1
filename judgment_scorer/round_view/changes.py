"""What has just happened, found by comparing two sheets of one game."""

from dataclasses import dataclass

from judgment_scorer.game.runs import RunAward
from judgment_scorer.game.sheet import Award, Row, Sheet
from judgment_scorer.game.story import Side, leaders
from judgment_scorer.game.table import Switch


@dataclass(frozen=True, slots=True)
class Changes:
    """Only progress counts as a change here. An undo, a correction or a new scoring does not."""

    scored: Row | None = None
    """The round that has just been scored."""
    points: tuple[int, ...] = ()
    """What each player's total gained by it."""
    places_gained: tuple[int, ...] = ()
    new_leader: Side | None = None
    milestones: tuple[Award, ...] = ()
    runs: tuple[RunAward, ...] = ()
    switch: Switch | None = None
    """A Switch Hit in the round being played."""
    finished: bool = False
    bid_entered: bool = False
    trick_counted: bool = False
    trump_chosen: bool = False


def changes(old: Sheet, new: Sheet) -> Changes:
    if old.turn is None or len(old.players) != len(new.players) or old.rules != new.rules:
        return Changes()
    if new.played == old.played:
        before, now = old.turn.row.switches, new.turn.row.switches if new.turn else ()
        switched = len(now) == len(before) + 1 and now[:-1] == before
        if (turn := new.turn) is None:
            return Changes(finished=True)
        return Changes(
            switch=now[-1] if switched else None,
            bid_entered=len(turn.waiting) == len(old.turn.waiting) - 1
            and turn.row.order == old.turn.row.order,
            trick_counted=bool(turn.counted) and turn.counted[:-1] == old.turn.counted,
            trump_chosen=old.turn.row.trump is None and turn.row.trump is not None,
        )
    if new.played != old.played + 1 or old.turn.waiting:
        return Changes()
    row, ahead = new.scored[-1], leaders(new, new.totals)
    is_new = len(ahead) == 1 < len(new.sides) and ahead != leaders(old, old.totals)
    return Changes(
        scored=row,
        points=tuple(after - before for before, after in zip(old.totals, new.totals, strict=True)),
        places_gained=tuple(
            before - after if old.played else 0 for before, after in zip(old.places, new.places, strict=True)
        ),
        new_leader=ahead[0] if is_new else None,
        milestones=row.awards,
        runs=row.run_awards,
        finished=new.finished,
    )

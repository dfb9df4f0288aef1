"""Two copies of one game: which stands for both, and the two made one. docs/storage.md gives the rules."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from judgment_scorer.game.events import CatchUp, Event
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.table import Table
from judgment_scorer.storage.play_marks import (
    changed_details,
    facts_digest,
    facts_of,
    footprint,
    is_play,
    standing,
    trail,
)
from judgment_scorer.storage.saved_game import SavedGame

Seats = Sequence[int]
"""For each player of one copy, their index in the other. One who is not in it has an index past its end."""

_PLAY = "play"
"""Among a game's edits, the count of its events of play, undone ones and each undo included."""


def edits_of(saved: SavedGame, replay: Replay) -> dict[str, int]:
    if saved.edits is not None:
        return saved.edits
    edits = Counter(key for pair in pairwise(replay.tables) for key in changed_details(*pair))
    described = sum(not is_play(event) for event in saved.game.events)
    return {**edits, _PLAY: max(saved.revision, len(saved.game.events)) - described}


def moved_on(saved: SavedGame, before: Replay, after: Replay) -> SavedGame:
    """The record after one event, undo or redo."""
    undone = len(after.game.events) < len(before.game.events)
    played = is_play((before if undone else after).game.events[-1])
    edits = Counter(edits_of(saved, before))
    edits.update([*changed_details(before.table, after.table), *[_PLAY] * played])
    left = (*saved.left_behind, *footprint(before)) if undone and played else saved.left_behind
    return saved.but(
        revision=saved.revision + 1,
        game=after.game,
        edits=dict(edits),
        left_behind=tuple(dict.fromkeys(left)),
    )


def inverse(seats: Seats, count: int) -> Seats:
    return [seats.index(player) if player in seats else len(seats) + player for player in range(count)]


class Copy:
    def __init__(self, saved: SavedGame, replay: Replay) -> None:
        self.saved, self.replay, self.table = saved, replay, replay.table
        self.edits = edits_of(saved, replay)

    @cached_property
    def _public(self) -> Replay:
        return self.replay.in_public()

    @cached_property
    def _play(self) -> list[Event]:
        return list(filter(is_play, self._public.game.events))

    @cached_property
    def trail(self) -> list[str]:
        return trail(self._public.tables[0], self._play)

    @cached_property
    def _redone(self) -> Replay:
        """With all that Redo would bring back."""
        game = self.replay.game
        if not game.undone:
            return self.replay
        return Replay.of_stored(game.but(events=(*game.events, *reversed(game.undone)), undone=()))

    @property
    def tables(self) -> tuple[Table, ...]:
        """Every table that it is known to have stood at."""
        return self._redone.tables

    @cached_property
    def _passed(self) -> set[str]:
        whole = () if self._redone is self._public else trail(self.tables[0], self._redone.game.events)
        return {*self.trail, *whole, *self.saved.left_behind}

    @property
    def has_history(self) -> bool:
        """Whether events of its own led to where it stands."""
        return bool(self._play) and not isinstance(self._play[-1], CatchUp)

    def has_been(self, other: "Copy", seats: Seats) -> bool:
        """Whether it has stood where the other stands. ``seats`` are the other's players."""
        if other.trail[-1] in self._passed:
            return True
        facts = facts_of(other.table, seats)
        if other.has_history:
            # Only a table that came from outside can have passed it with no event to show for it.
            tables = [event.table for event in self._play if isinstance(event, CatchUp)]
            tables += [self.tables[0]] if self.trail[0] != other.trail[0] else []
        elif facts_digest(facts) in self._passed:
            return True
        else:
            near = range(other.table.played, max(other.table.played, self.tables[0].played) + 2)
            tables = [self.table, *(table for table in self.tables if table.played in near)]
            tables += [event.table for event in self._play if isinstance(event, CatchUp)]
        return any(facts <= facts_of(table) for table in tables)

    def has_stood_alike(self, other: "Copy") -> bool:
        """By other taps, as when one round was entered on both devices."""
        target = standing(other.table)
        return any(standing(table) == target for table in self.tables if table.played == other.table.played)


def winner(ours: Copy, theirs: Copy, seats: Seats) -> Copy | None:
    """The copy whose play stands for both. None where they were played differently."""
    if ours.trail[-1] == theirs.trail[-1]:
        return ours
    we, they = ours.has_been(theirs, seats), theirs.has_been(ours, inverse(seats, len(ours.table.players)))
    if not (we or they):
        we, they = ours.has_stood_alike(theirs), theirs.has_stood_alike(ours)
    if not (we and they):
        return ours if we else theirs if they else None

    # Each has been where the other is, so one went back. That is the one that has seen more taps.
    def lateness(copy: Copy) -> tuple[int, bool, str]:
        return copy.edits.get(_PLAY, 0), copy.has_history, copy.trail[-1] if copy.has_history else ""

    return max(ours, theirs, key=lateness)


def play_count(copy: Copy) -> dict[str, int]:
    return {_PLAY: copy.edits.get(_PLAY, 0)}

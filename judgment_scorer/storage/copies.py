"""Two copies of one game compared, part by part, and made one. docs/storage.md gives the rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, Self

from judgment_scorer.game.events import Bid, CatchUp, Describe, Rename
from judgment_scorer.game.fingerprint import DETAILS, PLAY, details_of, hashes_of, play_hash
from judgment_scorer.game.limits import MAX_NOTE
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Table, count_of
from judgment_scorer.game.version import EDITED, UNVERSIONED, Origin, Version
from judgment_scorer.storage.saved_game import SavedGame, Source, is_generated_on_import
from judgment_scorer.storage.unversioned import filled_in

Seats = Sequence[int]
"""For each player of one copy, their index in the other. One who is not in it has an index past its end."""
Newer = Literal["neither", "ours", "theirs", "both"]

_ONLY_PLAY = ("schedule", "seats", "adjustments")


class Copy:
    def __init__(self, saved: SavedGame, replay: Replay, origin: Origin | None = None) -> None:
        self.saved, self.replay, self.origin = saved, replay, origin or Origin()
        self.table = replay.public_table
        self.version = saved.game.version or Version()

    @classmethod
    def of_file(cls, table: Table, came_from: Source = "file") -> Self:
        """Raises ``Refusal`` for a game that could not have been played."""
        origin = table.origin or Origin()
        replay = Replay.of(Game(setup=table.but(origin=None)))
        hashes = hashes_of(replay.table)
        replay = replay.with_version(
            origin.version.after(hashes) if origin.version else Version.unversioned(hashes)
        )
        return cls(SavedGame(game=replay.game, came_from=came_from), replay, origin)

    def is_unversioned(self, part: str) -> bool:
        return self.version.change_to(part)[0].startswith(UNVERSIONED)

    @property
    def is_unchanged_file(self) -> bool:
        """Whether it came from a file with no version, and its rounds have not been changed here."""
        game = self.saved.game
        from_file = game.setup.played or game.setup.totals or is_generated_on_import(game.setup.id or "")
        here = [event for event in game.events if not isinstance(event, CatchUp | Describe | Rename)]
        return bool(from_file) and self.is_unversioned(PLAY) and not here

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        """Every table that its events have led to, including those that Redo would bring back."""
        game = self.replay.without_secrets()
        return Replay.of_stored(game.but(events=(*game.events, *reversed(game.undone)), undone=())).tables

    def history(self, part: str) -> list[object]:
        """Each value that the part has had, in order."""
        tables = (*self.tables, self.table)
        values = (play_hash(table) if part == PLAY else details_of(table).get(part) for table in tables)
        return [value for value, _repeats in groupby(values)]


@dataclass(frozen=True, slots=True)
class Comparison:
    ours: Copy
    theirs: Copy
    their_table: Table
    """Filled in from ours, where their copy has no version."""
    newer: dict[str, Newer]

    @property
    def conflicts(self) -> list[str]:
        return [part for part, newer in self.newer.items() if newer == "both"]

    @property
    def brings_nothing(self) -> bool:
        return {*self.newer.values()} <= {"neither", "ours"}

    def merged(self) -> tuple[Table, Version]:
        """The merged copy, keeping ours wherever both changed. If the version's hashes are stale, this is a
        new change.
        """
        ours, theirs = self.ours, self.theirs
        sources = {
            part: self.their_table if new == "theirs" else ours.table for part, new in self.newer.items()
        }
        table = sources[PLAY].but(**{part: getattr(sources[part], part) for part in DETAILS})
        players = [sources.get(str(index), table).players[index] for index in range(len(table.players))]
        if len({name_key(player.name) for player in players}) == len(players):
            table = table.but(players=tuple(players))
        if self.newer["note"] == "theirs" and self._both_changed("note"):
            table = table.but(note=_joined(ours.table.note, theirs.table.note))
        taken = [part for part, new in self.newer.items() if new == "theirs" or self._takes_equal(part)]
        taken += [str(index) for index in range(len(ours.table.players), len(table.players))]
        version = ours.version.merged(theirs.version, taken)
        settled = {part: hash for part, hash in version.hashes.items() if part not in self.conflicts}
        return table.but(id=None), version.but(hashes=settled)

    def _both_changed(self, part: str) -> bool:
        return _by_version(self.ours, self.theirs, part) == "both" and not self.theirs.is_unversioned(part)

    def _takes_equal(self, part: str) -> bool:
        """Whether their change gave the same value as ours. It is still recorded, so their next change
        follows on.
        """
        is_new = not self.ours.version.includes(self.theirs.version.change_to(part))
        return self.newer[part] == "neither" and is_new and not self.theirs.is_unversioned(part)


def compare(ours: Copy, theirs: Copy) -> Comparison:
    table = theirs.table
    if theirs.is_unversioned(PLAY) and not theirs.saved.game.events and not theirs.origin.version:
        table = filled_in(table, ours.table, theirs.origin.unstated)
    our_values, their_values = details_of(ours.table), details_of(theirs.table)
    newer = {PLAY: _newer_play(ours, theirs, table)}
    for part in (part for part in our_values if part in their_values):
        newer[part] = _newer_detail(ours, theirs, part, our_values[part], their_values[part])
    if newer["note"] == "both" and len(_joined(ours.table.note, table.note)) <= MAX_NOTE:
        newer["note"] = "theirs"
    return Comparison(ours, theirs, table, newer)


def replaced(ours: Replay, table: Table) -> Replay:
    """The game with this table, as one step that can be undone. Our secret bids stay while their round is
    bid.
    """
    if hashes_of(table) == hashes_of(ours.public_table):
        return ours
    replay, turn = ours.in_public().apply(CatchUp(table=table)), ours.sheet.turn
    now = replay.sheet.turn
    if turn and now and (turn.row.number, turn.row.cards) == (now.row.number, now.row.cards):
        round = ours.table.round(turn.row.number)
        for player in (player for player in turn.hidden if player in now.waiting):
            bid = Bid(round=turn.row.number, player=player, bid=round.bids[player] or 0, secret=True)
            with suppress(Refusal):
                replay = replay.apply(bid.but(doubled=player in round.doubled or None))
    return replay


def differing_results(one: Table, other: Table, seats: Seats) -> tuple[int, int]:
    """Of the bids and tricks that both hold in scored rounds: how many differ, and how many there are."""
    pairs = [
        (count, count_of(getattr(theirs, key), seats[player]))
        for ours, theirs in zip(one.rounds[: one.played], other.rounds[: other.played], strict=False)
        for key in ("bids", "tricks")
        for player, count in enumerate(getattr(ours, key))
    ]
    held = [pair for pair in pairs if None not in pair]
    return sum(a != b for a, b in held), len(held)


def _by_version(ours: Copy, theirs: Copy, part: str) -> Newer:
    if ours.version.includes(theirs.version.change_to(part)):
        return "ours"
    return "theirs" if theirs.version.includes(ours.version.change_to(part)) else "both"


def _by_events(ours: Copy, theirs: Copy, part: str) -> Newer:
    """Compares a part with no version, by whether one copy's history contains the other's current state."""
    our_past, their_past = ours.history(part), theirs.history(part)
    we_were, they_were = their_past[-1] in our_past, our_past[-1] in their_past
    if we_were and they_were and ours.is_unversioned(part):
        we_were = (len(our_past), ours.saved.revision) >= (len(their_past), theirs.saved.revision)
    return "ours" if we_were else "theirs" if they_were else "both"


def _newer_detail(ours: Copy, theirs: Copy, part: str, our_value: object, their_value: object) -> Newer:
    if our_value == their_value:
        return "neither"
    newer = _by_version(ours, theirs, part)
    if newer != "both" or not (ours.is_unversioned(part) or theirs.is_unversioned(part)):
        return newer
    if (newer := _by_events(ours, theirs, part)) != "both":
        return newer
    if not their_value:
        return "ours"
    is_as_it_came = len(ours.history(part)) == 1 or (ours.is_unversioned(part) and ours.is_unchanged_file)
    return "theirs" if is_as_it_came or not our_value else "both"


def _newer_play(ours: Copy, theirs: Copy, filled: Table) -> Newer:
    table, unstated = theirs.table, theirs.origin.unstated
    if ours.version.hashes[PLAY] == theirs.version.hashes[PLAY]:
        return "neither"
    if (newer := _by_version(ours, theirs, PLAY)) == "ours":
        return newer
    if theirs.version.change_to(PLAY)[0].startswith((UNVERSIONED, EDITED)):
        differing, held = differing_results(table, ours.table, range(len(table.players)))
        if 2 * differing > held and theirs.version.hashes[PLAY] not in ours.history(PLAY):
            return "both"  # It may be last week's file, used again.
    strangers = not ours.version.clock.keys() & theirs.version.clock.keys() and table.id != ours.table.id
    if newer == "theirs" or not (strangers or ours.is_unversioned(PLAY) or theirs.is_unversioned(PLAY)):
        return newer
    if bool(table.totals) != bool(ours.table.totals):
        return "ours" if table.totals else "theirs"
    if play_hash(filled) == ours.version.hashes[PLAY] and not theirs.saved.game.events:
        return "ours" if table.played < ours.table.played else "neither"
    if (newer := _by_events(ours, theirs, PLAY)) != "both":
        return newer
    if theirs.version.hashes[PLAY] in ours.saved.past or any(
        play_hash(filled_in(table, earlier, unstated)) == play_hash(earlier)
        for earlier in (*ours.tables, ours.table)
        if earlier.played == table.played or earlier in (ours.tables[0], ours.table)
    ):
        return "ours"
    only_adds = play_hash(filled_in(ours.table, filled, _ONLY_PLAY)) == play_hash(filled)
    keeps_all = table.played >= ours.table.played and len(table.players) >= len(ours.table.players)
    return (
        "theirs"
        if (only_adds and _keeps_points(ours.table, filled)) or (ours.is_unchanged_file and keeps_all)
        else "both"
    )


def _keeps_points(ours: Table, theirs: Table) -> bool:
    pairs = zip(ours.rounds, theirs.rounds, strict=False)
    return all(given in new.adjustments for old, new in pairs for given in old.adjustments)


def _joined(*notes: str) -> str:
    return "\n".join(dict.fromkeys(line for note in sorted(notes) for line in note.splitlines()))

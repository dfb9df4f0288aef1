"""What has happened at a table, and nothing that can be worked out from it.

Rounds count from 1. A player is their index in ``Table.players``, which never changes, whatever their seat.
"""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import field_validator

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.limits import MAX_ID, MAX_LABEL, MAX_NOTE, MAX_TITLE
from judgment_scorer.game.names import clean_group, clean_name, clean_text
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.version import Origin

Counts = tuple[int | None, ...]
"""A number for each player, or None for none. Players past the end have none."""
Flags = tuple[bool | None, ...]
"""Yes or no for each player, in the same way."""
Entry = TypeVar("Entry", int, bool)


def count_of(counts: tuple[Entry | None, ...], player: int) -> Entry | None:
    return counts[player] if player < len(counts) else None


def padded(counts: tuple[Entry | None, ...], players: int) -> tuple[Entry | None, ...]:
    return counts + (None,) * (players - len(counts))


def with_count(
    counts: tuple[Entry | None, ...], player: int, value: Entry | None
) -> tuple[Entry | None, ...]:
    changed = list(padded(counts, player + 1))
    changed[player] = value
    return tuple(changed)


def total_of(counts: Sequence[int | None]) -> int:
    return sum(count for count in counts if count is not None)


class Player(Frozen):
    name: str
    person: str | None = None
    """Their lasting identity in the roster, where the game is saved."""

    @field_validator("name")
    @classmethod
    def _clean(cls, name: str) -> str:
        return clean_name(name)


class Switch(Frozen):
    by: int
    to: Trump


class Adjustment(Frozen):
    player: int
    points: int
    reason: str = ""

    @field_validator("reason")
    @classmethod
    def _clean(cls, reason: str) -> str:
        return clean_text(reason, what="reason", limit=MAX_TITLE)


class Round(Frozen):
    cards: int
    dealer: int | None = None
    """None until it is set by hand or the first bid fixes it."""
    trump: Trump | None = None
    """Before any switch. Until the round is scored, None leaves it to the house rules."""
    switches: tuple[Switch, ...] = ()
    bids: Counts = ()
    tricks: Counts = ()
    """Until the round is scored, None means "as counted", or with none counted, "the same as the bid"."""
    counted: tuple[Annotated[int, "player"], ...] = ()
    """Who won each trick so far, where the table counts them as they fall. Empty once it is scored."""
    secret: tuple[int, ...] = ()
    """Players whose bid stays hidden until all are in."""
    adjustments: tuple[Adjustment, ...] = ()
    seats: tuple[int, ...] = ()
    """The seating when it was scored, which milestone ties go by."""
    corrected: tuple[int, ...] = ()
    """Players whose bid or tricks were corrected after it was scored."""
    amended: bool = False
    """Its trump or dealer was corrected after it was scored."""
    hook: bool | None = None
    """Whether the dealer's forbidden bid applied in this round, if the house rules have changed since."""
    made: Flags = ()
    """In place of ``tricks``, where only made or missed is kept. Until it is scored, None means made."""
    void: int = 0
    """Tricks that nobody won."""
    multiplier: int = 1
    doubled: tuple[Annotated[int, "player"], ...] = ()
    """Those who doubled their own bid."""
    label: str = ""
    dealer_unknown: bool = False
    """Its spreadsheet named no dealer. ``dealer`` then only sets an order, and is not shown or judged."""

    @field_validator("label")
    @classmethod
    def _clean(cls, label: str) -> str:
        return clean_text(label, what="label", limit=MAX_LABEL)

    @property
    def bidders(self) -> tuple[int, ...]:
        return tuple(player for player, bid in enumerate(self.bids) if bid is not None)


class Table(Frozen):
    id: str | None = None
    """The game's lasting identity, which it gets when it is first saved."""
    title: str = ""
    date: datetime.date | None = None
    note: str = ""
    group: str = ""
    players: tuple[Player, ...]
    seats: tuple[int, ...] = ()
    """Every player in playing order, those who are out included."""
    sitting_out: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    teams: tuple[tuple[int, ...], ...] = ()
    rules: HouseRules = HouseRules()
    rounds: tuple[Round, ...]
    """The whole schedule."""
    played: int = 0
    """How many rounds, from the first, are scored."""
    ended: bool = False
    """Finished early."""
    totals: tuple[int, ...] = ()
    """Only in a game with no rounds on record: each player's final total."""
    origin: Origin | None = None
    """Only in a game that has just been read from a file."""

    @field_validator("id")
    @classmethod
    def _clean_id(cls, id: str | None) -> str | None:
        return clean_text(id or "", what="id", limit=MAX_ID) or None

    @field_validator("title")
    @classmethod
    def _clean_title(cls, title: str) -> str:
        return clean_text(title, what="title", limit=MAX_TITLE)

    @field_validator("group")
    @classmethod
    def _clean_group(cls, group: str) -> str:
        return clean_group(group)

    @field_validator("note")
    @classmethod
    def _clean_note(cls, note: str) -> str:
        return clean_text(note, what="note", limit=MAX_NOTE, lines=True)

    @property
    def finished(self) -> bool:
        return self.ended or self.played == len(self.rounds)

    @property
    def solo(self) -> bool:
        """One player, keeping only their own score."""
        return len(self.players) == 1

    @property
    def in_play(self) -> tuple[int, ...]:
        """Who is in the rounds still to come, in seat order."""
        return tuple(p for p in self.seats if p not in self.sitting_out and p not in self.left)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The sides, each of which has one total: the teams, or each player alone."""
        return self.teams or tuple((player,) for player in range(len(self.players)))

    def name(self, player: int) -> str:
        self.check_player(player)
        return self.players[player].name

    def check_player(self, player: int) -> None:
        if not 0 <= player < len(self.players):
            raise Refusal("no_such_player")

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Refusal("no_such_round", round=number)
        return self.rounds[number - 1]

    def players_in(self, number: int) -> tuple[int, ...]:
        return self.round(number).bidders if number <= self.played else self.in_play

    def with_round(self, number: int, **changes: Any) -> Self:
        changed = self.round(number).but(**changes)
        return self.but(rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))

"""One game as its spreadsheet has it: players, and rounds of cells."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from judgment_scorer.game.limits import MAX_HAND, MAX_PLAYERS, check_range
from judgment_scorer.game.names import clean_name, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.schedule import check_round_count
from judgment_scorer.game.table import Counts, Flags
from judgment_scorer.sheets.spreadsheets.dates import Order
from judgment_scorer.sheets.spreadsheets.grouping import games_in
from judgment_scorer.sheets.spreadsheets.headings import Kind
from judgment_scorer.sheets.spreadsheets.lines import Line
from judgment_scorer.sheets.spreadsheets.places import at_row, located
from judgment_scorer.sheets.spreadsheets.values import (
    answer,
    factor_of,
    flag,
    is_blank,
    made_mark,
    points,
    trump_of,
    whole,
)
from judgment_scorer.sheets.steps import Steps
from judgment_scorer.sheets.text import quoted

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class RoundDraft:
    number: int
    names: list[str]
    lines: dict[int, Line]
    """By player."""

    @property
    def row(self) -> int:
        return min(line.row for line in self.lines.values())

    def has(self, kind: Kind) -> bool:
        return any(kind in line.cells for line in self.lines.values())

    def cell(self, player: int, kind: Kind) -> str:
        return self.lines[player].at(kind) if player in self.lines else ""

    def unreadable(self, player: int, kind: Kind) -> Refusal:
        line = self.lines[player]
        details = {"round": self.number, "name": self.names[player], "found": quoted(line.at(kind))}
        return at_row(line.row, Refusal("bad_pair" if kind == "pair" else "bad_number", what=kind, **details))

    def counts(self, kind: Kind) -> Counts:
        """Each player's number of this kind, or None where the cell is empty."""
        return self.each(kind, whole if kind in ("bid", "tricks") else points)

    def each(self, kind: Kind, read: Callable[[str], Value | None]) -> tuple[Value | None, ...]:
        """What each player's cell says, or None where it is empty."""
        found: list[Value | None] = []
        for player in range(len(self.names)):
            found.append(read(cell) if (cell := self.cell(player, kind)) else None)
            if found[-1] is None and not is_blank(cell):
                raise self.unreadable(player, kind)
        return tuple(found)

    def made(self) -> Flags:
        """Empty where nobody is marked as made or missed."""
        marks = self.each("made", made_mark)
        return marks if any(mark is not None for mark in marks) else ()

    def void(self) -> int:
        return self._agreed("void", _void_count) or 0

    def multiplier(self) -> int:
        multiplier = self._agreed("multiplier", factor_of)
        return 1 if multiplier is None else multiplier

    def labels(self) -> list[str]:
        return list(dict.fromkeys(line.at("label") for line in self.lines.values() if line.at("label")))

    def cards(self) -> int | None:
        cards = self._agreed("cards", whole)
        if cards is not None:
            with located(row=self.row):
                check_range("hand_range", cards, 1, MAX_HAND, round=self.number)
        return cards

    def trump(self, words: Mapping[str, Trump] | None = None) -> Trump | None:
        """``words`` are the sheet's own for the suits, where those are known."""
        own = {name_key(word): trump for word, trump in (words or {}).items()}
        letters = words is not None or next(iter(self.lines.values())).block.trump_in_english

        def read(cell: str) -> Trump | None:
            """C is clubs only in English: it is hearts in Spanish, French and Italian."""
            is_letter = len(cell) == 1 and cell.isalpha()
            return own.get(name_key(cell)) or (None if is_letter and not letters else trump_of(cell))

        return self._agreed("trump", read)

    def dealer(self, *, only_marks: bool = False) -> int | None:
        """By name, by the start of a name, or by a mark in the dealer's own row."""
        cells = {player: line.at("dealer") for player, line in self.lines.items()}
        marked = [player for player, cell in cells.items() if flag(cell)]
        named = any(name_key(cell) == name_key(name) for cell in set(cells.values()) for name in self.names)
        if only_marks and len(marked) <= 1 and not named:
            return marked[0] if marked else None
        return self._agreed("dealer", self._player_called)

    def _player_called(self, cell: str) -> int | None:
        keys, key = [name_key(name) for name in self.names], name_key(cell)
        if key in keys:
            return keys.index(key)
        starting = [player for player, name in enumerate(keys) if name.startswith(key.rstrip("."))]
        return starting[0] if len(starting) == 1 else None

    def _agreed(self, kind: Kind, read: Callable[[str], Value | None]) -> Value | None:
        """What the round's rows say, which must be one thing."""
        found: dict[Value, Line] = {}
        for cell, line in {line.at(kind): line for line in reversed(self.lines.values())}.items():
            if (value := read(cell) if cell else None) is not None:
                found.setdefault(value, line)
            elif not is_blank(cell):
                raise at_row(line.row, Refusal(f"bad_{kind}", round=self.number, found=quoted(cell)))
        if len(found) > 1:
            one, other = sorted(found.values(), key=lambda line: line.row)[:2]
            raise Refusal("rows_differ", one=one.row, other=other.row, what=kind, round=self.number)
        return next(iter(found), None)


@dataclass(frozen=True, slots=True)
class GameDraft:
    names: list[str]
    rounds: list[RoundDraft]
    lines: list[Line]
    date_order: Order | None = None
    tab: str = ""
    """The name of its worksheet."""

    def dealers(self) -> list[int | None]:
        """A column that holds any name or initial holds no marks, so a D in it is Dev."""
        only_marks = all(flag(cell) is not None or is_blank(cell) for cell in self.values("dealer"))
        return [round.dealer(only_marks=only_marks) for round in self.rounds]

    @property
    def above(self) -> list[str]:
        return [cell for row in self.lines[0].block.above for cell in row]

    def has(self, kind: Kind) -> bool:
        return kind in self.lines[0].cells

    def values(self, kind: Kind) -> list[str]:
        """The different things in a column."""
        return list(dict.fromkeys(line.at(kind) for line in self.lines if line.at(kind)))

    def teams(self) -> tuple[tuple[int, ...], ...]:
        members: dict[str, dict[int, None]] = {}
        for round in self.rounds:
            for player, line in round.lines.items():
                if line.at("team"):
                    members.setdefault(name_key(line.at("team")), {})[player] = None
        return tuple(tuple(team) for team in members.values())

    @contextmanager
    def located(self) -> Iterator[None]:
        """Gives a refusal by the rules the row of the round and the player that it names."""
        try:
            yield
        except Refusal as refusal:
            number, name = refusal.details.get("round"), refusal.details.get("name")
            if not isinstance(number, int) or not 1 <= number <= len(self.rounds):
                raise
            round = self.rounds[number - 1]
            rows = [line.row for player, line in round.lines.items() if self.names[player] == name]
            raise at_row(rows[0] if rows else round.row, refusal) from None


def _void_count(cell: str) -> int | None:
    said = answer(cell)
    return whole(cell) if said is None else int(said)


def drafts_of(lines: list[Line]) -> Steps[list[GameDraft]]:
    drafts, last = [], 0
    for game in (yield from games_in(lines)):
        numbers = sorted({line.round for line in game})
        # Rounds count from 0 or 1, or on from the game before.
        start = numbers[0] if numbers[0] in (0, last + 1) else 1
        for expected, number in enumerate(numbers, start):
            if number != expected:
                row = next(line.row for line in game if line.round == number)
                raise Refusal("round_missing", row=row, round=number, missing=expected)
        last = numbers[-1]
        with located(row=game[-1].row):
            check_round_count(len(numbers))
        players = _players(game)
        names = list(players.values())
        rounds = [RoundDraft(number, names, {}) for number in range(1, len(numbers) + 1)]
        index = {key: player for player, key in enumerate(players)}
        for line in game:
            rounds[line.round - start].lines[index[line.key]] = line
        drafts.append(GameDraft(names, rounds, game))
        yield None
    return drafts


def _players(lines: list[Line]) -> dict[str, str]:
    """Names by their keys: in the order of the seats where those are given, or else as they first come."""
    first: dict[str, Line] = {}
    names = {}
    for line in lines:
        if line.key not in first:
            first[line.key] = line
            with located(row=line.row):
                names[line.key] = clean_name(line.player)
                check_range("player_count", len(first), 1, MAX_PLAYERS)
    seats = {key: seat for key, line in first.items() if (seat := whole(line.at("seat"))) is not None}
    if len(set(seats.values())) < len(names):
        return names
    return {key: names[key] for key in sorted(seats, key=seats.__getitem__)}

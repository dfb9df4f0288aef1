"""Who is here tonight, and which table each of them sits at."""

import datetime
import math
import random
from dataclasses import dataclass
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_PLAYERS
from judgment_scorer.game.names import clean_name, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.scope import Scope
from judgment_scorer.game.table import Table
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, setting, stepper, style, tappable
from judgment_scorer.ui.kit.fields import NAME_CAPITALS, field
from judgment_scorer.ui.kit.layout import card, column, grid, row
from judgment_scorer.ui.kit.text import CENTER, line, note, strong, text
from judgment_scorer.ui.kit.text_scale import names_in, up_to, zoom
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.ui.setup.game_draft import GameDraft, Seat
from judgment_scorer.wording import explain
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import players_count, rounds_count

_USUAL_MOST = 7
"""The most players that are put at one table by default."""


@dataclass
class _Night:
    key: str
    here: list[str]
    """The players who are here, in the order in which they are assigned to tables."""
    guests: list[str]
    tables: int | None = None
    typed: str = ""


class TonightScreen(Screen):
    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell)
        self._key, self.parent_route = key, f"/groups/{key}"

    async def load(self) -> None:
        library, drafts = self.shell.host.library, self.shell.drafts
        self._group, roster = (await library.groups.get()).with_key(self._key), await library.roster.get()
        names = {roster.identify(player.person, player.name)[1] for player in self._group.regulars}
        self._regulars = sorted(names, key=name_key)
        kept = drafts.get(_Night)
        self._night = kept if kept and kept.key == self._key else drafts.keep(_Night(self._key, [], []))
        today = datetime.date.today()
        earlier = await library.history.page(scope=Scope(self._group.name, today, today), size=50)
        self._titles = {entry.summary.title for entry in earlier.entries}

    @property
    def _limits(self) -> tuple[int, int]:
        """The fewest and the most tables."""
        count = len(self._night.here)
        return max(math.ceil(count / MAX_PLAYERS), 1), max(count // 2, 1)

    @property
    def _seating(self) -> list[list[str]]:
        here, (fewest, most) = self._night.here, self._limits
        usual_most = min((self._group.rules.players or (0, _USUAL_MOST))[1], _USUAL_MOST)
        tables = min(max(self._night.tables or math.ceil(len(here) / usual_most), fewest), most)
        return [here[start::tables] for start in range(tables)] if here else []

    def draw(self) -> ft.Control:
        night, seating = self._night, self._seating
        guest = field(
            _("Someone new"),
            night.typed,
            self._type,
            submit=self._add,
            capitalization=NAME_CAPITALS,
            expand=True,
        )
        count = stepper(_("Number of tables"), len(seating), *self._limits, self._use_tables)
        try:
            tables, problem = self._tables(), ""
        except Refusal as refusal:
            tables, problem = [], explain(refusal)
        body = column(
            note(_("Tap everyone who is playing."), 14.5),
            self._people(),
            row(guest, button(_("Add"), self._add if night.typed.strip() else None)),
            setting(_("Number of tables"), count, players_count(len(night.here))) if seating else None,
            *map(_table_card, tables),
            button(_("Shuffle the players"), self._shuffle, icon=ft.Icons.SHUFFLE_ROUNDED)
            if tables
            else None,
            button(_("Set up just one game"), self._by_hand, "quiet"),
        )
        start = button(_("Start"), self._start if len(night.here) > 1 and tables else None, "gold", big=True)
        said = strong(problem, 14, theme.MISSED, text_align=CENTER) if problem else None
        return self.page(_("Who is here tonight?"), body, footer=column(said, start, gap=6))

    def _people(self) -> ft.Control:
        everyone, across = [*self._regulars, *self._night.guests], max(int(self.width / 105 / zoom()), 2)
        size = up_to(15, 1.6)

        def person(name: str, short: str) -> ft.Control:
            is_here = name in self._night.here
            words = line(
                "✓ " * is_here + short,
                size,
                theme.ON_ACTION if is_here else theme.INK,
                font_family=theme.BOLD,
            )
            face = ft.Semantics(content=words, label=name, selected=is_here, exclude_semantics=True)
            look = style(theme.ACTION if is_here else theme.CARD, theme.LINE, radius=14)
            return tappable(
                face, partial(self._tick, name), look=look, touch=Touch.FLIP, height=48, data=name
            )

        short = names_in(everyone, size, self.width / across - 16 - 18 * zoom())
        return grid([person(*each) for each in zip(everyone, short, strict=True)], across, 6)

    def _tables(self) -> list[Table]:
        tables, sitting = [], 1
        while self._title(1, sitting) in self._titles:
            sitting += 1
        for number, names in enumerate(self._seating, 1):
            draft = GameDraft(self._group.rules, self.redraw, [Seat(name) for name in names])
            draft.title, draft.group = self._title(number, sitting), self._group.name
            tables.append(draft.table().but(date=datetime.date.today()))
        return tables

    def _title(self, number: int, sitting: int) -> str:
        if sitting > 1:
            return _("Table {number}, game {game}", number=number, game=sitting)
        return _("Table {number}", number=number)

    def _tick(self, name: str) -> None:
        here = self._night.here
        if name in here:
            here.remove(name)
        else:
            here.append(name)
        self.redraw()

    def _type(self, typed: str) -> None:
        self._night.typed = typed
        self.redraw()

    def _add(self) -> None:
        night, name = self._night, clean_name(self._night.typed)
        known = {name_key(each): each for each in (*self._regulars, *night.guests)}
        if name_key(name) not in known:
            night.guests.append(name)
        if (name := known.get(name_key(name), name)) not in night.here:
            night.here.append(name)
        self._type("")

    def _use_tables(self, count: int) -> None:
        self._night.tables = count
        self.redraw()

    def _shuffle(self) -> None:
        random.shuffle(self._night.here)
        self.redraw()

    async def _by_hand(self) -> None:
        self.shell.drafts.keep(self._group)
        await self.shell.go("/new")

    async def _start(self) -> None:
        if self._night.typed.strip():  # They would be left out, or join a table that nobody has seen.
            self._add()
            return
        games = [await self.shell.host.library.start(table) for table in self._tables()]
        self.shell.drafts.take(_Night)
        await self.shell.go(self.parent_route if games[1:] else f"/games/{games[0].id}")


def _table_card(table: Table) -> ft.Control:
    names = [player.name for player in table.players]
    facts = " · ".join([rounds_count(len(table.rounds)), _("{name} deals first", name=names[-1])])
    return card(
        column(strong(table.title, 16), text(listed(names), 14.5), note(facts, 13), gap=1), padding=12
    )

"""Typing the players' names, in seat order."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_PLAYERS
from judgment_scorer.game.names import name_key
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, icon_button
from judgment_scorer.ui.kit.fields import NAME_CAPITALS, field
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.layout import MIDDLE, badge, column, dot, flow, labelled, pad, row
from judgment_scorer.ui.setup.game_draft import GameDraft, Seat
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import initials

_MOST_REGULARS = 10
_BADGE, _LINE = 34, 48


class NamesForm:
    def __init__(self, shell: Shell, draft: GameDraft, regulars: Sequence[str]) -> None:
        self._shell, self._draft, self._regulars = shell, draft, regulars

    def draw(self) -> ft.Control:
        seats = self._draft.seats
        boxes = ft.ReorderableListView(
            controls=[self._line(number, seat) for number, seat in enumerate(seats, 1)],
            show_default_drag_handles=False,
            build_controls_on_demand=False,
            on_reorder=on_event(lambda event: self._move(event.old_index, event.new_index)),
        )
        another = button(_("Add a player"), self._add_box, icon=ft.Icons.ADD_ROUNDED)
        return column(boxes, another if len(seats) < MAX_PLAYERS else None, self._draw_regulars(), gap=8)

    def _line(self, number: int, seat: Seat) -> ft.Control:
        def typed(name: str) -> None:
            seat.name = name
            self._shell.redraw()

        box = field(
            _("Player {number}", number=number),
            seat.name,
            typed,
            submit=partial(self._next, seat),
            capitalization=NAME_CAPITALS,
            autocorrect=False,
            expand=True,
            data=seat,
        )
        name = seat.name.strip()
        letters = initials(tuple(each.name.strip() for each in self._draft.seats))
        sign = (
            badge(letters[self._draft.seats.index(seat)], self._draft.colour_of(seat), _BADGE)
            if name
            else dot(theme.SUNK, _BADGE)
        )
        grip = ft.Container(
            ft.Icon(ft.Icons.DRAG_INDICATOR_ROUNDED, color=theme.EDGE),
            width=theme.TOUCH,
            height=_LINE,
            alignment=MIDDLE,
            bgcolor=theme.GROUND,
        )
        remove = partial(self._remove, seat) if len(self._draft.seats) > 1 else None
        line = row(
            ft.Container(sign, padding=ft.Padding(0, (_LINE - _BADGE) / 2, 8, 0)),
            box,
            icon_button(ft.Icons.CLOSE_ROUNDED, _("Remove seat {number}", number=number), remove),
            # Apart from the row, or its name would be joined to the field's.
            ft.Semantics(
                content=ft.ReorderableDragHandle(grip),
                label=_("Drag to move seat {number}", number=number),
                container=True,
            ),
            gap=0,
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
        return ft.Container(line, padding=pad(0, 5), key=str(id(seat)))

    def _draw_regulars(self) -> ft.Control | None:
        seated = set(map(name_key, self._draft.names))
        free = [name for name in self._regulars if name_key(name) not in seated][:_MOST_REGULARS]
        if not free or len(self._draft.taken) >= MAX_PLAYERS:
            return None
        offers = (
            chip(f"+ {n}", partial(self._seat, n), name=_("Add {name} to the game", name=n)) for n in free
        )
        return labelled(_("Or tap someone who has played before"), flow(*offers))

    def _seat(self, name: str) -> None:
        seats = self._draft.seats
        if empty := next((seat for seat in seats if not seat.name.strip()), None):
            empty.name = name
        elif len(seats) < MAX_PLAYERS:
            seats.append(Seat(name))
        self._shell.redraw()

    async def _add_box(self) -> None:
        seats = self._draft.seats
        if len(seats) < MAX_PLAYERS:
            seats.append(Seat())
            self._shell.redraw()
            await self._shell.find(seats[-1]).focus()

    async def _next(self, seat: Seat) -> None:
        """Enter goes on to the next name."""
        seats = self._draft.seats
        if following := seats[seats.index(seat) + 1 :]:
            await self._shell.find(following[0]).focus()
        elif seat.name.strip():
            await self._add_box()

    def _remove(self, seat: Seat) -> None:
        seats = self._draft.seats
        place = seats.index(seat)

        def put_back() -> None:
            if len(seats) < MAX_PLAYERS:
                seats.insert(place, seat)
                self._shell.redraw()
            else:
                self._seat(seat.name)

        del seats[place]
        self._shell.redraw()
        if name := seat.name.strip():
            self._shell.toast.say(_("{name} is removed from the list.", name=name), (_("Undo"), put_back))

    def _move(self, old: int, new: int) -> None:
        seats = self._draft.seats
        seats.insert(new, seats.pop(old))
        self._shell.redraw()

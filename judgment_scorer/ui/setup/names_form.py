"""Typing the players' names, in seat order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_PLAYERS
from judgment_scorer.game.names import name_key
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import chip, icon_button
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.layout import MIDDLE, column, flow, pad, row

_USUAL_SEATS = 4
_MOST_REGULARS = 10


@dataclass(eq=False)
class Seat:
    name: str = ""


class NamesForm:
    """Empty boxes are ignored."""

    def __init__(self, regulars: Sequence[str], shell: Shell) -> None:
        self._regulars, self._shell = regulars, shell
        self._seats = [Seat() for _ in range(_USUAL_SEATS)]

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self._seats if seat.name.strip()]

    def draw(self) -> ft.Control:
        seated = {name_key(seat.name) for seat in self._seats}
        free = tuple(name for name in self._regulars if name_key(name) not in seated)[:_MOST_REGULARS]
        offers = self._draw_offers(free, len(self.taken) < MAX_PLAYERS, len(self._seats) < MAX_PLAYERS)
        return column(self._draw_boxes(), offers, gap=4)

    def _draw_boxes(self) -> ft.Control:
        return ft.ReorderableListView(
            controls=[self._line(number, seat) for number, seat in enumerate(self._seats, 1)],
            show_default_drag_handles=False,
            build_controls_on_demand=False,
            on_reorder=on_event(lambda event: self._move(event.old_index, event.new_index)),
        )

    def _line(self, number: int, seat: Seat) -> ft.Control:
        def typed(name: str) -> None:
            seat.name = name
            self._shell.redraw()

        box = field(
            f"Player {number}",
            seat.name,
            typed,
            submit=partial(self._next, seat),
            capitalization=ft.TextCapitalization.WORDS,
            autocorrect=False,
            expand=True,
            data=seat,
        )
        grip = ft.Container(
            ft.Icon(ft.Icons.DRAG_INDICATOR_ROUNDED, color=theme.EDGE),
            width=theme.TOUCH,
            height=48,
            alignment=MIDDLE,
            bgcolor=theme.GROUND,
        )
        remove = partial(self._remove, seat) if len(self._seats) > 1 else None
        line = row(
            box,
            icon_button(ft.Icons.CLOSE_ROUNDED, f"Remove seat {number}", remove),
            ft.ReorderableDragHandle(grip),
            gap=0,
        )
        return ft.Container(line, padding=pad(0, 5), key=str(id(seat)))

    def _draw_offers(self, regulars: tuple[str, ...], room: bool, more_boxes: bool) -> ft.Control | None:
        offers = [
            chip(f"+ {name}", partial(self._seat, name), name=f"Seat {name}") for name in regulars if room
        ]
        if more_boxes:
            offers.append(chip("+ Another player", self._add_box, name="Add a player"))
        return flow(*offers) if offers else None

    def _seat(self, name: str) -> None:
        empty = next((seat for seat in self._seats if not seat.name.strip()), None)
        if empty:
            empty.name = name
        elif len(self._seats) < MAX_PLAYERS:
            self._seats.append(Seat(name))
        self._shell.redraw()

    async def _add_box(self) -> None:
        if len(self._seats) < MAX_PLAYERS:
            self._seats.append(Seat())
            self._shell.redraw()
            await self._shell.find(self._seats[-1]).focus()

    async def _next(self, seat: Seat) -> None:
        """Enter goes on to the next name."""
        following = self._seats[self._seats.index(seat) + 1 :]
        if following:
            await self._shell.find(following[0]).focus()
        elif seat.name.strip():
            await self._add_box()

    def _remove(self, seat: Seat) -> None:
        self._seats = [other for other in self._seats if other is not seat]
        self._shell.redraw()

    def _move(self, old: int, new: int) -> None:
        self._seats.insert(new, self._seats.pop(old))
        self._shell.redraw()

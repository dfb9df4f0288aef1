"""Rows, columns and cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, LeanColumn, LeanRow, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.palette import ON_SIDE, colour_of
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.text import CENTER, display, figure, heading, note, text
from judgment_scorer.ui.kit.text_scale import exactly, fitting
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import initials

MIDDLE = ft.Alignment(0, 0)


_room: ContextVar[float] = ContextVar("room", default=332)


@contextmanager
def within(width: float) -> Iterator[None]:
    """Sets the width that a page or a dialog has for whatever is drawn meanwhile."""
    token = _room.set(width)
    try:
        yield
    finally:
        _room.reset(token)


def room() -> float:
    return _room.get()


def pad(horizontal: float, vertical: float = 0) -> ft.Padding:
    return ft.Padding(horizontal, vertical, horizontal, vertical)


def column(*controls: ft.Control | None, gap: float = 8, **more: Any) -> LeanColumn:
    more = {"tight": True, "horizontal_alignment": ft.CrossAxisAlignment.STRETCH, **more}
    return LeanColumn([control for control in controls if control is not None], spacing=gap, **more)


def centered(*controls: ft.Control | None, gap: float = 0, **more: Any) -> LeanColumn:
    return column(
        *controls,
        gap=gap,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        alignment=ft.MainAxisAlignment.CENTER,
        **more,
    )


def row(*controls: ft.Control | None, gap: float = 8, **more: Any) -> LeanRow:
    return LeanRow([control for control in controls if control is not None], spacing=gap, **more)


def flow(*controls: ft.Control | None, gap: float = 6, **more: Any) -> LeanRow:
    return row(*controls, gap=gap, wrap=True, run_spacing=gap, **more)


def grid(cells: list[ft.Control], columns: int, gap: float = 8) -> LeanColumn:
    """Cells of one width, and of one height along a row."""
    cells = cells + [ft.Container() for _ in range(-len(cells) % columns)]
    for cell in cells:
        cell.expand = True
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    stretch = ft.CrossAxisAlignment.STRETCH
    return column(
        *(row(*r, gap=gap, intrinsic_height=True, vertical_alignment=stretch) for r in rows), gap=gap
    )


def even_rows(count: int, most: int) -> list[int]:
    """How many go on each line, where ``most`` fit on one. Unless all are alone on their line, none is."""
    lines = -(-count // most)
    sizes = [count // lines + (line < count % lines) for line in range(lines)]
    return [1] * count if 1 in sizes else sizes


def even_grid(cells: list[ft.Control], sizes: list[int], gap: float = 6) -> LeanColumn:
    """Each line is filled by its cells."""
    rest = iter(cells)
    return column(*(grid([next(rest) for _cell in range(size)], size, gap) for size in sizes), gap=gap)


def card(
    content: ft.Control, *, color: str = theme.CARD, padding: float | ft.Padding = 14, **more: Any
) -> ft.Container:
    border = ft.Border.all(1, theme.LINE) if color == theme.CARD else None
    return ft.Container(content, bgcolor=color, padding=padding, border_radius=18, border=border, **more)


def section(title: str, *controls: ft.Control | None, gap: float = 10) -> LeanColumn:
    return column(heading(title), *controls, gap=gap)


def labelled(label: str, *controls: ft.Control | None) -> LeanColumn:
    return column(text(label, 14, theme.MUTED, font_family=theme.BOLD), *controls, gap=6)


def dot(color: str, size: float = 10) -> ft.Container:
    return ft.Container(width=size, height=size, bgcolor=color, border_radius=size)


def badge(sign: str, colour: str, size: float) -> ft.Control:
    """A player's colour, and their letters from ``initials``."""
    letter = figure(
        sign, fitting(sign, exactly(size * 0.5), size * 0.8, theme.BOLD), ON_SIDE, semantics_label=""
    )
    return Box(letter, width=size, height=size, bgcolor=colour, border_radius=size, alignment=MIDDLE)


def player_badge(sheet: Sheet, player: int, size: float) -> ft.Control:
    return badge(initials(sheet.players)[player], colour_of(sheet, player), size)


def problem(sentence: str) -> ft.Control:
    words = text(sentence, 14, theme.MISSED)
    return ft.Semantics(
        content=card(words, color=theme.MISSED_WASH, padding=12), live_region=True, container=True
    )


def caution(*sentences: str) -> ft.Control:
    words = card(
        column(*(text(sentence, 14.5) for sentence in sentences), gap=5), color=theme.GOLD_WASH, padding=12
    )
    return Role(words, live_region=True, container=True)


def empty_state(title: str, hint: str, action: ft.Control | None = None) -> ft.Control:
    signs = text("♠ ♥ ♦ ♣", 24, theme.GOLD, font_family=theme.SYMBOLS, semantics_label="")
    words = (display(title, 21, text_align=CENTER), note(hint, 14.5, text_align=CENTER))
    return ft.Container(centered(signs, *words, action, gap=12), padding=pad(20, 36), alignment=MIDDLE)


def meter(share: float, color: str = theme.GOLD, height: float = 8) -> ft.Control:
    bar = ft.ProgressBar(share, bar_height=height, color=color, bgcolor=theme.SUNK, border_radius=height)
    return ft.Semantics(content=bar, exclude_semantics=True)


def working(what: str, done: int, total: int) -> ft.Control:
    return column(
        note(_("{what}: {done:,} of {total:,}", what=what, done=done, total=total)),
        meter(done / max(total, 1)),
    )


def is_wide_and_low(width: float, height: float) -> bool:
    """Whether the space is as wide and low as a phone on its side, where things go side by side."""
    return height < 400 and width > 520

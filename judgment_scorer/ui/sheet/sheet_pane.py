"""The score sheet: rounds down and players across, with the rounds, the names and the totals always in view.

Players who do not fit across are on further pages, since Flet cannot scroll two lists together.
"""

import math
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.palette import colour_of
from judgment_scorer.round_view.parts import RoundView
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.scrolling import Scrolling
from judgment_scorer.ui.kit.text import CENTER, fitted, note
from judgment_scorer.ui.kit.text_scale import exactly, fitting, names_in, zoom
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.ui.sheet.marks import marked_bid
from judgment_scorer.ui.sheet.sheet_line import (
    SheetSizes,
    column_order,
    head_width,
    notes_height,
    notes_under,
    open_line,
    sheet_line,
)
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _, ngettext, spoken
from judgment_scorer.wording.terms import BOLT

_NARROWEST_CELL = 37
_ROUNDS = "rounds"
_NAMES, _TOTALS, _KEY = 32, 38, 22
"""Heights, at the usual size."""


class SheetPane:
    def __init__(self, input: RoundInput, scrolling: Scrolling) -> None:
        self._input, self._scrolling = input, scrolling
        self._page = 0
        self._followed: object = None
        self._notes: dict[int, tuple[Row, object, str]] = {}

    def draw(self, round: RoundView | None, width: float, height: float, least_height: float) -> ft.Control:
        """It is scrolled as if it had ``least_height``, so that the current round stays where it is."""
        screen, sheet = self._input.screen, self._input.screen.sheet
        scale = max(1, min(width / (50 + 76 * len(sheet.players)), least_height / 380, 1.3) / zoom())
        pages = _pages(sheet, width - head_width(scale))
        turn = round and (round.header.number, round.moment, round.in_focus)
        if round and turn != self._followed:
            self._page = next((at for at, page in enumerate(pages) if round.in_focus in page), self._page)
        self._followed, self._page = turn, min(self._page, len(pages) - 1)
        players = pages[self._page]
        sizes = SheetSizes(players, (width - head_width(scale)) / len(players), scale)
        rows = sheet.scored if sheet.finished else sheet.rows
        rows += (sheet.unplayed_adjustments,) if sheet.unplayed_adjustments else ()
        given = (sheet.players, sheet.finished, spoken())
        notes = [self._notes_under(sheet, now, given) for now in rows]
        lines = [
            open_line(self._input, round, said, sizes)
            if round and now.status == "open"
            else sheet_line(screen, sheet.players, sheet.rules, now, said, sizes)
            for now, said in zip(rows, notes, strict=True)
        ]
        has_key = least_height >= 230 * sizes.unit
        pinned = (_NAMES + _TOTALS + _KEY * has_key) * sizes.unit + (theme.TOUCH + 2) * (len(pages) > 1)
        # On a tablet the players' rows show who is asked, so the sheet may be read undisturbed.
        reason = turn if self._input.on_sheet else sheet.played
        self._scrolling.want(
            _ROUNDS, _offset(sheet, notes, sizes, least_height - pinned, height - pinned), reason
        )
        in_view = [side for side in sheet.sides if side[0] in players]
        whole_teams = (
            sheet.teams and sum(map(len, in_view)) == len(players) and len(players) >= len(in_view[0])
        )
        showing = {who.player: who.total for who in round.players} if round else {}
        grid: ft.Control = column(
            _names(sheet.players, tuple(colour_of(sheet, p) for p in players), sheet.switch_counts, sizes),
            ft.ListView(lines, expand=True, data=_ROUNDS),
            _totals(
                tuple(in_view) if whole_teams else tuple(zip(players)),
                tuple(showing.get(player, total) for player, total in enumerate(sheet.totals)),
                sheet.places if len(set(sheet.totals)) > 1 else None,
                _("Team total") if sheet.teams else _("Total"),
                sizes,
            ),
            gap=0,
            tight=False,
        )
        if len(pages) > 1:
            swiped = on_event(lambda drag: self._swiped(drag.primary_velocity or 0))
            grid = ft.GestureDetector(
                content=grid, on_horizontal_drag_end=swiped, exclude_from_semantics=True
            )
        framed = ft.Container(
            grid, bgcolor=theme.CARD, border_radius=12, clip_behavior=ft.ClipBehavior.ANTI_ALIAS, expand=True
        )
        turning = (
            _turning(self.turn_by, self._page, tuple(map(len, pages)), width) if len(pages) > 1 else None
        )
        key = _key(bool(sheet.played), screen.round_action(1) is not None, sizes) if has_key else None
        return column(framed, key, turning, gap=0, expand=True, tight=False, data="sheet")

    def _notes_under(self, sheet: Sheet, now: Row, given: object) -> str:
        """A row that has not changed is the same object, so its notes are worded only once."""
        known = self._notes.get(now.number)
        if known is None or known[0] is not now or known[1] != given:
            known = self._notes[now.number] = (now, given, notes_under(sheet, now))
        return known[2]

    def turn_by(self, pages: int) -> None:
        self._page = max(self._page + pages, 0)
        self._input.screen.shell.redraw()

    def _swiped(self, speed: float) -> None:
        if abs(speed) > 100:
            self.turn_by(1 if speed < 0 else -1)


def _pages(sheet: Sheet, room: float) -> list[tuple[int, ...]]:
    """Splits the players into pages of about equal size, with partners together where they fit."""
    players, team = column_order(sheet), len(sheet.sides[0])
    most = max(int(room / (_NARROWEST_CELL * min(zoom(), 1.6))), 1)
    group = team if team <= most else 1
    groups = len(players) // group
    each = group * math.ceil(groups / math.ceil(groups / (most // group)))
    return [players[start : start + each] for start in range(0, len(players), each)]


def _offset(sheet: Sheet, notes: list[str], sizes: SheetSizes, least_room: float, room: float) -> float:
    """The scroll offset that shows the current round, with the next one under it where there is room."""
    ruled = sizes.height + 1
    heights = [ruled + notes_height(said, sizes) if said else ruled for said in notes]
    if not sheet.finished:
        heights[sheet.played] += sizes.open_height - sizes.height
    ahead = min(max(int(least_room / sizes.height) - 2, 0) // 2, 2)
    offset = min(
        sum(heights[: sheet.played + 1 + ahead]) - least_room,
        sum(heights[: sheet.played]),
        sum(heights) - room,
    )
    return max(offset, 0)


@pane
def _key(scored: bool, can_correct: bool, sizes: SheetSizes) -> ft.Control:
    """What the marks mean, once there are any."""
    height = _KEY * sizes.unit
    if not scored:
        return Box(height=height, data="key")
    parts = [_("made the bid"), _("missed the bid"), _("Other number: total so far")]
    if can_correct and sizes.width > 560 * sizes.unit:
        parts.append(_("Tap a round to correct it"))
    mark = height * 0.72
    size = fitting("".join(parts), exactly(11.5 * sizes.unit), sizes.width - 2 * mark - 14 * len(parts))
    words = [note(part, size, no_wrap=True) for part in parts]
    marks = (
        row(marked_bid(2, made, mark), said, gap=3, tight=True)
        for made, said in zip((True, False), words, strict=False)
    )
    shown = row(*marks, *words[2:], gap=0, height=height, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
    return Role(shown, exclude_semantics=True, data="key")


@pane
def _turning(turn_by: Callable[[int], None], page: int, sizes: tuple[int, ...], width: float) -> ft.Control:
    first = sum(sizes[:page])
    words = _(
        "Players {first} to {last} of {count}", first=first + 1, last=first + sizes[page], count=sum(sizes)
    )
    back, on = (partial(turn_by, by) if 0 <= page + by < len(sizes) else None for by in (-1, 1))
    return row(
        icon_button(
            ft.Icons.CHEVRON_LEFT_ROUNDED, _("Earlier players"), back, fill=theme.SUNK, touch=Touch.ONCE
        ),
        fitted(words, 14, width - 110, font=theme.BOLD, text_align=CENTER, expand=True),
        icon_button(ft.Icons.CHEVRON_RIGHT_ROUNDED, _("More players"), on, fill=theme.SUNK, touch=Touch.ONCE),
    )


@pane
def _names(
    names: tuple[str, ...], colours: tuple[str, ...], switches: tuple[int, ...], sizes: SheetSizes
) -> ft.Control:
    large, least, room = exactly(14 * sizes.unit), exactly(10.5 * sizes.unit), sizes.cell - 3
    short = names_in(names, least, room)

    def heading(player: int, colour: str) -> ft.Control:
        count = switches[player]
        name = fitted(short[player], large * (0.88 if count else 1), room, font=theme.BOLD)
        in_words = ngettext("{count} Switch Hit", "{count} Switch Hits", count)
        bolts = BOLT + (in_words if sizes.side_by_side else str(count))
        shown = Box(
            centered(name, fitted(bolts, least * 0.9, room, theme.GOLD_INK)) if count else name,
            width=sizes.cell,
            height=_NAMES * sizes.unit,
            alignment=MIDDLE,
            border=ft.Border(bottom=ft.BorderSide(3, colour)),
        )
        said = ", ".join([names[player], *([_("Switch Hits: {count}", count=count)] if count else [])])
        return Role(shown, label=said, container=True, exclude_semantics=True)

    headings = (heading(player, colour) for player, colour in zip(sizes.players, colours, strict=True))
    corner = fitted(
        _("Cards"), exactly(12 * sizes.unit), sizes.head - 4, theme.MUTED, text_align=CENTER, width=sizes.head
    )
    return Box(row(corner, *headings, gap=0), bgcolor=theme.SUNK, data="names")


@pane
def _totals(
    sides: tuple[tuple[int, ...], ...],
    totals: tuple[int, ...],
    places: tuple[int, ...] | None,
    label: str,
    sizes: SheetSizes,
) -> ft.Control:
    def total(side: tuple[int, ...]) -> ft.Control:
        width, ink = sizes.cell * len(side), theme.GOLD if places and places[side[0]] == 1 else theme.ON_BAND
        return fitted(
            number(totals[side[0]]),
            exactly(24 * sizes.unit),
            width - 4,
            ink,
            theme.DISPLAY,
            text_align=CENTER,
            width=width,
        )

    corner = fitted(
        label,
        exactly(12 * sizes.unit),
        sizes.head - 4,
        theme.ON_BAND_MUTED,
        lines=2,
        text_align=CENTER,
        width=sizes.head,
    )
    return Box(
        row(corner, *map(total, sides), gap=0), height=_TOTALS * sizes.unit, bgcolor=theme.BAND, data="totals"
    )

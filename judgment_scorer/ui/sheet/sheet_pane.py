"""The score sheet: rounds down and players across, with the rounds, the names and the totals always in view.

Players who do not fit across are on further pages, since Flet cannot scroll two lists together.
"""

import math
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.palette import colour_of
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button
from judgment_scorer.ui.kit.handlers import on_event
from judgment_scorer.ui.kit.layout import badge, centered, column, is_squat, pad, row
from judgment_scorer.ui.kit.lettering import height_of, names_in, up_to, zoom
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted, note
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.ui.sheet.sheet_line import SheetSizes, column_order, head_width, sheet_line
from judgment_scorer.wording.formats import number, ordinal
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import initials
from judgment_scorer.wording.story import briefly, next_milestone
from judgment_scorer.wording.terms import BOLT, award_line

_NARROWEST_CELL = 37
_ROUNDS = "rounds"


class SheetPane:
    def __init__(self, view: GameView) -> None:
        self._view = view
        self._page = 0
        self.scroll: dict[str, float] = {}
        """Where its list should stand."""

    def draw(self, width: float, height: float) -> ft.Control:
        view, sheet, width = self._view, self._view.sheet, width - 2
        squat = is_squat(view.shell.width, view.shell.height)
        scale = 1 if squat else max(1, min(width / (50 + 68 * len(sheet.players)), 1.3) / zoom())
        pages = _pages(sheet, width - head_width(scale))
        self._page = min(self._page, len(pages) - 1)
        players = pages[self._page]
        sizes = SheetSizes(players, (width - head_width(scale)) / len(players), scale)
        rows = sheet.scored if sheet.finished else sheet.rows
        rows += (sheet.unplayed_adjustments,) if sheet.unplayed_adjustments else ()
        footer = (
            _key(sheet, sizes, tappable=view.round_action(1) is not None),
            "" if squat else _milestones(sheet, wide=width > 480 * zoom()),
        )
        small = up_to(12, 1.25)
        pinned = (
            104 * scale * min(zoom(), 1.5)
            + sum(height_of(words, small, width) for words in footer)
            + 48 * (len(pages) > 1)
        )
        ahead = min(int((height - pinned) / sizes.height) // 3, 2)
        self.scroll = {
            _ROUNDS: max(min(sheet.played + ahead, len(rows)) * sizes.height - (height - pinned), 0)
        }
        lines = [sheet_line(view, sheet.players, sheet.rules, now, sizes) for now in rows]
        colours = tuple(colour_of(sheet, player) for player in players)
        sides = (
            tuple(team for team in sheet.teams if team[0] in players)
            if len(players) % len(sheet.sides[0]) == 0
            else ()
        )
        grid: ft.Control = column(
            _names(sheet.players, colours, sheet.switch_counts, sizes, squat),
            ft.ListView(lines, item_extent=sizes.height, expand=True, data=_ROUNDS),
            _totals(
                sides or tuple(zip(players)), sheet.totals, sheet.places if sheet.played else None, sizes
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
            grid,
            bgcolor=theme.CARD,
            border=ft.Border.all(1, theme.LINE),
            border_radius=14,
            clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
            expand=True,
        )
        turning = (
            _turning(self.turn_by, self._page, tuple(map(len, pages)), width) if len(pages) > 1 else None
        )
        return column(framed, turning, _footer(*footer, small), gap=4, expand=True, tight=False)

    def turn_by(self, pages: int) -> None:
        self._page = max(self._page + pages, 0)
        self._view.shell.redraw()

    def _swiped(self, speed: float) -> None:
        if abs(speed) > 100:
            self.turn_by(1 if speed < 0 else -1)


def _pages(sheet: Sheet, room: float) -> list[tuple[int, ...]]:
    """Of about one size, with partners together where they fit."""
    players, team = column_order(sheet), len(sheet.sides[0])
    most = max(int(room / (_NARROWEST_CELL * min(zoom(), 1.8))), 1)
    group = team if team <= most else 1
    groups = len(players) // group
    each = group * math.ceil(groups / math.ceil(groups / (most // group)))
    return [players[start : start + each] for start in range(0, len(players), each)]


def _key(sheet: Sheet, sizes: SheetSizes, *, tappable: bool) -> str:
    """It explains only the marks that this sheet has."""
    scored = sheet.scored
    marks = (
        (_("✗ missed"), scored),
        (_("★ bonus"), sheet.awards),
        (_("» a run"), any(now.run_awards for now in scored)),
        (_("×2 counts double"), any(now.multiplier == 2 or now.doubled for now in sheet.rows)),
        (_("± adjusted"), any(now.entries for now in scored)),
        (_("✎ corrected"), any(now.corrected or now.amended for now in scored)),
        (_("! the dealer made the bids add up"), any(now.hook_broken for now in sheet.rows)),
    )
    cells = _("Bid/tricks and points, over the total") if sizes.adds_up else _("Bid over total")
    if sizes.adds_up and not any(now.keeps_counts for now in scored or sheet.rows):
        cells = _("Bid and points, over the total")
    aim = [_("Lowest total wins")] if sheet.rules.lowest_wins else []
    labels = (_("Round {round}: {label}", round=now.number, label=now.label) for now in scored if now.label)
    used = (words.replace(" ", "\u00a0", 1) for words, shown in marks if shown)
    key = " · ".join([cells, *used, *aim, *list(labels)[-2:]])
    return " · ".join([key, _("Tap a round to see it or fix it")]) if tappable else key


def _milestones(sheet: Sheet, *, wide: bool) -> str:
    won = [f"★ {award_line(briefly(sheet), award)}" for award in sheet.awards[-1:]]
    lines = list(filter(None, [*won, next_milestone(sheet)]))
    return " · ".join(lines if wide else lines[-1:])


@pane
def _footer(key: str, milestones: str, size: float) -> ft.Control:
    next_up = note(milestones, size, theme.GOLD_INK, text_align=CENTER) if milestones else None
    return column(note(key, size, text_align=CENTER), next_up, gap=1, data="footer")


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
    names: tuple[str, ...],
    colours: tuple[str, ...],
    switches: tuple[int, ...],
    sizes: SheetSizes,
    squat: bool,
) -> ft.Control:
    size = up_to((13 if sizes.adds_up else 10.5) * sizes.scale, 1.6)
    beside = squat and sizes.adds_up
    room = sizes.cell - 2 - 24 * beside
    short = names_in(names, size, room)

    def heading(player: int, colour: str) -> ft.Control:
        count = switches[player]
        mark, name = (
            badge(initials(names)[player], colour, 20 if beside else 26 * sizes.scale),
            fitted(short[player], size, room, font=theme.BOLD),
        )
        bolts = fitted(f"{BOLT}{count}", size * 0.9, sizes.cell, theme.GOLD_INK) if count else None
        shown = centered(
            *((row(mark, name, gap=4, tight=True),) if beside else (mark, name)),
            bolts,
            gap=1,
            width=sizes.cell,
        )
        said = ", ".join([names[player], *([_("Switch Hits: {count}", count=count)] if count else [])])
        return Role(shown, label=said, container=True, exclude_semantics=True)

    headings = (heading(player, colour) for player, colour in zip(sizes.players, colours, strict=True))
    corner = Box(
        fitted(_("Cards"), up_to(11, 1.5), sizes.head - 4, theme.MUTED, text_align=CENTER),
        width=sizes.head,
        padding=ft.Padding(0, 6, 0, 0),
    )
    return Box(
        row(corner, *headings, gap=0, vertical_alignment=ft.CrossAxisAlignment.START),
        bgcolor=theme.SUNK,
        padding=pad(0, 5),
        data="names",
    )


@pane
def _totals(
    sides: tuple[tuple[int, ...], ...],
    totals: tuple[int, ...],
    places: tuple[int, ...] | None,
    sizes: SheetSizes,
) -> ft.Control:
    def total(side: tuple[int, ...]) -> ft.Control:
        width, place = sizes.cell * len(side), places[side[0]] if places and len(totals) > 1 else None
        return centered(
            fitted(
                number(totals[side[0]]),
                up_to(19 * sizes.scale, 1.5),
                width - 4,
                theme.GOLD if place == 1 else theme.ON_BAND,
                theme.BOLD,
            ),
            fitted(ordinal(place), up_to(11 * sizes.scale, 1.5), width, theme.ON_BAND_MUTED)
            if place
            else None,
            width=width,
        )

    corner = fitted(
        _("Total"), up_to(12, 1.5), sizes.head - 6, theme.ON_BAND_MUTED, text_align=CENTER, width=sizes.head
    )
    return Box(row(corner, *map(total, sides), gap=0), bgcolor=theme.BAND, padding=pad(0, 5), data="totals")

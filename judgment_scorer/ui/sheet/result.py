"""The result: a podium, the margin, and everyone else's place."""

from collections.abc import Callable, Sequence

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.palette import SIDES
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import card, centered, column, grid, is_wide_and_low, player_badge, row
from judgment_scorer.ui.kit.text import CENTER, fitted, note, text
from judgment_scorer.ui.kit.text_scale import exactly, names_in, up_to, zoom
from judgment_scorer.ui.sheet.standings import bests, standing, standing_said
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import brief_names, briefly, margin_line
from judgment_scorer.wording.terms import headline

FAR_SIDE = 64
_PODIUM = 240
"""Its height, at most."""
_STEPS = {1: 84, 2: 62, 3: 46}
# Where each piece of confetti comes to rest, as shares of the band, clear of the words and the names.
_CONFETTI = ((0.02, 0.04), (0.05, 0.13), (0.015, 0.22), (0.055, 0.31), (0.02, 0.41), (0.045, 0.52))


def result(
    sheet: Sheet,
    actions: Sequence[ft.Control | None],
    evening: Sequence[tuple[str, int]],
    size: tuple[float, float],
    message: Callable[[float], ft.Control | None],
    *,
    landed: bool,
    hidden: int = 0,
) -> ft.Control:
    """The confetti falls when this is drawn again with ``landed``. Places up to ``hidden`` are not shown."""
    width, height = size
    split = is_wide_and_low(width, height) or width > 1.4 * height
    across = width / 2 - 4 if split else width
    scale = max(min(across / 344, height / (400 if split else 580), 1.9), 0.8)
    small = max(1, min(scale, 1.5) / zoom())
    rest = [standing(sheet, side, small) for side in sheet.standings[3:] if sheet.places[side[0]] > hidden]
    wins = None
    if evening:
        names = dict(zip(sheet.players, brief_names(sheet.players), strict=True))
        tally = ", ".join(f"{names.get(name, name)}\u00a0{count}" for name, count in evening)
        wins = note(_("Wins this evening: {wins}", wins=tally), 14.5 * small, theme.INK, text_align=CENTER)
    shown = [] if hidden else bests(sheet)
    across_rest = 2 if across >= 520 * zoom() and len(rest) > 2 else 1
    places = grid(rest, across_rest, 3) if rest else None
    details = [wins, places, card(column(*shown, gap=12)) if shown else None]
    rise = max(1, min((height - 160 * scale) / (_STEPS[1] * scale), 3.5)) if split else 1
    podium = _podium(sheet, across, scale, rise, landed=landed, hidden=hidden)
    needed = (0 if split else _PODIUM * scale) + -(-len(rest) // across_rest) * (
        46 * small * min(zoom(), 1.3) + 3
    )
    cue = None
    if rest and needed + 30 * bool(wins) > height - 58 * len(list(filter(None, actions))) - 12:
        words = _("Scroll to see all {count} players", count=len(sheet.players))
        cue = fitted(words, up_to(13, 1.3), across, theme.MUTED, text_align=CENTER)
    below = (cue, message(across), *actions)
    if not split:
        return column(_scrolling(podium, *details), *below, gap=6, tight=False, data="result")
    side = column(_scrolling(*details), *below, gap=6, expand=True, tight=False)
    return row(_scrolling(podium), side, vertical_alignment=ft.CrossAxisAlignment.STRETCH, data="result")


def headline_for_the_far_side(sheet: Sheet, width: float, *, hidden: bool) -> ft.Control:
    words = fitted(_headline(sheet, hidden), exactly(40), width - 24, font=theme.DISPLAY)
    turned = ft.RotatedBox(quarter_turns=2, content=Box(words, height=FAR_SIDE, alignment=ft.Alignment(0, 0)))
    return Role(turned, exclude_semantics=True)


def _headline(sheet: Sheet, hidden: bool) -> str:
    return _("And the winner is…") if hidden else headline(briefly(sheet))


def _shown(control: ft.Control, is_shown: bool) -> ft.Control:
    """It keeps its room, and fades in."""
    return ft.Container(control, opacity=1 if is_shown else 0, animate_opacity=300)


def _scrolling(*controls: ft.Control | None) -> ft.Control:
    return column(
        *controls, gap=6, scroll=ft.Scrollbar(thumb_visibility=True, thickness=5), expand=True, tight=False
    )


def _podium(
    sheet: Sheet, width: float, scale: float, rise: float, *, landed: bool, hidden: int
) -> ft.Control:
    """``rise`` makes the steps taller, where there is height to spare."""
    top = sheet.standings[:3]
    step = min((width - 36 * scale) / 3, 130 * scale)
    size = up_to(15 * scale, 1.3)
    names = names_in(sheet.players, size, step)

    def place(side: tuple[int, ...]) -> ft.Control:
        rank = sheet.places[side[0]]
        fill, ink = (theme.GOLD, theme.ON_GOLD) if rank == 1 else ("#26FFFFFF", theme.ON_BAND)
        total = fitted(number(sheet.totals[side[0]]), exactly(28 * scale), step - 8, ink, theme.BOLD)
        block = Box(
            total,
            width=step,
            height=_STEPS[rank] * scale * rise,
            bgcolor=fill,
            alignment=ft.Alignment(0, -1),
            padding=ft.Padding(0, 6 * scale, 0, 0),
            border_radius=ft.BorderRadius(10, 10, 0, 0),
        )
        mark = min(38 * scale, step / len(side) - 2)
        shown = centered(
            row(*(player_badge(sheet, p, mark) for p in side), gap=2, tight=True),
            *(fitted(names[player], size, step, theme.ON_BAND, theme.BOLD) for player in side),
            block,
            gap=3,
        )
        said = Role(shown, label=standing_said(sheet, side), exclude_semantics=True, container=True)
        return _shown(said, rank > hidden)

    room, margin = width - 64 * scale, margin_line(sheet)
    words = centered(
        fitted(
            _headline(sheet, bool(hidden)),
            up_to(29 * scale, 1.2),
            room,
            theme.ON_BAND,
            theme.DISPLAY,
            lines=2 + (len(sheet.winners) > 2),
            text_align=CENTER,
            width=room,
        ),
        _shown(fitted(margin, up_to(15 * scale, 1.4), room, theme.GOLD), not hidden) if margin else None,
        row(
            *map(place, (*top[1:2], top[0], *top[2:])),
            gap=6 * scale,
            tight=True,
            vertical_alignment=ft.CrossAxisAlignment.END,
        ),
        gap=5 * scale,
    )
    shown = Box(Role(words, live_region=True), width=width, padding=ft.Padding(0, 12 * scale, 0, 0))
    return Box(
        ft.Stack([*_confetti(width, scale, landed=landed), shown]), bgcolor=theme.BAND, border_radius=18
    )


def _confetti(width: float, scale: float, *, landed: bool) -> list[ft.Control]:
    spots = [*_CONFETTI, *((0.96 - x, y + 0.02) for x, y in _CONFETTI)]
    return [
        ft.Container(
            text(
                "♥♠♦♣★"[index % 5],
                exactly(14 * scale),
                SIDES[index] if index % 3 else theme.GOLD,
                font_family=theme.SYMBOLS,
                semantics_label="",
            ),
            left=x * width if landed else width / 2,
            top=y * 225 * scale if landed else 120 * scale,
            opacity=1 if landed else 0,
            rotate=index - 5.5 if landed else 0.0,
            animate_position=ft.Animation(700 + 60 * index, ft.AnimationCurve.EASE_OUT_BACK),
            animate_rotation=1200,
        )
        for index, (x, y) in enumerate(spots)
    ]

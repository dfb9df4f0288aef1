"""The table itself: as many columns as fit, and always the one that it is sorted by."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.league import Standing
from judgment_scorer.game.names import name_key
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import choices, style, tappable
from judgment_scorer.ui.kit.layout import card, column, labelled, pad, row
from judgment_scorer.ui.kit.lettering import names_in, up_to, zoom
from judgment_scorer.ui.kit.text import CENTER, fitted, line
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import COLUMNS

_NAME = "name"
_RULE = ft.Border(top=ft.BorderSide(1, theme.LINE))


def league_table(
    standings: Sequence[Standing], order: str, sort: Callable[[str], object], width: float, most: int
) -> ft.Control:
    grown = min(zoom(), 1.5)
    cell, number, inside = 50 * grown, 24 * grown, width - 18
    every = inside >= number + 135 * grown + (len(COLUMNS) + 1) * cell
    fit = max(int((inside - number - 135 * grown) / cell), 1)
    wanted = [
        key for key in dict.fromkeys([order, "beaten", "games", *COLUMNS]) if key not in (_NAME, "form")
    ]
    keys = list(COLUMNS) if every else [key for key in COLUMNS if key in wanted[:fit]]
    widths = {key: cell * (2 if key == "form" else 1) for key in keys}
    room = inside - number - sum(widths.values())
    size = up_to(15.5, 1.5)

    def heading(key: str, words: str, wide: float, align: ft.TextAlign) -> ft.Control:
        ink = theme.INK if key == order else theme.MUTED
        face = fitted(
            words, up_to(12, 1.5), wide - 4, ink, theme.BOLD, lines=2, text_align=align, width=wide - 4
        )
        look = style(theme.SUNK if key == order else None, radius=8)
        name = _("Sort by {column}", column=words)
        return tappable(
            face, partial(sort, key), name=name, look=look, width=wide, height=theme.TOUCH * grown
        )

    def standing_line(place: int, standing: Standing, name: str) -> ft.Control:
        form = _("Form: {places}", places=COLUMNS["form"].words(standing))
        who = column(
            line(name, size, font_family=theme.BOLD),
            None if every else fitted(form, up_to(12, 1.5), room, theme.MUTED),
            gap=0,
            width=room,
        )
        figures = (
            fitted(
                COLUMNS[key].words(standing),
                size,
                wide - 4,
                font=theme.BOLD if key == order else theme.TEXT,
                text_align=CENTER,
                width=wide,
            )
            for key, wide in widths.items()
        )
        rank = fitted(
            str(place),
            size,
            number - 2,
            theme.GOLD_INK if place == 1 else theme.MUTED,
            theme.BOLD,
            width=number,
        )
        facts = (
            _("{what}: {value}", what=_(each.heading), value=each.words(standing))
            for each in COLUMNS.values()
        )
        shown = Box(row(rank, who, *figures, gap=0), padding=pad(0, 7), border=_RULE)
        said = ", ".join([f"{place}. {standing.name}", *facts])
        return Role(shown, label=said, container=True, exclude_semantics=True, data=standing.person)

    placed = _in_order(standings, order)[:most]
    names = names_in(tuple(standing.name for _place, standing in placed), size, room)
    headings = row(
        heading(_NAME, _("Player"), number + room, ft.TextAlign.LEFT),
        *(heading(key, _(COLUMNS[key].heading), wide, CENTER) for key, wide in widths.items()),
        gap=0,
    )
    lines = (standing_line(*each, name) for each, name in zip(placed, names, strict=True))
    others = [(key, _(each.heading)) for key, each in COLUMNS.items() if key not in keys]
    return column(
        card(column(headings, *lines, gap=0), padding=pad(8, 4)),
        labelled(
            _("Or sort by"),
            choices(others, order, sort, name=lambda words: _("Sort by {column}", column=words)),
        )
        if others
        else None,
    )


def _in_order(standings: Sequence[Standing], order: str) -> list[tuple[int, Standing]]:
    """Each keeps its place in the league, however the table is sorted."""
    placed = list(enumerate(standings, 1))
    if order == _NAME:
        return sorted(placed, key=lambda each: name_key(each[1].name))
    by = COLUMNS[order]
    return sorted(placed, key=lambda each: by.value(each[1]) * (1 if by.lower_is_better else -1))

"""A league's table and records, for the league screen and for a group's page."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.league import Best, League, Standing
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, pad, room, row, section
from judgment_scorer.ui.kit.text import RIGHT, fitted, line, note, strong, text
from judgment_scorer.ui.kit.text_scale import names_in, up_to, zoom
from judgment_scorer.ui.records.record_panel import RecordPanel
from judgment_scorer.wording.formats import long_date, number
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.league import (
    best_parts,
    figure_heading,
    figure_of,
    movement,
    occasional_heading,
    ranking_key,
)

AT_A_TIME = 40
_RULE = ft.Border(top=ft.BorderSide(1, theme.LINE))


def record_opener(
    shell: Shell, counted: Sequence[Entry], league: League, changed: Callable[[], None]
) -> Callable[[Standing], Action]:
    async def show(standing: Standing) -> None:
        finished = [entry for entry in counted if entry.summary.finished]
        records = await shell.host.library.history.records_in(finished, league.scope)
        record = next(record for record in records if record.person == standing.person)
        shell.show(RecordPanel(shell, record, records, changed, idle=False))

    return lambda standing: partial(show, standing)


def league_table(league: League, opener: Callable[[Standing], Action], most: int) -> ft.Control:
    listed, grown = league.as_listed[:most], min(zoom(), 1.3)
    has_moves = any(standing.moved for standing in listed)
    place, moved, games, figure = (width * grown for width in (26, 46 * has_moves, 46, 68))
    named, size = room() - 26 - place - moved - games - figure, up_to(16, 1.3)

    def cell(
        words: str, width: float, large: float = size, ink: str = theme.MUTED, lines: int = 1
    ) -> ft.Control:
        return fitted(words, large, width - 4, ink, theme.BOLD, lines, text_align=RIGHT, width=width)

    def arrow(by: int) -> ft.Control:
        ink = theme.MADE if by > 0 else theme.MISSED
        icon = ft.Icon(
            ft.Icons.ARROW_UPWARD_ROUNDED if by > 0 else ft.Icons.ARROW_DOWNWARD_ROUNDED, size=16, color=ink
        )
        shown = (icon, strong(str(abs(by)), size * 0.9, ink)) if by else ()
        return row(*shown, gap=0, width=moved, alignment=ft.MainAxisAlignment.END)

    def standing_line(standing: Standing, name: str) -> ft.Control:
        ink, value = theme.GOLD_INK if standing.place == 1 else theme.INK, figure_of(standing, league.ranking)
        face = row(
            fitted(str(standing.place or ""), size, place - 2, ink, theme.BOLD, width=place),
            line(name, size, font_family=theme.BOLD, width=named),
            arrow(standing.moved or 0) if has_moves else None,
            cell(number(standing.games), games, size * 0.9),
            cell(value, figure, size * 1.2, ink),
            gap=0,
            height=theme.TOUCH,
        )
        facts = [
            f"{standing.place}. {standing.name}" if standing.place else standing.name,
            movement(standing),
            ngettext("{count:,} game", "{count:,} games", standing.games),
            _("{what}: {value}", what=figure_heading(league.ranking), value=value),
        ]
        said = ", ".join(filter(None, facts))
        return Box(tappable(face, opener(standing), name=said), border=_RULE, data=standing.person)

    small = up_to(11.5, 1.3)
    headings = row(
        cell(_("Places moved"), moved, small, lines=2) if has_moves else None,
        cell(_("Games"), games, small),
        cell(figure_heading(league.ranking), figure, small, lines=2),
        gap=0,
        alignment=ft.MainAxisAlignment.END,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
    names = names_in([standing.name for standing in listed], size, named)
    lines = [standing_line(*each) for each in zip(listed, names, strict=True)]
    if (placed := sum(standing.place is not None for standing in listed)) < len(listed):
        lines.insert(placed, Box(note(occasional_heading(), 13), padding=pad(0, 8), border=_RULE))
    key = [ranking_key(league.ranking)]
    if has_moves and league.night:
        key.append(_("The arrows show who moved up or down on {date}.", date=long_date(league.night)))
    return column(
        card(column(Box(headings, padding=pad(0, 6)), *lines, gap=0), padding=pad(12, 2)),
        note(" ".join([*key, _("Tap a player for more figures.")]), 13),
    )


def league_records(shell: Shell, league: League) -> ft.Control | None:
    def record(best: Best) -> ft.Control:
        heading, who, amount = best_parts(best)
        words = column(
            note(heading, 13), strong(who, 16), text(amount, 14, theme.GOLD_INK), gap=1, expand=True
        )
        return tappable(
            row(words, ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=theme.MUTED)),
            partial(shell.go, f"/games/{best.game}"),
            look=style(theme.CARD, theme.LINE, across=14, down=9, radius=16),
            data=best.kind,
        )

    return section(_("Records"), *map(record, league.bests), gap=6) if league.bests else None

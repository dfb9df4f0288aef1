"""The game that was last being played, with how it stands."""

from functools import partial

import flet as ft

from judgment_scorer.game.summary import PlayerSummary
from judgment_scorer.palette import SIDES
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, badge, column, grid, row
from judgment_scorer.ui.kit.text import display, figure, note, text
from judgment_scorer.ui.kit.text_scale import names_in, width_of, zoom
from judgment_scorer.ui.records.game_card import progress_line, sides_by_place, totals_line
from judgment_scorer.wording.formats import long_date, number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import initials

_PAD, _GAP = 16, 14


def continue_card(shell: Shell, entry: Entry, width: float, scale: float) -> ft.Control:
    game = entry.summary
    facts = [progress_line(game), game.group, game.title or (long_date(game.date) if game.date else "")]
    if entry.handed_over:
        facts[0] = _("Moved to another phone")
    arrow = ft.Container(
        ft.Icon(ft.Icons.ARROW_FORWARD_ROUNDED, color=theme.ON_GOLD),
        width=48,
        height=48,
        border_radius=24,
        bgcolor=theme.GOLD,
        alignment=MIDDLE,
    )
    top = column(
        display(_("Continue"), scale * min(26, 40 / zoom()), theme.ON_BAND),
        note(" · ".join(filter(None, facts)), 14 * scale, theme.ON_BAND_MUTED),
        gap=2,
        expand=True,
    )
    said = ft.Semantics(
        content=column(row(top, arrow), _standings(entry, width - 2 * _PAD, scale), gap=12),
        label=_("Continue"),
        hint_text=f"{facts[0]}. {totals_line(game)}",
        exclude_semantics=True,
    )
    look = style(theme.BAND, across=_PAD, down=_PAD, radius=20)
    return tappable(said, partial(shell.go, f"/games/{entry.id}"), look=look, data=entry.id)


def _standings(entry: Entry, width: float, scale: float) -> ft.Control:
    game, size, sign = entry.summary, 14 * scale, 22 * scale
    sides = sides_by_place(game)
    teams = len(sides) < len(game.players)
    columns = 1 if teams else max(1, int(width // (145 * scale * zoom())))
    widest_total = max(width_of(number(player.total), size, theme.BOLD) for _name, player in sides)
    room = (width - _GAP * (columns - 1)) / columns - sign - 12 - widest_total
    names = [name if teams else player.name for name, player in sides]
    everyone = tuple(player.name for _name, player in sides)
    letters = dict(zip(everyone, initials(everyone), strict=True))
    level = all(player.place == 1 for _name, player in sides)

    def standing(name: str, player: PlayerSummary) -> ft.Control:
        ink = theme.GOLD if player.place == 1 and not level else theme.ON_BAND
        return row(
            badge(letters[player.name], SIDES[player.side], sign),
            text(name, size, ink, expand=True),
            figure(number(player.total), size, ink),
            gap=6,
        )

    shown = names if teams else names_in(names, size, room, theme.TEXT)
    table = grid([standing(name, side[1]) for name, side in zip(shown, sides, strict=True)], columns, _GAP)
    table.spacing = 6 * scale
    return table

"""What a change to a game will do, shown before it is saved."""

import flet as ft

from judgment_scorer.game.events import Event
from judgment_scorer.game.partners import side_by_side
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.people import badge_of, badge_size
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import card, caution, column, problem, room, row
from judgment_scorer.ui.kit.text import RIGHT, figure, note
from judgment_scorer.ui.kit.text_scale import fitting, fitting_lines, names_in, zoom
from judgment_scorer.wording import explain
from judgment_scorer.wording.consequences import consequences
from judgment_scorer.wording.formats import number, ordinal
from judgment_scorer.wording.language import _

_END = ft.MainAxisAlignment.END
_PADDING = 12


def outcome_of(game: LiveGame, event: Event) -> list[ft.Control]:
    """The event is tried on the game, and nothing is saved."""
    try:
        tried = game.replay.apply(event)
    except Refusal as refusal:
        return [problem(explain(refusal))]
    before, after = game.sheet, tried.sheet
    lines = consequences(before, after) + [
        _(
            "Partners {name} and {other} would sit side by side.",
            name=after.players[a],
            other=after.players[b],
        )
        for a, b in side_by_side(tried.table)
        if before.seats != after.seats
    ]
    moved = before.rules != after.rules and (before.totals, before.places) != (after.totals, after.places)
    return [
        *([_totals(before, after, room())] if moved else []),
        *([caution(*lines)] if lines else []),
    ]


class ConfirmPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, event: Event, title: str, yes: str) -> None:
        super().__init__(shell, game)
        self.title, self._event, self._yes = title, event, yes

    def body(self) -> list[ft.Control | None]:
        return [*outcome_of(self.game, self._event)]

    def actions(self) -> list[ft.Control | None]:
        return [
            button(_("Cancel"), self.shell.dialog.done),
            button(self._yes, self.do(lambda: self._event), "gold"),
        ]


def _totals(real: Sheet, other: Sheet, width: float) -> ft.Control:
    """Each name stands beside its figures, or above them where large text leaves no room."""
    inside = width - 2 * _PADDING - 2
    beside = inside >= 280 * zoom()
    wide = 80 * zoom() if beside else inside / 2
    names = names_in(real.players, 14.5, inside - beside * 2 * wide - badge_size(22) - 8)

    def cell(sheet: Sheet, player: int) -> ft.Control:
        place, total = sheet.places[player], number(sheet.totals[player])
        ink = theme.GOLD_INK if place == 1 else theme.INK
        size = fitting(total, 18, wide - 36 * zoom(), theme.BOLD)
        parts = note(ordinal(place), 12, no_wrap=True), figure(total, size, ink)
        return row(*parts, gap=5, width=wide, alignment=_END)

    def line(side: tuple[int, ...]) -> ft.Control:
        members = (row(badge_of(real, p, 22), figure(names[p], 14.5), gap=6) for p in side)
        who, cells = column(*members, gap=2, expand=beside), (cell(real, side[0]), cell(other, side[0]))
        return (
            row(who, *cells, gap=0, data=side)
            if beside
            else column(who, row(*cells, gap=0), gap=2, data=side)
        )

    headings = (
        note(words, fitting_lines(words, 13, wide - 4, 2), width=wide, text_align=RIGHT)
        for words in (_("Total now"), _("New total"))
    )
    return card(column(row(*headings, gap=0, alignment=_END), *map(line, real.standings)), padding=_PADDING)

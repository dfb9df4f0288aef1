"""Finding the score that is wrong."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.sheet import Row
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.round_panels import round_panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, column, row
from judgment_scorer.ui.kit.text import note, strong, suit
from judgment_scorer.ui.kit.text_scale import exactly, fitting
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.sheet_notes import adjustment_lines
from judgment_scorer.wording.story import brief_names


class FixPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Fix a score")

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        rounds = [row for row in sheet.rows[: sheet.played + 1] if row.status == "scored" or row.entries]
        if not rounds:
            return [note(_("No round has been scored yet. Undo takes back a wrong bid or trick."), 15)]
        names = brief_names(sheet.players)
        return [
            note(_("Which round is wrong?"), 15),
            column(*(self._line(row, names) for row in reversed(rounds)), gap=6),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [
            button(_("Give or take points"), lambda: self.shell.show_over(AdjustPanel(self.shell, self.game)))
        ]

    def _line(self, round: Row, names: tuple[str, ...]) -> ft.Control:
        missed = [names[player] for player in round.order if round.made[player] is False]
        story = _("Missed: {names}", names=listed(missed)) if missed else _("Every bid was made")
        heading = ngettext(
            "Round {round} · {count} card", "Round {round} · {count} cards", round.cards, round=round.number
        )
        words = column(
            strong(heading, fitting(heading, 15.5, self.width - 92, theme.BOLD)),
            note(story if round.status == "scored" else _("Not scored"), 13),
            *(note(line, 13) for line in adjustment_lines(self.sheet, round)),
            gap=1,
            expand=True,
        )
        trump = Box(suit(round.trump, exactly(24)), width=36, height=36, alignment=MIDDLE)
        return tappable(
            row(trump, words, ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=theme.MUTED)),
            lambda: self.shell.show_over(round_panel(self.shell, self.game, round.number)),
            name=_("Fix round {round}", round=round.number),
            look=style(theme.CARD, theme.LINE, across=10, down=8),
        )

"""The house rules of a game under way, and the rounds that are not yet scored."""

from functools import partial

import flet as ft

from judgment_scorer.game.sheet import Row
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.reschedule_panel import ReschedulePanel
from judgment_scorer.ui.amend.round_panels import ComingRoundPanel
from judgment_scorer.ui.amend.rules_panel import RulesPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.layout import column, labelled
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import trump_name


class RulesAndRoundsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Rules and rounds")

    def body(self) -> list[ft.Control | None]:
        sheet, shell, game = self.sheet, self.shell, self.game
        rules = entry(
            _("Change house rules"),
            _("Scoring, bonuses, trump and bidding"),
            ft.Icons.TUNE_ROUNDED,
            lambda: shell.show_over(RulesPanel(shell, game)),
        )
        if sheet.finished:
            return [rules]
        remaining = entry(
            _("Change the remaining rounds"),
            "",
            ft.Icons.BAR_CHART_ROUNDED,
            lambda: shell.show_over(ReschedulePanel(shell, game)),
        )
        rounds = column(*map(self._round, sheet.rows[sheet.played :]), gap=4)
        return [column(rules, remaining, gap=4), labelled(_("Change one round"), rounds)]

    def _round(self, row: Row) -> ft.Control:
        title = ngettext(
            "Round {round} · {count} card", "Round {round} · {count} cards", row.cards, round=row.number
        )
        facts = [_("{name} deals", name=self.sheet.players[row.dealer])]
        if row.trump:
            facts.append(trump_name(row.trump, self.sheet.rules))
        panel = partial(ComingRoundPanel, self.shell, self.game, row.number)
        return entry(title, " · ".join(facts), ft.Icons.STYLE_OUTLINED, lambda: self.shell.show_over(panel()))

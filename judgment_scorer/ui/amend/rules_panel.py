"""Changing the house rules of a game under way."""

import flet as ft

from judgment_scorer.game.events import ChangeRules
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import section
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.formula_form import formula_form
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.rules_form import milestones_form, play_form, team_scoring_form, trump_form


class RulesPanel(GamePanel):
    title = "House rules"

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self._draft = RulesDraft(RuleSet(key="", rules=game.sheet.rules), self.redraw)

    def body(self) -> list[ft.Control | None]:
        draft = self._draft
        return [
            note("Scoring and milestones apply to the whole sheet. The rest applies to the rounds to come."),
            section("Scoring", formula_form(draft), team_scoring_form(draft) if self.sheet.teams else None),
            milestones_form(draft),
            section("Trump", trump_form(draft)),
            section("Play", play_form(draft)),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button("Use these rules", self.do(lambda: ChangeRules(rules=self._draft.rules())), "main")]

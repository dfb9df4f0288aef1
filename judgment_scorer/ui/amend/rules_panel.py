"""Changing the house rules of a game under way."""

import flet as ft

from judgment_scorer.game.events import ChangeRules
from judgment_scorer.game.refusals import Refusal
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
from judgment_scorer.wording.language import _


class RulesPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("House rules")
        self._start = game.sheet.rules
        self._draft = RulesDraft(RuleSet(key="", rules=self._start), self.redraw)

    @property
    def unsaved(self) -> bool:
        try:
            return self._draft.rules() != self._start
        except Refusal:
            return True

    def body(self) -> list[ft.Control | None]:
        draft = self._draft
        return [
            note(
                _(
                    "New scoring or milestones change every round, even those already scored. "
                    "Anything else applies only to the rounds to come."
                )
            ),
            section(
                _("Scoring"), formula_form(draft), team_scoring_form(draft) if self.sheet.teams else None
            ),
            milestones_form(draft),
            section(_("Trump"), trump_form(draft)),
            section(_("Play"), play_form(draft)),
        ]

    def actions(self) -> list[ft.Control | None]:
        use = self.do(lambda: ChangeRules(rules=self._draft.rules()))
        return [button(_("Use these rules"), use if self.unsaved else None, "main")]

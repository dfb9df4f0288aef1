"""Changing the house rules of a game under way."""

import flet as ft

from judgment_scorer.game.events import ChangeRules
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rules_draft import Played, RulesDraft
from judgment_scorer.ui.rules.rules_editor import (
    bidding_part,
    bonuses_part,
    deck_part,
    rules_editor,
    scoring_part,
    trump_part,
)
from judgment_scorer.wording.language import _


class RulesPanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("House rules")
        self._draft = RulesDraft(RuleSet(key="", rules=game.sheet.rules), self.redraw)
        self._start = self._draft.rules()

    @property
    def unsaved(self) -> bool:
        try:
            return self._draft.rules() != self._start
        except Refusal:
            return True

    def body(self) -> list[ft.Control | None]:
        draft = self._draft
        draft.played = Played.on(self.sheet)
        return [
            note(
                _(
                    "New scoring or bonuses change every round, even those already scored. "
                    "Anything else applies only to the rounds to come."
                )
            ),
            rules_editor(
                draft,
                scoring_part(draft, teams=bool(self.sheet.teams)),
                bidding_part(draft),
                trump_part(draft),
                bonuses_part(draft),
                deck_part(draft),
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        use = self.do(lambda: ChangeRules(rules=self._draft.rules()))
        return [button(_("Use these rules"), use if self.unsaved else None, "main")]

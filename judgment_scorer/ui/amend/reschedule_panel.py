"""Rebuilding the rounds still to come from a new shape."""

import flet as ft

from judgment_scorer.game.events import Reschedule
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.schedule_form import hands_form, hands_of
from judgment_scorer.wording.language import _


class ReschedulePanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Rounds to come")
        table = game.replay.table
        self._first = Reschedule.first_round(table)
        self._start = SchedulePlan(shape="down", largest=table.rounds[: self._first][-1].cards)
        self._draft = RulesDraft(RuleSet(key="", rules=table.rules, schedule=self._start), self.redraw)

    @property
    def unsaved(self) -> bool:
        try:
            return self._draft.plan() != self._start
        except Refusal:
            return True

    def body(self) -> list[ft.Control | None]:
        return [
            note(_("These take the place of every round from round {round} on.", round=self._first), 15),
            hands_form(self._draft, len(self.game.replay.table.in_play)),
        ]

    def actions(self) -> list[ft.Control | None]:
        def event() -> Reschedule:
            return Reschedule(
                round=self._first, hands=hands_of(self._draft, len(self.game.replay.table.in_play))
            )

        return [button(_("Use these rounds"), self.do(event), "main")]

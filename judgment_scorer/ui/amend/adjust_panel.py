"""Giving or taking points."""

import flet as ft

from judgment_scorer.game.events import Adjust
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, choices, setting, stepper
from judgment_scorer.ui.kit.fields import Number, field, number_field
from judgment_scorer.ui.kit.layout import labelled


class AdjustPanel(GamePanel):
    title = "Adjust points"

    def __init__(self, shell: Shell, game: LiveGame, number: int | None = None) -> None:
        super().__init__(shell, game)
        self.number = number or self._last_round
        self.who: int | None = None
        self.sign = -1
        self.points = Number()
        self.reason = ""

    @property
    def _last_round(self) -> int:
        return self.sheet.played + (not self.sheet.finished)

    def body(self) -> list[ft.Control | None]:
        return [
            labelled(
                "For whom?",
                self.players(self.sheet.seats, self.who, lambda p: self.set(who=p), "For {}".format),
            ),
            choices([(-1, "Take points"), (1, "Give points")], self.sign, lambda sign: self.set(sign=sign)),
            number_field("Points", self.points, self.redraw),
            field("Reason (optional)", self.reason, lambda typed: self.set(reason=typed)),
            setting(
                "In round", stepper("round", self.number, 1, self._last_round, lambda n: self.set(number=n))
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        who = self.who
        return [button("Save adjustment", None if who is None else self.do(lambda: self._event(who)), "main")]

    def _event(self, who: int) -> Adjust:
        points = self.points.value("The points")
        # A minus that is typed means the same as "Take points", and does not cancel it.
        return Adjust(
            round=self.number, player=who, points=min(points, points * self.sign), reason=self.reason
        )

"""What the panels about one round share."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.events import RemoveAdjustment
from judgment_scorer.game.limits import MAX_MULTIPLIER
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import TRUMPS, Trump
from judgment_scorer.game.sheet import Row
from judgment_scorer.game.table import Adjustment
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.people import badge_of, player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, icon_button, setting, stepper, suit_card
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column, flow, labelled, problem, row
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import trump_name


class RoundPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game)
        self.number = number
        self.marking = False

    def body(self) -> list[ft.Control | None]:
        rows = self.sheet.rows
        if self.number > len(rows):
            return [problem(explain(Refusal("no_such_round", round=self.number)))]
        return self.round_body(rows[self.number - 1])

    @abstractmethod
    def round_body(self, row: Row) -> list[ft.Control | None]: ...

    def dealers(self, now: Row, dealer: int | None, pick: Callable[[int], object]) -> ft.Control:
        who = player_choices(
            self.sheet, now.order, [dealer], pick, name=lambda n: _("{name} deals", name=n), width=self.width
        )
        return labelled(_("Dealer"), who)

    def trumps(self, chosen: Trump | None, pick: Callable[[Trump], Action]) -> ft.Control:
        def card(trump: Trump) -> ft.Control:
            name = _("Set trump to {trump}", trump=trump_name(trump, self.sheet.rules))
            return suit_card(trump, pick(trump), name=name, size=54, chosen=trump == chosen)

        return flow(*map(card, TRUMPS))

    def marks(self, multiplier: int, label: str, change: Callable[[int, str], object]) -> ft.Control:
        """Its multiplier and label. They are folded away in a round that has neither."""
        if not (self.marking or multiplier > 1 or label):
            return button(_("Make this round count double, or name it"), partial(self.set, marking=True))
        self.marking = True
        times = stepper(_("multiplier"), multiplier, 1, MAX_MULTIPLIER, lambda n: change(n, label))
        return column(
            setting(_("Points count ×{multiplier}", multiplier=multiplier), times),
            field(_("Name this round (optional)"), label, partial(change, multiplier)),
            gap=12,
            data="marks",
        )

    def adjustments(self, now: Row) -> ft.Control:
        def add() -> None:
            self.shell.show_over(AdjustPanel(self.shell, self.game, now.number))

        return labelled(
            _("Points given or taken"),
            *(self._adjustment(given, place) for place, given in enumerate(now.entries)),
            None if now.status == "coming" else button(_("Give or take points"), add),
        )

    def _adjustment(self, given: Adjustment, place: int) -> ft.Control:
        name = self.sheet.players[given.player]
        remove = self.do(
            partial(RemoveAdjustment, round=self.number, adjustment=given),
            close=False,
            offer_undo=_("The {points:+,} for {name} was removed.", points=given.points, name=name),
        )
        words = column(
            text(_("{points:+,} for {name}", points=given.points, name=name), 15.5),
            note(given.reason, 13) if given.reason else None,
            gap=1,
            expand=True,
        )
        return row(
            badge_of(self.sheet, given.player),
            words,
            icon_button(
                ft.Icons.DELETE_OUTLINE_ROUNDED, _("Remove the adjustment for {name}", name=name), remove
            ),
            data=(place, given),
        )

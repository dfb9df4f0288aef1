"""Giving or taking points, for one player or several."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from judgment_scorer.game.events import Adjust, AdjustSeveral
from judgment_scorer.game.table import Adjustment
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.people import player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, setting, stepper
from judgment_scorer.ui.kit.fields import Number, field, number_field
from judgment_scorer.ui.kit.layout import column, labelled, row
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.kit.text_scale import names_in, width_of, zoom
from judgment_scorer.wording.language import _, pgettext

_LEAST_NAME = 64


@dataclass
class _Amount:
    points: Number
    taken: bool = True

    @property
    def is_loss(self) -> bool:
        """A minus that is typed means the same as "Take", and does not cancel it."""
        return self.taken or self.points.typed.strip().startswith(("-", "−"))


class AdjustPanel(GamePanel):
    """Given a round, it opens over that round's dialog and returns to it."""

    grows = True

    def __init__(
        self, shell: Shell, game: LiveGame, number: int | None = None, *, bonus: bool = False
    ) -> None:
        super().__init__(shell, game)
        self.title = _("Add bonus points") if bonus else _("Give or take points")
        self.number = number or self._last_round
        self.amounts: dict[int, _Amount] = {}
        self.reason = self._first_reason = _("Bonus") if bonus else ""
        self._bonus = bonus
        self._side_trip = number is not None

    @property
    def _last_round(self) -> int:
        return self.sheet.played + (not self.sheet.finished)

    @property
    def unsaved(self) -> bool:
        return self.reason.strip() != self._first_reason or any(
            each.points.typed.strip() for each in self.amounts.values()
        )

    def close_after_saving(self) -> None:
        if self._side_trip:
            self.shell.dialog.done()
        else:
            super().close_after_saving()

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        who = player_choices(
            sheet,
            sheet.seats,
            self.amounts,
            self._pick,
            name=lambda n: _("For {name}", name=n),
            width=self.width,
        )
        round = stepper(_("round"), self.number, 1, self._last_round, lambda n: self.set(number=n))
        return [
            labelled(_("For whom? Pick one or several."), who),
            column(*(self._line(player) for player in self._chosen), gap=10) if self._chosen else None,
            note(_("The points count for the player’s team.")) if sheet.teams else None,
            field(_("Reason (optional)"), self.reason, lambda typed: self.set(reason=typed)),
            setting(_("In round"), round),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save these points"), self.do(self._event) if self._chosen else None, "main")]

    @property
    def _chosen(self) -> list[int]:
        return [player for player in self.sheet.seats if player in self.amounts]

    def _pick(self, player: int) -> None:
        """Wagers are often equal, so each newcomer starts with the points of the one before."""
        if self.amounts.pop(player, None) is None:
            before = list(self.amounts.values())[-1] if self.amounts else _Amount(Number(), not self._bonus)
            self.amounts[player] = _Amount(Number(before.points.typed), before.taken)
        self.redraw()

    def _line(self, player: int) -> ft.Control:
        amount, name = self.amounts[player], self.sheet.players[player]

        def turn(taken: bool) -> None:
            amount.taken, amount.points.typed = taken, amount.points.typed.strip().lstrip("-−")
            self.redraw()

        take, give = pgettext("points", "Take"), pgettext("points", "Give")
        ways = (
            chip(take, partial(turn, True), chosen=amount.is_loss, name=_("Take from {name}", name=name)),
            chip(give, partial(turn, False), chosen=not amount.is_loss, name=_("Give to {name}", name=name)),
        )
        room = self.width - width_of(_("Points for {name}", name=""), 15) - 44
        chips = width_of(take + give, 14.5, theme.BOLD) + 66
        beside = room - chips > _LEAST_NAME * zoom()
        short = names_in(self.sheet.players, 15, room - beside * chips, theme.TEXT)[player]
        points = number_field(_("Points for {name}", name=short), amount.points, self.redraw, expand=beside)
        return row(points, *ways, gap=4, data=player) if beside else column(points, row(*ways), data=player)

    def _event(self) -> Adjust | AdjustSeveral:
        def adjustment(player: int) -> Adjustment:
            amount = self.amounts[player]
            points = abs(amount.points.value())
            return Adjustment(player=player, points=-points if amount.is_loss else points, reason=self.reason)

        given = tuple(map(adjustment, self._chosen))
        if len(given) == 1:
            return Adjust(round=self.number, **dict(given[0]))
        return AdjustSeveral(round=self.number, adjustments=given)

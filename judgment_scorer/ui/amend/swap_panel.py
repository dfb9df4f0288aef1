"""Two players changing places, and what that does to the deal."""

import flet as ft

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.events import SwapSeats
from judgment_scorer.game.partners import side_by_side
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.cautions import caution
from judgment_scorer.ui.amend.people import badge_of, player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import flow, labelled, problem
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import _


class SwapPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, player: int, other: int) -> None:
        super().__init__(shell, game)
        self.title = _("Swap seats")
        self._swap = SwapSeats(player=player, other=other)
        self.keep_dealer = True

    def body(self) -> list[ft.Control | None]:
        sheet, names, table = self.sheet, self.sheet.players, self.game.replay.table
        try:
            swapped = self._swap.applied_to(table)
        except Refusal as refusal:
            return [problem(explain(refusal))]
        partners = [
            _("Partners {name} and {other} would sit side by side.", name=names[one], other=names[other])
            for one, other in side_by_side(swapped)
        ]
        return [
            text(
                _(
                    "{name} and {other} change places.",
                    name=names[self._swap.player],
                    other=names[self._swap.other],
                ),
                15.5,
            ),
            flow(*(badge_of(sheet, player) for player in swapped.seats)),
            caution(" ".join(partners)) if partners else None,
            self._dealer(open_dealer(table), open_dealer(swapped)),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [
            button(_("Swap seats"), self.do(lambda: self._swap.but(keep_dealer=self.keep_dealer)), "main")
        ]

    def _dealer(self, due: int, moved: int) -> ft.Control:
        names = self.sheet.players
        if due == moved:
            return text(_("{name} still deals next.", name=names[due]), 15.5)
        who = player_choices(
            self.sheet,
            (due, moved),
            [due if self.keep_dealer else moved],
            lambda player: self.set(keep_dealer=player == due),
            name=lambda name: _("{name} deals", name=name),
            width=self.width,
        )
        why = _(
            "It is {name}’s turn, but by the new seats it would be {other}’s.",
            name=names[due],
            other=names[moved],
        )
        return labelled(_("Who deals next?"), note(why), who)

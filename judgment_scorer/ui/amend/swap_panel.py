"""Two players changing places, and what that does to the deal."""

import flet as ft

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.events import SwapSeats
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.outcome import outcome_of
from judgment_scorer.ui.amend.people import badge_of, dealer_choice
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import flow, problem
from judgment_scorer.ui.kit.text import text
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import _


class SwapPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, player: int, other: int) -> None:
        super().__init__(shell, game)
        self.title = _("Swap seats")
        self._swap = SwapSeats(player=player, other=other)
        self.keep_dealer = True

    def body(self) -> list[ft.Control | None]:
        sheet, swap, table = self.sheet, self._swap, self.game.replay.table
        try:
            swapped = swap.applied_to(table)
        except Refusal as refusal:
            return [problem(explain(refusal))]
        names = {"name": sheet.players[swap.player], "other": sheet.players[swap.other]}
        due, moved = open_dealer(table), open_dealer(swapped)
        return [
            text(_("{name} and {other} swap seats.", **names), 15.5),
            flow(*(badge_of(sheet, player) for player in swapped.seats)),
            dealer_choice(
                sheet, due, moved, self.keep_dealer, lambda keep: self.set(keep_dealer=keep), self.width
            ),
            *outcome_of(self.game, self._event()),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Swap seats"), self.do(self._event), "gold")]

    def _event(self) -> SwapSeats:
        return self._swap.but(keep_dealer=self.keep_dealer)

"""Dialogs for a player who sits out, returns, leaves, swaps seats or is renamed."""

from typing import Literal

import flet as ft

from judgment_scorer.game.events import Rename, SetPresence
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Player
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.join_panel import JoinPanel
from judgment_scorer.ui.amend.outcome import ConfirmPanel
from judgment_scorer.ui.amend.people import badge_of, badge_size, player_choices
from judgment_scorer.ui.amend.swap_panel import SwapPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, style, tappable
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import caution, column, labelled, row
from judgment_scorer.ui.kit.text import figure, note
from judgment_scorer.ui.kit.text_scale import names_in
from judgment_scorer.wording.language import N_, _

Presence = Literal["playing", "sitting_out", "left"]

_PRESENCE: dict[Presence, str] = {
    "playing": N_("Playing"),
    "sitting_out": N_("Sitting out"),
    "left": N_("Has left"),
}
_CHANGES: dict[Presence, str] = {
    "playing": N_("{name} plays again"),
    "sitting_out": N_("{name} sits out"),
    "left": N_("{name} leaves the game"),
}


def _presence(sheet: Sheet, player: int) -> Presence:
    return "left" if player in sheet.left else "sitting_out" if player in sheet.sitting_out else "playing"


def _under_way(sheet: Sheet) -> bool:
    return sheet.turn is not None and sheet.turn.has_bids


def _wait_note(sheet: Sheet) -> ft.Control | None:
    if _under_way(sheet):
        return caution(
            _(
                "Players can join, leave or swap seats only between rounds. Score this round or redeal it"
                " first."
            )
        )
    return None


class SeatsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Players and seats")

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        names = names_in(sheet.players, 15.5, self.width - badge_size(32) - 56)
        lines = (self._line(seat, player, names[player]) for seat, player in enumerate(sheet.seats, 1))
        return [_wait_note(sheet), column(*lines, gap=0)]

    def actions(self) -> list[ft.Control | None]:
        sheet = self.sheet
        if sheet.teams or sheet.finished or (sheet.solo and sheet.played):
            return []

        def join() -> None:
            self.shell.show_over(JoinPanel(self.shell, self.game))

        return [button(_("Add a player"), None if _under_way(sheet) else join, "main")]

    def _line(self, seat: int, player: int, name: str) -> ft.Control:
        sheet = self.sheet
        doing = _(_PRESENCE[_presence(sheet, player)])
        if sheet.turn and sheet.turn.row.dealer == player:
            doing = _("Dealer")
        detail = _("Seat {seat} · {doing}", seat=seat, doing=doing)
        content = row(
            badge_of(sheet, player, 32),
            column(figure(name, 15.5), note(detail, 13), gap=1, expand=True),
            ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=theme.MUTED),
            gap=10,
        )
        return tappable(
            ft.Semantics(
                content=content, label=sheet.players[player], hint_text=detail, exclude_semantics=True
            ),
            lambda: self.shell.show_over(PlayerPanel(self.shell, self.game, player)),
            look=style(across=4, down=7),
            data=player,
        )


class PlayerPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, player: int) -> None:
        super().__init__(shell, game)
        self._player = player
        self.title = self.name = game.sheet.players[player]

    @property
    def unsaved(self) -> bool:
        return self.name.strip() != self.title

    def body(self) -> list[ft.Control | None]:
        player, sheet = self._player, self.sheet
        if player >= len(sheet.players):
            return [note(_("This player is no longer in the game."))]
        rename = self.do(lambda: Rename(player=player, who=Player(name=self.name))) if self.unsaved else None
        naming = column(
            row(
                badge_of(sheet, player, 32),
                field(_("Name"), self.name, lambda typed: self.set(name=typed), submit=rename, expand=True),
            ),
            button(_("Rename"), rename),
        )
        if sheet.finished or sheet.solo:
            return [naming]
        if wait := _wait_note(sheet):
            return [naming, wait]

        def be(presence: Presence) -> None:
            if presence != _presence(sheet, player):
                event = SetPresence(player=player, presence=presence)
                event.check(self.game.replay.table)
                title = _(_CHANGES[presence], name=sheet.players[player])
                self.shell.show_over(ConfirmPanel(self.shell, self.game, event, title, _("Confirm")))

        others = player_choices(
            sheet,
            set(sheet.seats) - {player},
            [],
            lambda other: self.shell.show_over(SwapPanel(self.shell, self.game, player, other)),
            name=lambda name: _("Swap with {name}", name=name),
            width=self.width,
        )
        presences = [(presence, _(words)) for presence, words in _PRESENCE.items()]
        return [
            naming,
            labelled(_("At the table"), choices(presences, _presence(sheet, player), be)),
            labelled(_("Swap seats with"), others),
        ]

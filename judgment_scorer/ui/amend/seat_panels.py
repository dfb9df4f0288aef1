"""Coming and going."""

from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.game.events import Join, Rename, SetPresence, SwapSeats
from judgment_scorer.game.table import Player
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, choices, entry
from judgment_scorer.ui.kit.fields import Number, field, number_field
from judgment_scorer.ui.kit.layout import column, labelled, row
from judgment_scorer.ui.kit.text import note, short

Presence = Literal["playing", "sitting_out", "left"]

_PRESENCE: dict[Presence, str] = {"playing": "Playing", "sitting_out": "Sitting out", "left": "Has left"}


class _SeatingPanel(GamePanel):
    def presence(self, player: int) -> Presence:
        return (
            "left"
            if player in self.sheet.left
            else "sitting_out"
            if player in self.sheet.sitting_out
            else "playing"
        )

    def wait_note(self) -> ft.Control | None:
        turn = self.sheet.turn
        if turn and len(turn.waiting) < len(turn.row.order):
            return note("Players come, go and swap between rounds. Score this round or redeal it first.")
        return None


class SeatsPanel(_SeatingPanel):
    title = "Players and seats"

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        lines = (
            entry(
                short(sheet.players[player], 40),
                f"Seat {seat} · {_PRESENCE[self.presence(player)]}",
                ft.Icons.PERSON_OUTLINE_ROUNDED,
                partial(self.shell.show, PlayerPanel(self.shell, self.game, player)),
            )
            for seat, player in enumerate(sheet.seats, 1)
        )
        return [self.wait_note(), column(*lines, gap=0)]

    def actions(self) -> list[ft.Control | None]:
        if self.sheet.teams or self.sheet.finished:
            return []
        return [button("Someone joins", lambda: self.shell.show(JoinPanel(self.shell, self.game)), "main")]


class PlayerPanel(_SeatingPanel):
    def __init__(self, shell: Shell, game: LiveGame, player: int) -> None:
        super().__init__(shell, game)
        self._player = player
        self.title = self.name = game.sheet.players[player]

    def body(self) -> list[ft.Control | None]:
        player, sheet = self._player, self.sheet
        if player >= len(sheet.players):
            return [note("This player is no longer in the game.")]
        rename = self.do(lambda: Rename(player=player, who=Player(name=self.name)))
        naming = row(
            field("Name", self.name, lambda typed: self.set(name=typed), submit=rename, expand=True),
            button("Rename", rename if self.name.strip() != sheet.players[player] else None),
        )
        if sheet.finished or sheet.solo:
            return [naming]

        def be(presence: Presence) -> object:
            return self.do(partial(SetPresence, player=player, presence=presence))()

        def swap(other: int) -> object:
            return self.do(partial(SwapSeats, player=player, other=other))()

        return [
            naming,
            self.wait_note(),
            labelled("At the table", choices(_PRESENCE.items(), self.presence(player), be)),
            labelled(
                "Swap seats with",
                self.players(set(sheet.seats) - {player}, None, swap, "Swap with {}".format),
            ),
        ]


class JoinPanel(_SeatingPanel):
    title = "Someone joins"

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.name = ""
        self.seat = len(game.sheet.seats)
        self.score = Number()

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        seats = [(seat, sheet.players[player]) for seat, player in enumerate(sheet.seats, 1)]
        lowest = min(sheet.totals)
        starts = {"": "From 0", str(lowest): f"Level with the last, on {lowest:,}"} if lowest else {}
        return [
            self.wait_note(),
            field(
                "Name",
                self.name,
                lambda typed: self.set(name=typed),
                capitalization=ft.TextCapitalization.WORDS,
            ),
            labelled(
                "Sits after",
                choices(seats, self.seat, lambda seat: self.set(seat=seat), name="After {}".format),
            ),
            number_field("Starting score", self.score, self.redraw, signed=True),
            choices(starts.items(), self.score.typed, lambda typed: self.set(score=Number(typed)))
            if starts
            else None,
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button("Join", self.do(self._event), "main")]

    def _event(self) -> Join:
        score = self.score.value("The starting score")
        return Join(who=Player(name=self.name), seat=self.seat, score=score, reason="Starting score")

"""The screens of those who were invited to one game. They reach it only through a ``Guest``."""

from judgment_scorer.ui.guest.scoreboard import ScoreboardScreen
from judgment_scorer.ui.guest.seat import SeatScreen
from judgment_scorer.ui.screen import Screen
from judgment_scorer.ui.shell import Shell


def guest_screen(shell: Shell) -> Screen:
    return SeatScreen(shell) if shell.host.grant.role == "player" else ScoreboardScreen(shell)

"""The screens of those who were invited to one game. They reach it only through a ``Guest``."""

from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.guest.scoreboard_screen import ScoreboardScreen
from judgment_scorer.ui.guest.seat_screen import SeatScreen


def guest_screen(shell: Shell) -> Screen:
    return SeatScreen(shell) if shell.host.grant.role == "player" else ScoreboardScreen(shell)

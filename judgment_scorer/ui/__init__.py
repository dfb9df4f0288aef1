"""The screens. They show the sheet and the round's view, and turn taps into events."""

import flet as ft

from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.host import Host
from judgment_scorer.ui.routes import screen_for

__all__ = ["start"]


async def start(page: ft.Page, host: Host) -> None:
    """Draw the app on a page, and keep it going until the page closes."""
    await Shell(page, host, screen_for).start()

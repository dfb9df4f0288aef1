"""The games of one night that are being scored on this device, side by side."""

import flet as ft

from judgment_scorer.game.scope import Scope
from judgment_scorer.storage.history import Entry
from judgment_scorer.storage.library import Library
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import segments
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.records.game_card import listed_names
from judgment_scorer.wording.sheet_notes import shortened

_LATEST, _MOST = 12, 6


async def tables_beside(library: Library, game: LiveGame) -> list[Entry]:
    """Tonight's unfinished games of this game's group, including itself. Empty where there is no other."""
    sheet = game.sheet
    if not (sheet.group and sheet.date):
        return []
    night, ids = Scope(sheet.group, sheet.date, sheet.date), (await library.history.ids())[:_LATEST]
    found = [
        entry
        async for entry in library.history.entries(ids[::-1])
        if entry.id == game.id
        or (night.holds(entry.summary) and not (entry.summary.finished or entry.handed_over))
    ]
    return found[-_MOST:] if found[1:] and any(entry.id == game.id for entry in found) else []


def table_switch(shell: Shell, tables: list[Entry], id: str, width: float) -> ft.Control:
    names = [(e.id, shortened(e.summary.title or ", ".join(listed_names(e.summary)), 18)) for e in tables]
    switch = segments(names, id, lambda other: shell.go(f"/games/{other}"), width, key="table")
    return row(switch, alignment=ft.MainAxisAlignment.CENTER, height=theme.TOUCH, data="tables")

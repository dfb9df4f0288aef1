"""A saved game in a list."""

from functools import partial
from typing import Any

import flet as ft

from judgment_scorer.game.summary import Summary
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, row
from judgment_scorer.ui.kit.text import line, note, short, strong
from judgment_scorer.wording.terms import long_date, progress

_TWO_LINES: dict[str, Any] = {"max_lines": 2, "overflow": ft.TextOverflow.ELLIPSIS}


def totals_line(game: Summary) -> str:
    sides: dict[int, list[str]] = {}
    totals = {}
    for player in sorted(game.players, key=lambda player: player.place):
        sides.setdefault(player.side, []).append(short(player.name))
        totals[player.side] = (
            f"{'★ ' if game.finished and player.place == 1 else ''}{{}}\u00a0{player.total:,}"
        )
    return " · ".join(totals[side].format(" & ".join(names)) for side, names in sides.items())


def progress_line(game: Summary) -> str:
    return progress(played=game.played, rounds=game.rounds, finished=game.finished)


def game_card(shell: Shell, entry: Entry, menu: Action | None = None) -> ft.Control:
    game = entry.summary
    date = long_date(game.date) if game.date else ""
    title = game.title or date or "Undated game"
    facts = " · ".join(filter(None, [date if game.title else "", progress_line(game)]))
    words = column(
        strong(title, 16),
        note(totals_line(game), 14, theme.INK, **_TWO_LINES),
        line(facts, 12.5, theme.MUTED if game.finished else theme.GOLD_INK),
        note(game.note, 13, **_TWO_LINES) if game.note else None,
        gap=3,
    )
    opener = tappable(
        words, partial(shell.go, f"/games/{entry.id}"), look=style(across=14, down=11, radius=18), expand=True
    )
    more = icon_button(ft.Icons.MORE_VERT_ROUNDED, f"More for {title}", menu) if menu else None
    return card(row(opener, more, gap=0), padding=0, data=entry.id)

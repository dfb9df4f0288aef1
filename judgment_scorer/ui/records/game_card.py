"""A saved game in a list."""

from functools import partial

import flet as ft

from judgment_scorer.game.summary import PlayerSummary, Summary
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, column, row
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.formats import long_date, number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import brief_names
from judgment_scorer.wording.terms import progress

_UNBROKEN = "\u00a0"


def listed_names(game: Summary) -> tuple[str, ...]:
    return brief_names(tuple(player.name for player in game.players))


def sides_by_place(game: Summary) -> list[tuple[str, PlayerSummary]]:
    """Each side's name, and one of its players."""
    sides: dict[int, list[tuple[str, PlayerSummary]]] = {}
    for name, player in sorted(zip(listed_names(game), game.players, strict=True), key=lambda p: p[1].place):
        sides.setdefault(player.side, []).append((name, player))
    return [(" & ".join(name for name, _player in side), side[0][1]) for side in sides.values()]


def totals_line(game: Summary) -> str:
    def total(name: str, player: PlayerSummary) -> str:
        star = "★ " if game.finished and player.place == 1 else ""
        return f"{star}{name} {number(player.total)}".replace(" ", _UNBROKEN)

    return " · ".join(total(*side) for side in sides_by_place(game))


def progress_line(game: Summary) -> str:
    return progress(played=game.played, rounds=game.rounds, finished=game.finished)


def game_title(game: Summary) -> str:
    return game.title or (long_date(game.date) if game.date else _("Undated game"))


def game_words(game: Summary, remark: str = "") -> ft.Control:
    date = long_date(game.date) if game.date else ""
    facts = " · ".join(filter(None, [date if game.title else "", game.group, progress_line(game)]))
    return column(
        strong(game_title(game), 16),
        note(totals_line(game), 14, theme.INK),
        note(facts, 13) if game.finished else strong(facts, 13, theme.GOLD_INK),
        note(game.note, 13, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS) if game.note else None,
        strong(remark, 13, theme.GOLD_INK) if remark else None,
        gap=3,
    )


def tickable_card(entry: Entry, ticked: bool, tick: Action) -> ft.Control:
    mark = ft.Icons.CHECK_BOX_ROUNDED if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK_ROUNDED
    words = ft.Container(game_words(entry.summary), expand=True)
    content = ft.Semantics(content=row(ft.Icon(mark, color=theme.ACTION), words, gap=12), checked=ticked)
    look = style(theme.CARD, theme.ACTION if ticked else theme.LINE, across=14, down=11, radius=18)
    return tappable(content, tick, look=look, touch=Touch.FLIP, data=(entry.id, "tick"))


def game_card(shell: Shell, entry: Entry, menu: Action | None = None, remark: str = "") -> ft.Control:
    remark = remark or (_("Moved to another phone") if entry.handed_over else "")
    words, title = game_words(entry.summary, remark), game_title(entry.summary)
    opener = tappable(
        words, partial(shell.go, f"/games/{entry.id}"), look=style(across=14, down=11, radius=18), expand=True
    )
    more = icon_button(ft.Icons.MORE_VERT_ROUNDED, _("More for {game}", game=title), menu) if menu else None
    return card(row(opener, more, gap=0), padding=0, data=entry.id)

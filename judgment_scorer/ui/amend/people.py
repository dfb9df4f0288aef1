"""Players, as the panels show them: each with their badge."""

from collections.abc import Callable, Collection
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import even_grid, even_rows, labelled, player_badge, row
from judgment_scorer.ui.kit.text import figure
from judgment_scorer.ui.kit.text_scale import names_in, width_of, zoom
from judgment_scorer.wording.language import _

_GAP, _INSET, _NAME = 6, 6, 14.5


def badge_size(usual: float = 26) -> float:
    return usual * min(zoom(), 1.4)


def badge_of(sheet: Sheet, player: int, usual: float = 26) -> ft.Control:
    return player_badge(sheet, player, badge_size(usual))


def dealer_choice(
    sheet: Sheet, due: int, moved: int, kept: bool, keep: Callable[[bool], object], width: float
) -> ft.Control | None:
    """A choice between whoever was due to deal, and whoever would deal under the new seats."""
    if due == moved:
        return None
    who = player_choices(
        sheet,
        (due, moved),
        [due if kept else moved],
        lambda player: keep(player == due),
        name=lambda name: _("{name} deals", name=name),
        width=width,
    )
    return labelled(_("Who deals this round?"), who)


def player_choices(
    sheet: Sheet,
    players: Collection[int],
    chosen: Collection[int | None],
    pick: Callable[[int], object],
    *,
    name: Callable[[str], str],
    width: float,
    tag: Callable[[int], str] = lambda _player: "",
) -> ft.Control:
    """In seat order. ``name`` makes a button's accessible name of a player's, and ``tag`` follows theirs."""
    tags = max(width_of(tag(player), 13, theme.BOLD) for player in players)
    beside = 2 * (_GAP + _INSET) + badge_size() + tags
    widest = min(max(width_of(sheet.players[p], _NAME, theme.BOLD) for p in players), 100 * zoom())
    sizes = even_rows(len(players), max(min(int((width + _GAP) // (beside + widest)), 4), 1))
    names = names_in(sheet.players, _NAME, (width + _GAP) / sizes[0] - beside)

    def choice(player: int) -> ft.Control:
        lit = player in chosen
        fill, ink = (theme.ACTION, theme.ON_ACTION) if lit else (theme.CARD, theme.INK)
        content = row(
            badge_of(sheet, player),
            Box(width=_GAP, height=theme.TOUCH),
            figure(names[player], _NAME, ink, expand=True),
            figure(tag(player), 13, ink) if tag(player) else None,
            gap=0,
        )
        said = ft.Semantics(
            content=content, label=name(sheet.players[player]), selected=lit, exclude_semantics=True
        )
        look = style(fill, None if lit else theme.LINE, across=_INSET, radius=14)
        return tappable(said, partial(pick, player), look=look, data=player)

    return even_grid([choice(player) for player in sheet.seats if player in players], sizes, _GAP)

"""The standings, and the game's best figures."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import column, pad, player_badge, row
from judgment_scorer.ui.kit.text import figure, note, strong, text
from judgment_scorer.ui.kit.text_scale import up_to, zoom
from judgment_scorer.ui.sheet.chart_pane import chart_pane
from judgment_scorer.wording.formats import number, ordinal
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import briefly, next_milestone
from judgment_scorer.wording.terms import BOLT, award_line, highlight_parts, side_name


def standing_said(sheet: Sheet, side: tuple[int, ...]) -> str:
    place, total = ordinal(sheet.places[side[0]]), sheet.totals[side[0]]
    return _("{place}: {name}, {total:,}", place=place, name=side_name(sheet, side), total=total)


def standing(sheet: Sheet, side: tuple[int, ...], scale: float = 1) -> ft.Control:
    place, total = sheet.places[side[0]], sheet.totals[side[0]]
    first = place == 1 and len(set(sheet.totals)) > 1
    switches = sum(sheet.switch_counts[player] for player in side)
    content = row(
        text(
            ordinal(place),
            up_to(13 * scale, 1.4),
            theme.GOLD_INK if first else theme.MUTED,
            no_wrap=True,
            width=30 * scale * min(zoom(), 1.4),
        ),
        player_badge(sheet, side[0], 28 * scale),
        strong(side_name(sheet, side), up_to(17 * scale, 1.4), expand=True),
        text(f"{BOLT}{switches}", up_to(13 * scale, 1.2), theme.MUTED) if switches else None,
        figure(number(total), up_to(22 * scale, 1.4)),
    )
    shown = Box(
        content,
        padding=pad(10, 9 * scale),
        border_radius=12,
        bgcolor=theme.GOLD_WASH if first else theme.CARD,
    )
    return Role(shown, label=standing_said(sheet, side), exclude_semantics=True, container=True)


def bests(sheet: Sheet) -> list[ft.Control]:
    shown: list[ft.Control] = []
    for highlight in highlights(sheet):
        title, who, amount = highlight_parts(sheet, highlight)
        shown.append(column(note(title, 13), strong(who, 16), text(amount, 14, theme.GOLD_INK), gap=1))
    return shown + [text(f"★ {award_line(briefly(sheet), award)}", 14.5) for award in sheet.awards]


class StandingsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Standings")

    def body(self) -> list[ft.Control | None]:
        sheet = self.sheet
        bonus = note(words, 15, theme.INK) if (words := next_milestone(sheet)) else None
        chart = column(chart_pane(sheet), height=300, tight=False) if sheet.played else None
        return [column(*(standing(sheet, side) for side in sheet.standings), gap=3), bonus, chart]

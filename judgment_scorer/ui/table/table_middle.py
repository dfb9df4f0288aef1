"""The middle of the table: trump, the round, and the pad or button."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.round_controls import answer, news, prompt, side_button, side_choices
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.trump_card import Deal, trump_choices, trump_face
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import tappable
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, flow, row
from judgment_scorer.ui.kit.lettering import exactly
from judgment_scorer.ui.kit.number_pad import pad_shape
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.story import brief_names
from judgment_scorer.wording.terms import BOLT

_WORDS = 205
"""The height of the lines of words, in units."""


def table_middle(
    input: RoundInput, turn: Turn, width: float, height: float, *, scrolls: bool = False
) -> ft.Control:
    deal, wide = Deal.of(input.view.sheet, turn.row), width > height * 1.1
    beside = min(height * 0.62, width * (0.34 if width > 500 else 0.28)) if wide else 0
    room = min(width - beside * 1.12, 620)
    rows = pad_shape(turn.row.cards, room)[0] if input.keeper else 0
    unit = min(room / 400, (height if wide else height * 0.6) / (_WORDS + 72 * rows + 56 * input.keeper), 1.5)
    key = max(theme.TOUCH, 64 * unit)
    card = (
        min(beside * 1.4, height)
        if wide
        else min(height - _WORDS * unit - rows * (key + 5) - 70 * input.keeper, width, 420)
    )
    asked, (story, is_story) = prompt(input, turn), news(input, turn)
    labels = list(side_choices(input, turn))
    each = min((room - 8 * len(labels)) / max(len(labels), 1), 230 * unit)
    spoken = column(
        fitted(asked.title, exactly(31 * unit), room, theme.GOLD_INK, theme.BOLD),
        fitted(
            asked.detail,
            exactly(max(19 * unit, 14)),
            room,
            theme.MISSED if asked.alarm else theme.MUTED,
            lines=2 if unit < 0.8 else 1,
        ),
        gap=2 * unit,
    )
    words = column(
        _round(deal, unit, room),
        Role(spoken, live_region=True, container=True),
        fitted(
            story or _next(input.view.sheet),
            exactly(max(19 * unit, 14)),
            room,
            theme.INK if is_story else theme.MUTED,
            lines=2 if unit < 0.8 else 1,
        ),
        answer(input, turn, room, key),
        row(
            *(side_button(input, label, each, max(theme.TOUCH, 50 * unit)) for label in labels),
            data="choices",
        )
        if labels
        else None,
        gap=6 * unit,
        width=room,
    )
    trump = _trump(input.view, deal, turn.row.trump is None and input.keeper, max(card, 60), beside or width)
    whole = row(trump, words, gap=beside * 0.12, tight=True) if wide else centered(trump, words, gap=10)
    if scrolls:
        whole = centered(whole, scroll=ft.ScrollMode.AUTO)
    return Box(whole, width=width, height=height, alignment=MIDDLE)


def _next(sheet: Sheet) -> str:
    if sheet.played + 1 == len(sheet.rows):
        return _("This is the last round")
    coming = sheet.rows[sheet.played + 1]
    name = brief_names(sheet.players)[coming.dealer]
    return ngettext(
        "Next: {name} deals {count} card", "Next: {name} deals {count} cards", coming.cards, name=name
    )


@pane
def _round(deal: Deal, unit: float, room: float) -> ft.Control:
    return column(
        fitted(deal.progress, exactly(22 * unit), room, theme.MUTED),
        fitted(
            deal.hand,
            exactly(66 * unit),
            room,
            font=theme.DISPLAY,
            style=ft.TextStyle(height=1.05),
        ),
        gap=0,
        data="round",
    )


@pane
def _trump(view: GameView, deal: Deal, asking: bool, height: float, room: float) -> ft.Control:
    width = min(height / 1.4, room)
    if asking:
        across = min(room, max(width, 300))
        size = max(theme.TOUCH, min((across - 12) / 3, height / 3.4))
        return centered(
            fitted(
                deal.question,
                exactly(size * 0.36),
                across,
                theme.GOLD_INK,
                theme.BOLD,
                lines=2,
                text_align=CENTER,
            ),
            flow(*trump_choices(view, deal, size), alignment=ft.MainAxisAlignment.CENTER),
            gap=8,
            width=across,
            data=deal.number,
        )
    caption = f"{deal.suit_name} {BOLT} {deal.switcher}" if deal.switcher else deal.suit_name
    face = trump_face(deal.trump, width, height)
    face.border = ft.Border.all(2, theme.EDGE)
    face.content = centered(
        face.content, fitted(caption, exactly(width * 0.14), width * 0.88, theme.CARD_BLACK, theme.BOLD)
    )
    return tappable(face, view.trump_action(deal.number), name=deal.trump_label, data="trump")

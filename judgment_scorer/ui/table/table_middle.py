"""The middle of the table: trump, the round, and the pad or button.

Every line has a fixed height, so the keys stay where they are from bid to bid.
"""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.parts import Header, Line, RoundView, TrumpQuestion
from judgment_scorer.ui.game.player_parts import INKS
from judgment_scorer.ui.game.round_controls import main_buttons, round_pad, side_button
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.trump_card import trump_card, trump_choices
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, flow, row
from judgment_scorer.ui.kit.number_pad import pad_height, pad_shape
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted, fitting_height, text
from judgment_scorer.ui.kit.text_scale import exactly
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.story import brief_names

_ROUND, _PROMPT, _KEY, _EXTRAS, _GAP = 92, 84, 62, 48, 6
"""Heights, in units."""
NEWS_LINE, PROMPT_LINE = 34, 36
"""In pixels."""


def table_middle(
    input: RoundInput, round: RoundView, width: float, height: float, to_dealer: int
) -> ft.Control:
    """``to_dealer`` is how many more quarter turns would make it face the dealer."""
    sheet, keeper, wide = input.screen.sheet, input.viewer.is_scorekeeper, width > height * 1.1
    cards, said = sheet.rows[round.header.number - 1].cards, round.said_briefly
    beside = min(height * 0.62, width * (0.3 if width > 500 else 0.24)) if wide else 0
    room = min(width - beside * 1.12, 620)
    rows = pad_shape(cards, room)[0] if keeper else 0
    lines = _ROUND + _PROMPT + 3 * _GAP
    unit = min(
        room / 400, (height if wide else height * 0.66) / (lines + (_KEY + 5) * rows + _EXTRAS * keeper), 1.5
    )
    key, extra = max(theme.TOUCH, _KEY * unit), max(theme.TOUCH, _EXTRAS * unit)
    keys_tall = pad_height(cards, room, key) if keeper else 0
    card = (
        min(beside * 1.3, height - 50)
        if wide
        else min(height - lines * unit - keys_tall - extra * keeper - 50, width, 380)
    )
    input.screen.message_room = (room, _ROUND * unit)
    detail = fitting_height(
        said.detail.words.replace("\n", ". "), exactly(19 * unit), room, (_PROMPT - 38) * unit
    )
    prompt = column(
        fitted(said.prompt, exactly(30 * unit), room, theme.GOLD_INK, theme.BOLD),
        text(said.detail.words.replace("\n", ". "), detail, INKS[said.detail.tone]),
        gap=0,
        height=_PROMPT * unit,
        tight=False,
    )
    keys = None
    if round.pad:
        keys = round_pad(input, round.pad, room, key, True)
    elif round.main:
        keys = main_buttons(input, round.main, round.beside_main, room, key)
    each = min((room + 8) / max(len(round.extras), 1) - 8, 230 * unit)
    words = column(
        input.screen.shell.draw_message(room, _ROUND * unit)
        or _round(round.header, said.progress, unit, room),
        Role(prompt, live_region=True, container=True),
        column(keys, height=keys_tall, tight=False, data=round.header.number) if keeper else None,
        row(*(side_button(input, each_button, each, extra) for each_button in round.extras), height=extra)
        if keeper
        else None,
        gap=_GAP * unit,
        width=room,
    )
    card = max(card, 60)
    across = beside or min(width, 300)
    if round.trump_question:
        size = (card + 40, across) if to_dealer % 2 else (across, card + 40)
        trump: ft.Control = ft.RotatedBox(
            quarter_turns=to_dealer, content=_question(input, round.trump_question, *size)
        )
    else:
        trump = _trump(input, round.header, card, across)
    held = Box(trump, width=across, height=card + 40, alignment=MIDDLE)
    whole = row(held, words, gap=beside * 0.12, tight=True) if wide else centered(held, words, gap=10)
    return Box(whole, width=width, height=height, alignment=MIDDLE)


def for_everyone(round: RoundView, sheet: Sheet, width: float, *, with_prompt: bool) -> ft.Control:
    """The news, and what is happening now, for one long side of the table."""
    said = round.said_briefly
    news = said.news if said.news.words else Line(_next(sheet))
    return _for_everyone(news, f"{round.header.cards} · {said.prompt}" if with_prompt else "", width)


@pane
def _for_everyone(news: Line, prompt: str, width: float) -> ft.Control:
    is_big = news.tone == "bonus"
    words = fitted(news.words, exactly(21), width - 24, INKS[news.tone], theme.BOLD if is_big else theme.TEXT)
    return column(
        Box(fitted(prompt, exactly(25), width, font=theme.DISPLAY), height=PROMPT_LINE - 6, alignment=MIDDLE)
        if prompt
        else None,
        Box(
            words,
            height=NEWS_LINE - 2,
            alignment=MIDDLE,
            bgcolor=theme.GOLD_WASH if is_big else None,
            border_radius=12,
        ),
        gap=0,
        tight=False,
        alignment=ft.MainAxisAlignment.END,
    )


def _next(sheet: Sheet) -> str:
    if sheet.played + 1 == len(sheet.rows):
        return _("This is the last round")
    coming = sheet.rows[sheet.played + 1]
    name = brief_names(sheet.players)[coming.dealer]
    return ngettext(
        "Next: {name} deals {count} card", "Next: {name} deals {count} cards", coming.cards, name=name
    )


@pane
def _round(header: Header, progress: str, unit: float, room: float) -> ft.Control:
    cards = " · ".join(filter(None, [header.cards, header.marks]))
    return column(
        fitted(progress, exactly(22 * unit), room, theme.MUTED),
        fitted(cards, exactly(60 * unit), room, font=theme.DISPLAY, style=ft.TextStyle(height=1.05)),
        gap=0,
        height=_ROUND * unit,
        tight=False,
        data="round",
    )


@pane
def _question(input: RoundInput, question: TrumpQuestion, width: float, height: float) -> ft.Control:
    size = max(theme.TOUCH, min((width - 14) / 3, height / 3.6))
    words = fitted(
        question.words, exactly(size * 0.36), width, theme.GOLD_INK, theme.BOLD, 2, text_align=CENTER
    )
    cards = flow(
        *trump_choices(input, question, size, size * 1.14),
        alignment=ft.MainAxisAlignment.CENTER,
        width=3 * size + 14,
    )
    return centered(words, cards, gap=8, width=width, data=question.choices[0][1].action)


@pane
def _trump(input: RoundInput, header: Header, height: float, room: float) -> ft.Control:
    width = min(height / 1.3, room)
    caption = fitted(
        header.trump_label,
        exactly(min(max(width * 0.11, 13), 15 if header.switcher else 26)),
        room,
        theme.INK,
        theme.BOLD,
        2,
        text_align=CENTER,
    )
    return centered(
        trump_card(input, header, width, height, on_table=True), Role(caption, exclude_semantics=True), gap=2
    )

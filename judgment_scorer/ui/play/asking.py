"""What stands under the players or the sheet: the news, the question about trump, the prompt and the pad.

The pad and the main button are last, at the foot of the screen, so nothing above them can move them.
"""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.round_view.parts import Line, RoundView, TrumpQuestion
from judgment_scorer.ui.game.player_parts import INKS
from judgment_scorer.ui.game.round_controls import main_buttons, round_pad, side_button
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.trump_card import trump_choices
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, column, pad, row
from judgment_scorer.ui.kit.number_pad import pad_height
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitting_height, text, whole_or_brief
from judgment_scorer.ui.kit.text_scale import exactly, fitting, fitting_lines, height_of, up_to, zoom

GAP = 4
_SMALLEST_NEWS = 10.5

Sized = tuple[ft.Control | None, float]
"""A drawing, and its height with the gap above it."""


def news(round: RoundView, width: float, most: float, scale: float) -> Sized:
    """The line of news. It is left out where it could not be read in the spare height."""
    (words, tone), size, room = round.said.news, up_to(13.5 * scale, 1.5), width - 16
    if not words:
        return None, 0
    font, most = theme.BOLD if tone == "bonus" else theme.TEXT, min(most - GAP, 2.9 * size * zoom())
    for said in (words, round.said_briefly.news.words):
        on_one = fitting(said, size, room, font)
        small = fitting_height(said, on_one if on_one > 0.9 * size else size, room, most - 2, font)
        if small >= exactly(_SMALLEST_NEWS):
            height = min(height_of(said, small, room + 0.1, font) + 10, most)
            return _news(Line(said, tone), small, font, height), height + GAP
    return None, 0


@pane
def _news(said: Line, size: float, font: str, height: float) -> ft.Control:
    return Box(
        text(said.words, size, INKS[said.tone], font_family=font, text_align=CENTER),
        height=height,
        padding=pad(8),
        alignment=MIDDLE,
        bgcolor=theme.GOLD_WASH if said.tone == "bonus" else None,
        border_radius=10,
        data="news",
    )


def trump_question(input: RoundInput, round: RoundView, width: float, scale: float) -> Sized:
    if round.trump_question is None:
        return None, 0
    return _question(input, round.trump_question, width, scale), theme.TOUCH * scale + GAP


@pane
def _question(input: RoundInput, question: TrumpQuestion, width: float, scale: float) -> ft.Control:
    size = theme.TOUCH * scale
    room = width - 5 * (size + 2) - 6
    small = fitting_height(question.words, up_to(14 * scale, 1.2), room, size, theme.BOLD)
    words = Box(
        text(question.words, small, font_family=theme.BOLD), padding=ft.Padding(4, 0, 0, 0), expand=True
    )
    return row(
        words,
        *trump_choices(input, question, size, size),
        gap=2,
        height=size,
        data=question.choices[0][1].action,
    )


def prompt(input: RoundInput, round: RoundView, width: float, scale: float) -> Sized:
    wide, tall = 86 * scale * min(zoom(), 1.1), theme.TOUCH * scale
    stacked = len(round.extras) > 1 and (zoom() > 1.3 or width < 190 * len(round.extras))
    if stacked:
        wide = (width + GAP) / len(round.extras) - GAP
    room = width - 4 - (0 if stacked else len(round.extras) * (wide + GAP))
    large, small = up_to(19 * scale, 1.4), up_to(13 * scale, 1.4)
    title = whole_or_brief(round.said.prompt, round.said_briefly.prompt, large * 0.8, room, theme.DISPLAY)
    on_one = fitting(title, large, room, theme.DISPLAY)
    large = on_one if on_one > 0.74 * large else fitting_lines(title, large * 0.8, room, 2, theme.DISPLAY)
    detail = whole_or_brief(round.said.detail.words, round.said_briefly.detail.words, small, room * 1.8)
    parts = detail.split("\n")
    on_one = min(fitting(part, small, room) for part in parts)
    small = (
        on_one if on_one > 0.88 * small else min(fitting_lines(part, small * 0.94, room, 2) for part in parts)
    )
    height = height_of(title, large, room + 0.1, theme.DISPLAY) + sum(
        height_of(part, small, room + 0.1) for part in parts
    )
    words = _prompt(title, large, Line(detail, round.said.detail.tone), small)
    buttons = [side_button(input, button, wide, tall) for button in round.extras]
    if stacked:
        return column(row(words), row(*buttons, gap=GAP), gap=GAP, data="prompt"), height + tall + 2 * GAP
    shown = row(words, *buttons, gap=GAP, vertical_alignment=ft.CrossAxisAlignment.END, data="prompt")
    return shown, max(height, tall if buttons else 0) + GAP


@pane
def _prompt(title: str, large: float, detail: Line, small: float) -> ft.Control:
    words = column(
        text(title, large, font_family=theme.DISPLAY),
        text(detail.words, small, INKS[detail.tone]) if detail.words else None,
        gap=0,
    )
    return Role(Box(words, padding=ft.Padding(4, 0, 0, 0)), live_region=True, container=True, expand=True)


def keys(input: RoundInput, round: RoundView, width: float, key_height: float) -> Sized:
    """The pad, the main button, or in the sheet's results both."""
    pad = round.pad and round_pad(input, round.pad, width, key_height, False)
    main = round.main and main_buttons(input, round.main, round.beside_main, width, key_height)
    height = (pad_height(round.pad.cards, width, key_height) + GAP if round.pad else 0) + (
        key_height + GAP if main else 0
    )
    return (column(pad, main, gap=GAP, data=("keys", round.header.number)), height) if height else (None, 0)

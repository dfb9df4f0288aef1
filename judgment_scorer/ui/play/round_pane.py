"""The round being played: its header, a row for each player, and the controls under them."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.player_state import player_states
from judgment_scorer.ui.game.round_controls import Prompt, answer, news, prompt, side_button, side_choices
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.trump_card import Deal
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, column, pad, row
from judgment_scorer.ui.kit.lettering import (
    LINE_HEIGHT,
    fitting,
    fitting_lines,
    height_of,
    names_in,
    up_to,
    zoom,
)
from judgment_scorer.ui.kit.number_pad import pad_height
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted, text
from judgment_scorer.ui.play.player_row import NAME_SIZE, RowSizes, player_row
from judgment_scorer.ui.play.round_header import header_height, round_header
from judgment_scorer.wording.language import _
from judgment_scorer.wording.race import is_near_the_end

_GAP, _ROW_GAP = 4, 2
_PLAYERS = "players"


class RoundPane:
    """One drawing of the round. Given a ``bar``, as on its side, the players stand beside the rest."""

    def __init__(
        self, input: RoundInput, turn: Turn, width: float, height: float, bar: ft.Control | None = None
    ) -> None:
        self._input, self._turn, self._height, self._bar = input, turn, height, bar
        self._width = width / 2 - 4 if bar else width
        self._count = len(turn.row.order)
        self._scale = max(1, min(self._width / 360, height / (250 + 46 * max(self._count, 4)), 1.6) / zoom())
        self.scroll: dict[str, float] = {}
        """Where its list should stand."""

    def draw(self) -> ft.Control:
        input, turn, width, scale = self._input, self._turn, self._width, self._scale
        asking = turn.row.trump is None and input.keeper
        header = round_header(input.view, Deal.of(input.view.sheet, turn.row), asking, scale, width)
        strip, strip_height = self._news()
        asked, asked_height = self._prompt()
        fixed = header_height(scale, asking=asking) + strip_height + asked_height + 4 * _GAP
        least = max(theme.TOUCH, 38 * min(zoom(), 1.8) + 3)
        roomy = self._height - fixed - pad_height(turn.row.cards, width, 50 * scale) >= self._count * (
            least + _ROW_GAP
        )
        key_height = 50 * scale if roomy or (self._bar and turn.row.cards < 7) else theme.TOUCH
        pad_room = pad_height(turn.row.cards, width, key_height)
        below = answer(input, turn, width, key_height)
        if self._bar:
            side = column(
                header, strip, asked, below, gap=_GAP, scroll=ft.ScrollMode.AUTO, expand=True, tight=False
            )
            return row(
                Box(
                    self._players(self._height - 8, self._height - 8, least),
                    padding=ft.Padding(0, 6, 0, 0),
                    expand=True,
                ),
                column(self._bar, side, gap=0, expand=True, tight=False),
                vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            )
        room = self._height - fixed - (pad_room if input.ask(turn) else key_height if below else 0)
        # Rows keep one height all round where they can, so that nobody's row moves from under a finger.
        steady = (
            self._height
            - header_height(scale, asking=False)
            - (24 + 50) * scale * min(zoom(), 1.5)
            - pad_room
            - 4 * _GAP
        )
        players = self._players(room, steady, least)
        players.expand = True
        return column(header, strip, players, asked, below, gap=_GAP, tight=False)

    def _players(self, room: float, steady: float, least: float) -> ft.Control:
        input, count = self._input, self._count
        overflows = room / count - _ROW_GAP < least - 0.3
        tallest = 76 * self._scale * min(zoom(), 1.3)
        height = int(max(least, min(min(room, steady) / count - _ROW_GAP, tallest)))
        sizes = RowSizes(
            self._width - 8 * overflows, height, max(1, min(height / 50, self._width / 340) / zoom())
        )
        names = names_in(input.view.sheet.players, up_to(NAME_SIZE * sizes.scale, 1.7), sizes.names)
        states = player_states(input, self._turn)
        rows = column(*(player_row(who, names[who.player], sizes, input) for who in states), gap=_ROW_GAP)
        if not overflows:
            return column(rows, tight=False, data="all players")
        focus = next((index for index, who in enumerate(states) if who.in_focus), None)
        if focus is not None:
            self.scroll[_PLAYERS] = max(min((focus + 2), count) * (height + _ROW_GAP) - room + 18, 0)
        cue = _("Scroll to see all {count} players", count=count)
        return column(
            column(
                Box(rows, padding=ft.Padding(0, 0, 8, 0)),
                scroll=ft.Scrollbar(thumb_visibility=True, thickness=5),
                expand=True,
                tight=False,
                data=_PLAYERS,
            ),
            fitted(cue, up_to(12, 1.2), self._width, theme.MUTED, text_align=CENTER),
            gap=1,
            tight=False,
            data="some players",
        )

    def _news(self) -> tuple[ft.Control | None, float]:
        words, is_story = news(self._input, self._turn)
        room, size = self._width - 20, up_to(13 * self._scale, 1.4)
        font = theme.BOLD if is_story else theme.TEXT
        if not (is_story or self._turn.waiting) and is_near_the_end(self._input.view.sheet):
            # Who can still win changes with a tap on a row, and the rows must not move under the finger.
            lines = 1 if zoom() < 1.3 else 2
            height = lines * size * zoom() * LINE_HEIGHT + 8
            return _strip(words, fitting_lines(words, size, room, lines, font), is_story, height), height
        if not words:
            return None, 0
        on_one = fitting(words, size, room, font)
        size = on_one if on_one > 0.85 * size else fitting_lines(words, size * 0.92, room, 2, font)
        height = height_of(words, size, room + 0.1, font) + 8
        return _strip(words, size, is_story, height), height

    def _prompt(self) -> tuple[ft.Control, float]:
        input, scale = self._input, self._scale
        labels = list(side_choices(input, self._turn))
        button_width, button_height = 76 * scale * min(zoom(), 1.15), theme.TOUCH * scale
        crowded = len(labels) > 2 and zoom() > 1.3
        if crowded:
            button_width = (self._width + 4) / len(labels) - 4
        room = self._width - 4 - (0 if crowded else len(labels) * (button_width + 4))
        words, height = _sized(prompt(input, self._turn), room, scale)
        buttons = (side_button(input, label, button_width, button_height) for label in labels)
        if crowded:
            return column(row(words), row(*buttons, gap=4), gap=4, data="prompt"), height + 4 + button_height
        return row(words, *buttons, gap=4, data="prompt"), max(height, button_height if labels else 0)


@pane
def _strip(words: str, size: float, is_story: bool, height: float) -> ft.Control:
    ink, font = (theme.GOLD_INK, theme.BOLD) if is_story else (theme.MUTED, theme.TEXT)
    return Box(
        text(words, size, ink, font_family=font, text_align=CENTER),
        height=height,
        padding=pad(8),
        alignment=MIDDLE,
        bgcolor=theme.GOLD_WASH if is_story else None,
        border_radius=10,
        data="news",
    )


def _sized(asked: Prompt, room: float, scale: float) -> tuple[ft.Control, float]:
    """The words, and how tall they come out."""
    large = up_to(19 * scale, 1.4)
    on_one = fitting(asked.title, large, room, theme.DISPLAY)
    large = (
        on_one if on_one > 0.74 * large else fitting_lines(asked.title, large * 0.8, room, 2, theme.DISPLAY)
    )
    small = fitting_lines(asked.detail, up_to(12.5 * scale, 1.5), room, 2)
    words = column(
        text(asked.title, large, font_family=theme.DISPLAY),
        text(asked.detail, small, theme.MISSED if asked.alarm else theme.MUTED) if asked.detail else None,
        gap=0,
    )
    height = height_of(asked.title, large, room + 0.1, theme.DISPLAY) + height_of(
        asked.detail, small, room + 0.1
    )
    return Role(
        Box(words, padding=ft.Padding(4, 0, 0, 0)), live_region=True, container=True, expand=True
    ), height

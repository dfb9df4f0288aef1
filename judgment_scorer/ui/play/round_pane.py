"""The round being played: its header, a row for each player, and the controls under them."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.news import contenders, news_line
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import column, is_squat, pad, row
from judgment_scorer.ui.kit.number_pad import pad_height
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, line
from judgment_scorer.ui.play.player_row import PlayerLine, RowSizes, player_row
from judgment_scorer.ui.play.round_controls import round_controls
from judgment_scorer.ui.play.round_header import round_header
from judgment_scorer.ui.play.round_input import RoundInput

_GAP = 2
_HEADER, _NEWS, _CAPTIONS = 62, 20, 15
_PLAYERS = "players"


def round_pane(
    view: GameView, input: RoundInput, turn: Turn, width: float, height: float, scroll: dict[str, float]
) -> ft.Control:
    """It notes in ``scroll`` where its list should stand."""
    sheet, zoom = view.sheet, view.shell.zoom
    # On a phone held sideways, the players stand beside the header and the pad.
    split = is_squat(width, height)
    width = width / 2 - 4 if split else width
    scale = max(1, min(width / 360, height / (250 + 44 * max(len(sheet.players), 4)), 1.6) / zoom)
    playing = [player for player in sheet.seats if player in turn.row.order]
    room = height - _CAPTIONS * scale * zoom - 16
    if not split:
        largest = max(row.cards for row in sheet.rows)
        room -= (_HEADER + _NEWS + theme.TOUCH) * scale * zoom + 3 + pad_height(largest, width, 48 * scale)
    each, least = room / len(playing) - _GAP, max(theme.TOUCH, 40 * zoom)
    tall = max(least, min(each, 72 * scale * zoom))
    sizes = RowSizes(width, tall, max(1, min(tall / 48, width / 330) / zoom), zoom)

    alive, ask = contenders(sheet), input.ask(turn)
    active = ask.player if ask else turn.waiting[0] if turn.waiting and not input.together else input.cursor
    if each < least and active in playing:
        scroll[_PLAYERS] = max(playing.index(active) - 2, 0) * (tall + _GAP)
    counting = not turn.waiting and not input.changing_bids
    keeper = input if view.seat is None else None
    rows = (
        player_row(
            PlayerLine.of(sheet, turn, p, p == active, counting, bool(alive and not alive[p])), sizes, keeper
        )
        for p in playing
    )
    news, cheer = news_line(sheet, alive)
    top = (
        round_header(view, turn.row, scale, width),
        line(news, 13 * scale, theme.GOLD_INK if cheer else theme.MUTED, text_align=CENTER) if news else None,
    )
    players = (
        _captions(sizes, scale, counting, keeper is not None, bool(sheet.teams)),
        column(*rows, gap=_GAP, scroll=ft.ScrollMode.AUTO, expand=True, tight=False, data=_PLAYERS),
    )
    controls = round_controls(view, input, turn, width, scale)
    if not split:
        return column(*top, *players, controls, gap=4, expand=True, tight=False)
    return row(
        column(*players, gap=2, expand=True, tight=False),
        column(*top, controls, gap=4, expand=True, tight=False, scroll=ft.ScrollMode.AUTO),
        expand=True,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


@pane
def _captions(sizes: RowSizes, scale: float, counting: bool, keeper: bool, teams: bool) -> ft.Control:
    def caption(words: str, width: float) -> ft.Control:
        return line(words, 11 * scale, theme.MUTED, width=width, text_align=CENTER, semantics_label="")

    captions = row(
        caption("Team" if teams else "Total", sizes.total) if sizes.shows_total(counting) else None,
        caption("Bid", sizes.bid),
        caption("Tricks", sizes.key * (3 if keeper else 1) + (sizes.height - sizes.key) / 2)
        if counting
        else None,
        gap=0,
        alignment=ft.MainAxisAlignment.END,
    )
    return Box(captions, padding=pad(2), data="captions")

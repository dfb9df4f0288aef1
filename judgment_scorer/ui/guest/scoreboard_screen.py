"""The scoreboard: one game, full screen, large enough to read from across a room."""

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.game.news import contenders, news_line
from judgment_scorer.ui.guest.guest_screen import GuestScreen
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, card, centered, column, dot, pad, row
from judgment_scorer.ui.kit.text import CENTER, RIGHT, display, figure, line, note, short, strong, suit
from judgment_scorer.ui.sheet.race_pane import Raced, race_picture
from judgment_scorer.wording.terms import BOLT, counted, headline, over_under, trump_name

_FILL = {"expand": True, "tight": False}


class ScoreboardScreen(GuestScreen):
    def draw_game(self) -> ft.Control:
        width, height = self.shell.width, self.shell.height
        wide = width > height
        self._unit = unit = min(width / 1180, height / 720) if wide else min(width / 700, height / 1100)
        sheet = self.sheet
        order = [player for side in sheet.standings for player in side]
        each = min((height - 270 * unit) * (1 if wide else 0.62) / len(order), 112 * unit)
        bidder = sheet.turn.waiting[:1] if sheet.turn and sheet.rules.bidding == "in_turn" else ()
        lines = (
            self._draw_line(
                p,
                sheet.places[p],
                _name_words(sheet, p),
                sheet.totals[p],
                _bid_words(sheet, p),
                p in (*bidder, *sheet.winners),
                each,
            )
            for p in order
        )
        standings = ft.Container(column(*lines, gap=0, **_FILL), expand=62)
        waiting = centered(
            note("The race starts with the first score", 22 * unit, text_align=CENTER), **_FILL
        )
        chart = race_picture(Raced.of(sheet), max(1.4 * unit, 1)) if sheet.played else waiting
        race = card(column(chart, **_FILL), padding=12 * unit, expand=38)
        stretch = ft.CrossAxisAlignment.STRETCH
        lower = (
            row(standings, race, gap=16 * unit, expand=True, vertical_alignment=stretch)
            if wide
            else column(standings, race, **_FILL)
        )
        whole = column(
            self._draw_top(*_top_words(sheet)),
            lower,
            self._draw_news(news_line(sheet, contenders(sheet))[0]),
            gap=12 * unit,
            tight=False,
        )
        return ft.Container(whole, padding=16 * unit, expand=True)

    def _draw_top(self, small: str, large: str, under: str, bids: str, trump_words: str) -> ft.Control:
        unit, turn = self._unit, self.sheet.turn
        point = unit / self.shell.zoom  # The text is as large as fits already.
        words = column(
            line(small, 27 * point, theme.ON_BAND_MUTED),
            display(large, 60 * point, theme.ON_BAND, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS),
            line(under, 27 * point, theme.ON_BAND) if under else None,
            gap=0,
            expand=True,
        )
        if turn is None:
            return card(row(words), color=theme.BAND, padding=20 * unit)
        face = ft.Container(
            suit(turn.row.trump, 104 * point, on_card=True),
            width=140 * unit,
            height=140 * unit,
            alignment=MIDDLE,
            bgcolor=theme.CARD_FACE,
            border_radius=20 * unit,
        )
        right = column(
            figure(bids, 52 * point, theme.GOLD, text_align=RIGHT),
            strong(trump_words, 27 * point, theme.ON_BAND, text_align=RIGHT),
            gap=0,
            horizontal_alignment=ft.CrossAxisAlignment.END,
        )
        return card(
            row(words, right, face, gap=20 * unit), color=theme.BAND, padding=pad(20 * unit, 14 * unit)
        )

    def _draw_news(self, words: str) -> ft.Control | None:
        return (
            line(words, 28 * self._unit / self.shell.zoom, theme.GOLD_INK, text_align=CENTER)
            if words
            else None
        )

    def _draw_line(
        self, player: int, place: int, name: str, total: int, bid: str, lit: bool, height: float
    ) -> ft.Control:
        size, sheet = min(height * 0.55, 50 * self._unit), self.sheet
        point = size / self.shell.zoom
        content = row(
            figure(str(place), point * 0.7, theme.MUTED, width=size * 0.9, text_align=CENTER),
            dot(theme.SERIES[sheet.sides.index(sheet.side_of(player))], size * 0.4),
            strong(name, point * 0.85, expand=True),
            figure(bid, point * 0.85, theme.GOLD_INK),
            figure(f"{total:,}", point * 1.1, width=size * 3, text_align=RIGHT),
            gap=size * 0.25,
        )
        shown = ft.Container(
            content,
            height=height - 4,
            margin=ft.Margin(0, 0, 0, 4),
            padding=pad(size * 0.3),
            border_radius=size * 0.3,
            bgcolor=theme.GOLD_WASH if lit else theme.CARD,
        )
        return ft.Semantics(
            content=shown, label=f"{name}: {total}. {bid}", exclude_semantics=True, container=True
        )


def _top_words(sheet: Sheet) -> tuple[str, str, str, str, str]:
    turn = sheet.turn
    if turn is None:
        return sheet.title or "The result", headline(sheet), "", "", ""
    now = turn.row
    bids = over_under(turn.over)
    if turn.waiting:
        bids = (
            f"{len(now.order) - len(turn.waiting)} ready"
            if sheet.rules.bidding == "together"
            else f"{turn.bid_total} bid"
        )
    trump = trump_name(now.trump) + (
        f" {BOLT} {short(sheet.players[now.switches[-1].by], 10)}" if now.switches else ""
    )
    return (
        headline(sheet),
        counted(now.cards, "card"),
        f"{short(sheet.players[now.dealer])} deals",
        bids,
        trump,
    )


def _name_words(sheet: Sheet, player: int) -> str:
    count = sheet.switch_counts[player]
    return f"{short(sheet.players[player])} {BOLT}{count}" if count else sheet.players[player]


def _bid_words(sheet: Sheet, player: int) -> str:
    turn = sheet.turn
    if turn is None:
        return ""
    if player not in turn.row.order:
        return "out"
    bid = turn.row.bids[player]
    return "ready" if player in turn.hidden else "" if bid is None else f"bid {bid}"

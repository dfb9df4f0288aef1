"""One round of the score sheet."""

from dataclasses import dataclass

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Words
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.ui.game.game_view import SheetView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, row
from judgment_scorer.ui.kit.panes import change, island
from judgment_scorer.ui.kit.text import CENTER, line, strong, suit, text
from judgment_scorer.wording.terms import BOLT, counted, signed, trump_name


@dataclass(frozen=True, slots=True)
class SheetSizes:
    players: tuple[int, ...]
    cell: float
    scale: float
    zoom: float

    @property
    def height(self) -> float:
        return 47 * self.scale * self.zoom

    @property
    def trump(self) -> float:
        return (26 + 20 * self.zoom) * self.scale

    @property
    def deal(self) -> float:
        return 58 * self.scale * self.zoom

    @property
    def width(self) -> float:
        return self.trump + self.deal + self.cell * len(self.players)


def column_order(sheet: Sheet) -> tuple[int, ...]:
    """Seat order, but with partners side by side."""
    return tuple(player for team in sheet.teams for player in team) or sheet.seats


class SheetLine:
    """Drawn in three layers, so that a bid or a score costs only the layer that it changes."""

    def __init__(self, view: SheetView, columns: SheetSizes) -> None:
        self._view, self._columns = view, columns
        self._row: Row | None = None
        self._frame_for: object = None
        self._cells_for: object = None
        self._bids: dict[int, Words] = {}
        self.control = island()

    def show(self, now: Row) -> None:
        if now is self._row:
            return
        self._row = now
        frame = (now.cards, now.dealer, now.trump, now.switches, now.amended, now.hook_broken)
        cells = (frame, now if now.status == "scored" else now.status)
        if frame != self._frame_for:
            self._frame_for = frame
            self._draw_frame(now)
        if cells != self._cells_for:
            self._cells_for = cells
            self._fill(now)
            change(self.control, controls=[self._frame])
        for player, shown in self._bids.items():
            change(shown, value=_open_bid(now, player))

    def _fill(self, now: Row) -> None:
        columns = self._columns
        self._bids = {
            p: strong(_open_bid(now, p), 15 * columns.scale, width=columns.cell, text_align=CENTER)
            for p in (columns.players if now.status == "open" else ())
        }
        scores = [self._cell(now, player) for player in columns.players if now.status == "scored"]
        self._cells.controls[1:] = [*scores, *self._bids.values()]
        self._name.label = _described(self._view.sheet, now)
        self._frame.bgcolor = theme.GOLD_WASH if now.status == "open" else None

    def _draw_frame(self, now: Row) -> None:
        sheet, columns = self._view.sheet, self._columns
        scale, dealer = columns.scale, sheet.players[now.dealer]
        switcher = sheet.players[now.switches[-1].by] if now.switches else None
        sign: ft.Control = suit(now.trump, 19 * scale)
        if switcher:
            sign = centered(sign, line(BOLT + switcher, 10 * scale, theme.GOLD_INK))
        named = f"Trump of round {now.number}: {trump_name(now.trump)}" + (
            f", switched by {switcher}" if switcher else ""
        )
        trump = tappable(
            sign,
            self._view.trump_action(now.number),
            name=named,
            width=columns.trump,
            height=columns.height - 1,
        )
        marks = ("✎" if now.amended else "") + ("!" if now.hook_broken else "")
        deal = column(
            strong(counted(now.cards, "card"), 12.5 * scale),
            line(
                f"{marks}{now.number} · {dealer}",
                10.5 * scale,
                theme.MISSED if now.hook_broken else theme.MUTED,
            ),
            gap=1,
            width=columns.deal,
        )
        self._cells = row(deal, gap=0)
        self._name = ft.Semantics(content=self._cells, exclude_semantics=True)
        rest = tappable(
            self._name,
            self._view.round_action(now.number),
            look=style(radius=0),
            expand=True,
            height=columns.height - 1,
        )
        self._frame = ft.Container(
            row(trump, rest, gap=0), border=ft.Border(bottom=ft.BorderSide(1, theme.LINE))
        )

    def _cell(self, now: Row, player: int) -> ft.Control:
        columns, made, own = self._columns, now.made[player], now.own_scores[player]
        top = "out"
        if made is not None:
            points = now.scores[player] if own is None else own
            top = f"{now.bids[player]}/{now.tricks[player]} {signed(points)}"
        marks = "".join(
            mark
            for mark, applies in (
                ("★", now.bonuses[player]),
                ("±", now.adjustments[player]),
                ("✎", player in now.corrected),
            )
            if applies
        )
        tick = "" if made is None else "✓" if made else "✗"
        bottom = f"{tick}{now.totals[player]:,}{marks}"
        size = min(14.5 * columns.scale, columns.cell / columns.zoom / len(bottom) * 1.3)
        ink = theme.GOLD_INK if now.bonuses[player] else theme.MADE if made else theme.INK
        total = ft.TextSpan(f"\n{bottom}", ft.TextStyle(size=size, color=ink, font_family=theme.BOLD))
        words = text(
            top,
            min(11.5 * columns.scale, columns.cell / columns.zoom / len(top) * 1.65),
            theme.MISSED if made is False else theme.MUTED,
            spans=[total],
            text_align=CENTER,
            no_wrap=True,
        )
        fill = theme.GOLD_WASH if now.bonuses[player] else theme.MADE_WASH if made else None
        return Box(words, width=columns.cell, height=columns.height - 1, alignment=MIDDLE, bgcolor=fill)


def _open_bid(now: Row, player: int) -> str:
    bid = now.bids[player]
    return "" if player not in now.order else "·" if bid is None else str(bid)


def _described(sheet: Sheet, now: Row) -> str:
    words = [f"Round {now.number}, {counted(now.cards, 'card')}, {sheet.players[now.dealer]} deals"]
    if now.hook_broken:
        words.append("The hook was broken")
    for player in now.order if now.status == "scored" else ():
        extras = (
            (f", adjusted by {now.adjustments[player]}" if now.adjustments[player] else "")
            + (f", bonus {now.bonuses[player]}" if now.bonuses[player] else "")
            + (", corrected" if player in now.corrected else "")
        )
        words.append(
            f"{sheet.players[player]} took {now.tricks[player]} on a bid of {now.bids[player]}{extras}, "
            f"total {now.totals[player]}"
        )
    return ". ".join(words)

"""One round of the score sheet."""

from dataclasses import dataclass

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.ui.game.game_view import SheetView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, centered, column, row
from judgment_scorer.ui.kit.panes import pane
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


@pane
def sheet_line(view: SheetView, names: tuple[str, ...], now: Row, columns: SheetSizes) -> ft.Control:
    scale, dealer = columns.scale, names[now.dealer]
    switcher = names[now.switches[-1].by] if now.switches else None
    marks = ("✎" if now.amended else "") + ("!" if now.hook_broken else "")
    deal = column(
        strong(counted(now.cards, "card"), 12.5 * scale),
        line(
            f"{marks}{now.number} · {dealer}", 10.5 * scale, theme.MISSED if now.hook_broken else theme.MUTED
        ),
        gap=1,
        width=columns.deal,
    )
    cells = [_cell(columns, now, player) for player in columns.players if now.status == "scored"]
    if now.status == "open":
        cells = [
            strong(_open_bid(now, p), 15 * scale, width=columns.cell, text_align=CENTER)
            for p in columns.players
        ]
    named = Role(row(deal, *cells, gap=0), label=_described(names, now), exclude_semantics=True)
    rest = tappable(
        named, view.round_action(now.number), look=style(radius=0), expand=True, height=columns.height - 1
    )
    return Box(
        row(_trump(view, now.number, now.trump, switcher, columns), rest, gap=0),
        border=ft.Border(bottom=ft.BorderSide(1, theme.LINE)),
        bgcolor=theme.GOLD_WASH if now.status == "open" else None,
        data=now.number,
    )


@pane
def _trump(
    view: SheetView, number: int, trump: Trump | None, switcher: str | None, columns: SheetSizes
) -> ft.Control:
    sign: ft.Control = suit(trump, 19 * columns.scale)
    named = f"Trump of round {number}: {trump_name(trump)}"
    if switcher:
        sign = centered(sign, line(BOLT + switcher, 10 * columns.scale, theme.GOLD_INK))
        named += f", switched by {switcher}"
    return tappable(
        sign, view.trump_action(number), name=named, width=columns.trump, height=columns.height - 1
    )


def _cell(columns: SheetSizes, now: Row, player: int) -> ft.Control:
    made, own = now.made[player], now.own_scores[player]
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


def _described(names: tuple[str, ...], now: Row) -> str:
    words = [f"Round {now.number}, {counted(now.cards, 'card')}, {names[now.dealer]} deals"]
    if now.hook_broken:
        words.append("The hook was broken")
    for player in now.order if now.status == "scored" else ():
        extras = (
            (f", adjusted by {now.adjustments[player]}" if now.adjustments[player] else "")
            + (f", bonus {now.bonuses[player]}" if now.bonuses[player] else "")
            + (", corrected" if player in now.corrected else "")
        )
        words.append(
            f"{names[player]} took {now.tricks[player]} on a bid of {now.bids[player]}{extras}, "
            f"total {now.totals[player]}"
        )
    return ". ".join(words)

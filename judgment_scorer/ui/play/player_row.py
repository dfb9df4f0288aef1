"""One player's line of the round: name, total, bid and tricks."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, tappable
from judgment_scorer.ui.kit.layout import centered, column, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, figure, line, strong
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.ui.play.round_input import RoundInput
from judgment_scorer.wording.terms import BOLT, counted, signed


@dataclass(frozen=True, slots=True)
class RowSizes:
    width: float
    height: float
    scale: float
    zoom: float

    @property
    def total(self) -> float:
        return (24 + 30 * self.zoom) * self.scale

    @property
    def bid(self) -> float:
        return (16 + 20 * self.zoom) * self.scale

    @property
    def key(self) -> float:
        return max(theme.TOUCH, min(theme.TOUCH * self.scale, self.height - 8))

    def shows_total(self, counting: bool) -> bool:
        """Large text on a narrow row leaves no room for name, total and counter, so the total gives way."""
        return not counting or self.width - self.total - self.bid - 3 * self.key >= 52 * self.zoom


class PlayerLine(NamedTuple):
    player: int
    name: str
    tags: str
    total: int
    points: tuple[int, bool | None] | None
    """What the tricks as they stand would score and whether that is made, or what the last round gave."""
    bid: int | None
    hidden: bool
    tricks: tuple[int, int] | None
    """Taken, and out of how many. None until they are being counted."""
    active: bool
    stripe: str | None

    @classmethod
    def of(
        cls, sheet: Sheet, turn: Turn, player: int, active: bool, counting: bool, out: bool
    ) -> "PlayerLine":
        now = turn.row
        points: tuple[int, bool | None] | None = None
        if now.made[player] is not None:
            own = now.own_scores[player]
            points = now.scores[player] if own is None else own, now.made[player]
        elif sheet.played:
            points = sheet.scored[-1].gain(player), None
        return cls(
            player,
            sheet.players[player],
            " · ".join(_tag_words(sheet, turn, player, out)),
            sheet.totals[player],
            points,
            now.bids[player],
            player in turn.hidden,
            (now.tricks[player] or 0, now.cards) if counting else None,
            active,
            theme.SERIES[sheet.sides.index(sheet.side_of(player))] if sheet.teams else None,
        )


@pane
def player_row(who: PlayerLine, sizes: RowSizes, input: RoundInput | None) -> ft.Control:
    scale, missed = sizes.scale, who.points is not None and who.points[1] is False
    names = column(
        strong(who.name, 16 * scale),
        line(who.tags, 11.5 * scale, theme.MUTED) if who.tags else None,
        gap=0,
        expand=True,
    )
    total = f"{who.total:,}"
    score = centered(
        figure(total, 19 * scale * min(1, 4.2 / len(total)), semantics_label=f"total {total}"),
        _points(*who.points, 11.5 * scale) if who.points else None,
        width=sizes.total,
    )
    sign, ink, said = str(who.bid), theme.INK, f"bids {who.bid}"
    if who.hidden:
        sign, ink, said = "✓", theme.MADE, "has bid in secret"
    elif who.bid is None:
        sign, ink, said = "·", theme.MUTED, "no bid yet"
    bid = figure(sign, 25 * scale, ink, width=sizes.bid, text_align=CENTER, semantics_label=said)
    summary = row(names, score if sizes.shows_total(who.tricks is not None) else None, bid, gap=0)
    inset = Box(summary, padding=ft.Padding(10 * scale + (4 if who.stripe else 0), 0, 2, 0))
    left: ft.Control = Role(inset, container=True, expand=True)
    if input:
        left = tappable(
            inset, partial(input.tapped, input.choose, who.player), expand=True, height=sizes.height
        )
    counter = _counter(who.player, who.name, *who.tricks, missed, sizes, input) if who.tricks else None
    return Box(
        row(left, counter, gap=0, height=sizes.height),
        bgcolor=theme.GOLD_WASH if who.active else theme.MISSED_WASH if missed else theme.CARD,
        border_radius=12,
        border=ft.Border(left=ft.BorderSide(5, who.stripe)) if who.stripe else None,
        data=who.player,
    )


def _points(points: int, made: bool | None, size: float) -> ft.Control:
    words, ink, said = signed(points), theme.MUTED, f"{points} last round"
    if made is not None:
        words, ink, said = (
            f"{'✓' if made else '✗'} {words}",
            theme.MADE if made else theme.MISSED,
            f"would score {points}",
        )
    return line(words, size, ink, font_family=theme.BOLD, semantics_label=said)


def _counter(
    player: int, name: str, tricks: int, cards: int, missed: bool, sizes: RowSizes, input: RoundInput | None
) -> ft.Control:
    said, ink = f"{name} took {counted(tricks, 'trick')}", theme.MISSED if missed else theme.MADE
    taken = figure(
        str(tricks), 25 * sizes.scale, ink, text_align=CENTER, semantics_label=said, width=sizes.key
    )
    parts: list[ft.Control] = [taken]
    if input:
        count = tappable(taken, partial(input.tapped, input.count, player), width=sizes.key, height=sizes.key)
        parts = [
            _step(input, player, name, -1, tricks > 0, sizes.key),
            count,
            _step(input, player, name, 1, tricks < cards, sizes.key),
        ]
    return Box(row(*parts, gap=0, tight=True), padding=ft.Padding(0, 0, (sizes.height - sizes.key) / 2, 0))


@pane
def _step(
    input: RoundInput, player: int, name: str, by: Literal[-1, 1], usable: bool, size: float
) -> ft.Control:
    icon, said = (ft.Icons.ADD_ROUNDED, "more") if by > 0 else (ft.Icons.REMOVE_ROUNDED, "fewer")
    action = partial(input.step_now, player, by) if usable else None
    return icon_button(icon, f"One {said} for {name}", action, size=size, fill=theme.SUNK, touch=Touch.STEP)


def _tag_words(sheet: Sheet, turn: Turn, player: int, out_of_race: bool) -> list[str]:
    order = turn.row.order
    words = []
    if not sheet.solo and player in (order[0], order[-1]):
        words.append("Leads" if player == order[0] else "Dealer")
    if count := sheet.switch_counts[player]:
        words.append(f"{BOLT}{count}")
    if sheet.teams:
        words.append("with " + ", ".join(sheet.players[p] for p in sheet.side_of(player) if p != player))
    if out_of_race:
        words.append("Cannot win")
    return words

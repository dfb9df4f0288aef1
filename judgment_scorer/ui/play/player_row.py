"""One player's line of the round: name, total, bid and tricks."""

from dataclasses import dataclass

import flet as ft

from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import centered, column, row
from judgment_scorer.ui.kit.panes import change
from judgment_scorer.ui.kit.text import CENTER, figure, line, strong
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


@dataclass(frozen=True, slots=True)
class RowActions:
    choose: Action
    fewer: Action
    count: Action
    more: Action


class PlayerRow:
    """Built once and then changed in place, since nearly every tap of a game touches it."""

    def __init__(self, sheet: Sheet, player: int, sizes: RowSizes, actions: RowActions | None) -> None:
        self._player, self._name, self._sizes = player, sheet.players[player], sizes
        scale, name = sizes.scale, self._name
        self._tags = line("", 11.5 * scale, theme.MUTED, visible=False)
        self._total = figure("", 19 * scale)
        self._points = line("", 11.5 * scale, theme.MUTED, visible=False, font_family=theme.BOLD)
        self._bid = figure("", 25 * scale, width=sizes.bid, text_align=CENTER)
        self._taken = figure("", 25 * scale, text_align=CENTER)
        who = column(strong(name, 16 * scale), self._tags, gap=0, expand=True)
        self._score = centered(self._total, self._points, width=sizes.total)
        summary = row(who, self._score, self._bid, gap=0)
        inset = ft.Container(summary, padding=ft.Padding(10 * scale + (4 if sheet.teams else 0), 0, 2, 0))
        self._steps: tuple[ft.IconButton, ...] = ()
        if actions:
            self._steps = (
                icon_button(
                    ft.Icons.REMOVE_ROUNDED,
                    f"One fewer for {name}",
                    actions.fewer,
                    size=sizes.key,
                    fill=theme.SUNK,
                ),
                icon_button(
                    ft.Icons.ADD_ROUNDED,
                    f"One more for {name}",
                    actions.more,
                    size=sizes.key,
                    fill=theme.SUNK,
                ),
            )
            count = tappable(self._taken, actions.count, width=sizes.key, height=sizes.key)
            counter = row(self._steps[0], count, self._steps[1], gap=0, tight=True)
            left: ft.Control = tappable(inset, actions.choose, expand=True, height=sizes.height)
        else:
            self._taken.width = sizes.key
            counter = row(self._taken, tight=True)
            left = ft.Semantics(content=inset, container=True, expand=True)
        self._counter = ft.Container(
            counter,
            visible=False,
            padding=ft.Padding(0, 0, (sizes.height - sizes.key) / 2, 0),
        )
        stripe = ft.BorderSide(5, theme.SERIES[sheet.sides.index(sheet.side_of(player))])
        self.control = ft.Container(
            row(left, self._counter, gap=0, height=sizes.height),
            border_radius=12,
            foreground_decoration=ft.BoxDecoration(border=ft.Border(left=stripe)) if sheet.teams else None,
            clip_behavior=ft.ClipBehavior.ANTI_ALIAS if sheet.teams else None,
        )

    def show(self, sheet: Sheet, turn: Turn, *, active: bool, counting: bool, out_of_race: bool) -> None:
        player, now = self._player, turn.row
        bid, tricks = now.bids[player], now.tricks[player]
        missed = now.made[player] is False
        fill = theme.GOLD_WASH if active else theme.MISSED_WASH if missed else theme.CARD
        change(self.control, bgcolor=fill)
        tags = " · ".join(self._tag_words(sheet, turn, out_of_race))
        change(self._tags, value=tags, visible=bool(tags))
        total = f"{sheet.totals[player]:,}"
        size = 19 * self._sizes.scale * min(1, 4.2 / len(total))
        change(self._total, value=total, size=size, semantics_label=f"total {total}")
        change(self._score, visible=self._sizes.shows_total(counting))
        self._show_points(sheet, turn)
        if player in turn.hidden:
            change(self._bid, value="✓", color=theme.MADE, semantics_label="has bid in secret")
        elif bid is None:
            change(self._bid, value="·", color=theme.MUTED, semantics_label="no bid yet")
        else:
            change(self._bid, value=str(bid), color=theme.INK, semantics_label=f"bids {bid}")
        if tricks is not None:
            said = f"{self._name} took {counted(tricks, 'trick')}"
            change(
                self._taken,
                value=str(tricks),
                color=theme.MISSED if missed else theme.MADE,
                semantics_label=said,
            )
            for step, end in zip(self._steps, (0, now.cards), strict=False):
                change(step, disabled=tricks == end)
        change(self._counter, visible=counting)

    def _show_points(self, sheet: Sheet, turn: Turn) -> None:
        """What the tricks as they stand would score, or until the bids are in, what the last round gave."""
        player, now = self._player, turn.row
        if now.made[player] is not None:
            own = now.own_scores[player]
            points, made = now.scores[player] if own is None else own, now.made[player]
            words, said = f"{'✓' if made else '✗'} {signed(points)}", f"would score {points}"
            change(
                self._points,
                value=words,
                color=theme.MADE if made else theme.MISSED,
                visible=True,
                semantics_label=said,
            )
        elif sheet.played:
            gain = sheet.scored[-1].gain(player)
            change(
                self._points,
                value=signed(gain),
                color=theme.MUTED,
                visible=True,
                semantics_label=f"{gain} last round",
            )
        else:
            change(self._points, visible=False)

    def _tag_words(self, sheet: Sheet, turn: Turn, out_of_race: bool) -> list[str]:
        player, order = self._player, turn.row.order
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

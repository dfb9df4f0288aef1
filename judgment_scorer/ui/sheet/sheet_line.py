"""One round of the score sheet."""

from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.ui.game.game_view import SheetView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.layout import MIDDLE, centered, row
from judgment_scorer.ui.kit.lettering import fitting, for_client, names_in, up_to, zoom
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, suit, text
from judgment_scorer.wording.formats import number, signed
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.story import brief_names
from judgment_scorer.wording.terms import BOLT, RUN, round_marks, trump_name

_RULED = ft.Border(bottom=ft.BorderSide(1, theme.LINE))
_CELL_RULE = ft.Border(left=ft.BorderSide(1, theme.LINE))


class SheetSizes(NamedTuple):
    players: tuple[int, ...]
    """Those in view."""
    cell: float
    scale: float

    @property
    def height(self) -> float:
        return max(45, 41 * self.scale * zoom())

    @property
    def head(self) -> float:
        return head_width(self.scale)

    @property
    def width(self) -> float:
        return self.head + self.cell * len(self.players)

    @property
    def adds_up(self) -> bool:
        """Whether a cell has room for the tricks and the round's points."""
        return self.cell >= 56 * self.scale * zoom()


def head_width(scale: float) -> float:
    return theme.TOUCH * scale * min(zoom(), 1.5)


def column_order(sheet: Sheet) -> tuple[int, ...]:
    """Seat order, but with partners side by side."""
    return tuple(player for team in sheet.teams for player in team) or sheet.seats


@pane
def sheet_line(
    view: SheetView, names: tuple[str, ...], rules: HouseRules, now: Row, sizes: SheetSizes
) -> ft.Control:
    room = sizes.cell * len(sizes.players)
    if now.status == "scored":
        cells = [_scored_cell(now, player, sizes) for player in sizes.players]
    elif now.entries or any(bid is not None for bid in now.bids):
        cells = [_open_cell(now.bids[player], now.adjustments[player], sizes) for player in sizes.players]
    else:
        words = _("Round {round}: {name} deals", round=now.number, name=brief_names(names)[now.dealer])
        words = " · ".join(filter(None, [words, now.label]))
        cells = [fitted(words, 13 * sizes.scale, room - 8, theme.MUTED, text_align=CENTER, width=room)]
    named = Role(row(*cells, gap=0), label=_described(names, now), exclude_semantics=True)
    rest = tappable(
        named,
        view.round_action(now.number),
        look=style(radius=0),
        expand=True,
        height=sizes.height - 1,
        data="round",
    )
    switcher = now.switches[-1].by if now.switches else None
    marks = f"×{now.multiplier}" * (now.multiplier > 1) + "✎" * now.amended + "!" * now.hook_broken
    return Box(
        row(_head(view, names, rules, now.number, now.cards, now.trump, switcher, marks, sizes), rest, gap=0),
        border=_RULED,
        bgcolor=theme.GOLD_WASH if now.status == "open" else None,
        data=now.number,
    )


@pane
def _head(
    view: SheetView,
    names: tuple[str, ...],
    rules: HouseRules,
    round: int,
    cards: int,
    trump: Trump | None,
    switcher: int | None,
    marks: str,
    sizes: SheetSizes,
) -> ft.Control:
    size, small = up_to((15 if cards < 10 else 13) * sizes.scale, 1.5), up_to(9.5 * sizes.scale, 1.5)
    named = _("Trump of round {round}: {suit}", round=round, suit=trump_name(trump, rules))
    under = marks
    if switcher is not None:
        under += (
            BOLT + names_in(names, small, sizes.head - 11 * zoom() * (1 + len(marks)), theme.TEXT)[switcher]
        )
        named = _(
            "Trump of round {round}: {suit}, switched by {name}",
            round=round,
            suit=trump_name(trump, rules),
            name=names[switcher],
        )
    face = centered(
        row(figure(str(cards), size), suit(trump, size * 1.05), gap=2, tight=True),
        fitted(under, small, sizes.head, theme.MISSED if "!" in marks else theme.GOLD_INK) if under else None,
    )
    return tappable(
        face, view.trump_action(round), name=named, width=sizes.head, height=sizes.height - 1, data="trump"
    )


def _cell(top: str, ink: str, bottom: str, fill: str | None, sizes: SheetSizes) -> ft.Control:
    room = sizes.cell - 4
    size = fitting(bottom, 15.5 * sizes.scale, room, theme.BOLD)
    total = ft.TextSpan(
        f"\n{bottom}", ft.TextStyle(size=for_client(size), color=theme.INK, font_family=theme.BOLD)
    )
    words = text(
        top, fitting(top, 11.5 * sizes.scale, room), ink, spans=[total], text_align=CENTER, no_wrap=True
    )
    return Box(
        words, width=sizes.cell, height=sizes.height - 1, alignment=MIDDLE, bgcolor=fill, border=_CELL_RULE
    )


def _scored_cell(now: Row, player: int, sizes: SheetSizes) -> ft.Control:
    made = now.made[player]
    extras = {RUN: now.run_points[player], "★": now.bonuses[player], "±": now.adjustments[player]}
    corrected, marks = "✎" * (player in now.corrected), "".join(mark for mark in extras if extras[mark])
    bid = _("out") if made is None else f"{'' if made else '✗'}{now.bids[player]}"
    doubled = "×2" * (player in now.doubled)
    top = f"{bid}{doubled}{marks}{corrected}"
    if sizes.adds_up:
        result = (bid if made is None or not now.keeps_counts else f"{bid}/{now.tricks[player]}") + doubled
        parts = "".join(f" {signed(points)}{mark.strip('±')}" for mark, points in extras.items() if points)
        top = f"{result}{corrected} {signed(now.scores[player])}{parts}"
        if fitting(top, 11.5, sizes.cell - 4) < 9.5:
            top = f"{result}{corrected} {signed(now.gain(player))}{marks}"
    ink = theme.MADE if made else theme.MUTED if made is None else theme.MISSED
    return _cell(top, ink, number(now.totals[player]), theme.MADE_WASH if made else None, sizes)


@pane
def _open_cell(bid: int | None, adjustment: int, sizes: SheetSizes) -> ft.Control:
    words = " ".join(
        filter(None, ["" if bid is None else str(bid), f"({signed(adjustment)})" if adjustment else ""])
    )
    shown = fitted(words, 14 * sizes.scale, sizes.cell - 4, lines=2, text_align=CENTER)
    return Box(shown, width=sizes.cell, height=sizes.height - 1, alignment=MIDDLE, border=_CELL_RULE)


def _described(names: tuple[str, ...], now: Row) -> str:
    words = [
        ngettext(
            "Round {round}, {count} card, {name} deals",
            "Round {round}, {count} cards, {name} deals",
            now.cards,
            round=now.number,
            name=names[now.dealer],
        )
    ]
    words.append(round_marks(now))
    if now.hook_broken:
        words.append(_("The dealer made the bids add up"))
    for player, name in enumerate(names):
        facts = []
        if now.status == "scored" and player in now.order and not now.keeps_counts:
            result = (
                N_("{name} made a bid of {bid}") if now.made[player] else N_("{name} missed a bid of {bid}")
            )
            facts.append(_(result, name=name, bid=now.bids[player]))
        elif now.status == "scored" and player in now.order:
            facts.append(
                _(
                    "{name} took {tricks} on a bid of {bid}",
                    name=name,
                    tricks=now.tricks[player],
                    bid=now.bids[player],
                )
            )
        if player in now.doubled:
            facts.append(_("doubled"))
        if now.status == "scored" and now.run_points[player]:
            facts.append(_("{points:+,} for a run", points=now.run_points[player]))
        if now.adjustments[player]:
            facts.append(_("{points:+,} for {name}", points=now.adjustments[player], name=name))
        if now.bonuses[player]:
            facts.append(_("bonus {points:,}", points=now.bonuses[player]))
        if player in now.corrected:
            facts.append(_("corrected"))
        if facts and now.totals:
            facts.append(_("total {total:,}", total=now.totals[player]))
        words.append(", ".join(facts))
    return ". ".join(filter(None, words))

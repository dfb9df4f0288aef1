"""The guide's pictures: tricks, a round of bidding, and a scored line of the sheet."""

from collections.abc import Sequence

import flet as ft

from judgment_scorer.game.bidding import forbidden_bid
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, card, centered, column, room, row
from judgment_scorer.ui.kit.pictures import playing_card
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, note
from judgment_scorer.ui.kit.text_scale import exactly, up_to, zoom
from judgment_scorer.ui.sheet.marks import marked_bid
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.guide import has_forbidden_bid, has_trumps
from judgment_scorer.wording.language import _, pgettext
from judgment_scorer.wording.terms import points_count, trump_word

_NAMES = ("Asha", "Ben", "Chloé", "Dev")
_CARDS = 5


def tricks(rules: HouseRules) -> list[ft.Control]:
    plain = _trick(
        [("9", "hearts"), ("K", "hearts"), ("A", "clubs"), ("4", "hearts")],
        1,
        _("With no trump played, the highest card of the first suit wins. The ace is of another suit."),
    )
    trumped = _trick(
        [("A", "diamonds"), ("Q", "diamonds"), ("2", "spades"), ("7", "diamonds")],
        2,
        _("Spades are trump. The third player has no diamonds, and the smallest trump beats the ace."),
    )
    return [plain, trumped] if has_trumps(rules) else [plain]


def _picture(drawing: ft.Control, caption: str) -> ft.Control:
    shown = ft.Semantics(content=drawing, exclude_semantics=True)
    return card(column(shown, note(caption, 14, theme.INK, text_align=CENTER)))


def _labelled(label: str, control: ft.Control, across: int) -> ft.Control:
    width = (room() - 30) / across
    return centered(fitted(label, up_to(13, 1.4), width - 4, theme.MUTED), control, gap=4, width=width)


def bidding(rules: HouseRules) -> ft.Control:
    cards, others = max(_CARDS, rules.hook_from or 0), (2, 1, 1)
    barred = forbidden_bid(rules, cards=cards, bids=others, dealer=3, playing=(0, 1, 2, 3))

    def tile(bid: int, *, blocked: bool = False) -> ft.Control:
        sign = ft.Icon(ft.Icons.BLOCK_ROUNDED, size=16, color=theme.MISSED) if blocked else None
        face = row(
            figure(str(bid), exactly(24), theme.MISSED if blocked else theme.INK), sign, gap=2, tight=True
        )
        fill = theme.MISSED_WASH if blocked else theme.SUNK
        return ft.Container(face, width=52, height=46, alignment=MIDDLE, bgcolor=fill, border_radius=12)

    caption = _("Each player has {cards} cards. They bid 2, 1, 1 and 0.", cards=cards)
    if has_forbidden_bid(rules) and barred is not None:
        caption = _(
            "Each player has {cards} cards. After bids of 2, 1 and 1, the dealer can’t bid {bid}: "
            "the bids would add up to {cards}.",
            cards=cards,
            bid=barred,
        )
    tiles = [*map(tile, others), tile(barred or 0, blocked=barred is not None)]
    labels = (*_NAMES[:3], _("Dealer"))
    return _picture(row(*(_labelled(*pair, 4) for pair in zip(labels, tiles, strict=True)), gap=0), caption)


def scored_line(rules: HouseRules) -> ft.Control:
    """The first round of a game, in which the points are also the totals."""
    results = ((3, 3), (3, 2), (0, 0))
    points = [rules.formula.points(bid=bid, tricks=won, cards=_CARDS) for bid, won in results]
    cells = (
        _labelled(
            name, row(marked_bid(bid, bid == won, 30), figure(number(total), exactly(22)), tight=True), 3
        )
        for name, (bid, won), total in zip(_NAMES, results, points, strict=False)
    )
    caption = _(
        "The first round on the sheet: each bid, and beside it the total. A ring means the bid was made, and "
        "a stroke that it was missed. Asha bid 3 and won 3: {made}. Ben bid 3 and won 2: {missed}.",
        made=points_count(points[0]),
        missed=points_count(points[1]),
    )
    return _picture(row(*cells, gap=0), caption)


def _trick(cards: Sequence[tuple[str, Trump]], winner: int, caption: str) -> ft.Control:
    shown = [
        centered(
            playing_card(rank, suit, wins=i == winner),
            note(
                pgettext("this card wins the trick", "Wins") if i == winner else "" if i else _("First card"),
                min(12.5, 14 / zoom()),
            ),
            gap=4,
        )
        for i, (rank, suit) in enumerate(cards)
    ]
    said = ", ".join(_("{rank} of {suit}", rank=rank, suit=trump_word(suit)) for rank, suit in cards)
    picture = ft.Semantics(
        content=row(
            *shown, alignment=ft.MainAxisAlignment.CENTER, vertical_alignment=ft.CrossAxisAlignment.START
        ),
        label=said,
        exclude_semantics=True,
        container=True,
    )
    return card(column(picture, note(caption, 14, theme.INK, text_align=CENTER)))

"""A round's trump as a playing card, or the question that finds it out."""

from functools import partial
from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.events import SetTrump
from judgment_scorer.game.rules import TRUMPS, HouseRules, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import suit_card
from judgment_scorer.ui.kit.layout import MIDDLE
from judgment_scorer.ui.kit.lettering import exactly
from judgment_scorer.ui.kit.text import suit
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.story import brief_names
from judgment_scorer.wording.terms import cards_count, round_marks, trump_name


class Deal(NamedTuple):
    """What is true of a whole round."""

    number: int
    rounds: int
    cards: int
    dealer: str
    """Empty for one player alone."""
    trump: Trump | None
    switcher: str
    rules: HouseRules
    marks: str

    @classmethod
    def of(cls, sheet: Sheet, now: Row) -> "Deal":
        names = brief_names(sheet.players)
        switcher = names[now.switches[-1].by] if now.switches else ""
        dealer = "" if sheet.solo else names[now.dealer]
        return cls(
            now.number, len(sheet.rows), now.cards, dealer, now.trump, switcher, sheet.rules, round_marks(now)
        )

    @property
    def progress(self) -> str:
        if not self.dealer:
            return _("Round {round} of {rounds}", round=self.number, rounds=self.rounds)
        return _(
            "Round {round} of {rounds} · {name} deals",
            round=self.number,
            rounds=self.rounds,
            name=self.dealer,
        )

    @property
    def hand(self) -> str:
        """Its cards, and any multiplier and label."""
        return " · ".join(filter(None, [cards_count(self.cards), shortened(self.marks, 20)]))

    @property
    def suit_name(self) -> str:
        return trump_name(self.trump, self.rules)

    @property
    def trump_label(self) -> str:
        if self.switcher:
            return _("Trump: {suit}, switched by {name}", suit=self.suit_name, name=self.switcher)
        return _("Trump: {suit}", suit=self.suit_name)

    @property
    def question(self) -> str:
        return _("Which suit was turned up?") if self.rules.trump == "turned" else _("Which suit is trump?")


def trump_face(trump: Trump | None, width: float, height: float) -> Box:
    sign = suit(trump, exactly(min(width * 0.86, height * 0.7)), on_card=True)
    return Box(
        sign,
        width=width,
        height=height,
        alignment=MIDDLE,
        bgcolor=theme.CARD_FACE,
        border_radius=width / 7 + 2,
    )


def trump_choices(view: GameView, deal: Deal, size: float) -> list[ft.Control]:
    return [
        suit_card(
            trump,
            partial(view.apply, SetTrump(round=deal.number, trump=trump)),
            name=_("Trump is {suit}", suit=trump_name(trump, deal.rules)),
            size=size,
        )
        for trump in TRUMPS
    ]

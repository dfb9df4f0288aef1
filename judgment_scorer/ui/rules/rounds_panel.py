"""Choosing how many cards each round has."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.schedule import Shape, largest_hand
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import choices, entry, toggle
from judgment_scorer.ui.kit.fields import Number, field, stepped_field, whole_numbers
from judgment_scorer.ui.kit.layout import card, column, labelled, problem
from judgment_scorer.ui.kit.pictures import schedule_picture
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rule_panel import RulePanel, RulesOwner
from judgment_scorer.ui.rules.rules_draft import Hand
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.rule_summaries import rounds_summary
from judgment_scorer.wording.terms import deck_limit_line

_SHAPES: dict[Shape, str] = {
    "up": N_("{low} up to {high}"),
    "up_down": N_("{low} up to {high}, and back"),
    "down": N_("{high} down to {low}"),
    "down_up": N_("{high} down to {low}, and back"),
}
_TURNS = {"once": N_("Once"), "twice": N_("Twice"), "per_player": N_("Once per player")}
_LARGEST_PACK = 64
"""More cards than this are taken to be two decks."""


class RoundsPanel(RulePanel):
    def __init__(self, shell: Shell, owner: RulesOwner) -> None:
        super().__init__(shell, owner, _("Which rounds?"), _("Use these rounds"))
        plan = self.draft.base.schedule
        self.more_shown = bool(plan.no_trump or plan.doubled)
        self._last_shape: Shape = "down_up"

    def shows_preview(self) -> bool:
        return not self.more_shown

    def chosen(self) -> RuleSet:
        draft, players = self.draft, self.owner.players
        chosen = draft.base.but(
            rules=draft.base.rules.edited(deck_size=draft.deck.value()), schedule=draft.plan()
        )
        plan = chosen.schedule
        if plan.shape != "custom":
            if "largest" in draft.typed_hands and (plan.largest or 0) > self._fits():
                raise Refusal("hand_too_large", players=players, cards=self._fits())
            if "smallest" in draft.typed_hands and plan.smallest > self._top():
                raise Refusal("smallest_above_largest", smallest=plan.smallest, largest=self._top())
        rounds = len(self.owner.hands(chosen))
        for typed in (draft.no_trump, draft.doubled):
            _check_rounds(typed, rounds)
        return chosen

    def _fits(self) -> int:
        return largest_hand(deck_size=self.draft.deck_for(self.owner.players), players=self.owner.players)

    def _top(self) -> int:
        plan, players = self.draft.shape, self.owner.players
        with suppress(Refusal):
            plan = self.draft.plan()
        return plan.top(deck_size=self.draft.deck_for(players), players=players)

    def body(self) -> list[ft.Control | None]:
        draft = self.draft
        try:
            fits, top = self._fits(), self._top()
        except Refusal as refusal:
            return [problem(explain(refusal))]
        low = min(draft.shape.smallest, top)
        with suppress(Refusal):
            low = min(draft.plan().smallest, top)
        shapes = [(shape, _(words, low=low, high=top)) for shape, words in _SHAPES.items()]
        if draft.shape.shape == "custom":
            label = (
                _("Cards in each remaining round") if self.owner.fixed_rounds else _("Cards in each round")
            )
            size: ft.Control = field(label, draft.custom, lambda typed: draft.set(custom=typed))
        else:
            size = self._hand("largest", _("Most cards each"), top, fits)
        try:
            chosen = self.chosen()
            picture = self._picture(chosen, fits)
            preview = self.owner.preview(chosen) if self.unsaved and self.shows_preview() else []
        except Refusal as refusal:
            picture, preview = problem(explain(refusal)), []
        more = entry(
            _("Fewer choices") if self.more_shown else _("More choices"),
            "" if self.more_shown else _("Skip rounds, repeat rounds, or type your own"),
            ft.Icons.EXPAND_LESS_ROUNDED if self.more_shown else ft.Icons.EXPAND_MORE_ROUNDED,
            partial(self.set, more_shown=not self.more_shown),
        )
        return [
            column(
                choices(shapes, draft.shape.shape, lambda shape: draft.reshape(shape=shape), across=2),
                size,
                ft.Container(picture, data="picture"),
                *preview,
                more,
                gap=8,
                data="rounds",
            ),
            column(*self._more(low, top, fits), gap=12, data="more") if self.more_shown else None,
        ]

    def _hand(self, hand: Hand, label: str, cards: int, most: int) -> ft.Control:
        typed = self.draft.typed_hands.get(hand, Number(str(cards))).typed
        return stepped_field(label, typed, partial(self.draft.use_hand, hand), 1, most)

    def _picture(self, chosen: RuleSet, fits: int) -> ft.Control:
        hands, fixed = self.owner.hands(chosen), self.owner.fixed_rounds
        shown = schedule_picture(hands, muted=range(1, fixed + 1), height=40)
        limit = deck_limit_line(self.owner.players, fits) if max(hands) == fits < MAX_HAND else ""
        words = " ".join(
            filter(None, [limit, _("The grey rounds have begun, and stay as they are.") if fixed else ""])
        )
        return card(
            column(
                shown, note(rounds_summary(hands), 14, theme.INK), note(words, 13) if words else None, gap=3
            ),
            padding=10,
        )

    def _more(self, low: int, top: int, fits: int) -> list[ft.Control | None]:
        draft, plan = self.draft, self.draft.shape
        own = toggle(_("Type our own list of rounds"), plan.shape == "custom", self._use_own_list)
        singled_out: list[ft.Control | None] = []
        if not self.owner.is_under_way:
            singled_out = [
                self._second_deck(fits),
                self._numbers(
                    _("Rounds with no trump"), draft.no_trump, lambda typed: draft.set(no_trump=typed)
                ),
                self._numbers(
                    _("Rounds that count double"), draft.doubled, lambda typed: draft.set(doubled=typed)
                ),
            ]
        if plan.shape == "custom":
            return [own, *singled_out]
        ways = [(turn, _(words)) for turn, words in _TURNS.items()]
        middle = _("How often is the round in the middle played?")
        return [
            own,
            self._hand("smallest", _("Fewest cards each"), low, top),
            toggle(
                _("Change by two cards each round"),
                plan.step == 2,
                lambda on: draft.reshape(step=2 if on else 1),
                _("This makes a shorter game"),
            ),
            labelled(middle, choices(ways, plan.turn, lambda turn: draft.reshape(turn=turn)))
            if plan.shape in ("down_up", "up_down")
            else None,
            toggle(
                _("Repeat the first and last rounds"),
                plan.ends == "per_player",
                lambda on: draft.reshape(ends="per_player" if on else "once"),
                _("Once for each player, so that everyone deals them"),
            ),
            *singled_out,
        ]

    def _use_own_list(self, on: bool) -> None:
        draft = self.draft
        if on:
            self._last_shape = draft.shape.shape
            with suppress(Refusal):
                hands = self.owner.hands(self.chosen())[self.owner.fixed_rounds :]
                draft.custom = draft.custom or ", ".join(map(str, hands))
        draft.reshape(shape="custom" if on else self._last_shape)

    def _numbers(self, label: str, typed: str, change: Callable[[str], object]) -> ft.Control:
        hint = note(_("Type their numbers, such as 7, 13."))
        try:
            plan = self.draft.plan()
            _check_rounds(
                typed, len(self.owner.hands(self.draft.base.but(rules=self.draft.rules(), schedule=plan)))
            )
        except Refusal as refusal:
            if refusal.code == "no_such_round":
                hint = note(explain(refusal), color=theme.MISSED)
        return column(field(label, typed, change), hint, gap=4, data=(label,))

    def _second_deck(self, fits: int) -> ft.Control | None:
        deck = self.draft.deck.value()
        doubled = 80 <= deck <= 2 * _LARGEST_PACK and deck % 2 == 0
        if self.draft.base.cards_each or not (doubled or (fits < MAX_HAND and deck <= _LARGEST_PACK)):
            return None
        detail = ngettext(
            "{deck} cards are enough for {count} card each",
            "{deck} cards are enough for {count} cards each",
            fits,
            deck=deck,
        )
        other = Number(str(deck // 2 if doubled else deck * 2))
        return toggle(_("Use a second deck"), doubled, lambda _on: self.draft.set(deck=other), detail)


def _check_rounds(typed: str, rounds: int) -> None:
    for number in whole_numbers(typed):
        if not 1 <= number <= rounds:
            raise Refusal("no_such_round", round=number)

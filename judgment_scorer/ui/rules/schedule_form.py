"""Choosing the schedule, with its picture."""

from contextlib import suppress

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.schedule import Shape, largest_hand
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import choices, setting, stepper, toggle
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import card, column, labelled, problem
from judgment_scorer.ui.kit.pictures import schedule_picture
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import schedule_line

_SHAPES: dict[Shape, str] = {
    "down_up": "Down and up",
    "down": "Down",
    "up": "Up",
    "up_down": "Up and down",
    "custom": "Custom",
}
_TURNS = {"once": "Once", "twice": "Twice", "per_player": "Once per player"}


def hands_of(draft: RulesDraft, players: int) -> tuple[int, ...]:
    return draft.plan().hands(deck_size=draft.deck.value("The deck size"), players=players)


def schedule_form(draft: RulesDraft, players: int, *, in_full: bool) -> ft.Control:
    plan = draft.shape

    def reshape(shape: Shape) -> None:
        if shape == "custom" and not draft.custom:
            with suppress(Refusal):
                draft.custom = ", ".join(map(str, hands_of(draft, players)))
        draft.reshape(shape=shape)

    options: list[ft.Control] = []
    try:
        hands = hands_of(draft, players)
        shown = schedule_picture(hands, no_trump=draft.plan().no_trump)
        picture: ft.Control = card(column(shown, note(schedule_line(hands), 14, theme.INK)), padding=12)
    except Refusal as refusal:
        picture = problem(explain(refusal))
    if plan.shape == "custom":
        options.append(
            field("Cards in each round", draft.custom, lambda typed: draft.set(custom=typed), key="custom")
        )
    else:
        with suppress(Refusal):
            options += _hand_options(draft, players, in_full=in_full)
    if in_full:
        options.append(
            field(
                "Rounds with no trump, such as 7, 13",
                draft.no_trump,
                lambda typed: draft.set(no_trump=typed),
                key="nt",
            )
        )
    return column(choices(_SHAPES.items(), plan.shape, reshape), ft.Container(picture), *options, gap=10)


def _hand_options(draft: RulesDraft, players: int, *, in_full: bool) -> list[ft.Control]:
    plan, deck = draft.shape, draft.deck.value("The deck size")
    top, fits = plan.top(deck_size=deck, players=players), largest_hand(deck_size=deck, players=players)
    largest = stepper("largest hand", top, 1, fits, lambda n: draft.reshape(largest=n, otherwise=None))
    options: list[ft.Control] = [setting("Largest hand", largest)]
    if in_full:
        smallest = stepper(
            "smallest hand", min(plan.smallest, top), 1, top, lambda n: draft.reshape(smallest=n)
        )
        options += [
            setting("Smallest hand", smallest),
            toggle("Steps of two", plan.step == 2, lambda on: draft.reshape(step=2 if on else 1)),
        ]
        if plan.shape in ("down_up", "up_down"):
            turns = choices(_TURNS.items(), plan.turn, lambda turn: draft.reshape(turn=turn))
            options.append(labelled("Play the turning round", turns))
    return options

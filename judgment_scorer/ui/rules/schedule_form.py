"""Choosing the schedule, with its picture."""

from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.schedule import Shape, largest_hand
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import choices, icon_button, toggle
from judgment_scorer.ui.kit.fields import Number, field
from judgment_scorer.ui.kit.layout import card, column, labelled, problem, row
from judgment_scorer.ui.kit.pictures import schedule_picture
from judgment_scorer.ui.kit.text import CENTER, note
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.ui.rules.rules_draft import Hand, RulesDraft
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import schedule_line
from judgment_scorer.wording.language import N_, _, ngettext

_SHAPES: dict[Shape, str] = {
    "down_up": N_("Down and up"),
    "down": N_("Down"),
    "up": N_("Up"),
    "up_down": N_("Up and down"),
    "custom": N_("Our own list"),
}
_TURNS = {"once": N_("Once"), "twice": N_("Twice"), "per_player": N_("Once per player")}
_HANDS: dict[Hand, tuple[str, str, str]] = {
    "largest": (N_("Largest hand"), N_("Lower largest hand"), N_("Raise largest hand")),
    "smallest": (N_("Smallest hand"), N_("Lower smallest hand"), N_("Raise smallest hand")),
}
_LARGEST_PACK = 64
"""More cards than this are taken to be two decks."""


def hands_of(draft: RulesDraft, players: int) -> tuple[int, ...]:
    return draft.plan().hands(deck_size=draft.deck_for(players), players=players)


def schedule_form(draft: RulesDraft, players: int) -> ft.Control:
    no_trump = column(
        field(_("Rounds with no trump"), draft.no_trump, lambda typed: draft.set(no_trump=typed)),
        note(_("Type their numbers, such as 7, 13.")),
        gap=4,
        data="no trump",
    )
    return column(hands_form(draft, players), _second_deck(draft, players), no_trump, gap=14)


def hands_form(draft: RulesDraft, players: int) -> ft.Control:
    def reshape(shape: Shape) -> None:
        if shape == "custom" and not draft.custom:
            with suppress(Refusal):
                draft.custom = ", ".join(map(str, hands_of(draft, players)))
        draft.reshape(shape=shape)

    shape = draft.shape.shape
    shapes = choices([(key, _(words)) for key, words in _SHAPES.items()], shape, reshape)
    custom = field(_("Cards in each round"), draft.custom, lambda typed: draft.set(custom=typed))
    return column(
        labelled(_("How the number of cards changes each round"), shapes),
        *([custom] if shape == "custom" else _hand_options(draft, players)),
        ft.Container(_picture(draft, players), data="picture"),
        gap=14,
    )


def _picture(draft: RulesDraft, players: int) -> ft.Control:
    try:
        hands = hands_of(draft, players)
    except Refusal as refusal:
        return problem(explain(refusal))
    shown = schedule_picture(hands, no_trump=draft.plan().no_trump)
    return card(column(shown, note(schedule_line(hands), 14, theme.INK)), padding=12)


def _hand_options(draft: RulesDraft, players: int) -> list[ft.Control]:
    plan = draft.shape
    top = fits = None
    with suppress(Refusal):  # The picture says what is wrong, and the fields stay so that it can be mended.
        fits = largest_hand(deck_size=draft.deck_for(players), players=players)
        top = plan.top(deck_size=draft.deck_for(players), players=players)
        plan = draft.plan()
        top = plan.top(deck_size=draft.deck_for(players), players=players)
    options = [_hand_size(draft, "largest", top, fits)]
    options += [
        _hand_size(draft, "smallest", top and min(plan.smallest, top), top),
        toggle(
            _("Steps of two"),
            plan.step == 2,
            lambda on: draft.reshape(step=2 if on else 1),
            _("Skip every other hand size, for a shorter game"),
        ),
    ]
    if plan.shape in ("down_up", "up_down"):
        ways = [(turn, _(words)) for turn, words in _TURNS.items()]
        turns = choices(ways, plan.turn, lambda turn: draft.reshape(turn=turn))
        label = _("Play the smallest hand") if plan.shape == "down_up" else _("Play the largest hand")
        options.append(labelled(label, turns))
    options.append(
        toggle(
            _("First and last hands once per player"),
            plan.ends == "per_player",
            lambda on: draft.reshape(ends="per_player" if on else "once"),
            _("So that everyone deals them"),
        )
    )
    return options


def _hand_size(draft: RulesDraft, hand: Hand, cards: int | None, most: int | None) -> ft.Control:
    label, lower, higher = map(_, _HANDS[hand])

    def step(icon: ft.IconData, name: str, by: int) -> ft.Control:
        to = (cards or 0) + by
        action = partial(draft.use_hand, hand, str(to)) if cards and most and 1 <= to <= most else None
        return icon_button(icon, name, action, size=50, fill=theme.SUNK, touch=Touch.STEP)

    box = field(
        label,
        draft.typed_hands.get(hand, Number(str(cards or ""))).typed,
        partial(draft.use_hand, hand),
        keyboard_type=ft.KeyboardType.NUMBER,
        text_align=CENTER,
        expand=True,
    )
    return row(
        step(ft.Icons.REMOVE_ROUNDED, lower, -1), box, step(ft.Icons.ADD_ROUNDED, higher, 1), data=hand
    )


def _second_deck(draft: RulesDraft, players: int) -> ft.Control | None:
    """Offered where the deck is what keeps the hands from being larger."""
    if draft.base.cards_each:
        return None
    try:
        deck, plan = draft.deck.value(), draft.plan()
        fits = largest_hand(deck_size=deck, players=players)
    except Refusal:
        return None
    doubled = _LARGEST_PACK < deck <= 2 * _LARGEST_PACK and deck % 2 == 0
    if plan.shape == "custom":
        capped = max(plan.custom, default=0) > fits
    else:
        capped = plan.top(deck_size=2 * deck, players=players) >= fits
    if not (doubled or (capped and fits < MAX_HAND and deck <= _LARGEST_PACK)):
        return None
    detail = ngettext(
        "{deck} cards are enough for {count} card each",
        "{deck} cards are enough for {count} cards each",
        fits,
        deck=deck,
    )
    other = Number(str(deck // 2 if doubled else deck * 2))
    return toggle(_("Use a second deck"), doubled, lambda _on: draft.set(deck=other), detail)

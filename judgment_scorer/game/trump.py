"""Where a round's trump comes from, and Switch Hit."""

from typing import Literal

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import SUITS, HouseRules, Trump
from judgment_scorer.game.table import Switch, Table


def planned_trump(rules: HouseRules, *, round: int, cards: int, players: int) -> Trump | None:
    """The trump that the house rules give a round, or None where the players must enter it."""
    if isinstance(rules.trump, tuple):
        return rules.trump[(round - 1) % len(rules.trump)]
    if rules.trump == "turned" and cards * players == rules.deck_size:
        return "none"
    return None


def first_trump(table: Table, number: int) -> Trump | None:
    """A round's trump before any switch."""
    round = table.round(number)
    if round.trump is not None or number <= table.played:
        return round.trump
    return planned_trump(table.rules, round=number, cards=round.cards, players=len(table.in_play))


def current_trump(first: Trump | None, switches: tuple[Switch, ...]) -> Trump | None:
    return switches[-1].to if switches else first


SwitchBar = Literal["switch_off", "switch_unknown_trump", "switch_no_trump_round"]


def why_no_switch(rules: HouseRules, showing: Trump | None) -> SwitchBar | None:
    """Why a round cannot be switched, or None when it can."""
    if not rules.switch_hit:
        return "switch_off"
    if showing is None:
        return "switch_unknown_trump"
    return "switch_no_trump_round" if showing == "none" else None


def switch_targets(showing: Trump | None) -> tuple[Trump, ...]:
    return tuple(suit for suit in SUITS if suit != showing)


def check_switch(table: Table, number: int, switch: Switch, *, showing: Trump | None) -> None:
    name = table.name(switch.by)
    if bar := why_no_switch(table.rules, showing):
        raise Refusal(bar, round=number, name=name)
    if switch.to not in switch_targets(showing):
        code = "switch_to_no_trump" if switch.to == "none" else "switch_same_suit"
        raise Refusal(code, round=number, name=name, suit=switch.to)
    if number <= table.played and switch.by not in table.players_in(number):
        raise Refusal("player_out", round=number, name=name)

"""The ways in which a finished game can go on."""

from typing import NamedTuple

from judgment_scorer.game.limits import MAX_ROUNDS
from judgment_scorer.game.schedule import largest_hand
from judgment_scorer.game.table import Table


class WaysOn(NamedTuple):
    down: tuple[int, ...]
    """Back down through the game's own hand sizes, from the last one played. Empty where there is no way."""
    up: tuple[int, ...]
    most_rounds: int
    most_cards: int


def ways_on(table: Table) -> WaysOn:
    fits = largest_hand(deck_size=table.rules.deck_size, players=len(table.in_play))
    last, room = table.rounds[table.played - 1].cards, MAX_ROUNDS - table.played
    sizes = {round.cards for round in table.rounds}
    dealt = sorted(cards for cards in (sizes if len(sizes) > 1 else range(1, last)) if cards <= fits)
    return WaysOn(
        down=tuple(cards for cards in reversed(dealt) if cards < last)[:room],
        up=tuple(cards for cards in dealt if cards > last)[:room],
        most_rounds=room,
        most_cards=fits,
    )

"""The ways to add rounds to a finished game."""

from typing import NamedTuple

from judgment_scorer.game.limits import MAX_ROUNDS
from judgment_scorer.game.schedule import largest_hand
from judgment_scorer.game.table import Table


class Continuations(NamedTuple):
    down: tuple[int, ...]
    """The game's own numbers of cards, going down from the last round played. Empty if there are none."""
    up: tuple[int, ...]
    most_rounds: int
    most_cards: int


def continuations(table: Table) -> Continuations:
    fits = largest_hand(deck_size=table.rules.deck_size, players=len(table.in_play))
    last, room = table.rounds[table.played - 1].cards, MAX_ROUNDS - table.played
    sizes = {round.cards for round in table.rounds}
    dealt = sorted(cards for cards in (sizes if len(sizes) > 1 else range(1, last)) if cards <= fits)
    return Continuations(
        down=tuple(cards for cards in reversed(dealt) if cards < last)[:room],
        up=tuple(cards for cards in dealt if cards > last)[:room],
        most_rounds=room,
        most_cards=fits,
    )

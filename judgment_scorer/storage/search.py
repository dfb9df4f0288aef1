"""Finding a game by what someone types."""

from collections.abc import Callable

from judgment_scorer.game.names import name_key
from judgment_scorer.game.summary import Summary
from judgment_scorer.storage.roster import Roster
from judgment_scorer.wording.formats import long_date


def matcher(search: str, roster: Roster) -> Callable[[Summary], bool]:
    """Whether a game has every word of the search in a name, its title, its note or its date."""
    words = name_key(search).split()

    def matches(game: Summary) -> bool:
        parts = [game.title, game.note]
        for player in game.players:
            parts += [player.name, roster.identify(player.person, player.name)[1]]
        if game.date:
            parts += [game.date.isoformat(), long_date(game.date), f"{game.date:%d/%m/%Y %d.%m.%Y}"]
        text = name_key(" ".join(parts))
        tokens = text.split()
        # "6" should find the sixth of a month, and not every game of 2026.
        return all(word in tokens if word.isdigit() else word in text for word in words)

    return matches if words else lambda _game: True

"""The games that the same people played one after another in an evening."""

import datetime
from collections import Counter

from judgment_scorer.game.summary import Summary
from judgment_scorer.storage.history import History
from judgment_scorer.storage.saved_game import started_at

_LONGEST_GAME = datetime.timedelta(hours=5)


async def evening_wins(history: History, id: str) -> tuple[tuple[str, int], ...]:
    """Each winner's name and wins, up to and with this game, the most first. Empty for a game on its own."""
    games: list[Summary] = []
    later = started_at(id)
    for other in await history.ids() if later else ():
        if other > id or later is None or (began := started_at(other)) is None:
            continue
        if later - began > _LONGEST_GAME:
            break
        entry = await history.entry(other)
        if (
            entry
            and entry.summary.finished
            and (_people(entry.summary) == _people(games[0]) if games else other == id)
        ):
            games.append(entry.summary)
            later = began
    if len(games) < 2:
        return ()
    wins = Counter(player.person for game in games for player in game.players if player.place == 1)
    names = {player.person: player.name for player in games[0].players}
    return tuple((names[person], count) for person, count in wins.most_common())


def _people(game: Summary) -> set[str | None]:
    return {player.person for player in game.players}

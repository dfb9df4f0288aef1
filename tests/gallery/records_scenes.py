"""Scenes of putting the records right."""

import datetime

from tests.gallery.staging import Scene, Type
from tests.games import play_out, start
from tests.saving import keep_at_once


async def doubled(library, names):
    game = start(names, (3, 2, 1), date=datetime.date(2026, 4, 3))
    saved = await keep_at_once(library, play_out(game, 1))
    await library.add([play_out(game, 2, rounds=2).table.but(id=saved.id)])


async def deleted(library, names):
    game = await keep_at_once(
        library, play_out(start([*names[:2], "Visitor"], date=datetime.date(2026, 4, 3)))
    )
    await library.delete(game.id)


SCENES = [
    Scene("history-doubled", route="/history", prepare=doubled, taps=["1 game has more than one copy"]),
    Scene(
        "history-dating",
        route="/history",
        taps=["More for", "Title, date and note", Type("Date", "5/6/2026")],
    ),
    Scene("deleted", route="/history/deleted", prepare=deleted),
    Scene("player-in-no-game", route="/players", prepare=deleted, taps=["Visitor"]),
]

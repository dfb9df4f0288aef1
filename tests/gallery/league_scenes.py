"""Scenes of groups and the league."""

import datetime

from tests.gallery.staging import Scene, Type
from tests.games import play_out, start

CLUB = "Thursday club"


async def club(library, names):
    """Six evenings, and a guest at the last."""
    tables = [
        play_out(
            start([*names, *["Guest"] * (week == 5)], (5, 4, 3), date=datetime.date(2026, 4, 2 + 4 * week)),
            week,
        ).table
        for week in range(6)
    ]
    await library.add([table.but(group=CLUB) for table in tables])


def scene(name, route, **more):
    return Scene(name, route=route, prepare=club, host={"language": "en"}, **more)


SCENES = [
    scene("home-with-a-group", "/"),
    scene("club-night", "/", taps=["New game for"]),
    scene("league", "/league", taps=["Sort by Beat"]),
    scene("league-records", "/league", taps=["Sort by Rating"], scroll=700),
    scene("league-share", "/league", taps=["Share"]),
    scene("league-season", "/league", taps=["Showing:", "Other dates", Type("First day", "1 April 2026")]),
    scene("history-ticking", "/history", taps=["More for", "Put in a group"]),
    scene("history-grouping", "/history", taps=["More for", "Put in a group", "Put 1 game in a group"]),
]

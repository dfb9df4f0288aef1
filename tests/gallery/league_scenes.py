"""Scenes of groups and the league."""

import datetime
import random

from judgment_scorer.game.league import Ranking
from judgment_scorer.storage.groups import Group
from tests.gallery.staging import Scene, Type
from tests.games import NAMES, play_out, start

CLUB = "Thursday club"
KEY = Group.model_construct(name=CLUB).key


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


async def big_night(library, names):
    """Two weeks of four tables. Tonight's last table is still playing."""
    people, today = [*names, *(f"{name} {n}" for n in (2, 3) for name in NAMES)][:24], datetime.date.today()
    for week in (1, 0):
        random.Random(week).shuffle(people)
        for number in range(4):
            game = start(people[number::4], (5, 4, 3), date=today - datetime.timedelta(weeks=week))
            table = play_out(game, week + number, rounds=1 if (week, number) == (0, 3) else None).table
            await library.start(table.but(title=f"Table {number + 1}", group=CLUB))
    await library.groups.change(lambda old: old.changed(KEY, ranking=Ranking(by="points")))


async def undated(library, names):
    await club(library, names)
    await library.add([play_out(start(names), seed).table.but(group=CLUB) for seed in (7, 8)])


def scene(name, route, prepare=club, **more):
    return Scene(name, route=route, prepare=prepare, host={"language": "en"}, **more)


PAGE = f"/groups/{KEY}"
SETTINGS = f"{PAGE}/settings"
TWO_TABLES = ["{0}", "{1}", "{2}", "{3}", "Raise Number of tables"]

SCENES = [
    scene("home-with-a-group", "/"),
    scene("club", PAGE),
    scene("club-at-night", PAGE, big_night, scroll=330),
    scene("club-picture", PAGE, big_night, taps=["All time", "Share", "Picture of"]),
    scene("club-tonight", f"{PAGE}/tonight", taps=TWO_TABLES),
    scene("club-started", f"{PAGE}/tonight", taps=[*TWO_TABLES, "Start"]),
    scene("club-table", f"{PAGE}/tonight", taps=[*TWO_TABLES, "Start", "Tonight: Table 1"]),
    scene("club-paper", PAGE, taps=["Add a game played on paper"]),
    scene("club-dates", PAGE, undated, taps=["2 games have no date"]),
    scene("club-settings", SETTINGS),
    scene("club-name", SETTINGS, taps=["Name"]),
    scene("club-points", SETTINGS, taps=["Points for places", "Change the points"]),
    scene("club-game", SETTINGS, taps=["Game"]),
    scene("league", "/league", scroll=300),
    scene("league-share", "/league", taps=["Share"]),
    scene("league-season", "/league", taps=["Showing:", "Other dates", Type("First day", "1 April 2026")]),
    scene("history-ticking", "/history", taps=["More for", "Put in a group"]),
    scene("history-grouping", "/history", taps=["More for", "Put in a group", "Put 1 game in a group"]),
]

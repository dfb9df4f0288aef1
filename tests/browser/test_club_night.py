"""A club's night, with one table scored on a second device."""

import re
from pathlib import Path

from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.game.schedule import SchedulePlan
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.browser.scoring import choose, fill
from tests.gallery.league_scenes import CLUB, KEY, club
from tests.games import NAMES
from tests.saving import run

ONE_ROUND = RuleSet(
    key="",
    rules=HouseRules(trump=("hearts",), hook_from=None),
    schedule=SchedulePlan(shape="custom", custom=(1,)),
)


def score(app, players):
    for bid in [1, *[0] * (players - 1)]:
        app.tap(f"Bid {bid}")
    app.tap("Enter results")
    app.tap("Score round")
    app.wait_for("wins")


def link_in(app):
    app.tap("Copy")
    link = app.page.evaluate("navigator.clipboard.readText()")
    app.tap("The other phone has it now")
    return link.partition("#")[2]


def test_nine_people_at_two_tables(serve, open_app, tmp_path):
    async def set_up():
        for folder in ("data", "other"):
            settings = Library(FileStore(tmp_path / folder)).settings
            await settings.change(lambda old: old.but(phone_app="https://example.org/"))
        await club(library, NAMES[:8])
        await library.groups.change(lambda old: old.changed(KEY, rules=ONE_ROUND))

    library = Library(FileStore(tmp_path / "data"))
    run(set_up())
    here, there, clipboard = (
        serve(),
        serve(data_dir=tmp_path / "other"),
        ["clipboard-read", "clipboard-write"],
    )
    app = open_app(here.url, permissions=clipboard)
    choose(app, CLUB, "Start tonight’s games", *NAMES[:8])
    fill(app, "Someone new", "Omar")
    choose(app, "Add", "Start", "Move Table 2 to another phone")
    phone = open_app(there.url + link_in(app), permissions=clipboard)
    phone.tap("Carry on scoring here")
    score(phone, 4)
    choose(phone, "Game menu", "Move to another phone")
    back = link_in(phone)
    choose(app, re.compile("^Tonight: Table 1"))
    score(app, 5)
    app.goto(here.url + back).tap("Save")
    choose(app, "Home", CLUB)
    app.tap("Share")
    app.tap(re.compile("^Picture of"), settle=False)
    with app.page.expect_download() as started:
        app.tap("Save")
    assert int.from_bytes(Path(started.value.path()).read_bytes()[16:20]) == 1080
    league = run(Library(FileStore(tmp_path / "data")).history.league())
    assert league.games == 8 and {each.name: each.games for each in league.standings} == {
        **dict.fromkeys(NAMES[:8], 7),
        "Omar": 1,
        "Guest": 1,
    }

"""Groups, seasons and the league, on the screens."""

import datetime
import re

from judgment_scorer.game import events as ev
from judgment_scorer.game.league import Ranking
from judgment_scorer.game.scope import Scope
from judgment_scorer.sheets.exports import summary_text
from judgment_scorer.sheets.exports.card import card_of
from judgment_scorer.sheets.exports.drawing import Text
from judgment_scorer.sheets.exports.league_picture import league_drawing
from judgment_scorer.sheets.link import read_link, write_link
from judgment_scorer.storage.backup import make_backup, restore_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.gallery.league_scenes import CLUB, KEY, PAGE, big_night, club
from tests.games import NAMES, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


def names_down(app):
    return re.findall(r"^\d+\. (\w+),", app.text(), re.MULTILINE)


async def groups_of(library):
    return [entry.summary.group async for entry in library.history.entries()]


@awaited
async def test_a_groups_page_players_and_the_league_agree_on_its_ranking(library):
    await club(library, NAMES[:4])
    await keep(library, play_out(start(["Nani", "Zed"])))
    app = await Headless.open(library)
    await app.tap(CLUB)
    await app.wait_for("Not enough games to be ranked\nGuest")
    await app.tap("Group settings", "Points for places", "Change the points")
    await app.type("Points", "1, 9")
    await app.tap("Save", "Back")
    await app.wait_for("League points")
    league = await library.history.league(Scope(CLUB), None, Ranking(by="points", points=(1, 9)))
    order = [each.name for each in league.standings]
    assert names_down(app) == order and "Rating" not in app.text()
    await app.tap(re.compile(rf"^1\. {order[0]}"))
    await app.wait_for("Average score")
    await app.tap("Close", "Past games")
    for route in ("/players", "/league"):  # In a new window, which remembers the group.
        other = await Headless.open(library, route)
        await other.wait_for("League points")
        assert (names_down(other) or re.findall(r"(\w+)\n\d\w\w · ", other.text())) == order
    await other.tap(re.compile("^Highest score"))
    sheets = [(await library.open(id)).sheet for id in await library.history.ids()]
    assert max(other.page.data.screen.sheet.totals) == max(max(s.totals) for s in sheets if s.group)


@awaited
async def test_history_and_records_are_narrowed_together(library):
    await club(library, NAMES[:3])
    await keep(library, play_out(start(["Nani", "Asha"], date=datetime.date.today())))
    app = await Headless.open(library, "/players")
    await app.wait_for("Nani")
    await app.tap("Showing: All time", CLUB, "Other dates")
    await app.type("First day", "2026-04-10")
    await app.type("Last day", "14 April 2026")
    await app.tap("Show these games")
    await app.wait_for("· 2 games")
    assert "Nani" not in app.text()
    await app.tap("Back", "History")
    assert len(re.findall("More for", app.text())) == 2
    await app.tap(re.compile("^Showing"), "All games", "This month", "Show these games")
    await app.wait_for("Nani")


@awaited
async def test_several_games_are_put_in_a_group_and_taken_out_again(library):
    for names in (["Asha", "Ben"], ["Asha", "Dev"], ["Yan", "Zoë"]):
        await keep(library, play_out(start(names)))
    app = await Headless.open(library, "/history")
    await app.tap(re.compile("^More for"), "Put in a group", re.compile("Dev"), "Put 2 games in a group")
    await app.type("A new group’s name", " Club ")
    await app.tap("Use the new group")
    await app.wait_for("2 games are now in Club.")
    assert await groups_of(library) == ["Club", "Club", ""]
    await app.tap(re.compile("^More for"), "Put in a group", "Tick them all")
    await app.wait_for("Put 3 games")
    await app.tap("Put 3 games in a group", "No group")
    await app.wait_for("in no group")
    assert await groups_of(library) == ["", "", ""]


@awaited
async def test_an_import_is_put_in_a_group(library):
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    await app.type(
        "Or paste cells or a link",
        '{"players": ["A", "B"], "rounds": [{"cards": 1, "bids": [1, 1], "tricks": [1, 0]}]}',
    )
    await app.tap("Read what is pasted")
    await app.wait_for("Put them in a group")
    await app.tap("Put them in a group")
    await app.type("A new group’s name", "Club")
    await app.tap("Use the new group", "Save 1 game")
    await app.wait_for("The new games are in the group Club.")
    assert await groups_of(library) == ["Club"]


@awaited
async def test_a_groups_game_starts_with_its_rules_on_a_restored_phone_too(library, tmp_path):
    game = play_out(start(["Dev", "Asha", "Ben"], (3, 2, 1), scoring="wizard", hook_from=None))
    await library.add([game.table.but(group=CLUB)])
    await keep(library, play_out(start(["Nani", "Zed"])))
    await restore_backup(phone := Library(FileStore(tmp_path / "phone")), await make_backup(library))
    app = await Headless.open(phone)
    await app.tap(CLUB, "Start tonight’s games", "Set up just one game", "Start")
    sheet = app.page.data.screen.sheet
    assert app.button("Bid 0") and (sheet.group, sheet.players, sheet.rules) == (
        CLUB,
        game.sheet.players,
        game.sheet.rules,
    )
    assert [row.cards for row in sheet.rows] == [3, 2, 1]
    await app.tap("Home", "New game", "Add Nani to the game", "Start")
    assert app.page.data.screen.sheet.group == ""


@awaited
async def test_someone_with_no_group_meets_none(library):
    await keep(library, play_out(start()))
    seen = ""
    for route in ("/", "/new", "/history", "/players", "/league"):
        app = await Headless.open(library, route)
        await app.wait_for("Asha")
        seen += app.text()
    await app.tap("Showing: All time")
    assert "group" not in (seen + app.text()).lower()


@awaited
async def test_nine_people_get_two_titled_tables_and_one_tap_switches_between_them(library):
    await club(library, NAMES[:8])
    app = await Headless.open(library, PAGE)
    await app.tap("Start tonight’s games", *NAMES[:8])
    await app.type("Someone new", "Omar")
    await app.tap("Add", "Shuffle the players", "Start")
    await app.wait_for("Tonight: Table 2")
    one, two = [(await library.open(id)).sheet for id in (await library.history.ids())[1::-1]]
    assert (one.title, two.title, len(one.players), len(two.players)) == ("Table 1", "Table 2", 5, 4)
    assert {*one.players, *two.players} == {*NAMES[:8], "Omar"}
    assert CLUB in summary_text(one) and CLUB in card_of(one).facts
    await app.tap(re.compile("^Tonight: Table 1"), "Bid 1", "Table 2")
    assert app.page.data.screen.sheet.title == "Table 2"
    await app.tap("Table 1")
    assert app.page.data.screen.sheet.turn.has_bids


@awaited
async def test_a_groups_rules_are_those_of_most_of_its_games_and_no_later_game_changes_them(library):
    tables = [
        play_out(start(3, scoring="wizard" if seed else "standard"), seed).table for seed in (1, 2, 3, 0)
    ]
    added = await library.add(
        [table.but(date=datetime.date(2026, 3, n)) for n, table in enumerate(tables, 1)]
    )
    await library.put_in_group([game.id for game in added], CLUB)
    await library.start(start(3, scoring="penalty").table.but(group=CLUB))
    app = await Headless.open(library, "/new")
    await app.tap("Add Asha to the game", "Add Ben to the game", CLUB, "Start")
    assert app.page.data.screen.sheet.rules.scoring == "wizard"
    app = await Headless.open(library, f"{PAGE}/settings")
    await app.tap("Game", "Pocha", "Use these rules")
    assert (await library.groups.get()).named(CLUB).rules.rules.scoring == "pocha"


@awaited
async def test_a_renamed_group_keeps_a_game_that_arrives_under_its_old_name_and_can_be_removed(library):
    await club(library, NAMES[:3])
    app = await Headless.open(library, f"{PAGE}/settings")
    await app.tap("Name")
    await app.type("Name", "Fridays")
    await app.tap("Save")
    await app.wait_for("Fridays")
    late = play_out(start(["Yan", "Zoë"])).apply(ev.Describe(title="", note="", group=CLUB))
    await library.add([read_link(write_link(late, "example.org"))])
    assert await groups_of(library) == ["Fridays"] * 7
    assert [group.name for group in (await library.groups.get()).groups] == ["Fridays"]
    await app.tap("Remove this group", "Remove")
    await app.wait_for("New game")
    assert await groups_of(library) == [""] * 7 and "Fridays" not in app.text()


@awaited
async def test_a_groups_settings_travel_in_a_backup(library, tmp_path):
    await club(library, NAMES[:3])
    await restore_backup(phone := Library(FileStore(tmp_path / "phone")), await make_backup(library))
    await library.groups.change(lambda old: old.changed(KEY, ranking=Ranking(by="wins")))
    await library.rename_group(KEY, "Fridays")
    older = await make_backup(phone)
    for receiver, backup in ((phone, await make_backup(library)), (library, older)):
        await restore_backup(receiver, backup)
        [group] = (await receiver.groups.get()).groups
        assert (group.name, group.ranking.by, await groups_of(receiver)) == (
            "Fridays",
            "wins",
            ["Fridays"] * 6,
        )


@awaited
async def test_a_game_on_paper_counts_and_the_season_is_remembered(library):
    await club(library, NAMES[:3])
    app = await Headless.open(library, PAGE)
    await app.tap("Add a game played on paper", "Add Asha to the game", "Add Ben to the game")
    await app.type("Date", "5 May 2025")
    await app.type("Total 1", "40")
    await app.tap("Save the game")
    assert "Type the total of Ben" in app.text()
    await app.type("Total 2", "55")
    await app.tap("Save the game")
    await app.wait_for("2025")
    await app.tap("2025")
    again = await Headless.open(library, PAGE)
    await again.wait_for("2025 · 1 game")
    assert names_down(again) == ["Ben", "Asha"]


@awaited
async def test_undated_games_are_warned_of_counted_and_dated_in_one_list(library):
    await club(library, NAMES[:3])
    app = await Headless.open(library, "/history")
    await app.tap("Import")
    links = [write_link(play_out(start(["Yan", name])), "example.org") for name in ("Zoë", "Xavi")]
    await app.type("Or paste cells or a link", " ".join(links))
    await app.tap("Read what is pasted")
    await app.wait_for("2 games have no date")
    assert app.text().index("Put them in a group") < app.text().index("Yan")
    await app.tap("Put them in a group", CLUB, "Save 2 games")
    await app.wait_for("2 games saved")
    app = await Headless.open(library, PAGE)
    await app.wait_for("2026 · 6 games")
    await app.tap("2 games have no date")
    await app.type("Date of game 1", "1 May 2026")
    await app.type("Date of game 2", "8 May 2026")
    await app.tap("Save the dates")
    await app.wait_for("2026 · 8 games")
    assert "no date" not in app.text()


@awaited
async def test_a_search_for_an_old_spelling_finds_all_of_a_merged_players_games(library):
    for seed, name in enumerate(["Catherine", "Kathy"]):
        await keep(library, play_out(start([name, "Ben"]), seed))
    roster = await library.roster.get()
    await library.merge_people(roster.named("Kathy").id, into=roster.named("Catherine").id)
    assert len((await library.history.page(search="kathy")).entries) == 2


@awaited
async def test_the_picture_of_a_night_of_24_players_stays_readable(library):
    await big_night(library, NAMES[:4])
    game = await library.open((await library.history.ids())[0])
    for event in play_out(game.replay).game.events:
        await game.apply(event)
    league = await library.history.latest_league(await library.history.counted(), Scope(CLUB), Ranking())
    drawing = league_drawing(league, night=True)
    texts = [shape for shape in drawing.shapes if isinstance(shape, Text)]
    for standing in league.standings:
        sizes = [text.size for text in texts if text.words.removeprefix("★ ") == standing.name]
        assert len(sizes) == 2 and min(sizes) * drawing.pixel_ratio >= 32
    assert {CLUB, "Table 1", "Table 4"} <= {text.words for text in texts} and len(league.standings) == 24

"""An import never changes who won without saying so."""

import asyncio
import datetime
import json
import time
from itertools import accumulate
from pathlib import Path

import pytest

from judgment_scorer.cli import main
from judgment_scorer.game.formula import MODES, Case, Formula
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.game.table import Player
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.imports import read_games, scoring_called
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.sheets.club_sheets import HEADER, club_rows, game_rows, watched, workbook
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import TOTALS, as_csv, long, one_cell, one_row, two_rows
from tests.sheets.test_spreadsheets import changed, check_is_the_game, read, totals

INPUTS = Path(__file__).parents[1] / "inputs" / "spreadsheets"
FIVES = Formula(made=Case(base=5, per_bid=5), missed=Case(base=-5))
THREE = ["Asha", "Ben", "Carla"]


def games_in(name):
    return read_games((INPUTS / name).read_bytes(), name)


def under(formula):
    return lambda bid, tricks, cards: formula.points(bid=bid, tricks=tricks, cards=cards)


def sums(rows):
    return tuple(sum(row[6] for row in rows[player::4]) for player in range(4))


def running(rows):
    columns = [list(accumulate(row[6] for row in rows[player::4])) for player in range(4)]
    return [[*row[:6], columns[n % 4][n // 4]] for n, row in enumerate(rows)]


@pytest.mark.parametrize(
    ("name", "players", "right", "said"),
    [
        ("totals-under-names", THREE, (23, 33, 32), "Standard"),
        ("latecomer", [*THREE, "Dev"], (20, 30, 35, 50), "Dev has a total of 30"),
        ("emoji-player", ["Asha", "😀", "Ben"], (22, 23, 12), "Standard"),
        ("own-formula", THREE, (10, 15, 20), "5 + 5 × bid"),
        ("french-headings", THREE, (20, 30, 35), "Pocha"),
        ("skipped-round", THREE, (10, 35, 25), "Round 2 (row 5) is empty"),
        ("cards-headed-no", THREE, (22, 31, 32), "Kachuful"),
        ("export-stamp", THREE, (23, 33, 32), "Standard"),
    ],
)
def test_each_kind_of_sheet_gives_its_right_result(name, players, right, said):
    [game] = games_in(f"{name}.csv")
    assert [player.name for player in game.table.players] == players
    assert (totals(game), game.disagreements, game.table.date) == (right, (), None)
    assert said in " ".join(game.notes)


def test_what_is_not_known_is_refused_for_what_it_is():
    assert "that app's CSV" in refusal_of(games_in, "another-app.json")
    assert "No rounds or final totals" in refusal_of(games_in, "points-only.csv")
    assert "No rounds or final totals" in refusal_of(read, workbook([[["Player", "Score"], ["Asha", 3]]]))


def test_each_slip_is_listed_once_with_its_worksheet():
    games = games_in("twelve-worksheets.xlsx")
    assert [len(game.disagreements) for game in games] == [1] * 12
    assert games[11].place == "worksheet “December”, game 12"


def test_a_slip_carried_into_the_running_total_is_listed_once():
    rows = changed(game_rows(1), 9, 6, 77)
    game = read(
        [[*HEADER, "Total"], *([*row, total[6]] for row, total in zip(rows, running(rows), strict=True))]
    )
    assert len(game.disagreements) == 1


@pytest.mark.parametrize(
    "header",
    [
        "राउंड,पत्ते,खिलाड़ी,बोली,हाथ,अंक",
        "રાઉન્ડ,પત્તાં,ખેલાડી,બોલી,હાથ,ગુણ",
        "Ronda,Cartas,Jugador,Apuesta,Bazas,Puntos",
        "Runde,Karten,Spieler,Ansage,Stiche,Punkte",
        "Tour,Cartes,Joueur,Enchère,Levées,Points",
        "Ronde,Kaarten,Speler,Bod,Slagen,Punten",
        "Mano,Carte,Giocatore,Dichiarazione,Prese,Punti",
        "Rodada,Cartas,Jogador,Aposta,Vazas,Pontos",
    ],
)
def test_headings_in_other_languages(header):
    round, cards, _, bid, tricks, _ = words = header.split(",")
    assert read([["Date", *words], *long()[1:]]).scoring_source == "matched"
    names = [f"{name} {word}" for name in ("Asha", "Ben", "Chloé") for word in (bid, tricks)]
    check_is_the_game(read([[round, cards, "Trump", "Dealer", *names], *one_row()[1:]]))


FORMULAS = [
    FIVES,
    Formula(made=Case(base=3, per_bid_squared=2), missed=Case(per_off_squared=-1)),
    Formula(made=Case(base=7, per_bid=3), made_zero=Case(base=5, per_card=1), missed=Case(per_trick=2)),
    Formula(made=Case(per_bid=20), missed=Case(per_off=-7), missed_over=Case(per_trick=1)),
]


@pytest.mark.parametrize("shape", [list, running])
@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_is_fitted_to_points_or_running_totals(formula, shape):
    for seed in range(3):
        rows = game_rows(seed, under(formula))
        game = read([HEADER, *shape(rows)])
        assert (game.table.rules.scoring, totals(game), game.disagreements) == (formula, sums(rows), ())


@pytest.mark.parametrize("scoring", ["standard", "pocha", "kachuful", FIVES])
def test_one_slip_is_never_explained_away(scoring):
    for row in range(1, 53, 3):
        rows = game_rows(row, under(MODES.get(scoring, scoring)))
        game = read([HEADER, *changed(rows, row, 6, rows[row - 1][6] + 5)])
        assert (game.table.rules.scoring, len(game.disagreements)) == (scoring, 1)


def test_saved_rules_come_after_the_modes_and_before_a_formula():
    saved = [HouseRules(name="Plain"), HouseRules(name="Nani's", scoring=FIVES)]
    assert read(long(), saved_rules=saved).table.rules.name == ""
    game = read([HEADER, *game_rows(1, under(FIVES))], saved_rules=saved)
    assert game.table.rules.name == "Nani's" and "Nani's" in game.scoring_note


@pytest.mark.parametrize("shape", [list, running])
def test_points_that_nothing_explains_stand_as_written(shape):
    rows = [[*row[:6], n * n % 17 + 30 * (row[4] == row[5])] for n, row in enumerate(game_rows(2))]
    game = read([HEADER, *shape(rows)])
    assert (game.scoring_source, totals(game), game.disagreements) == ("written", sums(rows), ())
    assert "No known scoring" in " ".join(game.warnings)
    assert totals(read([HEADER, *shape(rows)], scoring="standard")) == sums(game_rows(2))


def test_final_totals_that_nothing_explains_stand_as_written():
    assert totals(read([*one_row(), ["Total", "", "", "", 101, "", 202, "", 57]])) == (101, 202, 57)


def test_the_sheets_figures_can_be_kept_despite_a_slip():
    rows = changed(long(), 6, 6, 40)
    assert totals(read(rows)) == TOTALS
    assert totals(read(rows, as_written=True)) == (33, 53, 33)


@pytest.mark.parametrize("layout", [two_rows, one_cell])
def test_totals_under_the_names_are_checked(layout):
    names, *rest = layout()
    under_names = [{"Asha": 33, "Ben": 24, "Chloé": 33}.get(cell, "") for cell in names]
    game = read([names, under_names, *rest])
    check_is_the_game(game)
    assert game.scoring_source == "matched"


@pytest.mark.parametrize("name", ["😀", "Sam 🐱", "★", "?"])
def test_a_name_may_be_or_end_in_a_symbol(name):
    rows = [[str(cell).replace("Ben", name) for cell in row] for row in one_row()]
    game = read([["Friday"], *rows])
    assert (game.table.players[1].name, totals(game)) == (name, TOTALS)


@pytest.mark.parametrize(
    "rows",
    [
        [[*row, 5 if n else "Dev score"] for n, row in enumerate(one_row())],
        [[*row, 5 if n else "Dev"] for n, row in enumerate(one_cell())],
        [[*row, *([] if n else ["Dev bid", "Dev won"])] for n, row in enumerate(one_row())],
        [*long(), ["", "Total", "", "Asha", "", "", 33], ["", "extra", 1, "Dev", 1, 0, 0]],
    ],
)
def test_whoever_is_not_read_is_named(rows):
    assert "Dev" in " ".join(read(rows).warnings)


@pytest.mark.parametrize(
    ("above", "title", "day"),
    [
        ([["Exported: 2026-06-13"], ["Friday"]], "Friday", None),
        ([["Generated on", "2026-06-13"]], "", None),
        ([["Date:", "2026-06-13"], ["Winner: Ben"]], "", 13),
        ([["Winner", "Ben"], ["Date: 13 June 2026"], ["Title: Cup"]], "Cup", 13),
        ([["```csv"]], "", None),
        ([["Winner takes all: the final"]], "Winner takes all: the final", None),
    ],
)
def test_what_is_a_title(above, title, day):
    table = read([*above, *one_row()]).table
    assert (table.title, table.date) == (title, day and datetime.date(2026, 6, day))


def test_day_or_month_first_can_be_said():
    rows = [["03/06/2026"], *one_row()]
    games = [read(rows, dates=dates) for dates in (None, "dmy", "mdy")]
    assert [game.table.date and game.table.date.month for game in games] == [None, 6, 3]
    assert all(game.date_is_open for game in games) and not read(long()).date_is_open


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["_x0041_", "_x005F_x000D_", "judgment:1/1:x", "judgment:2/1:x"])
def test_names_that_look_like_markup_come_back(name, format):
    table = read(long()).table
    table = table.but(players=(Player(name=name), *table.players[1:]), title=name)
    game = read(export(Replay.of(Game(setup=table)), format).data)
    assert (game.table.players, game.table.title, game.scoring_source) == (table.players, name, "file")


def test_the_command_line_knows_saved_rules_formulas_and_dates(tmp_path, capsys):
    fives = RuleSet(key="", rules=HouseRules(scoring=FIVES))
    settings = Library(FileStore(tmp_path)).settings
    asyncio.run(settings.change(lambda old: old.with_rule_set(fives, name="Nani's")))

    def score(name, *flags):
        assert main(["score", str(INPUTS / name), "--json", "--data-dir", str(tmp_path), *flags]) == 0
        out, err = capsys.readouterr()
        return json.loads(out)["totals"], err

    assert "Nani's" in score("own-formula.csv", "--dates", "dmy")[1]
    for scoring in ("nani's", FIVES.model_dump_json(exclude_defaults=True)):
        assert score("export-stamp.csv", "--scoring", scoring)[0] == [10, 15, 20]
    assert "not valid JSON" in refusal_of(scoring_called, "{made", [])


@pytest.mark.parametrize("saved", [as_csv, lambda rows: workbook([rows])], ids=["csv", "xlsx"])
def test_a_long_sheet_shows_progress_and_lets_other_work_through(saved):
    games, reports, waits = watched(saved(club_rows(200)), time.process_time)
    assert len(games) == 200 and max(waits) < sum(waits) / 2
    assert reports == sorted(reports) and reports[0] < reports[-1]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_an_export_keeps_its_id_and_a_foreign_sheet_has_none(format):
    table = read(long()).table
    assert not table.id
    assert read(export(Replay.of(Game(setup=table.but(id="abc123"))), format).data).table.id == "abc123"

import datetime
import io
import random
import zipfile
from functools import cache

import pytest

from judgment_scorer import Game, Refusal, explain, score
from judgment_scorer.game.formula import MODES
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.imports import read_games
from tests.games import random_game
from tests.sheets.big_games import long_game
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import (
    LAYOUTS,
    NAMES,
    ROUNDS,
    TOTALS,
    as_csv,
    as_xlsx,
    bid_and_score,
    long,
    one_cell,
    one_row,
    two_rows,
)

RESULTS = [(cards, tuple(bids), tuple(tricks)) for cards, _, _, bids, tricks in ROUNDS]


def read(rows, **options):
    [game] = read_games(rows if isinstance(rows, bytes) else as_csv(rows), "sheet", **options)
    return game


def totals(game):
    return score(Game(setup=game.table)).totals


def check_is_the_game(game):
    assert [player.name.title() for player in game.table.players] == NAMES
    assert [(round.cards, round.bids, round.tricks) for round in game.table.rounds] == RESULTS
    assert (totals(game), game.disagreements) == (TOTALS, ())


def changed(rows, row, column, value):
    rows[row - 1][column] = value
    return rows


def without(rows, *columns):
    return [[cell for index, cell in enumerate(row) if index not in columns] for row in rows]


def formula(mode):
    return lambda bid, tricks: MODES[mode].points(bid=bid, tricks=tricks, cards=0)


SAVINGS = {
    "csv": as_csv,
    "semicolons": lambda rows: b"sep=;\r\n" + as_csv(rows, ";", "cp1252"),
    "pasted": lambda rows: as_csv(rows, "\t"),
    "utf-16": lambda rows: as_csv(rows, "\t", "utf-16"),
    "old mac": lambda rows: as_csv(rows, encoding="mac_roman").replace(b"\r\n", b"\r"),
    "xlsx": as_xlsx,
    "title": lambda rows: as_csv([["Friday night, at ours"], [], *rows, [], ["Kept by Ben"]]),
    "empty rows": lambda rows: as_csv([each for row in rows for each in (row, [""] * len(row))]),
    "capitals": lambda rows: as_csv([[f" {cell} ".upper() for cell in row] for row in rows]),
    "extra columns": lambda rows: as_csv(
        [["", *row, "Notes" if i == 0 else ""] for i, row in enumerate(rows)]
    ),
    "decimals": lambda rows: as_csv(
        [[f"{c},0" if isinstance(c, int) else c for c in row] for row in rows], ";"
    ),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_however_it_is_saved(layout, saving):
    named = "mac-roman" if saving == "old mac" else None  # chardet takes its é for a Windows ž.
    check_is_the_game(read(SAVINGS[saving](layout()), encoding=named))


def _centred():
    rows = two_rows()
    return [["", *rows[0][:-1]], *rows[1:]]


def _words_over_names():
    header = [["", "", "Bids", "", "", "Tricks", "", ""], ["Round", "Cards", *NAMES, *NAMES]]
    return header + [[n, cards, *bids, *tricks] for n, (cards, bids, tricks) in enumerate(RESULTS, 1)]


SHAPES = {
    "by player": [long()[0], *sorted(long()[1:], key=lambda row: row[3])],
    "newest first": [long()[0], *sorted(long()[1:], key=lambda row: -row[1])],
    "other headings": [
        ["Date", "Hand Number", "cards_dealt", "PlayerName", "Call", "Made", "Pts"],
        *long()[1:],
    ],
    "round written once": [[*r[:1], "", "", *r[3:]] if r[3] in NAMES[1:] else r for r in long()],
    "no rounds": without(long(), 1),
    "no cards": without(long(), 2),
    "hand sizes as rounds": changed(without(long(), 1), 1, 1, "Hand"),
    "header repeated": [*long()[:7], long()[0], *long()[7:]],
    "past midnight": [["2026-03-21", *row[1:]] if row[1] == 4 else row for row in long()],
    "long totals": [
        *long(),
        *(["", "Total", "", name, "", "", n] for name, n in zip(NAMES, TOTALS, strict=True)),
    ],
    "a yes or no column": [
        [*row, "Won" if i == 0 else int(row[4] == row[5])] for i, row in enumerate(long())
    ],
    "centred names": _centred(),
    "words over names": _words_over_names(),
    "sums with no label": [*one_row(), ["", 10, "", "", 4, 3, 4, 4, 4, 3]],
    "a total of bids": [[*row, "Total bid" if i == 0 else 3] for i, row in enumerate(one_row())],
    "an unused seat": [
        [*row, *(["Dev bid", "Dev tricks"] if i == 0 else [])] for i, row in enumerate(one_row())
    ],
    "heading first": one_row("{word} ({name})"),
    "possessive": one_row("{name}'s {word}"),
    "tricks then bid": one_cell("{tricks} / {bid}"),
    "a ruled line": [one_cell()[0], ["---"] * 7, *one_cell()[1:]],
    "every column summed": [*long(), ["Total", 30, 30, "", 12, 10, 90]],
    "exponents": changed(long(), 2, 6, "1.2E+01"),
    "pair totals": [*one_cell(), ["", "", "", "", *TOTALS]],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_ways_that_sheets_differ(shape):
    check_is_the_game(read(SHAPES[shape]))


@pytest.mark.parametrize("day_first", [True, False])
def test_pairs_that_a_spreadsheet_turned_into_dates(day_first):
    def mangled(cell):
        if "/" not in str(cell) or cell.startswith("0"):
            return cell
        first, second = map(int, cell.split("/"))
        if second == 0:
            return datetime.date(2000, first, 1)
        return datetime.date(2026, second, first) if day_first else datetime.date(2026, first, second)

    game = read(as_xlsx([[mangled(cell) for cell in row] for row in one_cell()]))
    check_is_the_game(game)
    assert "dates" in game.warnings[0]


def test_trump_dealer_title_and_date_are_kept():
    table = read([["Friday night"], ["20 March 2026"], *changed(two_rows(), 3, 3, "B")]).table
    assert (table.title, table.date) == ("Friday night", datetime.date(2026, 3, 20))
    assert [(r.trump, r.dealer) for r in table.rounds] == [
        ("clubs", 1),
        ("diamonds", 0),
        ("hearts", 1),
        ("none", 2),
    ]


@pytest.mark.parametrize(
    "spelling",
    [
        "20/03/2026",
        "3/20/26",
        "20.3.2026",
        "20-Mar-26",
        "Friday, March 20th, 2026",
        "2026/03/20 21:30",
        "20260320",
        "46101",
    ],
)
def test_date_spellings(spelling):
    assert read([long()[0], *([spelling, *row[1:]] for row in long()[1:])]).table.date == datetime.date(
        2026, 3, 20
    )


def test_an_ambiguous_date_is_settled_by_the_file_or_not_guessed():
    first = [["03/06/2026", *row[1:]] for row in long()[1:]]
    alone = read([long()[0], *first])
    assert alone.table.date is None and "03/06/2026" in alone.warnings[0]
    games = read_games(as_csv([long()[0], *first, *(["25/06/2026", *row[1:]] for row in long()[1:])]), "x")
    assert [game.table.date.isoformat() for game in games] == ["2026-06-03", "2026-06-25"]


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Наталья"), ("cp1252", "Zoë"), ("cp850", "José")])
def test_a_code_page_is_recognised_and_named(encoding, name):
    game = read(
        as_csv([[name if cell == "Chloé" else cell for cell in row] for row in long()], encoding=encoding)
    )
    assert game.table.players[2].name == name and "check that the names" in game.warnings[0]


@pytest.mark.parametrize(
    "data",
    [
        as_csv(long() + long()[1:]),
        as_csv(
            [["Game", *long()[0]], *sorted(([n, *r] for n in (1, 2) for r in long()[1:]), key=lambda r: r[4])]
        ),
        as_csv([*two_rows(), [], ["Second game"], *two_rows()]),
        as_csv(one_cell() + one_cell()),
        as_xlsx(long(), [["Shopping"], ["Cards"]], one_row()),
    ],
    ids=["rounds start again", "numbered", "stacked", "stacked pairs", "worksheets"],
)
def test_several_games_in_one_file(data):
    first, second = read_games(data, "sheet")
    check_is_the_game(first)
    check_is_the_game(second)


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "skull_king"])  # That needs the cards.
def test_the_sheets_own_scores_name_the_mode(mode):
    game = read(long(formula(mode)))
    assert (game.table.rules.scoring, game.scoring_source, game.disagreements) == (mode, "matched", ())


def test_a_slip_in_the_old_arithmetic_is_listed():
    game = read(changed(long(formula("wizard")), 6, 6, 33))
    assert game.table.rules.scoring == "wizard"
    assert game.disagreements == ("In row 6 (round 2), Ben's score is 33, but the rules give 30.",)


def test_running_totals_with_milestones_and_one_carried_slip():
    sheet = score(Game(setup=long_game().table.with_round(3, adjustments=())))
    rows = [["Round", "Cards", "Dealer", "Player", "Bid", "Tricks", "Score"]]
    for row in sheet.rows:
        for player, name in enumerate(sheet.players):
            total = row.totals[player] + (player == 1 and row.number >= 20)
            rows.append(
                [
                    row.number,
                    row.cards,
                    sheet.players[row.dealer],
                    name,
                    row.bids[player],
                    row.tricks[player],
                    total,
                ]
            )
    game = read(rows)
    assert totals(game) == sheet.totals
    [slip] = game.disagreements
    assert "round 20" in slip and "Ben's running total" in slip


def test_the_mode_where_the_sheet_does_not_decide():
    assert read(one_row()).scoring_source == "default"
    given = read(long(), scoring="enhanced")
    assert (given.scoring_source, totals(given), given.disagreements) == ("given", (63, 31, 63), ())


def test_a_latecomer_an_adjustment_and_a_second_deck():
    game = read(
        b"Round,Cards,Name,Bid,Won,Adjustment\n1,1,A,1,1,\n1,1,B,1,0,(5)\n2,20,A,9,9\n2,20,B,9,9\n2,20,C,1,2\n"
    )
    assert totals(game) == (30, 14, 2) and game.table.rules.deck_size == 104
    assert "C has no row in round 1" in game.warnings[0] and "2 decks" in game.warnings[1]


def test_a_trump_that_is_no_suit_is_left_unknown():
    game = read(changed(one_row(), 3, 2, "cups"))
    assert game.table.rounds[1].trump is None and "“cups”" in game.warnings[0]


def test_totals_under_the_names_alone_can_name_the_mode():
    game = read([*one_row(), ["Total", "", "", "", 63, "", 31, "", 63]])
    assert (game.table.rules.scoring, game.scoring_source) == ("enhanced", "matched")


def test_a_game_in_progress():
    table = read([*one_row(), [5, 2, "", "", 1], [6, 3]]).table
    assert (table.played, len(table.rounds), table.rounds[4].bids) == (4, 6, (1, None, None))


def zip_of(name, size):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package,
        package.open(name, "w") as member,
    ):
        for _ in range(size):
            member.write(bytes(1024 * 1024))
    return out.getvalue()


BAD = [
    (changed(long(), 6, 5, 8), ["Row 6", "round 2", "Ben", "8 tricks"]),
    (changed(long(), 6, 4, "1.5"), ["Row 6", "Ben", "“1.5”"]),
    (changed(long(), 6, 4, "two"), ["Row 6", "Ben", "“two”"]),
    (changed(long(), 6, 5, ""), ["Row 6", "Ben", "no tricks"]),
    (changed(long(), 6, 5, 0), ["Row 5", "round 2", "add up"]),
    (changed(long(), 6, 2, 4), ["row 5", "row 6", "cards"]),
    (changed(long(), 6, 3, ""), ["row 6", "name"]),
    (changed(long(), 6, 3, "B" * 61), ["Row 6", "60"]),
    ([*long(), long()[1]], ["row 14", "Asha", "row 2"]),
    (long()[:4] + long()[7:], ["row 5", "round 2 is missing"]),
    (changed(one_row(), 3, 0, "extra"), ["row 3", "“extra”"]),
    (changed(one_row(), 3, 3, "Zed"), ["Row 3", "“Zed”"]),
    (changed(two_rows(), 1, 7, ""), ["row 3", "name"]),
    (changed(two_rows(), 1, 7, "Asha"), ["row 1", "“Asha” twice"]),
    (changed(one_cell(), 3, 5, "1"), ["Row 3", "Ben", "2/3"]),
    (without(one_cell(), 1), ["Cards column"]),
    ([["Cards", "A", "B"], [3, "1/2", "2/1"]], ["row 2", "A's 1/2", "either way"]),
    (changed(bid_and_score(), 3, 7, 99), ["Row 3", "Ben", "score"]),
    ([["Round", "A bid", "A score", "B bid", "B score"], [1, 0, 0, 0, 0]], ["Row 2", "A's tricks"]),
    ([["Round", "Player", "Bid", "Won"], *([1, f"P{n}", 0, 0] for n in range(13))], ["Row 14", "12"]),
    ([["Cards", "A", "B"], *[[1, "0/1", "0/0"]] * 201], ["200"]),
    (as_csv(long()).replace(b"2,3,Ben", b'2,3,"Ben'), ["row 6", "quotation"]),
    ([["Name", "Age"], ["Asha", 30]], ["No rounds or final totals"]),
    (b"", ["empty"]),
    (b"\xd0\xcf\x11\xe0 an old workbook", ["XLSX"]),
    (as_xlsx(long())[:-40], ["damaged"]),
    (zip_of("xl/sharedStrings.xml", 101), ["100 MB"]),
    (b"," * (10 * 1024 * 1024 + 1), ["10 MB"]),
]


@pytest.mark.parametrize(("rows", "words"), BAD, ids=[" ".join(words) for _, words in BAD])
def test_a_refusal_names_the_row_the_player_and_the_cause(rows, words):
    sentence = refusal_of(read, rows)
    assert [word for word in words if word not in sentence] == [], sentence


JUNK = [
    *'0123-/#"x',
    "",
    "",
    "Total",
    "Bid",
    "Round",
    "Player",
    "Asha",
    "2/3",
    "2-Mar",
    "99",
    "-1",
    "²",
    "\x00",
    "1/1/1",
    "bid/won",
    "Bonus",
    "Team",
    "judgment:1/1:",
]


@cache
def exported(seed, format):
    return export(random_game(seed), format).data


def mangled(seed):
    rng = random.Random(seed)
    if seed % 10 == 0:
        data = bytearray(exported(seed % 7, rng.choice(["xlsx", "csv", "json"])))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        return bytes(data)
    ours = exported(seed, "csv").decode().splitlines() if seed % 10 == 1 else None
    rows = (
        [line.split(",") for line in ours]
        if ours
        else [[*r] for r in rng.choice([*SHAPES.values(), *(f() for f in LAYOUTS)])]
    )
    for _ in range(rng.randint(1, 4)):
        row, move = rng.choice(rows), rng.random()
        if move < 0.7 and row:
            row[rng.randrange(len(row))] = rng.choice(JUNK)
        elif move < 0.8:
            rows.insert(rng.randrange(len(rows)), [*row])
        elif move < 0.9 and len(rows) > 1:
            rows.remove(row)
        else:
            rows = without(rows, rng.randrange(8))
    return as_csv(rows)


def test_a_mangled_file_is_scored_or_refused_in_a_sentence():
    outcomes = set()
    for seed in range(1000):
        try:
            outcomes |= {bool(totals(game)) for game in read_games(mangled(seed), "sheet")}
        except Refusal as refusal:
            assert len(explain(refusal).splitlines()) == 1
            outcomes.add(refusal.code)
    assert True in outcomes and len(outcomes) > 10

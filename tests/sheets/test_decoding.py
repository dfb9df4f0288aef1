import json

import pytest

from judgment_scorer.sheets.imports import read_games
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import LAYOUTS, as_csv, long


def saved_with(names, encoding, layout=long):
    text = as_csv(layout()).decode()
    for old, new in zip(["Chloé", "Ben"], names, strict=False):
        text = text.replace(old, new)
    return text.encode(encoding)


def read(data, **options):
    [game] = read_games(data, "sheet", **options)
    return {player.name for player in game.table.players}, [w for w in game.warnings if "was read as" in w]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("names", "encoding", "called"),
    [(["Jiří", "Zdeněk"], "cp1250", "Central European"), (["Çağla"], "cp1254", "Turkish")],
)
def test_a_code_page_is_read_rightly_and_named(names, encoding, called, layout):
    found, [warning] = read(saved_with(names, encoding, layout))
    assert found >= set(names) and called in warning


@pytest.mark.parametrize("name", ["Cleo", "Zoë", "श्रुति"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_warning(name, encoding):
    assert read(saved_with([name], encoding)) == ({"Asha", "Ben", name}, [])


def test_an_accent_far_into_a_file_counts():
    rows = [[*row, "x" * 100_000 * (number in (1, 2, 3))] for number, row in enumerate(long()[:7])]
    data = as_csv(rows).decode().replace("Chloé", "Cleo") + ",3,1,Zoë,1,1\n,3,1,Ben,1,0\n"
    assert "Zoë" in read(data.encode())[0]


def test_a_named_encoding_is_believed():
    assert read(saved_with(["Hélène"], "cp1252"), encoding="Windows-1252") == ({"Asha", "Ben", "Hélène"}, [])
    game = json.dumps({"players": ["Jiří"], "schedule": [1], "rounds": []}, ensure_ascii=False).encode(
        "cp1250"
    )
    assert "UTF-8" in refusal_of(read, game)
    assert read(game, encoding="cp1250")[0] == {"Jiří"}


@pytest.mark.parametrize("name", ["", "klingon", "hex", "undefined", "a\0b"])
def test_a_wrong_name_is_refused(name):
    assert "no text encoding" in refusal_of(read, as_csv(long()), encoding=name)


def test_bytes_that_are_not_in_the_encoding_are_refused():
    assert "cannot be read as “utf-8”" in refusal_of(read, saved_with(["Zoë"], "cp1252"), encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("separator", [",", "\t", ";"])
@pytest.mark.parametrize("rounds", [2, 13, 100])
def test_utf16_that_is_mostly_figures_and_has_no_byte_order_mark(encoding, separator, rounds):
    lines = ["Cards,A bid,A won,B bid,B won", *(f"{n % 9 + 2},1,1,0,{n % 9 + 1}" for n in range(rounds))]
    assert read("\r\n".join(lines).replace(",", separator).encode(encoding)) == ({"A", "B"}, [])

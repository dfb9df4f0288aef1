"""Format 2's exports and links open, whole, in every later release. The fixtures are never remade."""

import json
from pathlib import Path

import pytest

from judgment_scorer import Game, score
from judgment_scorer.cli.sheet_view import sheet_json
from judgment_scorer.sheets.imports import read_games

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-2-exports"


def facts(table):
    sheet = score(Game(setup=table))
    rest = {key: getattr(table, key) for key in ("id", "title", "date", "note", "group")}
    rows = [(row.cards, row.dealer, row.bids) for row in sheet.rows]
    return json.loads(json.dumps(sheet_json(sheet, []) | rest | {"schedule": rows}, default=str))


def part_of(found, expected):
    """A later release may add keys."""
    return {key: found[key] for key in expected}


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json", "link"])
@pytest.mark.parametrize("name", ["house-rules", "made-or-missed", "mid-round"])
def test_it_opens_whole(name, ending):
    expected = json.loads((RELEASED / "expected.json").read_bytes())[name]
    [imported] = read_games((RELEASED / f"{name}.{ending}").read_bytes(), "export")
    found = facts(imported.table)
    found["rounds"] = [part_of(*pair) for pair in zip(found["rounds"], expected["rounds"], strict=True)]
    assert part_of(found, expected) == expected
    assert (imported.scoring_source, imported.warnings, imported.disagreements) == ("file", (), ())

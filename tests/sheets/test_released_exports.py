"""Released exports and links open, whole, in every later release. The fixtures are never remade."""

import json
from pathlib import Path

import pytest

from judgment_scorer import Game, score
from judgment_scorer.cli.sheet_view import sheet_json
from judgment_scorer.sheets.imports import read_games

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORTS = [
    path for n in (2, 3) for path in sorted(FIXTURES.glob(f"format-{n}-exports/*")) if path.stem != "expected"
]


def facts(table):
    sheet = score(Game(setup=table))
    rest = {key: getattr(table, key) for key in ("id", "title", "date", "note", "group")}
    rows = [(row.cards, row.dealer, row.bids) for row in sheet.rows]
    return json.loads(json.dumps(sheet_json(sheet, []) | rest | {"schedule": rows}, default=str))


def part_of(found, expected):
    """A later release may add keys."""
    return {key: found[key] for key in expected}


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_opens_whole(path):
    expected = json.loads(path.with_name("expected.json").read_bytes())[path.name.partition(".")[0]]
    [imported] = read_games(path.read_bytes(), "export")
    found = facts(imported.table)
    found["rounds"] = [part_of(*pair) for pair in zip(found["rounds"], expected["rounds"], strict=True)]
    assert part_of(found, expected) == expected
    assert (imported.scoring_source, imported.warnings, imported.disagreements) == ("file", (), ())

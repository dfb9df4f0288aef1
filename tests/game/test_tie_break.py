import json

from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.imports import read_games
from tests.sheets.shared_inputs import shared_input


def test_most_bids_made_settles_the_tied_final():
    game = json.loads(shared_input("tie-break.json").read_text())
    game["rules"]["tie_break"] = "most_made"
    [game] = read_games(json.dumps(game).encode(), "final.json")
    sheet = Replay.of(Game(setup=game.table)).sheet
    assert sheet.totals.count(50) == 2
    assert [(sheet.players[p], sheet.totals[p]) for p in sheet.winners] == [("Asha", 50)]

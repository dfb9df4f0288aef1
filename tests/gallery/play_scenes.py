"""Scenes of scoring a game."""

from tests.gallery.games import bids_in, chosen_trump, dealers_turn, dealt, finished, pairs, secret
from tests.gallery.staging import Scene

MENU = "Game menu"

SCENES = [
    Scene("first-bid", chosen_trump),
    Scene("bidding", dealers_turn),
    Scene("bidding-secret", secret),
    Scene("bidding-pairs", pairs),
    Scene("tricks", bids_in),
    Scene("sheet", dealt, taps=["Sheet"]),
    Scene("race", dealt, taps=["Sheet", "Race"]),
    Scene("result", finished),
    Scene("menu", dealt, taps=[MENU]),
    Scene("guest-seats", dealt, role="player"),
    Scene("guest-bidding", dealt, role="player", taps=["Sit as {0}"]),
    Scene("guest-switch", dealt, role="player", taps=["Sit as {0}", "Trump:"]),
    Scene("scoreboard", bids_in, role="scoreboard"),
    Scene("scoreboard-result", finished, role="scoreboard"),
]

"""Scenes of putting a game right."""

from tests.gallery.games import dealers_turn, dealt
from tests.gallery.staging import Scene

MENU = "Game menu"
SEATS = (MENU, "Players and seats")

SCENES = [
    Scene("trump", dealers_turn, taps=["Trump:", "{1} switches"]),
    Scene("trump-correct", dealers_turn, taps=["Trump:", "Just correct the trump"]),
    Scene("correct-round", dealt, taps=["Sheet", "Round 8"]),
    Scene("this-round", dealt, taps=[MENU, "This round"]),
    Scene("seats", dealt, taps=SEATS),
    Scene("seats-player", dealt, taps=[*SEATS, "{0}"]),
    Scene("seats-swap", dealt, taps=[*SEATS, "{0}", "Swap with {3}"]),
    Scene("seats-join", dealt, taps=[*SEATS, "Someone joins"]),
    Scene("adjust", dealt, taps=[MENU, "Adjust points", "For {0}", "For {2}", "Give to {2}"]),
    Scene("what-if", dealt, taps=[MENU, "What if"]),
    Scene("house-rules", dealt, taps=[MENU, "Change house rules"]),
    Scene("title", dealt, taps=[MENU, "Title and note"]),
]

"""Scenes of putting a game right."""

from judgment_scorer.game.refusals import Refusal
from tests.gallery.games import dealers_turn, dealt
from tests.gallery.staging import Scene, Type

MENU = "Game menu"
MORE = (MENU, "More")
RULES = (MENU, "Rules and rounds")
SEATS = (MENU, "Players and seats")


async def find_damaged_files(library, _names):
    for name in ("games/first.json", "games/second.json", "games/third.json"):
        library.documents.report(Refusal("damaged", name=name, aside=f"{name}.damaged"))


SCENES = [
    Scene("trump", dealers_turn, taps=["Trump:", "Switch Hit by {1}"]),
    Scene("trump-correct", dealers_turn, taps=["Trump:", "Just correct the trump"]),
    Scene("correct-round", dealt, taps=[MENU, "Fix a score", "Fix round 8"]),
    Scene("this-round", dealt, taps=[*RULES, "Round 9"]),
    Scene("rules-and-rounds", dealt, taps=RULES),
    Scene("seats", dealt, taps=SEATS),
    Scene("seats-player", dealt, taps=[*SEATS, "{0}"]),
    Scene("seats-swap", dealt, taps=[*SEATS, "{0}", "Swap with {3}"]),
    Scene("seats-join", dealt, taps=[*SEATS, "Add a player", Type("Name", "Riya")]),
    Scene("seats-sit-out", dealt, taps=[*SEATS, "{0}", "Sitting out"]),
    Scene("adjust", dealt, taps=[*MORE, "Give or take points", "For {0}", "For {2}", "Give to {2}"]),
    Scene("what-if", dealt, taps=[*RULES, "Scoring", "Try another scoring", "Wizard scoring"]),
    Scene(
        "confirm-rules",
        dealt,
        taps=[*RULES, "Scoring", "Try another scoring", "Penalty scoring", "Use this scoring"],
    ),
    Scene("long-message", dealt, prepare=find_damaged_files),
    Scene("title", dealt, taps=[*MORE, "Title, date and note"]),
]

"""Scenes of making a link, and of opening one."""

from judgment_scorer.sheets.link import write_link
from tests.gallery.games import bids_in, finished, on_paper, secret
from tests.gallery.staging import CASTS, Scene

BASE = "https://example.org/scorer/"
KNOWN = {"phone_app": BASE}


def route(game):
    return write_link(game(CASTS["short"]), BASE).partition("#")[2]


MOVE = ["Game menu", "Move to another phone"]

SCENES = [
    Scene("move", bids_in, taps=MOVE, settings=KNOWN),
    Scene("moved", bids_in, taps=[*MOVE, "The other phone has it now"], settings=KNOWN),
    Scene("totals-only", on_paper),
    Scene("link-address", finished, taps=["Share", "Link"], settings={"phone_app": ""}),
    Scene("link", finished, taps=["Share", "Link"], settings=KNOWN),
    Scene("link-secret", secret, taps=["Game menu", "Share", "Link"], settings=KNOWN),
    Scene("link-opened", route=route(bids_in)),
    Scene("link-opened-finished", route=route(finished)),
    Scene("link-cut", route=route(finished)[:200]),
]

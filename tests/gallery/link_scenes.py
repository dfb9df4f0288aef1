"""Scenes of making a link, and of opening one."""

from judgment_scorer.sheets.link import write_link
from tests.gallery.games import bids_in, finished, secret
from tests.gallery.staging import CASTS, Scene

BASE = "https://example.org/scorer/"
KNOWN = {"phone_app": BASE}


def route(game):
    return write_link(game(CASTS["short"]), BASE).partition("#")[2]


SCENES = [
    Scene("link-address", finished, taps=["Share", "Link"], settings={"phone_app": ""}),
    Scene("link", finished, taps=["Share", "Link"], settings=KNOWN),
    Scene("link-secret", secret, taps=["Game menu", "Share", "Link"], settings=KNOWN),
    Scene("link-opened", route=route(bids_in)),
    Scene("link-opened-finished", route=route(finished)),
    Scene("link-cut", route=route(finished)[:200]),
]

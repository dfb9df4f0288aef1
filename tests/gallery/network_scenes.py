"""The table's network over an evening."""

from tests.gallery.staging import Scene
from tests.games import start


def in_secret(names):
    return start(names, bidding="together", trump=("spades",))


SCENES = [
    Scene("invite-again", start, invited=True),
    Scene("guest-own-secret-bid", in_secret, role="player", taps=["Sit as {0}", "Bid 2"]),
]

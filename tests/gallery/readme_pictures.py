"""The pictures of the README and of "Your first game"."""

from judgment_scorer import load_game
from judgment_scorer.game.events import CountTrick
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import DEFAULT_ROTATION
from judgment_scorer.game.table import Round
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.exports import export
from tests.gallery.camera import LOOKS, SIZES
from tests.gallery.staging import Scene, Type
from tests.games import bid, start

SHARPNESS = 1.5
_PHONE = (376, 720)


def _whole(_names=()):
    return Replay.of(load_game(SEEDS / "samples" / "friday.json"))


def _dealers_turn(_names=(), played=11):
    table = _whole().table
    coming = [Round(cards=r.cards, trump=r.trump, switches=r.switches) for r in table.rounds[played:]]
    stopped = table.but(rounds=(*table.rounds[:played], *coming), played=played)
    return bid(Replay.of(Game(setup=stopped)), 2, 0, 1, 1)


def _mid_hand(_names=()):
    game = bid(_dealers_turn(), 3)
    order = game.sheet.turn.row.order
    for player in (order[0], order[1], order[2]):
        game = game.apply(CountTrick(round=game.sheet.played + 1, player=player))
    return game


def _first_round(*bids):
    return bid(start(_FOUR, (5, 4, 3, 2, 1, 2, 3, 4, 5), trump=DEFAULT_ROTATION), *bids)


_FOUR = ("Asha", "Ben", "Chloé", "Dev")
_TYPED = [Type(f"Player {number}", name) for number, name in enumerate(_FOUR, 1)]
_RESULTS = ["Enter results", "One fewer for Dev"]

PICTURES = [
    (Scene("bidding", _dealers_turn), _PHONE, "light"),
    (Scene("sheet", _dealers_turn, settings={"phone_view": "sheet"}), _PHONE, "light"),
    (Scene("first-names", route="/new", taps=_TYPED, past=False), _PHONE, "light"),
    (Scene("first-rules", route="/new", taps=[*_TYPED, "Next"], past=False), _PHONE, "light"),
    (Scene("first-bids", lambda _names: _first_round(2, 1, 1)), _PHONE, "light"),
    (Scene("first-playing", lambda _names: _first_round(2, 1, 1, 2)), _PHONE, "light"),
    (Scene("first-results", lambda _names: _first_round(2, 1, 1, 2), taps=_RESULTS), _PHONE, "light"),
    (Scene("result", _whole), _PHONE, "light"),
    (Scene("tablet", _mid_hand, settings={"table_view": ("phone", "tablet")}), SIZES["tablet-wide"], "dark"),
]


def take(camera, out):
    """Gives what went wrong."""
    (out / "card.png").write_bytes(export(_whole(), "png", card=True).data)
    faults = []
    for scene, size, look in PICTURES:
        if fault := camera.go_to(scene, ()):
            faults.append(f"{scene.name}: {fault}")
        (out / f"{scene.name}.png").write_bytes(camera.photograph(size, LOOKS[look], small=True))
    return faults

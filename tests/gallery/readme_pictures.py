"""The README's pictures, of the sample game."""

from judgment_scorer import load_game
from judgment_scorer.game.events import CountTrick
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Round
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.exports import export
from tests.gallery.camera import LOOKS, SIZES
from tests.gallery.staging import Scene
from tests.games import bid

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


PICTURES = [
    (Scene("bidding", _dealers_turn), _PHONE, "light"),
    (Scene("tricks", _mid_hand), _PHONE, "dark"),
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

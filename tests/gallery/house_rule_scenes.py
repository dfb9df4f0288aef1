"""Scenes of the house rules that most tables do not play."""

from judgment_scorer.game import events as ev
from tests.gallery.play_scenes import SHEET, TABLE
from tests.gallery.staging import Scene
from tests.games import bid, next_bids, play, play_out, start

FIX = ("Game menu", "Fix a score", "Fix round 1")
THIS_ROUND = ("Game menu", "Rules and rounds", "Round 1")
RUNS = [{"of": "made", "length": 3, "points": 10}, {"of": "missed", "length": 3, "points": -10}]


def plump(names):
    return next_bids(
        start(names, (5, 4), scoring="kachuful", results="made_or_missed", trump=("clubs",)), len(names)
    )


def one_missed(names):
    return plump(names).apply(ev.MarkResult(round=1, player=1, made=False))


def one_short(names, rounds=2):
    game = start(
        names, (3,) * 5, scoring="oh_heck", runs=RUNS, doubling=True, void_tricks=True, trump=("hearts",)
    )
    rest = [0] * (len(names) - 2)
    for _ in range(rounds):
        game = play(game, [1, 1, *rest], [1, 2, *rest])
    return game.apply(ev.MarkRound(round=rounds + 1, multiplier=2, label="Forehead"))


def doubled(names):
    game = one_short(names)
    return bid(game.apply(ev.Double(round=3, player=game.sheet.turn.waiting[0])), 1)


def run_won(names):
    rest = [0] * (len(names) - 2)
    return play(one_short(names).apply(ev.Double(round=3, player=0)), [1, 1, *rest], [1, 2, *rest])


def voided(names):
    game = bid(one_short(names), *[0] * len(names)).apply(ev.SetVoid(round=3, void=1))
    return game.apply(ev.CountTrick(round=3, player=0))


def skull_king(names):
    game = start(names, (3, 4), scoring="skull_king", void_tricks=True, hook_from=None, trump=("none",))
    return bid(game, *[1] * len(names))


SCENES = [
    Scene("who-missed", one_missed),
    Scene("who-missed-table", one_missed, settings=TABLE),
    Scene("made-or-missed-playing", plump),
    Scene("run-one-short", doubled),
    Scene("run-one-short-table", doubled, settings=TABLE),
    Scene("run-sheet", run_won, settings=SHEET),
    Scene("who-missed-sheet", one_missed, settings=SHEET),
    Scene("correct-made-or-missed", lambda names: play_out(plump(names), rounds=1), taps=FIX),
    Scene("correct-extras", run_won, taps=[*FIX[:2], "Fix round 3"], scroll=420),
    Scene(
        "round-marks",
        plump,
        taps=[*THIS_ROUND, "Make this round count double, or name it", "Raise multiplier"],
        scroll=200,
    ),
    Scene("reschedule", plump, taps=[*THIS_ROUND[:2], "Rounds", "5 down to 4, and back"]),
    Scene("bonus-points", skull_king, taps=["Enter results"]),
    Scene("void-results", voided, taps=["Enter results"]),
]

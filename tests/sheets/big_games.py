"""Games that stretch a sheet."""

import datetime
from functools import cache

from judgment_scorer.game import events as ev
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION
from judgment_scorer.game.setup import opposite_teams
from tests.games import play_out, start

EVERY_SCRIPT = ["श्रुति", "કૃષ્ણા", "অনন্যা", "ਹਰਪ੍ਰੀਤ", "கார்த்திக்", "శ్రీనివాస్", "ಲಕ್ಷ್ಮಿ", "അഞ്ജലി", "Наталья", "Σοφία"]
LONG_NAMES = [
    "Wolfeschlegelsteinhausenbergerdorff" + "W" * 25,
    "Wolfe Maria de los Ángeles Fernández de Córdoba y Montenegro",
]
AWKWARD_NAMES = [
    "=1+1",
    "@Raj",
    '#panic("x")',
    "*a* $b$ ]",
    "007",
    "'=A1",
    "<r>x</r>",
    "Total",
    "a,b;c",
    "-5",
    "[red]x",
    "Bid",
]
DOWN_AND_UP = [*range(17, 0, -1), *range(2, 18)]


def played(players, hands, *, title="Club night", rounds=None, **rules):
    rules = {"scoring": "enhanced", "trump": DEFAULT_ROTATION, "milestones": DEFAULT_MILESTONES} | rules
    table = start(players, hands, **rules).table.edited(title=title, date=datetime.date(2026, 3, 20))
    replay = play_out(Replay.of(Game(setup=table)), 1, rounds=rounds)
    replay = replay.apply(ev.SwitchHit(round=2, player=len(table.players) - 1, to="spades"))
    return replay.apply(ev.Adjust(round=3, player=0, points=-10, reason="Revoke"))


@cache
def long_game():
    return played(3, DOWN_AND_UP)


@cache
def full_table():
    return played(EVERY_SCRIPT + LONG_NAMES, DOWN_AND_UP, deck_size=208)


@cache
def team_game():
    return played(6, [8, 7, 6, 5, 4, 3, 2, 1], teams=opposite_teams(6), scoring="penalty")

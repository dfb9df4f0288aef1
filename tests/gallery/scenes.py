"""What the gallery draws: a line for each scene. `staging.Scene` says what a line can hold."""

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_MILESTONES, DEFAULT_ROTATION
from judgment_scorer.game.setup import opposite_teams
from tests.gallery.staging import Scene, Type
from tests.games import bid, next_bids, play_out, start

HANDS = (6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6)


def fresh(names, **rules):
    usual = {"scoring": "enhanced", "trump": DEFAULT_ROTATION, "milestones": DEFAULT_MILESTONES}
    return start(names, HANDS, **usual | rules)


def dealt(names, **rules):
    return play_out(fresh(names, **rules), rounds=8)


def dealers_turn(names):
    game = dealt(names).apply(ev.SwitchHit(round=9, player=1, to="hearts"))
    return next_bids(game, len(names) - 1)


def bids_in(names):
    return next_bids(dealt(names), len(names))


def secret(names):
    return bid(dealt(names, bidding="together"), 1, 0, secret=True)


def pairs(names):
    return next_bids(dealt(names, teams=opposite_teams(len(names))), 2)


def chosen_trump(names):
    return fresh(names, trump="chosen")


def finished(names):
    return play_out(fresh(names))


MENU = "Game menu"
SEATS = (MENU, "Players and seats")
PASTE = Type("Or paste cells here", "Cards,{0} bid,{0} tricks,{1} bid,{1} tricks\n3,1,1,1,2\n2,0,0,1,2")

SCENES = [
    Scene("home-empty", route="/", past=False),
    Scene("home", dealt, route="/"),
    Scene("new-game", route="/new"),
    Scene("new-game-rules", route="/new", scroll=560),
    Scene("new-game-more", route="/new", taps=["More rules"], scroll=1250),
    Scene("history-empty", route="/history", past=False),
    Scene("history", route="/history"),
    Scene("history-menu", route="/history", taps=["More for"]),
    Scene("import", route="/history", taps=["Import"]),
    Scene("import-preview", route="/history", taps=["Import", PASTE, "Read the pasted cells"]),
    Scene("players", route="/players"),
    Scene("player-record", route="/players", taps=["{0}"]),
    Scene("settings", route="/settings"),
    Scene("guide", route="/guide"),
    Scene("guide-of-a-game", dealt, route="/games/{id}/guide"),
    Scene("first-bid", chosen_trump),
    Scene("bidding", dealers_turn),
    Scene("bidding-secret", secret),
    Scene("bidding-pairs", pairs),
    Scene("tricks", bids_in),
    Scene("sheet", dealt, taps=["Sheet"]),
    Scene("race", dealt, taps=["Sheet", "Race"]),
    Scene("result", finished),
    Scene("menu", dealt, taps=[MENU]),
    Scene("trump", dealt, taps=["Trump:"]),
    Scene("correct-round", dealt, taps=["Sheet", "Round 8"]),
    Scene("this-round", dealt, taps=[MENU, "This round"]),
    Scene("seats", dealt, taps=SEATS),
    Scene("seats-player", dealt, taps=[*SEATS, "{0}"]),
    Scene("seats-join", dealt, taps=[*SEATS, "Someone joins"]),
    Scene("adjust", dealt, taps=[MENU, "Adjust points"]),
    Scene("what-if", dealt, taps=[MENU, "What if"]),
    Scene("house-rules", dealt, taps=[MENU, "Change house rules"]),
    Scene("title", dealt, taps=[MENU, "Title and note"]),
    Scene("share", finished, taps=["Export"]),
    Scene("share-by-hand", finished, taps=["Export", "Text summary"], host={"secure_context": False}),
    Scene("share-snapshot", finished, taps=["Share the picture"], typst=False),
    Scene("invite", dealt, taps=[MENU, "Invite the table"]),
    Scene("invite-code", dealt, taps=[MENU, "Invite the table", "Start inviting"]),
    Scene("guest-seats", dealt, role="player"),
    Scene("guest-bidding", dealt, role="player", taps=["Sit as {0}"]),
    Scene("guest-switch", dealt, role="player", taps=["Sit as {0}", "Trump:"]),
    Scene("scoreboard", bids_in, role="scoreboard"),
    Scene("scoreboard-result", finished, role="scoreboard"),
]

"""Scenes of what comes before and after a game."""

from tests.gallery.games import dealt, finished
from tests.gallery.staging import Scene, Type

MENU = "Game menu"
PASTE = Type("Or paste cells here", "Cards,{0} bid,{0} tricks,{1} bid,{1} tricks\n3,1,1,1,2\n2,0,0,1,2")
SEATED = [f"Seat {{{player}}}" for player in range(4)]
GAME = [*SEATED, "Choose game"]

SCENES = [
    Scene("home-empty", route="/", past=False),
    Scene("home", dealt, route="/"),
    Scene("new-game-empty", route="/new", past=False),
    Scene("new-game", route="/new", taps=SEATED),
    Scene("new-game-pairs", route="/new", taps=[*SEATED, "Pairs"], scroll=600),
    Scene("new-game-undrawable", route="/new", past=False, taps=[Type("Player 1", "李明")]),
    Scene("new-game-which", route="/new", taps=GAME),
    Scene("new-game-kachuful", route="/new", taps=[*GAME, "Other games", "Kachuful"], scroll=330),
    Scene("new-game-rules", route="/new", taps=GAME, scroll=440),
    Scene("new-game-more", route="/new", taps=[*GAME, "More rules"], scroll=1500),
    Scene("new-game-formula", route="/new", taps=[*GAME, "More rules", "Our own scoring"], scroll=1900),
    Scene("history-empty", route="/history", past=False),
    Scene("history", route="/history"),
    Scene("history-menu", route="/history", taps=["More for"]),
    Scene("import", route="/history", taps=["Import"]),
    Scene("import-preview", route="/history", taps=["Import", PASTE, "Read the pasted cells"]),
    Scene("players", route="/players"),
    Scene("player-record", route="/players", taps=["{0}"]),
    Scene("player-rename", route="/players", taps=["{0}", "Rename or merge"]),
    Scene("settings", route="/settings"),
    Scene("guide", route="/guide"),
    Scene("guide-scoring", route="/guide", taps=["Scoring"], scroll=260),
    Scene("guide-of-a-game", dealt, route="/games/{id}/guide"),
    Scene("share", finished, taps=["Export"]),
    Scene("share-by-hand", finished, taps=["Export", "Text summary"], host={"secure_context": False}),
    Scene("share-snapshot", finished, taps=["Share the picture"], typst=False),
    Scene("invite", dealt, taps=[MENU, "Invite the table"]),
    Scene("invite-code", dealt, taps=[MENU, "Invite the table", "Start inviting"]),
]

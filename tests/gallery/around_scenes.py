"""Scenes of what comes before and after a game."""

from judgment_scorer.ui.host import WebApp
from tests.gallery.games import dealt, finished
from tests.gallery.staging import Scene, Type

MENU = "Game menu"
PASTE = Type("Or paste cells or a link", "Cards,{0} bid,{0} tricks,{1} bid,{1} tricks\n3,1,1,1,2\n2,0,0,1,2")
SEATED = [f"Seat {{{player}}}" for player in range(4)]
GAME = [*SEATED, "Choose game"]


def new_game(name, **more):
    """A host of its own gives it a new page, where no earlier scene has left a draft."""
    return Scene(name, route="/new", host={"language": "en"}, **more)


SCENES = [
    Scene("home-empty", route="/", past=False),
    Scene("home", dealt, route="/"),
    Scene("home-back-up", finished, route="/", host={"storage_at_risk": True}),
    new_game("new-game-empty", past=False),
    new_game("new-game", taps=SEATED),
    new_game("new-game-pairs", taps=[*SEATED, "Pairs"], scroll=600),
    new_game("new-game-undrawable", past=False, taps=[Type("Player 1", "李明")]),
    new_game("new-game-which", taps=GAME),
    new_game("new-game-kachuful", taps=[*GAME, "Other games", "Kachuful"], scroll=330),
    new_game("new-game-rules", taps=GAME, scroll=440),
    new_game("new-game-rounds", taps=[*GAME, "Rounds"], scroll=700),
    new_game("new-game-bidding", taps=[*GAME, "Bidding"], scroll=700),
    new_game("new-game-runs", taps=[*GAME, "Other games", "Romanian whist", "Bonuses"], scroll=1100),
    new_game("new-game-formula", taps=[*GAME, "Scoring", "Our own scoring"], scroll=700),
    Scene("history-empty", route="/history", past=False),
    Scene("history", route="/history"),
    Scene("history-menu", route="/history", taps=["More for"]),
    Scene("import", route="/history", taps=["Import"]),
    Scene("import-preview", route="/history", taps=["Import", PASTE, "Read what is pasted"]),
    Scene("players", route="/players"),
    Scene("player-record", route="/players", taps=["{0}"]),
    Scene("player-rename", route="/players", taps=["{0}", "Rename or merge"]),
    Scene("settings", route="/settings"),
    Scene("guide", route="/guide"),
    Scene("guide-scoring", route="/guide", taps=["Scoring"], scroll=260),
    Scene("guide-of-a-game", dealt, route="/games/{id}/guide"),
    Scene("share", finished, taps=["Share"]),
    Scene("share-other-formats", finished, taps=["Share", "Other formats"]),
    Scene("share-picture", finished, taps=["Share", "Picture"]),
    Scene("share-file", finished, taps=["Share", "Other formats", "CSV"]),
    Scene(
        "install",
        route="/",
        taps=["Install the app"],
        host={"web_app": WebApp("https://example.org/scorer/", in_a_tab=True)},
    ),
    Scene(
        "share-by-hand",
        finished,
        taps=["Share", "Other formats", "Text summary"],
        host={"secure_context": False},
    ),
    Scene("share-snapshot", finished, taps=["Share", "Picture"], typst=False),
    Scene("share-snapshot-sheet", finished, taps=["Share", "Picture", "Whole sheet"], typst=False),
    Scene("invite", dealt, taps=[MENU, "More", "Invite the table"]),
    Scene("invite-code", dealt, taps=[MENU, "More", "Invite the table", "Start inviting"]),
]

"""Scenes of what comes before and after a game."""

from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.host import WebApp
from tests.gallery.games import dealt, finished
from tests.gallery.staging import PretendEngine, Scene, Type

MENU = "Game menu"
PASTE = Type("Or paste cells or a link", "Cards,{0} bid,{0} tricks,{1} bid,{1} tricks\n3,1,1,1,2\n2,0,0,1,2")
SEATED = [f"Add {{{player}}} to the game" for player in range(4)]
GAME = [*SEATED, "Next"]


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
    new_game("new-game-again", taps=SEATED, settings={"last_rules": ready_made()[3]}),
    new_game("how-do-you-play", taps=[*GAME, "Kachuful"]),
    new_game("how-do-you-play-changed", taps=[*GAME, "Enhanced", "Rounds", "1 up to 13", "Use these rounds"]),
    new_game(
        "save-rules", taps=[*GAME, "Standard", "Rounds", "1 up to 13", "Use these rounds", "Save these rules"]
    ),
    new_game("more-games", taps=[*GAME, "More games"]),
    new_game("scoring-by-example", taps=[*GAME, "Kachuful", "Scoring"]),
    new_game("scoring-own", taps=[*GAME, "Scoring", Type("Bid 3 and win 3", "26")]),
    new_game("scoring-by-name", taps=[*GAME, "Scoring", "Pick by name"]),
    new_game("scoring-formula", taps=[*GAME, "Standard", "Scoring", "Write a formula"]),
    new_game("which-rounds", taps=[*GAME, "Kachuful", "Rounds", "1 up to 8, and back"]),
    new_game("which-rounds-more", taps=[*GAME, "Standard", "Rounds", "More choices"], scroll=330),
    new_game("trump-rules", taps=[*GAME, "Standard", "Trump"]),
    new_game("more-rules", taps=[*GAME, "More rules"]),
    new_game("more-rules-bonuses", taps=[*GAME, "More games", "Romanian whist", "More rules"], scroll=600),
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
    Scene("guide-tricks", route="/guide", scroll=420),
    Scene("guide-bidding", route="/guide", taps=["Bidding"]),
    Scene("guide-sheet", route="/guide", taps=["Keeping score"]),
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
    Scene("share-engine", finished, taps=["Share", "PDF"], host={"pdf_engine": PretendEngine()}),
    Scene("share-captured", finished, taps=["Share", "Picture"], typst=False),
    Scene("share-captured-sheet", finished, taps=["Share", "Picture", "Whole sheet"], typst=False),
    Scene("invite", dealt, taps=[MENU, "More", "Let players join on their phones"]),
    Scene("invite-code", dealt, taps=[MENU, "More", "Let players join on their phones", "Show the code"]),
]

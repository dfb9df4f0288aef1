"""Photograph the app on the sample game, into ``docs/pictures``."""

import tempfile
from pathlib import Path

from judgment_scorer import load_game
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Round
from judgment_scorer.resources import SEEDS
from judgment_scorer.sheets.exports import export
from tests.browser.chromium import devices
from tests.browser.driver import TABLET, App, Server
from tests.games import bid
from tests.saving import save

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PHONE = (376, 720)


def stopped_after(whole: Replay, rounds: int) -> Replay:
    table = whole.table
    coming = [Round(cards=r.cards, trump=r.trump, switches=r.switches) for r in table.rounds[rounds:]]
    return Replay.of(Game(setup=table.but(rounds=(*table.rounds[:rounds], *coming), played=rounds)))


def photograph(app: App, name: str) -> None:
    app.page.wait_for_timeout(1500)
    app.screenshot(PICTURES / f"{name}.png")
    app.page.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    whole = Replay.of(load_game(SEEDS / "samples" / "friday.json"))
    (PICTURES / "sheet.png").write_bytes(export(whole, "png").data)
    dealers_turn = bid(stopped_after(whole, 11), 2, 0, 1, 1)
    shots = [
        ("bidding", dealers_turn, PHONE, "light"),
        ("tricks", bid(dealers_turn, 3), PHONE, "dark"),
        ("result", whole, PHONE, "light"),
        ("tablet", dealers_turn, TABLET, "light"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        ids = [save(Path(folder), game) for _, game, _, _ in shots]
        with Server(folder) as server, devices() as opened:
            for id, (name, _, size, scheme) in zip(ids, shots, strict=True):
                app = opened.open(f"{server.url}/games/{id}", size, scheme, device_scale_factor=1.5)
                if name == "tricks":
                    app.tap("One fewer for Ben")
                    app.page.evaluate("document.activeElement.blur()")
                    app.page.mouse.move(0, 0)
                photograph(app, name)


if __name__ == "__main__":
    main()

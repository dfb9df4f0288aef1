"""The ways into a game."""

import datetime

from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.setup import rematch
from judgment_scorer.game.table import Table
from judgment_scorer.resources import SEEDS
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.storage.saved_game import SAMPLE_PREFIX, is_id
from judgment_scorer.ui.frame.shell import Shell


async def open_game(shell: Shell, id: str) -> LiveGame:
    """A saved game, or a sample: ``sample-NAME`` is ``seeds/samples/NAME.json``."""
    library = shell.host.library
    seed = SEEDS / "samples" / f"{id.removeprefix(SAMPLE_PREFIX)}.json"
    if id.startswith(SAMPLE_PREFIX) and is_id(id) and seed.is_file():
        from judgment_scorer.sheets.game_file import read_game

        return await library.open_sample(id, read_game(seed.read_bytes()))
    return await library.open(id)


async def start_game(
    shell: Shell, table: Table, *, after: LiveGame | None = None, rules: RuleSet | None = None
) -> None:
    game = await shell.host.library.start(table.but(date=datetime.date.today()), after=after, rules=rules)
    await shell.go(f"/games/{game.id}")


async def start_rematch(shell: Shell, game: LiveGame) -> None:
    await start_game(shell, rematch(game.replay.game.setup, game.replay.table), after=game)

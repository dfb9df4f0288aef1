"""Games from files on a disk."""

import os
from pathlib import Path

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.text import MAX_FILE, printable
from judgment_scorer.wording import explain


def read_file(path: Path, limit: int = MAX_FILE) -> bytes:
    """At most one byte past the limit, which is enough for the parser to see that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal("cannot_read", path=printable(str(path)), reason=error.strerror or error) from None


def load_game(path: str | os.PathLike[str]) -> Game:
    """The game in a game file, or in a spreadsheet of one game. Raises ``Refusal`` for anything else."""
    file = Path(path)
    try:
        games = read_games(read_file(file), file.name)
        if len(games) > 1:
            raise Refusal("several_games", count=len(games))
    except Refusal as refusal:
        refusal.add_note(explain(refusal))
        raise
    # The table holds every round that was played. A game read from a file has no events to undo.
    return Game(setup=games[0].table)

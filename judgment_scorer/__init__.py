"""A scorekeeper for the card game Judgment.

``score(load_game("friday.json"))`` gives a game's ``Sheet``. Each name is imported when it is first used.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judgment_scorer.game.refusals import Refusal
    from judgment_scorer.game.replay import Game, score
    from judgment_scorer.game.sheet import Row, Sheet
    from judgment_scorer.sheets.paths import load_game
    from judgment_scorer.wording import explain

__all__ = ["Game", "Refusal", "Row", "Sheet", "explain", "load_game", "score"]

_HOMES = {
    "Game": "game.replay",
    "Refusal": "game.refusals",
    "Row": "game.sheet",
    "Sheet": "game.sheet",
    "explain": "wording",
    "load_game": "sheets.paths",
    "score": "game.replay",
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any name.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

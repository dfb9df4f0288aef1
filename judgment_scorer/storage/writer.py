"""This process's name in each game's version vector."""

import secrets
from collections.abc import Mapping

from judgment_scorer.game.version import Change, Version


class Writer:
    """A name is never saved, so a copied data folder or a restored backup cannot give two devices one."""

    def __init__(self) -> None:
        self._latest: dict[str, Change] = {}

    def record(self, id: str, version: Version, hashes: Mapping[str, str]) -> Version:
        """The version after this game has changed to these hashes."""
        name, count = self._latest.get(id, ("", 0))
        if not name or version.clock.get(name, 0) != count:  # The game no longer has our latest change.
            name = secrets.token_urlsafe(4)
        version = version.after(hashes, name)
        self._latest[id] = name, version.clock.get(name, 0)
        return version

"""Which copy of a game is newer: a version vector, with the latest change to each part of the game.

docs/storage.md gives the rules.
"""

import hashlib
from collections.abc import Mapping
from typing import Self

from pydantic import Field

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.rules import HouseRules

Change = tuple[str, int]
"""The writer who made a change, and that writer's count of changes including it."""

NO_CHANGE: Change = ("", 0)
UNVERSIONED, EDITED = "=", "~"
"""Prefixes for a writer's name that is a hash of what was written: a whole file, or an edit to one."""
_OTHER_PARTS = "*"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:8]


class Version(Frozen):
    clock: dict[str, int] = Field(default_factory=dict)
    """How many changes of each writer it includes."""
    changes: dict[str, Change] = Field(default_factory=dict)
    """The latest change to each part."""
    hashes: dict[str, str] = Field(default_factory=dict)
    """The hash of each part at this version, so that a later edit to a file can be detected."""

    @classmethod
    def unversioned(cls, hashes: Mapping[str, str]) -> Self:
        """A version for a copy that has none. Two devices that hold the same copy give it the same one."""
        writer = UNVERSIONED + digest(sorted(hashes.items()))
        return cls(clock={writer: 1}, changes={_OTHER_PARTS: (writer, 1)}, hashes=dict(hashes))

    def change_to(self, part: str) -> Change:
        return self.changes.get(part) or self.changes.get(_OTHER_PARTS, NO_CHANGE)

    def includes(self, change: Change) -> bool:
        return self.clock.get(change[0], 0) >= change[1]

    def after(self, hashes: Mapping[str, str], writer: str = "") -> Self:
        """With one more change, to each part whose hash differs. With no ``writer``, it is a file's edit."""
        parts = [part for part, hash in hashes.items() if self.hashes.get(part) != hash]
        if not parts:
            return self
        writer = writer or EDITED + digest(sorted(self.clock.items()), sorted(hashes.items()))
        count = self.clock.get(writer, 0) + 1
        return self.but(
            clock=self.clock | {writer: count},
            changes=self.changes | dict.fromkeys(parts, (writer, count)),
            hashes=dict(hashes),
        )

    def merged(self, other: Self, taken: list[str]) -> Self:
        """Including all the other's changes, and with its latest change to the ``taken`` parts."""
        return self.but(
            clock=self.clock | {w: n for w, n in other.clock.items() if n > self.clock.get(w, 0)},
            changes=self.changes | {part: other.change_to(part) for part in taken},
            hashes=self.hashes | {part: other.hashes[part] for part in taken},
        )


class Origin(Frozen):
    """What a file says about itself. It goes with the game from the reader to the library, and no further."""

    version: Version | None = None
    unstated: frozenset[str] = frozenset()
    """What it leaves out: fields of the rules, and "teams", "schedule", "dealers", "seats", "adjustments"."""
    own_rules: HouseRules | None = None
    """Where the user asked for another scoring, the rules before that."""
    spreadsheet: str = ""
    """An id that all the games of one spreadsheet share."""

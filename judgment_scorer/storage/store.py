"""The narrow interface under everything that is saved: named records of bytes."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol


class Store(Protocol):
    """Files on a disk, or IndexedDB in a browser.

    A name is ``settings.json`` or ``games/ID.json``: at most one folder deep. Every failure is an ``OSError``
    (``ENOSPC`` for a full store), and leaves the record as it was.
    """

    async def read(self, name: str) -> bytes | None:
        """The record, or None when there is none."""

    async def read_previous(self, name: str) -> bytes | None:
        """What the record held before its last write, or None."""

    async def write(self, name: str, data: bytes) -> None:
        """Replace the record, all or nothing, keeping what it held as its previous copy. Durable at once."""

    async def remove(self, name: str) -> None:
        """Remove the record and its previous copy, if they exist."""

    async def names(self, folder: str) -> list[str]:
        """The full names of the records in a folder, in no order."""

    async def stamp(self, name: str) -> str | None:
        """A cheap token that differs after every write, or None when there is no such record."""

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        """Keep other tasks, tabs and processes from locking the same name, first come first served.

        Not re-entrant, and one lock may cover a whole folder.
        """

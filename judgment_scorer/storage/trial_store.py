"""A store to try a change in, so that a preview is the very work that saving would do."""

import zlib
from contextlib import AbstractAsyncContextManager, nullcontext
from itertools import count

from judgment_scorer.storage.store import Store


class TrialStore:
    """Reads go through to the real store. Writes stay in memory."""

    def __init__(self, real: Store) -> None:
        self._real = real
        self._changed: dict[str, tuple[bytes, str] | None] = {}
        self._writes = count()

    async def read(self, name: str) -> bytes | None:
        if name not in self._changed:
            return await self._real.read(name)
        held = self._changed[name]
        return zlib.decompress(held[0]) if held else None

    async def read_previous(self, name: str) -> bytes | None:
        return None if name in self._changed else await self._real.read_previous(name)

    async def write(self, name: str, data: bytes) -> None:
        self._changed[name] = zlib.compress(data, 1), f"trial {next(self._writes)}"

    async def remove(self, name: str) -> None:
        self._changed[name] = None

    async def names(self, folder: str) -> list[str]:
        names = {*await self._real.names(folder), *(n for n in self._changed if n.startswith(f"{folder}/"))}
        return [name for name in names if self._changed.get(name, True)]

    async def stamp(self, name: str) -> str | None:
        if name not in self._changed:
            return await self._real.stamp(name)
        held = self._changed[name]
        return held[1] if held else None

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        return nullcontext()

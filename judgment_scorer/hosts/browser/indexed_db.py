"""The `Store` of a browser, over `assets/web/records.js`."""

import errno
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import Any

from judgment_page import Records
from pyodide.ffi import JsException, to_js


class BrowserStore:
    """Nothing is cached here and locks span tabs, so two tabs behave as two processes on one folder do."""

    def __init__(self, database: str) -> None:
        self._records = Records.new(database)

    async def read(self, name: str) -> bytes | None:
        return await self._bytes("records", name)

    async def read_previous(self, name: str) -> bytes | None:
        return await self._bytes("previous", name)

    async def write(self, name: str, data: bytes) -> None:
        await _done(self._records.write(name, to_js(data)))

    async def remove(self, name: str) -> None:
        await _done(self._records.remove(name))

    async def names(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        found: list[str] = (await _done(self._records.namesFrom(prefix))).to_py()
        return [name for name in found if "/" not in name.removeprefix(prefix)]

    async def stamp(self, name: str) -> str | None:
        stamp: str | None = await _done(self._records.get("stamps", name))
        return stamp

    async def seconds_since_written(self, name: str) -> float | None:
        """None where the stamp does not say, as those of the first release do not."""
        when, has_time, _ = (await self.stamp(name) or "").partition("@")
        return time.time() - int(when) / 1000 if has_time else None

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        lock = self._records.lock(name)
        try:
            await _done(lock.granted)
            yield
        finally:
            lock.release()

    async def _bytes(self, shelf: str, name: str) -> bytes | None:
        found = await _done(self._records.get(shelf, name))
        return None if found is None else bytes(found.to_bytes())


async def _done(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        if error.name == "QuotaExceededError":
            raise OSError(errno.ENOSPC, "The browser's storage is full") from None
        raise OSError(errno.EIO, error.message or error.name) from None

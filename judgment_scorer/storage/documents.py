"""Reading and writing stored values, and what happens when that fails."""

import errno
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Generic, TypeVar

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.envelope import Damaged, Value, decode, encode
from judgment_scorer.storage.store import Store
from judgment_scorer.storage.writer import Writer

Loaded = TypeVar("Loaded")


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise Refusal("store_full") from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise Refusal("store_read_only") from error
        raise Refusal("store_failed", reason=error.strerror or error) from error


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("store_unreadable", reason=error.strerror or error) from error


class Documents:
    """Wraps a store: its failures become refusals, and damaged records are repaired or renamed."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.writer = Writer()
        self._notices: list[Refusal] = []

    def report(self, notice: Refusal) -> None:
        if all(notice.args != told.args for told in self._notices):
            self._notices.append(notice)

    def take_notices(self) -> list[Refusal]:
        """What was found wrong since the last call, for telling the user."""
        notices, self._notices = self._notices, []
        return notices

    @asynccontextmanager
    async def changing(self, name: str) -> AsyncIterator[None]:
        """Holds the lock over a whole read, change and write."""
        with saving():
            async with self.store.lock(name):
                yield

    async def create(self, name: str, data: bytes) -> None:
        """Write under the lock, twice, so that there is a previous copy from the start."""
        await self.store.write(name, data)
        with suppress(OSError):
            await self.store.write(name, data)

    async def load(
        self, name: str, parse: Callable[[bytes], Loaded], *, locked: bool = False
    ) -> Loaded | None:
        """None when there is no such record, or it was damaged beyond repair."""
        with reading():
            data = await self.store.read(name)
            if data is None:
                return None
            with suppress(Damaged):
                return parse(data)
            if not locked:
                # Repair under the lock, where it can be had; a read-only folder still gives the good copy.
                with suppress(OSError):
                    async with self.store.lock(name):
                        return await self.load(name, parse, locked=True)
            return await self._recover(name, data, parse, repair=locked)

    async def _recover(
        self, name: str, damaged: bytes, parse: Callable[[bytes], Loaded], *, repair: bool
    ) -> Loaded | None:
        previous = await self.store.read_previous(name)
        value = None
        # A previous copy that is whole but unusable raises its refusal here, and both files stay as they are.
        if previous is not None:
            try:
                value = parse(previous)
            except Damaged:
                previous = None
        aside = f"damaged/{name.replace('/', '-')}.{zlib.crc32(damaged):08x}"
        if repair:
            with suppress(OSError):
                async with self.store.lock(aside):
                    await self.store.write(aside, damaged)
                if value is None or previous is None:
                    await self.store.remove(name)
                else:
                    await self.create(name, previous)
        self.report(Refusal("damaged" if value is None else "recovered", name=name, aside=aside))
        return value


class Document(Generic[Value]):
    """One value kept under one name, such as the settings."""

    def __init__(self, documents: Documents, name: str, kind: type[Value]) -> None:
        self._documents = documents
        self.name = name
        self._kind = kind

    async def get(self, *, locked: bool = False) -> Value:
        value = await self._documents.load(self.name, self.parse, locked=locked)
        return self._kind() if value is None else value

    def parse(self, data: bytes) -> Value:
        return decode(data, self._kind, name=self.name)

    async def change(self, edit: Callable[[Value], Value]) -> Value:
        async with self._documents.changing(self.name):
            old = await self.get(locked=True)
            new = edit(old)
            if new != old:
                first = await self._documents.store.stamp(self.name) is None
                write = self._documents.create if first else self._documents.store.write
                await write(self.name, encode(new))
            return new

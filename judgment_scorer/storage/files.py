"""The store on a disk: atomic writes, under a lock that other processes respect."""

import asyncio
import errno
import os
import shutil
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from judgment_scorer.game.refusals import Refusal

_LOCK_PATIENCE = 20.0
_RETRY_PAUSE = 0.003
_REPLACE_TRIES = 50


def data_folder(override: Path | None = None) -> Path:
    chosen = override or os.environ.get("JUDGMENT_SCORER_DATA")
    if not chosen:
        return platformdirs.user_data_path("judgment-scorer", False)
    try:
        return Path(chosen).expanduser()
    except RuntimeError:
        raise Refusal("no_such_home", path=chosen, home=Path(chosen).parts[0]) from None


class FileStore:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._locks: dict[str, filelock.BaseFileLock] = {}

    async def read(self, name: str) -> bytes | None:
        return _read(self.root / name)

    async def read_previous(self, name: str) -> bytes | None:
        return _read(self._previous(name))

    async def write(self, name: str, data: bytes) -> None:
        target = self.root / name
        # Writers hold the lock, so one draft a folder is enough, and a killed writer's draft is reused.
        draft = target.with_name(".draft" if "/" in name else f".{name}.draft")
        try:
            _make_folder(target.parent)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                _flush_to_the_drive(file.fileno())
            self._keep_previous(name)
            await _replace(draft, target)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        _sync_folder(target.parent)

    async def remove(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)
        self._previous(name).unlink(missing_ok=True)

    async def names(self, folder: str) -> list[str]:
        try:
            entries = os.listdir(self.root / folder)  # noqa: PTH208 - several times quicker than Path objects
        except FileNotFoundError:
            return []
        return [f"{folder}/{entry}" for entry in entries if not entry.startswith(".")]

    async def stamp(self, name: str) -> str | None:
        try:
            status = (self.root / name).stat()
        except FileNotFoundError:
            return None
        return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        scope = name.split("/")[0]
        async with self._queues[scope]:
            _make_folder(self.root / ".locks")
            if scope not in self._locks:
                self._locks[scope] = filelock.FileLock(self.root / ".locks" / f"{scope}.lock")
            lock = self._locks[scope]
            await _acquire(lock)
            try:
                yield
            finally:
                lock.release()

    def _previous(self, name: str) -> Path:
        return self.root / "previous" / f"{name.replace('/', '-')}.bak"

    def _keep_previous(self, name: str) -> None:
        target, previous = self.root / name, self._previous(name)
        if not target.exists():
            return
        _make_folder(previous.parent)
        previous.unlink(missing_ok=True)
        try:
            os.link(target, previous)
        except (OSError, AttributeError):  # FAT drives and Android have no hard links.
            shutil.copyfile(target, previous)


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _sync_folder(folder.parent)


def _flush_to_the_drive(handle: int) -> None:
    """On Apple's systems ``fsync`` stops at the drive's own cache. Not every file system has the remedy."""
    if sys.platform != "win32":
        import fcntl

        if full := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(handle, full)
                return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows cannot, and the new file is in place either way."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


async def _replace(draft: Path, target: Path) -> None:
    """Windows refuses to replace a file while a reader or a virus scanner has it open."""
    for _ in range(_REPLACE_TRIES if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(target)
            return
        await asyncio.sleep(_RETRY_PAUSE)
    draft.replace(target)


async def _acquire(lock: filelock.BaseFileLock) -> None:
    clock = asyncio.get_running_loop().time
    deadline = clock() + _LOCK_PATIENCE
    while True:
        try:
            lock.acquire(blocking=False)
            return
        except filelock.Timeout:
            if clock() > deadline:
                raise OSError(errno.EBUSY, "another program is holding the data folder") from None
            await asyncio.sleep(_RETRY_PAUSE)

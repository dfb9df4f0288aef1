"""A full disk and a read-only folder.

Each call that changes the disk is made to fail in turn. The system's own refusals are tried too, in a process
with a limit on file size, and in one that may not write. Root may write anywhere, so that one gives root up.
"""

import asyncio
import errno
import io
import os
import re
import resource
import shutil
import signal
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import count, product
from pathlib import Path
from unittest import mock

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.backup import make_backup, restore_backup
from tests.faults.common import game_under_way, library_in, processes
from tests.games import start

CODES = {errno.ENOSPC: "store_full", errno.EROFS: "store_read_only"}
NOBODY = 65534
TAP = ev.Adjust(round=1, player=0, points=5)


async def _tap(library, game, backup):
    await game.apply(TAP)


ACTIONS = {
    "tap": _tap,
    "undo": lambda library, game, backup: game.undo(),
    "new game": lambda library, game, backup: library.start(start(["Yan", "Zoë"]).table),
    "settings": lambda library, game, backup: library.settings.change(lambda old: old.but(theme="dark")),
    "delete": lambda library, game, backup: library.delete(game.id),
    "import": lambda library, game, backup: library.add([start(["Yan", "Zoë"], [n]).table for n in (1, 2)]),
    "restore": lambda library, game, backup: restore_backup(library, backup),
}


@contextmanager
def _failing(code, step):
    """From this step on, the disk is full or read-only. Gives the calls that failed."""
    calls, failed, real_open = count(), [], io.open

    def check(name):
        # A full disk still deletes files and opens those that exist.
        if (code == errno.EROFS or name not in ("unlink", "os.open")) and next(calls) >= step:
            failed.append(name)
            raise OSError(code, os.strerror(code))

    def escape_formula(name, real):
        def call(*arguments, **options):
            check(name)
            return real(*arguments, **options)

        return call

    class HalfWriting(io.FileIO):
        def write(self, data):
            half = super().write(data[: len(data) // 2])
            check("write")
            return half + super().write(data[half:])

    def opened(path, mode="r", *arguments, **options):
        if mode != "wb":
            return real_open(path, mode, *arguments, **options)
        check("open")
        return HalfWriting(path, "w")

    def os_opened(path, flags, *arguments, real=os.open, **options):
        if flags & os.O_CREAT:
            check("os.open")
        return real(path, flags, *arguments, **options)

    with ExitStack() as patches:
        for name in ("fsync", "link", "replace", "mkdir", "unlink"):
            patches.enter_context(mock.patch.object(os, name, escape_formula(name, getattr(os, name))))
        for name, stand_in in (("io.open", opened), ("builtins.open", opened), ("os.open", os_opened)):
            patches.enter_context(mock.patch(name, stand_in))
        yield failed


async def _saved(folder):
    """Every game and the theme, as a restart would find them."""
    library = library_in(folder)
    stored = [(await library.open(id)).replay.game for id in await library.history.ids()]
    games = [game.model_dump_json(exclude={"version": {"clock", "changes"}}) for game in stored]
    games = [re.sub(r'"(id|person)":"[^"]*"', "", game) for game in games]  # New ones are random.
    theme = (await library.settings.get()).theme
    await library.roster.get()
    assert library.take_notices() == []
    return {*games, theme}


async def _each_step(folder, actions):
    seed, work, seen = folder / "seed", folder / "work", Counter()
    id = (await game_under_way(library_in(seed))).id
    await game_under_way(other := library_in(folder / "other"), taps=3)
    backup, before = await make_backup(other), await _saved(seed)

    async def fresh():
        shutil.rmtree(work, ignore_errors=True)
        library = library_in(shutil.copytree(seed, work))
        return library, await library.open(id)

    for name, code in product(actions, CODES):
        await ACTIONS[name](*await fresh(), backup)
        after = await _saved(work)
        for step in count():
            library, game = await fresh()
            shown, place = game.sheet, f"{name}, {errno.errorcode[code]} at step {step}"
            try:
                with _failing(code, step) as failed:
                    await ACTIONS[name](library, game, backup)
            except Refusal as refusal:
                assert refusal.code == CODES[code] and game.sheet == shown, place
                found = await _saved(work)
                # A folder that turns read-only halfway through several files cannot be tidied up.
                partly = code == errno.EROFS and name in ("import", "restore", "delete")
                assert before & after <= found <= before | after if partly else found == before, place
                if found == before:
                    await ACTIONS[name](library, game, backup)
                    assert await _saved(work) == after, f"{place}, tried again"
                seen.update(refused=1, partly=found != before)
            else:
                assert await _saved(work) == after, place
                if not failed:
                    break
                seen.update(saved=1)
    return seen


def at_each_step(folder, actions=tuple(ACTIONS)):
    return asyncio.run(_each_step(folder, actions))


def _tap_under(limit, folder, id):
    async def tap():
        game = await library_in(folder).open(id)
        shown = game.sheet
        if limit is not None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        elif os.getuid() == 0:
            os.setuid(NOBODY)
        try:
            await game.apply(TAP)
        except Refusal as refusal:
            await game.refresh()
            return refusal.code, game.sheet == shown
        return "saved", False

    return asyncio.run(tap())


def for_real(limits):
    """Returns how many taps the system refused."""
    with tempfile.TemporaryDirectory() as name, processes().Pool(1, maxtasksperchild=1) as pool:
        folder = Path(name)
        id = asyncio.run(game_under_way(library_in(folder))).id
        before, size = asyncio.run(_saved(folder)), (folder / "games" / f"{id}.json").stat().st_size
        for step in range(limits):
            assert pool.apply(_tap_under, (size * step // (limits - 1), folder, id)) == ("store_full", True)
            assert asyncio.run(_saved(folder)) == before
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o555)
        assert pool.apply(_tap_under, (None, folder, id)) == ("store_read_only", True)
        assert asyncio.run(_saved(folder)) == before
    return limits + 1

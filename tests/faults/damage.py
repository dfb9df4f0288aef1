"""Each kind of stored file cut short, emptied or garbled from outside."""

import asyncio
import random
import shutil
from collections import Counter

from judgment_scorer.game import events as ev
from tests.faults.common import game_under_way, library_in
from tests.games import start


def _garbled(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + bytes([data[at] ^ rng.randint(1, 255)]) + data[at + 1 :]


def _one_digit_changed(data, rng):
    """Still good JSON, so that only the checksum can tell."""
    at = rng.choice([at for at, byte in enumerate(data) if byte in b"123456789"] or [0])
    return data[:at] + (b"2" if data[at] == ord("1") else b"1") + data[at + 1 :]


HARMS = (
    lambda data, rng: b"",
    lambda data, rng: data[: rng.randrange(len(data))],
    _garbled,
    _one_digit_changed,
    lambda data, rng: bytes(len(data)),
    lambda data, rng: rng.randbytes(len(data)),
    lambda data, rng: data + data[-rng.randint(1, len(data)) :],
)


async def _fill(folder):
    """A folder with every kind of file. Gives what each record holds, and held one change earlier."""
    library = library_in(folder)
    game, other, gone = [await game_under_way(library, taps) for taps in (20, 5, 1)]
    await library.delete(gone.id)
    await library.open_sample("sample-one", start().table)
    await library.keys.scorekeeper_key()
    await library.history.records()
    earlier = await _contents(library)
    for each in (game, other):
        await each.apply(ev.Adjust(round=1, player=0, points=5))
    await library.settings.change(lambda old: old.but(theme="dark"))
    await library.roster.change(lambda old: old.renamed(old.people[0].id, "Zoë"))
    (folder / "games" / ".draft").write_bytes(b"left by a kill")
    return earlier, await _contents(library), gone


async def _contents(library):
    page = await library.history.page()
    games = {f"games/{entry.id}.json": (await library.open(entry.id)).sheet for entry in page.entries}
    assert [tuple(p.total for p in entry.summary.players) for entry in page.entries] == [
        s.totals for s in games.values()
    ]
    assert await library.history.records()
    return games | {
        "samples/sample-one.json": (await library.open_sample("sample-one", start().table)).sheet,
        "settings.json": await library.settings.get(),
        "players.json": (await library.roster.get()).people,
        "keys.json": await library.keys.scorekeeper_key(),
    }


async def _run(folder, repeats):
    seed, work, seen, rng = folder / "seed", folder / "work", Counter(), random.Random(0)
    earlier, whole, gone = await _fill(seed)
    names = sorted(path.relative_to(seed).as_posix() for path in seed.rglob("*") if path.is_file())

    def harmed(*names):
        shutil.rmtree(work, ignore_errors=True)
        shutil.copytree(seed, work)
        harm = HARMS[seen["trials"] % len(HARMS)]
        for name in names:
            (work / name).write_bytes(harm((work / name).read_bytes() or b"lock", rng))
        seen.update(trials=1)
        return library_in(work)

    for name in [name for name in names for _ in range(repeats)]:
        library = harmed(name)
        found = await _contents(library)
        notices = [(notice.code, notice.details["name"]) for notice in library.take_notices()]
        if notices:
            assert notices == [("recovered", name)], name
            assert found == whole | {name: found[name]} and found[name] in (whole[name], earlier[name]), name
            assert list((work / "damaged").iterdir()), name
            seen.update(recovered=1)
        else:
            assert found == whole, name
        if name.startswith("deleted/"):
            await library.undelete(gone.id)
            assert (await library.open(gone.id)).sheet == gone.sheet, name

    for name in [name for name in names if name.startswith("games/2") for _ in range(repeats)]:
        library = harmed(name, f"previous/{name.replace('/', '-')}.bak")
        found = await _contents(library)
        assert found == {key: value for key, value in whole.items() if key != name}, name
        [notice] = library.take_notices()
        assert notice.code == "damaged" and (work / notice.details["aside"]).exists(), name
        seen.update(set_aside=1)
    return seen + Counter(files=len(names))


def run(folder, repeats):
    return asyncio.run(_run(folder, repeats))

"""Recently deleted: games that stay until they are restored, or removed for good."""

from functools import partial
from itertools import chain, count

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.storage.documents import Documents, reading, saving
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.saved_game import first_copy, ids_among, parse_game, record_name
from judgment_scorer.storage.store import Store


def deleted_name(id: str) -> str:
    return f"deleted/{record_name(id).partition('/')[2]}"


async def free_id(store: Store, id: str, *, deleted: bool = False) -> str:
    """This id, or failing that the id of a further copy."""
    for place in chain([id], (f"{first_copy(id)[:56]}-{copy}" for copy in count(2))):
        if await store.stamp(deleted_name(place) if deleted else record_name(place)) is None:
            break
    return place


class Deleted:
    def __init__(self, documents: Documents) -> None:
        self._documents, self._store = documents, documents.store

    async def ids(self) -> list[str]:
        """Newest game first."""
        with reading():
            return sorted(ids_among(await self._store.names("deleted")), reverse=True)

    async def entry(self, id: str) -> Entry | None:
        """None for a game that is gone or cannot be read, which is then among the notices."""
        name = deleted_name(id)
        try:
            loaded = await self._documents.load(name, partial(parse_game, name=name))
        except Refusal as refusal:
            self._documents.report(refusal)
            return None
        return loaded and entry_of(id, loaded[1])

    async def put(self, id: str) -> str:
        """Delete a saved game. Gives its id here, which differs where an earlier copy has that one."""
        async with self._documents.changing(name := record_name(id)):
            data, _ = await self._whole(id, name)
            place = await free_id(self._store, id, deleted=True)
            await self._move(data, name, deleted_name(place))
        return place

    async def bring_back(self, id: str) -> tuple[str, Replay]:
        """Where the game has come back by another way, this is a further copy, unless it is equal."""
        async with self._documents.changing(record_name(id)):
            data, replay = await self._whole(id, name := deleted_name(id))
            for place in (first_copy(id), id):
                there = await self._documents.load(
                    record_name(place), partial(parse_game, name=record_name(place)), locked=True
                )
                if there and there[1].game.but(version=None) == replay.game.but(version=None):
                    await self._store.remove(name)
                    return place, replay
            place = await free_id(self._store, first_copy(id))
            await self._move(data, name, record_name(place))
        return place, replay

    async def remove_for_good(self, id: str) -> None:
        with saving():
            await self._store.remove(deleted_name(id))

    async def _whole(self, id: str, name: str) -> tuple[bytes, Replay]:
        def parse(data: bytes) -> tuple[bytes, Replay]:
            return data, parse_game(data, name=name)[1]

        if (loaded := await self._documents.load(name, parse, locked=True)) is None:
            raise Refusal("no_such_game", id=id)
        return loaded

    async def _move(self, data: bytes, source: str, target: str) -> None:
        await self._documents.create(target, data)
        await self._store.remove(source)

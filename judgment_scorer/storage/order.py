"""The order of the history, with no game opened."""

import datetime
from collections.abc import Iterable
from contextlib import suppress

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.documents import Document, Documents
from judgment_scorer.storage.saved_game import day_prefix, is_generated_on_import


class Redated(Frozen):
    days: dict[str, str] = {}  # noqa: RUF012
    """An id begins with its game's day. These games have another day now."""

    def key(self, id: str) -> str:
        return self.days[id] + id.partition("-")[2] if id in self.days else id

    def newest_first(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=self.key if self.days else None, reverse=True)


class Order(Document[Redated]):
    """The sort order of the saved games. It is updated when a game's date changes, or its summary is made."""

    def __init__(self, documents: Documents) -> None:
        super().__init__(documents, "order.json", Redated)

    async def now(self) -> Redated:
        with suppress(Refusal):
            return await self.get()
        return Redated()

    async def note(self, id: str, date: datetime.date | None) -> None:
        """An undated import goes last. A game that was scored here was played on the day in its id."""
        day = day_prefix(date) if date or is_generated_on_import(id) else id[: len(day_prefix(None))]

        def noted(old: Redated) -> Redated:
            days = {other: its for other, its in old.days.items() if other != id}
            return Redated(days=days if id.startswith(day) else days | {id: day})

        if not (await self.now()).key(id).startswith(day):
            with suppress(Refusal):  # The game itself is saved, and is only out of place.
                await self.change(noted)

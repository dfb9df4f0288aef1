"""Which saved game each game of an import is a copy of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby

from judgment_scorer.game.names import name_key
from judgment_scorer.game.table import Table
from judgment_scorer.storage.copies import Copy
from judgment_scorer.storage.entry import Entry, entry_of
from judgment_scorer.storage.intake import Added, Intake
from judgment_scorer.storage.pacing import Pacer
from judgment_scorer.storage.saved_game import Source


async def take_all(
    intake: Intake, tables: Sequence[Table], came_from: Source, new_id: Callable[[Table], str], pacer: Pacer
) -> list[Added]:
    """The games of one spreadsheet are matched together, since no two of them are copies of each other."""
    added: list[Added] = []
    for spreadsheet, run in groupby(tables, lambda table: table.origin and table.origin.spreadsheet):
        together = list(run)
        for batch in [together] if spreadsheet else [[table] for table in together]:
            families = await _families(intake, batch, pacer)
            for table, family in zip(batch, families, strict=True):
                copy = Copy.of_file(table, came_from)
                if not family:
                    lookalikes = intake.games.alike(entry_of("", copy.replay))
                    others = (id for _, copies in lookalikes for other in copies for id in other.identities)
                    copy.saved = copy.saved.but(apart_from=tuple(dict.fromkeys(others)))
                same_day = "" if family else _same_day(intake, table)
                game = await intake.take(copy, family, partial(new_id, table))
                added.append(replace(game, same_day=same_day))
                await pacer.step()
    return added


def _same_day(intake: Intake, table: Table) -> str:
    names = {name_key(player.name) for player in table.players}
    for entry, *_copies in intake.games.families() if table.totals and table.date else ():
        game = entry.summary
        is_alike = game.date == table.date and {name_key(player.name) for player in game.players} == names
        if is_alike and entry.id not in intake.written:
            return entry.id
    return ""


async def _families(intake: Intake, tables: Sequence[Table], pacer: Pacer) -> list[list[Entry]]:
    """Matches each table to the copies of a saved game. A saved game goes only to the closest table."""
    games, entries = intake.games, []
    for table in tables:
        entries.append(entry_of("", Copy.of_file(table).replay))
        await pacer.pause()
    families = [games.by_identity(entry) for entry in entries]
    claimed = {copy.id for family in families for copy in family}
    for with_corrections in (False, True):
        if all(families):
            break
        saved = chain.from_iterable(games.families()) if with_corrections else ()
        free = [other for other in saved if other.id not in claimed and other.id not in intake.written]
        pairs = []
        for index, entry in enumerate(entries):
            if not families[index]:
                pairs += [(distance, index, family) for distance, family in games.alike(entry, None, free)]
                await pacer.pause()
        for _distance, index, family in sorted(pairs, key=lambda pair: pair[:2]):
            if not families[index] and claimed.isdisjoint(ids := {copy.id for copy in family}):
                families[index] = family
                claimed |= ids
    return families

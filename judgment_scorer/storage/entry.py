"""What is known of a saved game without opening it."""

import datetime

from judgment_scorer.game.events import CatchUp, CorrectRound
from judgment_scorer.game.fingerprint import play_hash
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.summary import Summary, summary_of
from judgment_scorer.game.table import Table, count_of
from judgment_scorer.game.version import digest
from judgment_scorer.storage.saved_game import SavedGame, Source, first_copy, is_generated_on_import

Columns = tuple[str, ...]
"""For each player, two letters a scored round: their bid and their tricks."""

OUT = "-"


class Entry(Frozen):
    id: str
    summary: Summary
    identities: tuple[str, ...]
    results: tuple[Columns, ...]
    """The results now, and then as they were when it was imported and before each correction."""
    dates: tuple[datetime.date, ...]
    """Every date that it has had."""
    rank: tuple[int, int, int, str]
    """Among a game's copies, the highest counts: the user's preference, rounds, bids, and a tie-break."""
    apart_from: tuple[str, ...] = ()
    came_from: Source = "here"
    handed_over: bool = False

    @property
    def has_own_identity(self) -> bool:
        return not all(map(is_generated_on_import, self.identities))


def entry_of(id: str, replay: Replay, saved: SavedGame | None = None) -> Entry:
    """``id`` is empty for a game that is not saved."""
    saved = saved or SavedGame(game=replay.game)
    table, steps = replay.table, zip(replay.game.events, replay.tables, strict=False)
    identities = tuple(dict.fromkeys(filter(None, (table.id, first_copy(id), *saved.aliases))))
    earlier = [before for event, before in steps if isinstance(event, CorrectRound | CatchUp)]
    if replay.tables[0].played or is_generated_on_import(id):
        earlier.append(replay.tables[0])
    public = replay.public_table
    return Entry(
        id=id,
        summary=summary_of(replay),
        identities=identities,
        results=tuple(dict.fromkeys(map(_columns, (table, *earlier)))),
        dates=tuple(dict.fromkeys(each.date for each in replay.tables if each.date)),
        rank=(saved.preference, table.played, sum(len(r.bidders) for r in public.rounds), play_hash(public)),
        apart_from=saved.apart_from,
        came_from=saved.came_from,
        handed_over=saved.handed_over,
    )


def _columns(table: Table) -> Columns:
    """With nothing scored, a game can be recognised only by its planned rounds."""
    if not table.played:
        plan = digest(table.title, [round.cards for round in table.rounds], table.rules.scoring, table.totals)
        return (plan,) * len(table.players)

    def letter(count: int | None) -> str:
        return OUT if count is None else chr(0x100 + count)

    return tuple(
        "".join(
            letter(count_of(round.bids, player)) + letter(count_of(round.tricks, player))
            for round in table.rounds[: table.played]
        )
        for player in range(len(table.players))
    )

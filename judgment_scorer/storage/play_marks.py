"""What two copies of a game are compared by: its play, apart from its details."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.events import CatchUp, Describe, Event, Rename
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.table import Table, count_of, padded
from judgment_scorer.game.tally import hidden_bidders

Facts = frozenset[tuple[object, ...]]
Details = dict[str, object]

_DETAILS = ("title", "note", "date", "group")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:12]


def details_of(table: Table) -> Details:
    """What describes a game without being play. Each merges on its own. A player's key is their index."""
    names = {str(index): player.name for index, player in enumerate(table.players)}
    return {key: getattr(table, key) for key in _DETAILS} | names


def changed_details(before: Table, after: Table) -> list[str]:
    if before.players is after.players and all(getattr(before, k) == getattr(after, k) for k in _DETAILS):
        return []
    was = details_of(before)
    return [key for key, value in details_of(after).items() if was.get(key, value) != value]


def is_play(event: Event) -> bool:
    return not isinstance(event, Describe | Rename)


def standing(table: Table) -> str:
    """Equal for two tables that stand alike, whatever taps led there and whatever bids are still secret."""
    if table.played < len(table.rounds):
        round, hidden, count = table.rounds[table.played], hidden_bidders(table), len(table.players)
        table = table.with_round(
            table.played + 1,
            dealer=open_dealer(table),
            bids=tuple(None if player in hidden else count_of(round.bids, player) for player in range(count)),
            tricks=padded(() if hidden else round.tricks, count),
            made=round.made and padded(round.made, count),
            secret=(),
        )
    return digest(table.model_dump_json(exclude={"id", "players", *_DETAILS}, exclude_defaults=True))


def trail(setup: Table, events: Iterable[Event]) -> list[str]:
    """A digest of the whole history so far, at the start and after each event of play."""

    def step(before: str, event: Event) -> str:
        if isinstance(event, CatchUp):
            return digest(before, standing(event.table))
        return digest(before, event.kind, event.model_dump_json(exclude={"who"}, exclude_defaults=True))

    return list(accumulate(filter(is_play, events), step, initial=standing(setup)))


def facts_of(table: Table, seats: Sequence[int] | None = None) -> Facts:
    """What was played, such that playing on only adds to it. ``seats`` renumbers the players."""
    who = seats or range(len(table.players))
    hidden = hidden_bidders(table)
    facts: list[tuple[object, ...]] = [("plays", player) for player in who]
    facts += [("got past", played) for played in range(table.played + table.ended)]
    for number, round in enumerate(table.rounds, 1):
        scored = number <= table.played
        for player in round.bidders:
            if scored or player not in hidden:
                facts.append(("bid", number, who[player], round.bids[player]))
            if scored:
                facts.append(
                    (
                        "took",
                        number,
                        who[player],
                        count_of(round.tricks, player),
                        count_of(round.made, player),
                    )
                )
        facts += [("doubled", number, who[player]) for player in round.doubled]
        facts += [("multiplied", number, round.multiplier)] * (round.multiplier > 1)
        facts += [("switch", number, who[switch.by], switch.to) for switch in round.switches]
        facts += [("given", number, who[given.player], given.points) for given in round.adjustments]
    return frozenset((*fact, nth) for fact, times in Counter(facts).items() for nth in range(times))


def facts_digest(facts: Facts) -> str:
    return digest(sorted(map(repr, facts)))


def footprint(replay: Replay) -> tuple[str, str]:
    """By which a copy that stands here is known later, with its history or without."""
    public = replay.in_public()
    return trail(public.tables[0], public.game.events)[-1], facts_digest(facts_of(public.table))

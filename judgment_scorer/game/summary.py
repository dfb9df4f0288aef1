"""A summary of one game, with only what lists, records and highlights need."""

import datetime
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.sheet import Sheet


class PlayerSummary(Frozen):
    """One player's game. A bid counts as made when their own tricks equal it, in a team too."""

    name: str
    person: str | None
    side: int
    total: int
    place: int
    by_cards: tuple[tuple[int, int, int], ...]
    """Hand size, bids, bids made."""
    dealer_bids: int
    dealer_made: int
    overbids: int
    underbids: int
    longest_run: int
    milestones: int
    switch_hits: int

    @property
    def bids(self) -> int:
        return sum(bids for _, bids, _ in self.by_cards)

    @property
    def made(self) -> int:
        return sum(made for _, _, made in self.by_cards)


class Summary(Frozen):
    title: str
    date: datetime.date | None
    note: str
    played: int
    rounds: int
    finished: bool
    players: tuple[PlayerSummary, ...]
    group: str = ""
    lowest_wins: bool = False


def summary_of(replay: Replay) -> Summary:
    sheet = replay.sheet
    return Summary(
        title=sheet.title,
        date=sheet.date,
        note=sheet.note,
        group=sheet.group,
        lowest_wins=sheet.rules.lowest_wins,
        played=sheet.played,
        rounds=len(sheet.rows),
        finished=sheet.finished,
        players=tuple(_showing(sheet, i, player.person) for i, player in enumerate(replay.table.players)),
    )


def _showing(sheet: Sheet, player: int, person: str | None = None) -> PlayerSummary:
    bids: Counter[int] = Counter()
    made: Counter[int] = Counter()
    dealer_bids = dealer_made = overbids = underbids = run = longest_run = 0
    for row in sheet.scored:
        bid, tricks = row.bids[player], row.tricks[player]
        if bid is None:
            continue
        bids[row.cards] += 1
        made[row.cards] += bid == tricks
        dealt = row.dealer == player and not row.dealer_unknown
        dealer_bids += dealt
        dealer_made += dealt and bid == tricks
        overbids += tricks is not None and bid > tricks
        underbids += tricks is not None and bid < tricks
        run = run + 1 if bid == tricks else 0
        longest_run = max(longest_run, run)
    return PlayerSummary(
        name=sheet.players[player],
        person=person,
        side=sheet.sides.index(sheet.side_of(player)),
        total=sheet.totals[player],
        place=sheet.places[player],
        by_cards=tuple((cards, bids[cards], made[cards]) for cards in sorted(bids)),
        dealer_bids=dealer_bids,
        dealer_made=dealer_made,
        overbids=overbids,
        underbids=underbids,
        longest_run=longest_run,
        milestones=sum(player in award.players for award in sheet.awards),
        switch_hits=sheet.switch_counts[player],
    )


HighlightKind = Literal["most_made", "longest_run", "best_round", "most_switches"]


@dataclass(frozen=True, slots=True)
class Highlight:
    kind: HighlightKind
    players: tuple[int, ...]
    value: int


def highlights(sheet: Sheet) -> tuple[Highlight, ...]:
    """The game's best figures. One that half the players share, or too small to mention, is left out."""
    everyone = range(len(sheet.players))
    showings = [_showing(sheet, player) for player in everyone]
    contests: list[tuple[HighlightKind, list[int], int]] = [
        ("most_made", [showing.made for showing in showings], 1),
        ("longest_run", [showing.longest_run for showing in showings], 2),
        ("best_round", [max((row.scores[p] for row in sheet.scored), default=0) for p in everyone], 1),
        ("most_switches", list(sheet.switch_counts), 1),
    ]
    found = []
    for kind, values, least in contests:
        if kind == "best_round" and sheet.rules.lowest_wins:
            continue
        best = max(values)
        holders = tuple(player for player in everyone if values[player] == best)
        if best >= least and (len(holders) == 1 or 2 * len(holders) < len(values)):
            found.append(Highlight(kind, holders, best))
    return tuple(found)

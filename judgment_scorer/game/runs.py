"""Bonuses and penalties for a run: bids made, or missed, in a row."""

from dataclasses import dataclass

from judgment_scorer.game.rules import HouseRules, RunBonus
from judgment_scorer.game.scoring import Sides, scored_together
from judgment_scorer.game.table import Flags

RunCounts = tuple[tuple[int, ...], ...]
"""For each of the rules' run bonuses, how far each player has got."""


@dataclass(frozen=True, slots=True)
class RunAward:
    run: RunBonus
    players: tuple[int, ...]
    """One player, or a team that adds its bids."""


def runs_after(
    rules: HouseRules, sides: Sides, before: RunCounts, *, cards: int, made: Flags
) -> tuple[RunCounts, tuple[RunAward, ...]]:
    """The counts after a round, and what it pays out. ``before`` is empty at the start."""
    groups = dict.fromkeys(scored_together(rules, side, player) for side in sides for player in side)
    after, awards = [], []
    for index, run in enumerate(rules.runs):
        counts = list(before[index]) if before else [0] * len(made)
        for group in groups if cards >= run.from_cards else ():
            result = next((made[player] for player in group if made[player] is not None), None)
            if result is None:
                continue
            count = counts[group[0]] + 1 if result == (run.of == "made") else 0
            if count == run.length:
                awards.append(RunAward(run, group))
            for player in group:
                counts[player] = count % run.length
        after.append(tuple(counts))
    return tuple(after), tuple(awards)

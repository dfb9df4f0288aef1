"""Finding the house rules that give a sheet's own figures."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from judgment_scorer.game.formula import MODES, Formula
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Adjustment, Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.spreadsheets.arithmetic import Audit, audit
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.figures import Column, figures_under
from judgment_scorer.sheets.spreadsheets.fitting import SEVERAL, Scored, fitted
from judgment_scorer.sheets.steps import Steps
from judgment_scorer.wording.language import _


class Match(NamedTuple):
    table: Table
    audit: Audit


def closest(
    draft: GameDraft,
    table: Table,
    columns: Sequence[Column],
    first: str | Formula,
    saved: Sequence[HouseRules],
) -> Steps[Match]:
    """The first of the named modes, the saved rules and a fitted formula that leaves the fewest slips."""
    deck = table.rules.deck_size
    named = _variants(table, dict.fromkeys([first, *MODES]))
    own = [rules.but(deck_size=max(deck, rules.deck_size)) for rules in saved]
    best = yield from _best(draft, _tables(draft, table, [*named, *own]))
    for column in columns:
        if len(best.audit.slips) >= SEVERAL:
            formula = yield from fitted(list(_scored(with_bonuses(draft, table), column)))
            match = yield from _best(draft, _tables(draft, table, _variants(table, [formula])))
            if len(match.audit.slips) + SEVERAL <= len(best.audit.slips):
                best = match
    return best


def _best(draft: GameDraft, tables: Iterable[Table]) -> Steps[Match]:
    tried = []
    for table in tables:
        tried.append(Match(table, audit(draft, sheet_of(table))))
        if not tried[-1].audit.slips:
            break
        yield None
    return min(tried, key=lambda match: len(match.audit.slips))


def _variants(table: Table, scorings: Iterable[str | Formula]) -> list[HouseRules]:
    team_ways = ("add_scores", "add_bids") if table.teams else ("add_scores",)
    plain = [table.rules.but(scoring=each, team_scoring=way) for each in scorings for way in team_ways]
    return [*plain, *(rules.but(milestones=DEFAULT_MILESTONES) for rules in plain)]


def _tables(draft: GameDraft, table: Table, choices: Sequence[HouseRules]) -> Iterator[Table]:
    """The game under each. A column of bonuses is the milestones' where they give it, and else by hand."""
    by_hand = with_bonuses(draft, table)
    if by_hand is table:
        yield from (table.but(rules=rules) for rules in choices)
        return
    bonuses = [tuple(n or 0 for n in row) for row in figures_under(draft, "bonus")[: table.played]]
    for each in (table.but(rules=rules) for rules in choices if rules.milestones):
        if [row.bonuses for row in sheet_of(each).scored] == bonuses:
            yield each
    yield from (by_hand.but(rules=rules) for rules in choices if not rules.milestones)


def with_bonuses(draft: GameDraft, table: Table) -> Table:
    """The table with the sheet's bonuses as adjustments."""
    result = table
    for number, row in enumerate(
        figures_under(draft, "bonus")[: table.played] if draft.has("bonus") else (), 1
    ):
        if given := [Adjustment(player=p, points=n, reason=_("Bonus")) for p, n in enumerate(row) if n]:
            result = result.with_round(number, adjustments=(*table.round(number).adjustments, *given))
    return table if result is table else checked(result)


def _scored(table: Table, column: Column) -> Iterator[Scored]:
    for round, gains in zip(table.rounds[: table.played], column.gains, strict=False):
        for player, (bid, tricks, gain) in enumerate(zip(round.bids, round.tricks, gains, strict=False)):
            if bid is not None and tricks is not None and gain is not None:
                given = sum(entry.points for entry in round.adjustments if entry.player == player)
                yield Scored(bid, tricks, round.cards, gain - given if column.running else gain)

"""Finding the house rules that give a sheet's own figures."""

from collections.abc import Iterable, Iterator, Sequence
from operator import add
from typing import NamedTuple

from judgment_scorer.game.formula import MODES, Formula
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Adjustment, Table, total_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.spreadsheets.arithmetic import Audit, audit
from judgment_scorer.sheets.spreadsheets.doubles import Doubles
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft
from judgment_scorer.sheets.spreadsheets.figures import Column, figures_under
from judgment_scorer.sheets.spreadsheets.fitting import SEVERAL, Scored, fitted
from judgment_scorer.sheets.spreadsheets.results import Result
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
    """The first of the named modes, the saved rules and a fitted formula that leaves the fewest mistakes."""
    deck = table.rules.deck_size
    named = _variants(table, dict.fromkeys([first, *MODES]))
    in_use = {key: True for key in ("doubling", "void_tricks") if getattr(table.rules, key)}
    own = [rules.but(deck_size=max(deck, rules.deck_size), **in_use) for rules in saved]
    best = yield from _best(draft, _tables(draft, table, [*named, *own]))
    for column in columns:
        if len(best.audit.mistakes) >= SEVERAL:
            formula = yield from fitted(
                list(_scored(with_bonuses(draft, table), column)), counts=table.rules.results == "tricks"
            )
            if not _can_score(table, table.rules.but(scoring=formula)):
                continue
            match = yield from _best(draft, _tables(draft, table, _variants(table, [formula])))
            if len(match.audit.mistakes) + SEVERAL <= len(best.audit.mistakes):
                best = match
    return best


def _best(draft: GameDraft, tables: Iterable[Table]) -> Steps[Match]:
    tried = []
    for table in tables:
        tried.append(Match(table, audit(draft, sheet_of(table))))
        if not tried[-1].audit.mistakes:
            break
        yield None
    return min(tried, key=lambda match: len(match.audit.mistakes))


def _variants(table: Table, scorings: Iterable[str | Formula]) -> list[HouseRules]:
    team_ways = ("add_scores", "add_bids") if table.teams else ("add_scores",)
    plain = [table.rules.but(scoring=each, team_scoring=way) for each in scorings for way in team_ways]
    return [*plain, *(rules.but(milestones=DEFAULT_MILESTONES) for rules in plain)]


def _can_score(table: Table, rules: HouseRules) -> bool:
    if table.rules.results == rules.results == "tricks":
        return True
    return not rules.formula.needs_counts and not (table.teams and rules.team_scoring == "add_bids")


def _tables(draft: GameDraft, table: Table, choices: Sequence[HouseRules]) -> Iterator[Table]:
    """The game under each scoring. Bonuses come from milestones and runs where those fit, or else are
    adjustments.
    """
    choices = [rules for rules in choices if _can_score(table, rules)]
    by_hand = with_bonuses(draft, table)
    if by_hand is table:
        yield from (table.but(rules=rules) for rules in choices)
        return
    bonuses = _bonuses(draft, table)
    for each in (table.but(rules=rules) for rules in choices if rules.milestones or rules.runs):
        if [tuple(map(add, row.bonuses, row.run_points)) for row in sheet_of(each).scored] == bonuses:
            yield each
    yield from (by_hand.but(rules=rules) for rules in choices if not (rules.milestones or rules.runs))


def _bonuses(draft: GameDraft, table: Table) -> list[tuple[int, ...]]:
    if not draft.has("bonus") and not draft.has("runs"):
        return []
    rounds = zip(figures_under(draft, "bonus")[: table.played], figures_under(draft, "runs"), strict=False)
    return [tuple(map(total_of, zip(*round, strict=True))) for round in rounds]


def with_bonuses(draft: GameDraft, table: Table) -> Table:
    """The table with the sheet's bonuses as adjustments."""
    result = table
    for number, row in enumerate(_bonuses(draft, table), 1):
        if given := [Adjustment(player=p, points=n, reason=_("Bonus")) for p, n in enumerate(row) if n]:
            result = result.with_round(number, adjustments=(*table.round(number).adjustments, *given))
    return table if result is table else checked(result)


def _scored(table: Table, column: Column) -> Iterator[Scored]:
    for round, gains in zip(table.rounds[: table.played], column.gains, strict=False):
        outcomes = Result(round.bids, round.tricks, round.made).outcomes
        doubles = Doubles(round.multiplier, round.doubled)
        for player, (bid, tricks, gain) in enumerate(zip(round.bids, outcomes, gains, strict=False)):
            if bid is not None and tricks is not None and gain is not None:
                given = sum(entry.points for entry in round.adjustments if entry.player == player)
                points, rest = divmod(gain - given if column.running else gain, doubles.factor(player))
                if not rest:
                    yield Scored(bid, tricks, round.cards, points)

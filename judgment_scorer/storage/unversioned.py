"""A copy with no version changes only what it states. Here the rest is filled in from the saved game."""

from collections import Counter
from collections.abc import Collection

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Round, Table, count_of
from judgment_scorer.game.trump import current_trump, planned_trump
from judgment_scorer.wording.language import _

_RESULTS = ("bids", "tricks", "made", "counted", "void")


def filled_in(theirs: Table, ours: Table, unstated: Collection[str]) -> Table:
    """Their play, with ours wherever they say nothing. Where the two do not fit together, theirs alone."""
    if theirs.totals and ours.rounds:
        return ours
    rules = theirs.rules.but(**{k: getattr(ours.rules, k) for k in HouseRules.model_fields if k in unstated})
    rounds = []
    for number, round in enumerate(theirs.rounds, 1):
        if rules.formula != theirs.rules.formula:  # These made up the sheet's points under its own scoring.
            own = (given for given in round.adjustments if given.reason != _("As written on the sheet"))
            round = round.but(adjustments=tuple(own))
        if number <= len(ours.rounds) and round.cards == ours.round(number).cards:
            round = _round(round, ours.round(number), unstated, is_scored=number <= theirs.played)
        if ours.played < number <= theirs.played and round.trump is None:
            players = len(round.bidders)
            round = round.but(trump=planned_trump(rules, round=number, cards=round.cards, players=players))
        rounds.append(round)
    rounds += ours.rounds[len(rounds) : None if "schedule" in unstated else ours.played]
    fewer = len(theirs.players) < len(ours.players)
    seating = fewer or ("seats" in unstated and len(theirs.players) == len(ours.players))
    table = theirs.but(
        players=(*theirs.players, *ours.players[len(theirs.players) :]),
        rules=rules,
        rounds=tuple(rounds),
        played=max(theirs.played, ours.played),
        ended=theirs.ended or (ours.ended and theirs.played <= ours.played < len(rounds)),
        teams=ours.teams if "teams" in unstated else theirs.teams,
        **{key: getattr(ours, key) for key in ("seats", "sitting_out", "left") if seating},
    )
    for deck in (rules.deck_size, theirs.rules.deck_size):
        try:
            return checked(table.but(rules=rules.but(deck_size=deck)))
        except Refusal:
            continue
    return theirs


def _round(theirs: Round, ours: Round, unstated: Collection[str], *, is_scored: bool) -> Round:
    """A field at its default says nothing."""
    silent = {key for key, field in Round.model_fields.items() if getattr(theirs, key) == field.default}
    silent -= {*_RESULTS, "adjustments", "dealer_unknown"}
    if not is_scored and _begins(theirs, ours):
        silent |= {*_RESULTS}
    if theirs.dealer_unknown or "dealers" in unstated:
        silent |= {"dealer", "dealer_unknown"}
    if "seats" in unstated and ours.seats:
        silent.add("seats")
    if not theirs.switches and theirs.trump == current_trump(ours.trump, ours.switches):
        silent.add("trump")
    if "adjustments" in unstated or _sums(theirs) == _sums(ours):
        silent.add("adjustments")
    return theirs.but(**{key: getattr(ours, key) for key in silent})


def _begins(theirs: Round, ours: Round) -> bool:
    """Whether ours only adds to their bids and tricks."""
    counts_agree = all(
        count in (None, count_of(getattr(ours, key), player))
        for key in ("bids", "tricks", "made")
        for player, count in enumerate(getattr(theirs, key))
    )
    return counts_agree and (bool(ours.seats) or theirs.counted == ours.counted[: len(theirs.counted)])


def _sums(round: Round) -> Counter[int]:
    sums: Counter[int] = Counter()
    for given in round.adjustments:
        sums[given.player] += given.points
    return sums

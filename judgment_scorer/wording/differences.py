"""How two copies of a game differ, in words."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.formats import listed, long_date, number
from judgment_scorer.wording.house_rules import game_rules_parts, mode_name, schedule_line
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.terms import round_marks, trump_name


class _Difference(NamedTuple):
    what: str
    here: str
    there: str
    sentence: str = ""
    """A sentence that compares the two, where that reads better than the usual one."""


def differences(here: Sheet, there: Sheet) -> list[str]:
    """The differences between a saved game and another copy of it."""
    return [
        each.sentence or _("{what}: {here} here, and {there} there", **each._asdict())
        for each in _all(here, there)
    ] or [_("The copies differ only in details that do not show on the sheet.")]


def changes(before: Sheet, after: Sheet) -> list[str]:
    return [_("{what}: {there}, instead of {here}", **each._asdict()) for each in _all(before, after)]


def _all(here: Sheet, there: Sheet) -> Iterator[_Difference]:
    for what, ours, theirs, sentence in (*_game(here, there), *_rounds(here, there)):
        if ours != theirs:
            yield _Difference(what, ours or _("none"), theirs or _("none"), sentence)


def _game(*sheets: Sheet) -> Iterator[_Difference]:
    here, there = (dict(_facts(sheet)) for sheet in sheets)
    return (_Difference(what, here.get(what, ""), there.get(what, "")) for what in here | there)


def _facts(sheet: Sheet) -> Iterator[tuple[str, str]]:
    names = sheet.players
    yield _("Title"), sheet.title
    yield _("Date"), long_date(sheet.date) if sheet.date else ""
    yield _("Group"), sheet.group
    yield _("Note"), " ".join(sheet.note.split())
    yield _("Players"), listed(names[player] for player in sheet.seats)
    yield _("Not playing"), listed(names[player] for player in (*sheet.sitting_out, *sheet.left))
    yield _("Rounds scored"), str(sheet.played)
    yield _("Finished early"), _("yes") if sheet.ended_early else _("no")
    if sheet.totals_only:
        yield _("Totals"), listed(map(number, sheet.totals))
        return
    for part, (heading, line) in game_rules_parts(sheet).items():
        if part == "scoring" and isinstance(sheet.rules.scoring, str):
            line = mode_name(sheet.rules.scoring)
        elif part == "schedule":
            line = schedule_line([row.cards for row in sheet.rows])
        yield heading, line


def _rounds(here: Sheet, there: Sheet) -> Iterator[_Difference]:
    """Those that both copies have reached, and any Switch Hit in a later one."""
    for ours, theirs in zip(here.rows, there.rows, strict=False):
        round, reached = ours.number, min(here.played, there.played) + 1
        if round < reached or (round == reached and here.played == there.played):
            yield from _results(here, there, ours, theirs)
        elif round == reached:
            yield from (each for each in _results(here, there, ours, theirs) if each.sentence)
        if round < reached or here.played == there.played:
            for (what, one), (_what, other) in zip(_marks(here, ours), _marks(there, theirs), strict=True):
                yield _Difference(_(what, round=round), one, other)


def _results(here: Sheet, there: Sheet, ours: Row, theirs: Row) -> Iterator[_Difference]:
    has_results = all(
        row.status == "scored" or (s.turn and s.turn.entered) for s, row in ((here, ours), (there, theirs))
    )
    kinds = [
        (
            ours.bids,
            theirs.bids,
            N_("Round {round}, bid of {name}"),
            N_("Round {round}: {name} bid {here} here and {there} there"),
        )
    ]
    if has_results or any(sheet.turn and sheet.turn.entered for sheet in (here, there)):
        kinds.append(
            (
                ours.tricks,
                theirs.tricks,
                N_("Round {round}, tricks won by {name}"),
                N_("Round {round}: {name} won {here} here and {there} there"),
            )
        )
    for our_counts, their_counts, what, sentence in kinds:
        for name, one, other in zip_longest(here.players, our_counts, their_counts):
            facts = {"round": ours.number, "name": name}
            if name and one != other:
                both = one is not None and other is not None and (has_results or our_counts is ours.bids)
                said = _(sentence, here=one, there=other, **facts) if both else ""
                yield _Difference(_(what, **facts), _count(one), _count(other), said)


def _count(count: int | None) -> str:
    return "" if count is None else str(count)


def _marks(sheet: Sheet, row: Row) -> Iterator[tuple[str, str]]:
    names, turn = sheet.players, sheet.turn
    given = (f"{names[entry.player]} {entry.points:+}" for entry in row.entries)
    counted = turn.counted if turn and turn.row.number == row.number else ()
    yield N_("Round {round}, tricks counted for"), listed(names[player] for player in counted)
    yield N_("Round {round}, points given or taken"), listed(given)
    yield N_("Round {round}, dealer"), "" if row.status == "coming" else sheet.dealer_name(row)
    yield (
        N_("Round {round}, trump"),
        trump_name(row.trump, sheet.rules) if row.trump and row.status != "coming" else "",
    )
    yield N_("Round {round}, Switch Hit by"), listed(names[switch.by] for switch in row.switches)
    yield N_("Round {round}, double points for"), listed(names[player] for player in row.doubled)
    yield N_("Round {round}"), round_marks(row)

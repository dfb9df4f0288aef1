"""A game from somebody's own spreadsheet, which names no house rules."""

import math
from collections.abc import Sequence
from dataclasses import replace

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.limits import MAX_DECK
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Adjustment, Counts, Player, Round, Table, count_of, total_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.game.trump import planned_trump
from judgment_scorer.game.version import Origin
from judgment_scorer.sheets.imported import Imported, Reading, ScoringSource, rescored_as_asked
from judgment_scorer.sheets.spreadsheets.arithmetic import audit
from judgment_scorer.sheets.spreadsheets.as_written import as_written
from judgment_scorer.sheets.spreadsheets.captions import date_of, title_of
from judgment_scorer.sheets.spreadsheets.doubles import doubles_in
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.figures import Column, columns_of, starting_scores
from judgment_scorer.sheets.spreadsheets.headings import Kind, plain
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.results import Result, results_of
from judgment_scorer.sheets.spreadsheets.scoring_search import closest, with_bonuses
from judgment_scorer.sheets.spreadsheets.values import is_blank
from judgment_scorer.sheets.steps import Steps
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording import explain
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import formula_lines, rules_name
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings, side_name

_ONE_DECK = HouseRules.model_fields["deck_size"].default
_WITHOUT_COUNTS = "kachuful"
"""It pays a made bid as Standard does, and needs no count of a miss."""


def read_theirs(draft: GameDraft, reading: Reading) -> Steps[Imported]:
    seated = _without_empty_seats(draft)
    results, warnings = results_of(seated, reading)
    warnings += [note("seat_left_out", name=quoted(name)) for name in draft.names if name not in seated.names]
    yield None
    draft, results, starts = _without_empty_rounds(seated, results, warnings)
    table = _table(draft, results, starts, warnings)
    with draft.located():
        table = _checked(table)
        yield None
        game = yield from _scored(draft, table, columns_of(draft, results), reading)
    return replace(game, warnings=(*warnings, *game.warnings, *hook_warnings(sheet_of(game.table))))


def _scored(draft: GameDraft, table: Table, columns: Sequence[Column], reading: Reading) -> Steps[Imported]:
    """The game under the rules that were asked for, or that its figures follow, or else as it is written."""
    named = next(filter(None, map(mode_called, draft.values("scoring"))), None)
    first = reading.scoring or named or table.rules.scoring
    table.rules.rescored(first)  # Refuses one that needs counts which the sheet does not have.
    best, found = yield from closest(draft, table, columns, first, reading.saved_rules)
    mode, has_points, warnings = _scoring_name(best.rules), found.checked > 0, []
    source: ScoringSource = "matched"
    if found.fits:
        table = best
        if table.rules.milestones and not table.rules.name:
            warnings.append(note("milestones_matched"))
        if reading.scoring not in (None, table.rules.scoring):
            warnings.append(note("other_mode_fits", mode=mode))
    else:
        if has_points:
            warnings.append(note("no_mode_fits", mode=mode, agreed=found.agreed, checked=found.checked))
        table = with_bonuses(draft, table).but(rules=table.rules.rescored(first))
        source, found = "file" if named else "default", audit(draft, sheet_of(table))
    mistakes, other_winner = found.disagreements, ""
    table = table.but(origin=_origin(draft, table, states_scoring=bool(named or reading.as_written)))
    if reading.scoring is not None:
        table, source = rescored_as_asked(table, reading.scoring), "given"
    elif mistakes and (reading.as_written or source != "matched"):
        table, source = checked(as_written(draft, table, columns)), "written"
        mistakes = audit(draft, sheet_of(table)).disagreements  # The figures may disagree with each other.
    elif mistakes:
        other_winner = _other_winner(table, as_written(draft, table, columns))
    said = note(
        f"scoring_{source}", mode=_scoring_name(table.rules), agreed=found.agreed, checked=found.checked
    )
    return Imported(
        table, source, said, tuple(warnings), mistakes, has_points=has_points, other_winner=other_winner
    )


def _checked(table: Table) -> Table:
    try:
        return checked(table)
    except Refusal as refusal:
        number, total = refusal.details.get("round"), refusal.details.get("total")
        if (
            refusal.code == "tricks_sum"
            and isinstance(number, int)
            and total == table.round(number).cards - 1
        ):
            raise Refusal("trick_missing", **refusal.details) from None
        raise


def _origin(draft: GameDraft, table: Table, *, states_scoring: bool) -> Origin:
    """Of the rules, a sheet states only those that its rounds cannot do without."""
    needed = {"doubling", "void_tricks", "results"} & table.rules.model_dump(exclude_defaults=True).keys()
    unstated = {*HouseRules.model_fields, "schedule", "seats"} - needed
    if states_scoring:
        unstated -= {"scoring", "name", "milestones"}
    if not table.teams:
        unstated.add("teams")
    points: tuple[Kind, ...] = ("adjustment", "bonus", "score", "total")
    if not any(map(draft.has, points)):
        unstated.add("adjustments")
    return Origin(unstated=frozenset(unstated))


def _other_winner(by_rules: Table, written: Table) -> str:
    ours, theirs = (
        listed([side_name(sheet, side) for side in sheet.sides if sheet.places[side[0]] == 1])
        for sheet in map(sheet_of, (by_rules, written))
    )
    return "" if ours == theirs else note("other_winner", written=theirs, by_rules=ours)


def _scoring_name(rules: HouseRules) -> str:
    if rules.name or isinstance(rules.scoring, str):
        return rules_name(rules)
    return note("own_formula", cases="; ".join(formula_lines(rules.scoring)))


def mode_called(cell: str) -> str | None:
    key = plain(cell).replace(" ", "_")
    return key if key in MODES else None


def played_in(results: list[Result]) -> int:
    """Rounds are scored up to the last that has any result."""
    return max((number for number, result in enumerate(results, 1) if result.is_scored), default=0)


def _without_empty_seats(draft: GameDraft) -> GameDraft:
    """A printed form has columns for more players than came."""
    kinds: tuple[Kind, ...] = ("bid", "tricks", "pair", "adjustment")
    kept = [
        player
        for player in range(len(draft.names))
        if any(not is_blank(round.cell(player, kind)) for round in draft.rounds for kind in kinds)
    ]
    if len(kept) < 2 or not any(
        round.has("pair") or round.has("made") or any(round.counts("tricks")) for round in draft.rounds
    ):
        return draft
    names = [draft.names[player] for player in kept]
    rounds = [
        RoundDraft(r.number, names, {kept.index(p): line for p, line in r.lines.items() if p in kept})
        for r in draft.rounds
    ]
    return replace(draft, names=names, rounds=rounds) if all(r.lines for r in rounds) else draft


def _without_empty_rounds(
    draft: GameDraft, results: list[Result], warnings: list[str]
) -> tuple[GameDraft, list[Result], list[Counts]]:
    """The rounds that were not skipped, with the results and the starting scores of each."""
    columns = columns_of(draft, results)
    starts, gains = starting_scores(draft, results, columns), [column.gains for column in columns]
    played, nobody = played_in(results), (None,) * len(draft.names)
    kept: list[tuple[RoundDraft, Result, Counts]] = []
    waiting = [0] * len(draft.names)
    for index, (round, result) in enumerate(zip(draft.rounds, results, strict=True)):
        waiting = [n + (count_of(starts[index], player) or 0) for player, n in enumerate(waiting)]
        if index < played and result == Result(nobody, nobody) and not any(round.counts("adjustment")):
            if any(starts[index]):
                continue
            if not any(any(each[index]) for each in gains):
                warnings.append(note("round_skipped", round=round.number, row=round.row))
                continue
        kept.append((replace(round, number=len(kept) + 1), result, tuple(waiting)))
        waiting = [0] * len(waiting)
    rounds, its_results, its_starts = zip(*kept, strict=True)
    return replace(draft, rounds=list(rounds)), list(its_results), list(its_starts)


def _table(draft: GameDraft, results: list[Result], starts: list[Counts], warnings: list[str]) -> Table:
    played = played_in(results)
    rounds: list[Round] = []
    dealers = draft.dealers()
    knows_dealers = any(dealer is not None for dealer in dealers)
    unread_trumps: list[str] = []
    for round, (bids, tricks, made), start, doubles, dealer in zip(
        draft.rounds, results, starts, doubles_in(draft), dealers, strict=True
    ):
        cards = round.cards()
        if cards is None and round.number > played:
            if any(bid is not None for bid in bids):
                raise at_row(round.row, Refusal("cards_unknown", round=round.number))
            break
        if cards is None and (made or len(draft.names) == 1):
            raise at_row(round.row, Refusal("cards_unknown", round=round.number))
        starting = _entries(start, _("Starting score")) if round.number <= played + 1 else ()
        warnings += [
            note("starts_on", name=draft.names[each.player], points=each.points) for each in starting
        ]
        given = starting + _entries(round.counts("adjustment"))
        rounds.append(
            Round(
                cards=cards or total_of(tricks) + round.void(),
                dealer=dealer,
                dealer_unknown=round.number <= played and not knows_dealers,
                trump=_trump(round, unread_trumps),
                bids=bids,
                tricks=tricks,
                made=made,
                void=round.void(),
                multiplier=doubles.multiplier,
                doubled=doubles.doubled,
                label=next(iter(round.labels()), ""),
                adjustments=given if round.number <= played + 1 else (),
            )
        )
        if round.number <= played:
            absent = [name for player, name in enumerate(draft.names) if player not in round.lines]
            warnings += [note("no_row", name=name, round=round.number) for name in absent]
    warnings += unread_trumps[:1]
    if any(round.cards() is None for round in draft.rounds[:played]):
        warnings.append(note("cards_from_tricks"))
    rules = HouseRules(
        deck_size=_deck(rounds, played, len(draft.names), warnings),
        doubling=any(each.doubled for each in rounds),
        void_tricks=any(each.void for each in rounds),
    )
    if any(each.made for each in rounds):
        rules = rules.but(results="made_or_missed", scoring=_WITHOUT_COUNTS)
    for index, scored in enumerate(rounds[:played]):
        planned = planned_trump(rules, round=index + 1, cards=scored.cards, players=len(scored.bidders))
        rounds[index] = scored.but(trump=scored.trump or planned)
    return Table(
        title=title_of(draft),
        date=date_of(draft, warnings),
        players=tuple(Player(name=name) for name in draft.names),
        teams=_teams(draft, warnings),
        rules=rules,
        rounds=tuple(rounds),
        played=played,
    )


def _trump(round: RoundDraft, warnings: list[str]) -> Trump | None:
    try:
        return round.trump()
    except Refusal as refusal:
        warnings.append(note("trump_left_out", cause=explain(refusal)))
        return None


def _entries(given: Counts, reason: str = "") -> tuple[Adjustment, ...]:
    return tuple(Adjustment(player=player, points=n, reason=reason) for player, n in enumerate(given) if n)


def _deck(rounds: list[Round], played: int, players: int, warnings: list[str]) -> int:
    dealt = [r.cards * (len(r.bidders) if index < played else players) for index, r in enumerate(rounds)]
    decks: int = math.ceil(min(max([1, *dealt]), MAX_DECK) / _ONE_DECK)
    if decks > 1:
        warnings.append(note("several_decks", decks=decks, cards=max(dealt)))
    return decks * int(_ONE_DECK)


def _teams(draft: GameDraft, warnings: list[str]) -> tuple[tuple[int, ...], ...]:
    teams = draft.teams()
    everyone_once = sorted(player for team in teams for player in team) == list(range(len(draft.names)))
    if everyone_once and 1 < len(teams) < len(draft.names) and len({len(team) for team in teams}) == 1:
        warnings.append(note("teams_read"))
        return teams
    if teams:
        warnings.append(note("teams_left_out"))
    return ()

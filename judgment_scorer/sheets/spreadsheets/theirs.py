"""A game from somebody's own spreadsheet, which names no house rules."""

import datetime
import math
from collections.abc import Iterator
from itertools import product

from judgment_scorer.game.formula import MODES, Formula
from judgment_scorer.game.limits import MAX_DECK, MAX_TITLE
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules, Trump
from judgment_scorer.game.setup import checked
from judgment_scorer.game.table import Adjustment, Counts, Player, Round, Table, total_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.game.trump import planned_trump
from judgment_scorer.sheets.imported import Imported, ScoringSource
from judgment_scorer.sheets.spreadsheets.arithmetic import audit, closest
from judgment_scorer.sheets.spreadsheets.dates import dates_in, is_only_a_date
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.headings import Kind, plain
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.results import Result, results_of
from judgment_scorer.sheets.spreadsheets.values import is_blank, points
from judgment_scorer.sheets.text import printable, quoted
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings

_ONE_DECK = HouseRules.model_fields["deck_size"].default


def read_theirs(draft: GameDraft, scoring: str | Formula | None) -> Imported:
    draft = _without_empty_seats(draft)
    results, warnings = results_of(draft, scoring)
    table = _table(draft, results, warnings)
    named = next(filter(None, map(mode_called, draft.values("scoring"))), None)
    first = scoring or named or "standard"
    with draft.located():
        table, found = closest(draft, _candidates(draft, table, first))
    mode = mode_name(table.rules.scoring)
    source: ScoringSource = "matched"
    if not found.fits:
        if found.checked:
            warnings.append(note("no_mode_fits", mode=mode, agreed=found.agreed, checked=found.checked))
        table = table.but(rules=table.rules.rescored(first))
        source, found = "file" if named else "default", audit(draft, sheet_of(table))
    elif table.rules.milestones:
        warnings.append(note("milestones_matched"))
    if scoring is not None:
        if table.rules.scoring != scoring:
            warnings.append(note("other_mode_fits", mode=mode))
        table, source = table.but(rules=table.rules.rescored(scoring)), "given"
    said = note(
        f"scoring_{source}", mode=mode_name(table.rules.scoring), agreed=found.agreed, checked=found.checked
    )
    return Imported(
        table, source, said, (*warnings, *hook_warnings(sheet_of(table))), tuple(found.disagreements)
    )


def mode_called(cell: str) -> str | None:
    key = plain(cell).replace(" ", "_")
    return key if key in MODES else None


def played_in(results: list[Result]) -> int:
    """Rounds are scored up to the last that has any tricks."""
    with_tricks = [
        n for n, (_, tricks) in enumerate(results, 1) if any(taken is not None for taken in tricks)
    ]
    return max(with_tricks, default=0)


def _without_empty_seats(draft: GameDraft) -> GameDraft:
    """A printed form has columns for more players than came."""
    kinds: tuple[Kind, ...] = ("bid", "tricks", "pair", "adjustment")
    kept = [
        player
        for player in range(len(draft.names))
        if any(not is_blank(round.cell(player, kind)) for round in draft.rounds for kind in kinds)
    ]
    if len(kept) < 2 or not any(round.has("pair") or any(round.counts("tricks")) for round in draft.rounds):
        return draft
    names = [draft.names[player] for player in kept]
    rounds = [
        RoundDraft(r.number, names, {kept.index(p): line for p, line in r.lines.items() if p in kept})
        for r in draft.rounds
    ]
    return GameDraft(names, rounds, draft.lines, draft.date_order) if all(r.lines for r in rounds) else draft


def _table(draft: GameDraft, results: list[Result], warnings: list[str]) -> Table:
    played = played_in(results)
    rounds: list[Round] = []
    for round, (bids, tricks) in zip(draft.rounds, results, strict=True):
        cards = round.cards()
        if cards is None and round.number > played:
            if any(bid is not None for bid in bids):
                raise at_row(round.row, Refusal("cards_unknown", round=round.number))
            break
        if cards is None and len(draft.names) == 1:
            raise at_row(round.row, Refusal("cards_unknown", round=round.number))
        given = _entries(round.counts("adjustment"))
        rounds.append(
            Round(
                cards=cards or total_of(tricks),
                dealer=round.dealer(),
                trump=_trump(round, warnings),
                bids=bids,
                tricks=tricks,
                adjustments=given if round.number <= played + 1 else (),
            )
        )
        if round.number <= played:
            absent = [name for player, name in enumerate(draft.names) if player not in round.lines]
            warnings += [note("no_row", name=name, round=round.number) for name in absent]
    if any(round.cards() is None for round in draft.rounds[:played]):
        warnings.append(note("cards_from_tricks"))
    rules = HouseRules(deck_size=_deck(rounds, played, len(draft.names), warnings))
    for index, scored in enumerate(rounds[:played]):
        planned = planned_trump(rules, round=index + 1, cards=scored.cards, players=len(scored.bidders))
        rounds[index] = scored.but(trump=scored.trump or planned)
    return Table(
        title=_title(draft),
        date=_date(draft, warnings),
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


def title_text(cell: str) -> str:
    return printable(" ".join(cell.split()))[:MAX_TITLE]


def _title(draft: GameDraft) -> str:
    above = [
        cell.lstrip("# ") for cell in draft.above if not is_only_a_date(cell) and not cell.startswith("sep=")
    ]
    return title_text(next(iter([*draft.values("title"), *above]), ""))


def _date(draft: GameDraft, warnings: list[str]) -> datetime.date | None:
    cells = [cell for cell in draft.values("date") if not is_blank(cell)]
    cells += [cell for cell in draft.above if dates_in(cell)]
    dates = dates_in(cells[0], draft.date_order) if cells else frozenset()
    if cells and len(dates) != 1:
        warnings.append(note("date_either_way" if dates else "date_unread", found=quoted(cells[0])))
    return next(iter(dates)) if len(dates) == 1 else None


def _candidates(draft: GameDraft, table: Table, first: str | Formula) -> Iterator[Table]:
    """The game under each set of house rules that its figures might follow, the likeliest first."""
    table = checked(table)
    bonuses = [
        tuple(points(round.cell(player, "bonus")) or 0 for player in range(len(draft.names)))
        for round in draft.rounds[: table.played]
    ]
    by_hand = table
    for number, given in enumerate(bonuses, 1):
        if any(given):
            by_hand = by_hand.with_round(
                number, adjustments=table.round(number).adjustments + _entries(given, _("Bonus"))
            )
    by_hand = table if by_hand is table else checked(by_hand)
    team_ways = ("add_scores", "add_bids") if table.teams else ("add_scores",)
    ways = [
        table.rules.but(scoring=mode, team_scoring=way)
        for mode, way in product(dict.fromkeys([first, *MODES]), team_ways)
    ]
    with_milestones = [table.but(rules=rules.but(milestones=DEFAULT_MILESTONES)) for rules in ways]
    if by_hand is not table:
        yield from (
            each for each in with_milestones if [row.bonuses for row in sheet_of(each).scored] == bonuses
        )
    yield from (by_hand.but(rules=rules) for rules in ways)
    if by_hand is table:
        yield from with_milestones

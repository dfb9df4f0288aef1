"""A game from a spreadsheet that this app exported: the packed game, with any edits to the cells applied."""

import datetime
from collections.abc import Sequence

from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import checked
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.table import Adjustment, Player, Round, Table
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.imported import Imported, Reading, ScoringSource, rescored_as_asked
from judgment_scorer.sheets.legend import Legend
from judgment_scorer.sheets.own_cells import Packed, as_read
from judgment_scorer.sheets.spreadsheets.arithmetic import audit
from judgment_scorer.sheets.spreadsheets.as_written import as_written
from judgment_scorer.sheets.spreadsheets.captions import title_text
from judgment_scorer.sheets.spreadsheets.dates import dates_in, is_only_a_date
from judgment_scorer.sheets.spreadsheets.doubles import doubled_marks
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, RoundDraft
from judgment_scorer.sheets.spreadsheets.figures import Column, figures_under
from judgment_scorer.sheets.spreadsheets.places import at_row
from judgment_scorer.sheets.spreadsheets.results import Result
from judgment_scorer.sheets.spreadsheets.theirs import mode_called, played_in
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import hook_warnings


def read_ours(draft: GameDraft, packed: Packed, reading: Reading) -> Imported:
    exported, legend = packed.table, packed.legend
    draft = _in_order_of(exported, draft)
    before = sheet_of(exported)
    if not all(draft.has("tricks" if row.keeps_counts else "made") for row in before.scored) or not (
        draft.has("tricks") or draft.has("made")
    ):
        raise Refusal("exported_shape_changed")
    table = exported.but(players=tuple(Player(name=name) for name in draft.names))
    played = played_in([Result((), round.counts("tricks"), round.made()) for round in draft.rounds])
    rounds = [_round(round, packed, before, scored=round.number <= played) for round in draft.rounds]
    dealers = draft.dealers()
    if dealers != [None if row.dealer_unknown else row.dealer for row in before.rows]:
        rounds = [
            r if dealer is None else r.but(dealer=dealer, dealer_unknown=False)
            for r, dealer in zip(rounds, dealers, strict=True)
        ]
    teams = draft.teams() if draft.has("team") else table.teams
    table = table.edited(
        title=_title(draft, table.title, legend),
        date=_date(draft, table.date),
        teams=table.teams if {*map(frozenset, teams)} == {*map(frozenset, table.teams)} else teams,
        rules=_rules(draft, table.rules, legend),
        rounds=tuple(rounds),
        played=played,
        ended=table.ended and 0 < played < len(rounds),
    )
    with draft.located():
        table = checked(table)
    sheet = sheet_of(table)
    warnings = [*([note("edits_used")] if table != exported else []), *hook_warnings(sheet)]
    disagreements = audit(draft, sheet, ours=True).disagreements
    source: ScoringSource = "file"
    columns = [Column(figures_under(draft, kind), kind == "total") for kind in ("score", "total")]
    if reading.scoring is not None:
        table, source = rescored_as_asked(table, reading.scoring), "given"
    elif reading.as_written and disagreements:
        with draft.located():
            table, source, disagreements = checked(as_written(draft, table, columns)), "written", ()
    said = note(f"scoring_{source}", mode=mode_name(table.rules.scoring))
    return Imported(table, source, said, tuple(warnings), disagreements, has_points=bool(disagreements))


def _in_order_of(exported: Table, draft: GameDraft) -> GameDraft:
    """The draft with its players in the game's order. A new name takes the place of one that is gone."""
    old = [name_key(player.name) for player in exported.players]
    new = [name_key(name) for name in draft.names]
    renamed = [index for index, key in enumerate(new) if key not in old]
    moved = any(key in old and old.index(key) != index for index, key in enumerate(new))
    if len(old) != len(new) or (moved and len(renamed) > 1):
        raise Refusal("exported_shape_changed")
    spare = iter(renamed)
    order = [new.index(key) if key in new else next(spare) for key in old]
    names = [
        player.name if _same_text(player.name, draft.names[index]) else draft.names[index]
        for player, index in zip(exported.players, order, strict=True)
    ]
    rounds = [
        RoundDraft(round.number, names, {order.index(index): line for index, line in round.lines.items()})
        for round in draft.rounds
    ]
    return GameDraft(names, rounds, draft.lines, draft.date_order)


def _same_text(one: str, other: str) -> bool:
    return as_read(one) == as_read(other)


def _round(cells: RoundDraft, packed: Packed, before: Sheet, *, scored: bool) -> Round:
    exported, legend = packed.table, packed.legend
    bids, tricks, cards = cells.counts("bid"), cells.counts("tricks"), cells.cards()
    if (made := cells.made()) and all(taken is None for taken in tricks):
        tricks = ()
    if cards is None:
        raise at_row(cells.row, Refusal("cards_unknown", round=cells.number))
    if cells.number > len(exported.rounds):
        round = Round(cards=cards, trump=cells.trump(legend.trumps), bids=bids, tricks=tricks, made=made)
        return _with_adjustments(_with_extras(round, cells), cells)
    round, row = exported.round(cells.number), before.rows[cells.number - 1]
    was_scored = row.status == "scored"
    if (cards, scored) != (row.cards, was_scored):
        round = round.but(cards=cards, trump=row.first_trump, seats=round.seats if scored else ())
    if scored or was_scored or bids != row.bids:
        round = round.but(bids=bids, tricks=tricks, made=made)
    if not {*round.bidders} <= {*round.seats}:
        round = round.but(seats=())
    round = _with_trump(round, cells, row, before.players, legend)
    return _with_adjustments(_with_extras(round, cells, playing=row.order), cells)


def _with_extras(round: Round, cells: RoundDraft, playing: Sequence[int] = ()) -> Round:
    """Its multiplier, void tricks, doubles and label. The double of someone sitting out is not shown."""
    if cells.has("multiplier"):
        round = round.but(multiplier=cells.multiplier())
    if cells.has("void"):
        round = round.but(void=cells.void())
    if cells.has("doubled"):
        factors = doubled_marks(cells)
        for player in (player for player, factor in enumerate(factors) if factor not in (1, 2)):
            raise cells.unreadable(player, "doubled")
        doubled = tuple(player for player, factor in enumerate(factors) if factor == 2)
        if {*doubled} != {*round.doubled} & {*playing}:
            round = round.but(doubled=doubled)
    if cells.has("label"):
        others = [cell for cell in cells.labels() if not _same_text(cell, round.label)]
        if others or not cells.labels():
            round = round.edited(label=_changed(others, "label") if others else "")
    return round


def _with_trump(round: Round, cells: RoundDraft, row: Row, old_names: Sequence[str], legend: Legend) -> Round:
    expected = {name_key(legend.switch_text(row.number, names)) for names in (old_names, cells.names)}
    written = {name_key(line.at("switch")): line.row for line in cells.lines.values() if line.at("switch")}
    for text, number in written.items():
        if text not in expected:
            raise Refusal("switch_edited", row=number)
    trump = cells.trump(legend.trumps) if cells.has("trump") else row.trump
    if trump != row.trump or (row.switches and cells.has("switch") and not written):
        return round.but(trump=trump, switches=())
    return round


def _with_adjustments(round: Round, cells: RoundDraft) -> Round:
    """A figure that still adds up keeps its reasons."""
    if not cells.has("adjustment"):
        return round
    entries = list(round.adjustments)
    for player, written in enumerate(cells.counts("adjustment")):
        if (written or 0) != sum(entry.points for entry in entries if entry.player == player):
            entries = [entry for entry in entries if entry.player != player]
            entries += [Adjustment(player=player, points=written)] if written else []
    return round.but(adjustments=tuple(entries))


def _changed(values: list[str], what: str) -> str:
    if len(values) > 1:
        raise Refusal("edits_differ", what=what, one=quoted(values[0]), other=quoted(values[1]))
    return values[0]


def _title(draft: GameDraft, title: str, legend: Legend) -> str:
    if draft.has("title"):
        cells = draft.values("title")
        others = [cell for cell in cells if not _same_text(cell, title)]
        return title_text(_changed(others, "title")) if others else title if cells else ""
    if any(_same_text(title or legend.untitled.strip(), cell) for cell in draft.above) or draft.has("player"):
        return title
    return title_text(next((cell for cell in draft.above if not is_only_a_date(cell)), ""))


def _date(draft: GameDraft, date: datetime.date | None) -> datetime.date | None:
    if draft.has("player") and not draft.has("date"):
        return date
    cells = draft.values("date") if draft.has("player") else list(filter(is_only_a_date, draft.above[1:]))
    others = [cell for cell in cells if date not in dates_in(cell)]
    if not others:
        return date if cells else None
    dates = dates_in(_changed(others, "date"), draft.date_order)
    if len(dates) != 1:
        raise Refusal("date_unclear", found=quoted(others[0]))
    return next(iter(dates))


def _rules(draft: GameDraft, rules: HouseRules, legend: Legend) -> HouseRules:
    others = [cell for cell in draft.values("scoring") if name_key(cell) != name_key(legend.scoring)]
    if not others:
        return rules
    cell = _changed(others, "scoring")
    modes = {name_key(name): key for name, key in legend.modes.items()}
    return rules.rescored(modes.get(name_key(cell)) or mode_called(cell) or cell)

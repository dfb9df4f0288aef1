"""Games from spreadsheets, ours and other people's.

Bytes become tabs of text (``grid``), which headers cut into ``sections``. Every ``layout`` becomes the same
``lines``, one for a player in a round. Those are gathered into ``drafts``, and a draft into a table.
"""

import zlib
from collections import Counter
from dataclasses import replace

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.setup import checked
from judgment_scorer.game.version import Origin, digest
from judgment_scorer.sheets.imported import Imported, Reading
from judgment_scorer.sheets.own_cells import Packed, is_piece, row_mark, unpack
from judgment_scorer.sheets.spreadsheets.captions import date_cell
from judgment_scorer.sheets.spreadsheets.dates import Order, dates_in, order_of
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, drafts_of
from judgment_scorer.sheets.spreadsheets.grid import read_tabs
from judgment_scorer.sheets.spreadsheets.line_reader import read_lines
from judgment_scorer.sheets.spreadsheets.ours import read_ours
from judgment_scorer.sheets.spreadsheets.places import located
from judgment_scorer.sheets.spreadsheets.rows import Worksheet
from judgment_scorer.sheets.spreadsheets.theirs import read_theirs
from judgment_scorer.sheets.spreadsheets.totals_only import first_rows, read_totals
from judgment_scorer.sheets.steps import Steps, part
from judgment_scorer.sheets.text import quoted
from judgment_scorer.sheets.worded import root_cause
from judgment_scorer.wording import explain
from judgment_scorer.wording.sheets import note

__all__ = ["read_spreadsheet"]

_ORDERS: dict[str | None, Order] = {"dmy": "day_first", "mdy": "month_first"}


_NOT_UNDERSTOOD = ("not_a_round", "no_round", "pairs_need_cards", "tricks_unknown", "cards_unknown")
"""The refusals after which it is still worth trying to read a sheet's final totals."""


def read_spreadsheet(data: bytes, reading: Reading) -> Steps[list[Imported]]:
    tabs, encoding, warnings = yield from part(read_tabs(data, reading.encoding, reading.headings), 0, 0.25)
    packed = _packed_workbook(tabs)
    order = _ORDERS.get(reading.dates)
    found = yield from part(_drafts(tabs, packed, order, warnings), 0.25, 0.5)
    dates = []
    for _, draft in found:
        dates.append(date_cell(draft) if isinstance(draft, GameDraft) else "")
        yield None
    proved = order_of(dates)
    games_on = Counter(tab.name for tab, _ in found)
    mark = digest(zlib.crc32(data))
    games: list[Imported] = []
    for index, (tab, draft) in enumerate(found):
        yield 0.5 + 0.5 * index / len(found)
        name = tab.name if len(_shown(tabs, packed)) > 1 else ""
        with located(tab=name):
            if isinstance(draft, GameDraft):
                draft = replace(draft, date_order=proved or order)
                try:
                    game = yield from _game(draft, None if index else packed, reading)
                except Refusal as refusal:
                    game = _instead(refusal, tab, order, is_alone=games_on[tab.name] == 1 and not packed)
            else:
                game = draft
        place = note("game_on_tab" if name else "game_in_file", tab=quoted(name), number=index + 1)
        origin = (game.table.origin or Origin()).but(spreadsheet=mark) if found[1:] else game.table.origin
        games.append(
            replace(
                game,
                table=game.table.but(origin=origin),
                warnings=game.warnings if index else (*warnings, *game.warnings),
                place=place if found[1:] else "",
                date_is_open=proved is None and len(dates_in(dates[index])) > 1,
                encoding=encoding,
            )
        )
    while found:  # Freeing every line at once would be one long step.
        found.pop()
        yield None
    return games


def _shown(tabs: list[Worksheet], packed: Packed | None) -> list[Worksheet]:
    summary = packed.legend.summary_name if packed else None
    return [tab for tab in tabs if tab.rows and tab.name != summary and not tab.hidden]


def _drafts(
    tabs: list[Worksheet], packed: Packed | None, order: Order | None, warnings: list[str]
) -> Steps[list[tuple[Worksheet, GameDraft | Imported]]]:
    """Each game with its worksheet. One of final totals only is already read."""
    shown = _shown(tabs, packed)
    hidden = (tab for tab in tabs if tab.rows and tab.hidden and not _holds_packed_game(tab))
    warnings += [note("tab_hidden", tab=quoted(tab.name)) for tab in hidden]
    found: list[tuple[Worksheet, GameDraft | Imported]] = []
    without_rounds = []
    for index, tab in enumerate(shown):
        name = tab.name if len(shown) > 1 else ""
        with located(tab=name):
            steps = read_lines(tab, ours=packed is not None)
            try:
                lines, left_out = yield from part(steps, index / len(shown), (index + 1) / len(shown))
            except Refusal as refusal:
                found.append((tab, _instead(refusal, tab, order, is_alone=not packed)))
                continue
            if not lines:
                without_rounds.append(tab)
                continue
            warnings += [note("on_tab", tab=quoted(name), cause=each) if name else each for each in left_out]
            found += [(tab, replace(draft, tab=tab.name)) for draft in (yield from drafts_of(lines))]
    has_rounds = bool(found)  # Beside games, a worksheet of totals is more likely the season's than a game.
    for tab in without_rounds:
        if not has_rounds and (game := _carried(tab, packed) or read_totals(tab, order)):
            found.append((tab, game))
        else:
            warnings.append(note("tab_skipped", tab=quoted(tab.name)))
    if not found:
        raise Refusal("no_scores", first_rows=first_rows(shown[0])) if shown else Refusal("empty_file")
    return found


def _instead(refusal: Refusal, tab: Worksheet, order: Order | None, *, is_alone: bool) -> Imported:
    """The sheet's final totals, where its rounds were not understood. Impossible rounds are refused."""
    if is_alone and root_cause(refusal).code in _NOT_UNDERSTOOD and (game := read_totals(tab, order)):
        return replace(game, warnings=(*game.warnings, explain(refusal)))
    raise refusal


def _carried(tab: Worksheet, packed: Packed | None) -> Imported | None:
    """An export of ours that holds final totals only, with any edit to them."""
    pieces = [cell for row in tab.rows for cell in row.cells if is_piece(cell)]
    table = unpack(pieces).table if pieces else packed and packed.table
    if not (table and table.totals):
        return None
    shown = read_totals(tab, None)
    if shown and len(shown.table.players) == len(table.players):
        table = checked(table.but(players=shown.table.players, totals=shown.table.totals))
    return Imported(table, "file", "")


def _game(draft: GameDraft, packed: Packed | None, reading: Reading) -> Steps[Imported]:
    if pieces := [piece for line in draft.lines for piece in line.pieces]:
        packed = unpack(pieces)
    return read_ours(draft, packed, reading) if packed else (yield from read_theirs(draft, reading))


def _holds_packed_game(tab: Worksheet) -> bool:
    return bool(tab.rows) and is_piece(tab.rows[0].at(0)) and all(len(row.filled) == 1 for row in tab.rows)


def _packed_workbook(tabs: list[Worksheet]) -> Packed | None:
    """The game that a workbook of ours carries on a tab of its own."""
    carrier = next(filter(_holds_packed_game, reversed(tabs)), None)
    if carrier is None or len(tabs) == 1:
        return None
    packed = unpack(row.at(0) for row in carrier.rows)
    for row in (row for tab in tabs if tab.name == packed.legend.summary_name for row in tab.rows):
        if row_mark(row.cells) not in packed.legend.summary_marks:
            raise Refusal("summary_edited", row=row.number)
    return packed

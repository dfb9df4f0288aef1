"""Games from spreadsheets, ours and other people's.

Bytes become tabs of text (``grid``), which headers cut into ``sections``. Every ``layout`` becomes the same
``lines``, one for a player in a round. Those are gathered into ``drafts``, and a draft into a table.
"""

from dataclasses import replace

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.imported import Imported, Reading
from judgment_scorer.sheets.own_cells import Packed, is_piece, row_mark, unpack
from judgment_scorer.sheets.spreadsheets.captions import date_cell
from judgment_scorer.sheets.spreadsheets.dates import Order, dates_in, order_of
from judgment_scorer.sheets.spreadsheets.drafts import GameDraft, drafts_of
from judgment_scorer.sheets.spreadsheets.grid import read_tabs, without_scores
from judgment_scorer.sheets.spreadsheets.line_reader import read_lines
from judgment_scorer.sheets.spreadsheets.ours import read_ours
from judgment_scorer.sheets.spreadsheets.places import located
from judgment_scorer.sheets.spreadsheets.rows import Worksheet
from judgment_scorer.sheets.spreadsheets.theirs import read_theirs
from judgment_scorer.sheets.steps import Steps, part
from judgment_scorer.sheets.text import quoted
from judgment_scorer.wording.sheets import note

__all__ = ["read_spreadsheet"]

_ORDERS: dict[str | None, Order] = {"dmy": "day_first", "mdy": "month_first"}


def read_spreadsheet(data: bytes, reading: Reading) -> Steps[list[Imported]]:
    tabs, encoding, warnings = yield from part(read_tabs(data, reading.encoding), 0, 0.25)
    packed = _packed_workbook(tabs)
    drafts = yield from part(_drafts(tabs, packed, warnings), 0.25, 0.5)
    dates = []
    for _, draft in drafts:
        dates.append(date_cell(draft))
        yield None
    proved = order_of(dates)
    games: list[Imported] = []
    for index, (tab, draft) in enumerate(drafts):
        yield 0.5 + 0.5 * index / len(drafts)
        draft = replace(draft, date_order=proved or _ORDERS.get(reading.dates))
        with located(tab=tab):
            game = yield from _game(draft, None if index else packed, reading)
        place = note("game_on_tab" if tab else "game_in_file", tab=quoted(tab), number=index + 1)
        games.append(
            replace(
                game,
                warnings=game.warnings if index else (*warnings, *game.warnings),
                place=place if len(drafts) > 1 else "",
                date_is_open=proved is None and len(dates_in(dates[index])) > 1,
                encoding=encoding,
            )
        )
    while drafts:  # Freeing every line at once would be one long step.
        drafts.pop()
        yield None
    return games


def _drafts(
    tabs: list[Worksheet], packed: Packed | None, warnings: list[str]
) -> Steps[list[tuple[str, GameDraft]]]:
    """Each game, with the name of its worksheet where there are several."""
    summary = packed.legend.summary_name if packed else None
    filled = [tab for tab in tabs if tab.rows and tab.name != summary]
    shown = [tab for tab in filled if not tab.hidden]
    warnings += [
        note("tab_hidden", tab=quoted(tab.name)) for tab in filled if tab.hidden and not _is_carrier(tab)
    ]
    drafts = []
    for index, tab in enumerate(shown):
        name = tab.name if len(shown) > 1 else ""
        with located(tab=name):
            steps = read_lines(tab, ours=packed is not None)
            lines, left_out = yield from part(steps, index / len(shown), (index + 1) / len(shown))
            if not lines:
                warnings.append(note("tab_skipped", tab=quoted(tab.name)))
                continue
            warnings += [note("on_tab", tab=quoted(name), cause=each) if name else each for each in left_out]
            drafts += [(name, draft) for draft in (yield from drafts_of(lines))]
    if not drafts:
        raise without_scores(tab.rows for tab in shown) if shown else Refusal("empty_file")
    return drafts


def _game(draft: GameDraft, packed: Packed | None, reading: Reading) -> Steps[Imported]:
    if pieces := [piece for line in draft.lines for piece in line.pieces]:
        packed = unpack(pieces)
    return read_ours(draft, packed, reading) if packed else (yield from read_theirs(draft, reading))


def _is_carrier(tab: Worksheet) -> bool:
    return bool(tab.rows) and is_piece(tab.rows[0].at(0)) and all(len(row.filled) == 1 for row in tab.rows)


def _packed_workbook(tabs: list[Worksheet]) -> Packed | None:
    """The game that a workbook of ours carries on a tab of its own."""
    carrier = next(filter(_is_carrier, reversed(tabs)), None)
    if carrier is None or len(tabs) == 1:
        return None
    packed = unpack(row.at(0) for row in carrier.rows)
    for row in (row for tab in tabs if tab.name == packed.legend.summary_name for row in tab.rows):
        if row_mark(row.cells) not in packed.legend.summary_marks:
            raise Refusal("summary_edited", row=row.number)
    return packed

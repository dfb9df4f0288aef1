"""Recognising a header, and which column holds what."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from typing import Literal

from judgment_scorer.game.limits import MAX_HAND
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import total_of
from judgment_scorer.sheets.spreadsheets.headings import (
    PERSONAL,
    Kind,
    heading_beside,
    is_english,
    kind_of,
    means_no_round,
    means_total,
    named_heading,
    pair_order,
    plain,
    rank_of,
)
from judgment_scorer.sheets.spreadsheets.pairs import is_pair, typed_pair
from judgment_scorer.sheets.spreadsheets.rows import TextRow
from judgment_scorer.sheets.spreadsheets.values import answer, flag, whole
from judgment_scorer.sheets.text import quoted

HEADER_WITHIN = 100
"""How far down a tab its first header is looked for."""
_SAMPLE = 60
_COUNT_OR_YES = ("made", "gehaald", "gemacht")
"""Headings over tricks, and also over 1 for a made bid and 0 for a miss. ``results.py`` tells which."""
_FIGURE = re.compile(r"[-−+#(]?\d[\d,.]*\)? ?(st|nd|rd|th|pts|points)?")

ColumnsByKind = dict[Kind, int]
_Heading = tuple[int, str]
"""A column, and the words that say what it holds."""


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    """How many rows the header takes."""
    shared: ColumnsByKind
    """The columns that belong to no one player. In a long layout, that is all of them."""
    players: list[tuple[str, ColumnsByKind]] = field(default_factory=list)
    """In a wide layout, each name with its columns."""
    pair_order: Literal["bid", "tricks"] | None = None
    doubled: str = ""
    """A heading that stands twice, where only one can be meant."""
    under_names: Sequence[TextRow] = ()
    """Rows of totals or places inside the header."""
    unread: Sequence[str] = ()
    """Names over columns that hold no bids and tricks."""
    sums: Sequence[str] = ()
    """Those of ``players``, such as Total, whose columns only add up the others."""
    trump_in_english: bool = True


def layout_at(rows: Sequence[TextRow], index: int) -> Layout | None:
    """The layout whose header starts at this row, if one does."""
    top, *below = rows[index : index + _SAMPLE]
    usual = _two_rows(top, below) or _long(top, below) or _one_row(top, below) or _one_cell(top, below)
    if layout := usual or _over_totals(top, below):
        header, column = rows[index : index + layout.height], layout.shared.get("trump")
        english = column is None or any(is_english(row.at(column)) for row in header)
        return replace(layout, trump_in_english=english, sums=_sums(layout, below[layout.height - 1 :]))
    return None


def _sums(layout: Layout, rows: Sequence[TextRow]) -> list[str]:
    """A name such as Sum is a player's, unless its bids and tricks are mostly those of all the others."""

    def counts(row: TextRow, columns: ColumnsByKind) -> list[int | None]:
        if "pair" in columns:
            return list(typed_pair(row.at(columns["pair"])) or (None, None))
        return [whole(row.at(columns[kind])) if kind in columns else None for kind in ("bid", "tricks")]

    def adds_up(name: str) -> bool:
        rest = [columns for other, columns in layout.players if other != name]
        agree = []
        for row in rows:
            own = counts(row, dict(layout.players)[name])
            sums = [total_of([counts(row, columns)[side] for columns in rest]) for side in (0, 1)]
            if any(sums):
                agree.append(all(count in (None, total) for count, total in zip(own, sums, strict=True)))
        return 2 * sum(agree) > len(agree)

    return [name for name, _ in layout.players if means_total(name) and adds_up(name)]


def _over_totals(top: TextRow, below: Sequence[TextRow]) -> Layout | None:
    """Names with a total or a place under each, before the rest of the header."""
    between = list(
        takewhile(lambda row: all(map(_FIGURE.fullmatch, row.filled[1:])) and row.filled[1:], below[:2])
    )
    if not between or has_figures(top):
        return None
    rest = below[len(between) :]
    layout = _two_rows(top, rest) or _one_cell(top, rest)
    if layout is None or len(layout.players) < 2:
        return None
    if all(name and any(map(between[0].at, columns.values())) for name, columns in layout.players):
        return replace(layout, height=layout.height + len(between), under_names=between)
    return None


def has_results(columns: ColumnsByKind) -> bool:
    return "pair" in columns or (
        "bid" in columns and bool(columns.keys() & {"tricks", "made", "score", "total"})
    )


def has_figures(row: TextRow) -> bool:
    return any(whole(cell) is not None or is_pair(cell) for cell in row.cells)


def _columns(headings: Iterable[_Heading], below: Sequence[TextRow]) -> ColumnsByKind:
    """The best column of each kind. "Won" may only say yes or no, with the count under "Tricks"."""

    def doubt(heading: _Heading) -> tuple[bool, int]:
        cells = [row.at(heading[0]) for row in below]
        counts = any(flag(cell) is None and whole(cell) is not None for cell in cells)
        return kind_of(heading[1]) == "tricks" and not counts, rank_of(heading[1])

    columns: ColumnsByKind = {}
    known = sorted((heading for heading in headings if kind_of(heading[1])), key=doubt)
    for column, words in known:
        if kind := kind_of(words):
            columns.setdefault(
                "made" if kind == "tricks" and _says_yes_or_no(column, below) else kind, column
            )
    if "tricks" in columns and plain(dict(known)[columns["tricks"]]) in _COUNT_OR_YES:
        columns.setdefault("made", columns["tricks"])
    return columns


def _says_yes_or_no(column: int, below: Sequence[TextRow]) -> bool:
    cells = [row.at(column) for row in below]
    answers = sum(answer(cell) is not None for cell in cells if not cell.isdecimal())
    return answers > 0 and answers >= sum(whole(cell) is not None for cell in cells)


def _long(top: TextRow, below: Sequence[TextRow]) -> Layout | None:
    columns = _columns(enumerate(top.cells), below)
    if "player" not in columns or not has_results(columns):
        return None
    doubled = ""
    for kind in ("player", "bid", "tricks"):
        if kind in columns:
            heading = top.at(columns[kind])
            twins = [column for column, cell in enumerate(top.cells) if cell == heading]
            if any(len({row.at(column) for column in twins}) > 1 for row in below):
                doubled = heading
    return Layout(1, columns, pair_order=_order_in(top), doubled=doubled)


def _wide(
    header: Sequence[TextRow], named: Iterable[tuple[str, _Heading]], below: Sequence[TextRow]
) -> Layout | None:
    groups: dict[str, tuple[str, list[_Heading]]] = {}
    for name, heading in named:
        groups.setdefault(name_key(name), (name, []))[1].append(heading)
    players = [(name, _columns(headings, below)) for name, headings in groups.values()]
    if not any(has_results(columns) for _, columns in players):
        return None
    taken = {column for _, headings in groups.values() for column, _ in headings}
    rest = [(i, cell) for row in header for i, cell in enumerate(row.cells) if i not in taken]
    others = _columns(rest, below)
    shared = {kind: i for kind, i in others.items() if kind not in (*PERSONAL, "player")}
    doublers = [columns for _, columns in players if "doubled" in columns]
    if "doubled" in others:  # Under nobody's name, it is the whole round's.
        shared.setdefault("multiplier" if doublers else "doubled", others["doubled"])
    elif len(header) > 1 and len(players) > len(doublers) == 1 and doublers[0]["doubled"] == max(taken):
        shared["doubled"] = doublers[0].pop("doubled")
    doubled = [
        name
        for name, headings in groups.values()
        if name and sum(kind_of(h) in ("bid", "pair") for _, h in headings) > 1
    ]
    unknown = [i for i in range(len(header[0].cells)) if i not in taken and i not in shared.values()]
    if "cards" not in shared and not any(columns.keys() & {"tricks", "pair"} for _, columns in players):
        sizes = [i for i in unknown if i < min(taken) and _are_hand_sizes(i, below)]
        shared |= {"cards": sizes[0]} if sizes else {}
    names = [header[0].at(i) for i in unknown if i > min(taken) and _looks_like_a_player(header, i, below)]
    unread = [name for name in names if not any(each and each in name for each, _ in players)]
    return Layout(len(header), shared, players, _order_in(*header), doubled[0] if doubled else "", (), unread)


def _are_hand_sizes(column: int, below: Sequence[TextRow]) -> bool:
    """Whether a column holds numbers of cards: small numbers that go down and up, one or two at a time."""
    sizes = [size or 0 for size in takewhile(bool, (whole(row.at(column)) for row in below))]
    steps = {after - before for before, after in pairwise(sizes)}
    return bool(steps & {-1, -2}) and steps <= {-2, -1, 0, 1, 2} and 0 < min(sizes) <= max(sizes) <= MAX_HAND


def _looks_like_a_player(header: Sequence[TextRow], column: int, below: Sequence[TextRow]) -> bool:
    name = header[0].at(column)
    if not name or kind_of(name) or means_no_round(name):
        return False
    return any(whole(row.at(column)) is not None or is_pair(row.at(column)) for row in below)


def _two_rows(top: TextRow, below: Sequence[TextRow]) -> Layout | None:
    """A header of two rows: names over "Bid" and "Won", or those words over the names."""
    if not below or has_figures(below[0]):
        return None
    second, *data = below
    kinds = [kind_of(cell) for cell in second.cells]
    header_below = data and not has_figures(data[0]) and _bids_in(data[0]) >= max(1, _bids_in(second))
    own_names = {name for name, (_, heading) in _named(second) if kind_of(heading) == "bid"}
    if not header_below and (layout := _headings_over_names(top, second, data)):
        if all(kind_of(name) in PERSONAL for name, _ in layout.players):
            raise Refusal("name_or_heading", row=second.number, word=quoted(layout.players[0][0]))
        return layout
    if "player" in kinds or header_below or len(own_names) > 1:
        return None
    if _bids_in(second):
        personal = [column for column, kind in enumerate(kinds) if kind in PERSONAL]
        names = _names_over(top, second, personal)
        named = [(name, (column, second.at(column))) for column, name in names.items()]
        return _wide([top, second], named, data) if any(names.values()) else None
    named = _under_headings(top, second)
    return (
        _wide([top, second], named, data) if _bids_in(top) and len({name for name, _ in named}) > 1 else None
    )


def _under_headings(top: TextRow, second: TextRow) -> list[tuple[str, _Heading]]:
    heading, named = "", []
    for column, name in enumerate(second.cells):
        heading = top.at(column) or heading
        if name and kind_of(heading) in PERSONAL:
            named.append((name, (column, heading)))
    return named


def _headings_over_names(top: TextRow, second: TextRow, data: Sequence[TextRow]) -> Layout | None:
    """The same names under "Bid" and under "Won" are names, whatever else they could mean."""
    named = _under_headings(top, second)
    bidders, takers = ([n for n, (_, h) in named if kind_of(h) == kind] for kind in ("bid", "tricks"))
    others = (cell for cell in top.cells[named[0][1][0] :] if cell) if named else ()
    if len({*bidders}) == len(bidders) > 1 and bidders == takers and all(map(kind_of, others)):
        return _wide([top, second], named, data)
    return None


def _bids_in(row: TextRow) -> int:
    return sum(kind_of(cell) in ("bid", "pair") for cell in row.cells)


def _names_over(top: TextRow, second: TextRow, personal: list[int]) -> dict[int, str]:
    """A name stands over any one of its player's columns, or over all. Those end where a heading repeats."""
    first_bid = next(column for column in personal if kind_of(second.at(column)) in ("bid", "pair"))
    start = next((column for column in personal if column < first_bid and top.at(column)), first_bid)
    groups: list[list[int]] = []
    for column in (column for column in personal if column >= start):
        group = groups[-1] if groups else []
        name = next((top.at(other) for other in group if top.at(other)), "")
        repeats = rank_of(second.at(column)) in {rank_of(second.at(other)) for other in group}
        if not group or repeats or (name and top.at(column) not in ("", name)):
            groups.append([])
        groups[-1].append(column)
    names = [next((top.at(column) for column in group if top.at(column)), "") for group in groups]
    return {column: name for group, name in zip(groups, names, strict=True) for column in group}


def _named(top: TextRow) -> list[tuple[str, _Heading]]:
    """A name that is also a heading, as in "Bid tricks", is told by how the other names are written."""
    splits = [named_heading(cell) for cell in top.cells]
    clear = [
        (split[0], cell)
        for cell, split in zip(top.cells, splits, strict=True)
        if split and not kind_of(split[0])
    ]
    models = [cell for name, cell in clear if name == clear[0][0]]
    if len(models) > 1:
        alike = [
            next(filter(None, (heading_beside(cell, model) for model in models)), None) for cell in top.cells
        ]
        columns = Counter(split[0] for split in alike if split)
        splits = [
            new if new and columns[new[0]] == len(models) else old
            for new, old in zip(alike, splits, strict=True)
        ]
    return [(split[0], (column, split[1])) for column, split in enumerate(splits) if split]


def _one_row(top: TextRow, below: Sequence[TextRow]) -> Layout | None:
    """A header of one row, such as "Asha bid" and "Asha tricks"."""
    return _wide([top], _named(top), below)


def _one_cell(top: TextRow, below: Sequence[TextRow]) -> Layout | None:
    """A header of names, over cells like 2/3."""
    if not below or any(map(is_pair, top.cells)) or not any(map(is_pair, below[0].cells)):
        return None
    named = []
    for column, cell in enumerate(top.cells):
        cells = [row.at(column) for row in below if row.at(column)]
        pairs = sum(map(is_pair, cells))
        typed = any(map(typed_pair, cells))
        if pairs and 3 * pairs >= len(cells) and (typed or (kind_of(cell) != "date" and len(set(cells)) > 1)):
            name = cell.rpartition("(")[0].strip() if pair_order(cell) else cell
            named.append((name, (column, "bid/tricks")))
    counted = any(kind_of(cell) in ("round", "cards") for cell in top.cells)
    if sum(bool(name) for name, _ in named) < (1 if counted else 2):
        return None
    return _wide([top], [*named, *_named(top)], below)


def _order_in(*rows: TextRow) -> Literal["bid", "tricks"] | None:
    return next(filter(None, (pair_order(cell) for row in rows for cell in row.cells)), None)

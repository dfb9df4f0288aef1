"""The PDF of a sheet, and the plain data that it and the picture are drawn from. Neither computes a score."""

import math
from typing import Any

from judgment_scorer.game.rules import RED_SUITS
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.sheets.chart_scale import PointsScale, chart_totals, charted_rounds, numbered_rounds
from judgment_scorer.sheets.exports.house_style import COLOURS, Written, common_words, figure
from judgment_scorer.sheets.exports.page_cells import cell, key
from judgment_scorer.wording.formats import ordinal
from judgment_scorer.wording.language import _, pgettext
from judgment_scorer.wording.sheet_notes import (
    column_heading,
    notes_beyond_the_cells,
    printed_rules,
    round_label,
    round_notes,
    rules_heading,
    subtitle,
    untitled,
    void_lines,
)
from judgment_scorer.wording.short_names import initials, short_names
from judgment_scorer.wording.terms import (
    headline,
    highlight_parts,
    hook_warnings,
    progress,
    side_name,
    trump_name,
    trump_sign,
)

_Data = dict[str, Any]

_PICTURE_COLUMNS = 7
"""More than this across cannot be read on a phone, so the table is drawn in parts."""
_PAPER_COLUMNS = 12
_NAME_LENGTHS = (24, 18, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3)
_MOST_AXIS_LABELS = 17
_ROUNDS_ON_ONE_PAGE = 25


def sheet_pdf(sheet: Sheet, *, blank: bool) -> Written:
    from judgment_scorer.sheets.exports.typeset import typeset, undrawable

    reasons = [entry.reason for row in sheet.rows for entry in row.entries]
    return (
        typeset("sheet", page_of(sheet, picture=False, blank=blank), "pdf"),
        undrawable([*sheet.players, sheet.title, sheet.group, sheet.note, sheet.rules.name, *reasons]),
    )


def page_of(sheet: Sheet, *, picture: bool, blank: bool) -> _Data:
    hands = [row.cards for row in sheet.rows]
    rounds = progress(played=len(hands) if blank else sheet.played, rounds=len(hands), finished=True)
    blocks = _blocks(sheet, _PICTURE_COLUMNS if picture else _PAPER_COLUMNS)
    return {
        "one_page": len(blocks) == 1 and len(hands) <= _ROUNDS_ON_ONE_PAGE,
        "blank": blank,
        "colours": COLOURS,
        "words": _words(sheet, blank=blank),
        "title": sheet.title or untitled(),
        "subtitle": f"{subtitle(sheet)} · {rounds}"
        if blank or (sheet.finished and hands)
        else subtitle(sheet),
        "headline": headline(sheet),
        "note": sheet.note,
        "players": _players(sheet, blank=blank),
        "standings": [_standing(sheet, side) for side in sheet.standings],
        "rounds": [_round(sheet, row) for row in sheet.rows],
        "blocks": blocks,
        "race": _race(sheet) if sheet.played else None,
        "highlights": [highlight_parts(sheet, highlight) for highlight in highlights(sheet)],
        "events": [
            [round_label(row.number), line]
            for row in sheet.rows
            for line in (round_notes if picture else notes_beyond_the_cells)(sheet, row)
            if not blank
        ],
        "warnings": hook_warnings(sheet) if picture else [],
        "rules": [] if sheet.totals_only else printed_rules(sheet),
    }


def _words(sheet: Sheet, *, blank: bool) -> _Data:
    return {
        **common_words(),
        "columns": [
            pgettext("short for round number", "#"),
            *map(column_heading, ("cards", "trump", "dealer")),
        ],
        "team": column_heading("team"),
        "total": column_heading("total"),
        "hook_broken": _("forbidden bid"),
        "key": key(sheet, blank=blank),
        "race": _("Chart"),
        "highlights": _("Highlights"),
        "events": _("Along the way"),
        "note": _("Note"),
        "rules": rules_heading(sheet),
    }


def _players(sheet: Sheet, *, blank: bool) -> list[_Data]:
    """Each name comes with ever shorter forms that stay distinct. The template uses the longest that fits."""
    lengths = [short_names(sheet.players, letters) for letters in _NAME_LENGTHS]
    return [
        {
            "names": [name, *(names[player] for names in lengths)],
            "initial": name if name == str(player + 1) else initials(sheet.players)[player],
            "unnamed": blank and name == str(player + 1),
            "side": sheet.sides.index(sheet.side_of(player)),
        }
        for player, name in enumerate(sheet.players)
    ]


def _standing(sheet: Sheet, side: tuple[int, ...]) -> _Data:
    low, high = min(0, *sheet.totals), max(0, *sheet.totals)
    total = sheet.totals[side[0]]
    return {
        "place": ordinal(sheet.places[side[0]]),
        "first": sheet.has_scores and sheet.places[side[0]] == 1,
        "name": side_name(sheet, side),
        "players": side,
        "side": sheet.sides.index(side),
        "total": figure(total),
        "bar": [(points - low) / (high - low or 1) for points in sorted((0, total))],
        "switches": sum(sheet.switch_counts[player] for player in side),
        "milestones": sum(award.players == side for award in sheet.awards),
    }


def _round(sheet: Sheet, row: Row) -> _Data:
    never_played = sheet.finished and row.status != "scored"
    was = row.first_trump if row.switches and not never_played else None
    called = trump_name(row.trump, sheet.rules)
    multiplier = _("Points count ×{multiplier}", multiplier=row.multiplier) if row.multiplier > 1 else ""
    return {
        "number": row.number,
        "cards": row.cards,
        "notes": [*filter(None, [row.label, multiplier]), *(() if never_played else void_lines(row))],
        "counts_tricks": row.keeps_counts,
        "trump": trump_sign(row.trump) if row.trump else "",
        "was": trump_sign(was) if was else "",
        "called": "" if called == trump_name(row.trump) else called,
        "lettered": row.trump == "none",
        "red": row.trump in RED_SUITS,
        "switcher": row.switches[-1].by if row.switches and not never_played else None,
        "dealer": None if row.dealer_unknown else row.dealer,
        "amended": row.amended,
        "hook_broken": row.status == "scored" and row.hook_broken,
    }


def _blocks(sheet: Sheet, most: int) -> list[list[_Data]]:
    """The table's columns, in seat order, in as few parts as fit. Partners stay together."""
    sides = sorted(sheet.sides, key=lambda side: min(map(sheet.seats.index, side)))
    groups = [[_column(sheet, (player,)) for player in side] for side in sides]
    if sheet.teams:
        groups = [
            [*group, _column(sheet, side, team=True)] for group, side in zip(groups, sides, strict=True)
        ]
    parts = math.ceil(len(groups) / max(1, most // len(groups[0])))
    size = math.ceil(len(groups) / parts)
    return [[c for group in groups[at : at + size] for c in group] for at in range(0, len(groups), size)]


def _column(sheet: Sheet, members: tuple[int, ...], *, team: bool = False) -> _Data:
    player = members[0]
    holds_total = team or not sheet.teams
    return {
        "player": None if team else player,
        "side": sheet.sides.index(sheet.side_of(player)),
        "total": figure(sheet.totals[player]) if holds_total else None,
        "place": ordinal(sheet.places[player]),
        "cells": [cell(sheet, row, members, team=team) for row in sheet.rows],
    }


def _race(sheet: Sheet) -> _Data:
    lines = [chart_totals(sheet, side[0]) for side in sheet.sides]
    scale = PointsScale.of(sheet)
    return {
        "rounds": charted_rounds(sheet),
        "numbered": list(numbered_rounds(sheet, most=_MOST_AXIS_LABELS)),
        "grid": [[scale.height(at), figure(at), at == 0] for at in scale.marks],
        "lines": [
            {
                "side": index,
                "players": side,
                "heights": list(map(scale.height, line)),
                "stars": sorted({award.round for award in sheet.awards if award.players == side}),
            }
            for index, (side, line) in enumerate(zip(sheet.sides, lines, strict=True))
        ],
    }

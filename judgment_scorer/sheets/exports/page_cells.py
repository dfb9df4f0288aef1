"""What each cell of a printed sheet holds, and the key that explains its marks."""

from collections import Counter
from typing import Any, NamedTuple

from judgment_scorer.game.scoring import scored_together
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.table import total_of
from judgment_scorer.sheets.exports.house_style import figure
from judgment_scorer.sheets.legend import total_cell
from judgment_scorer.wording.language import _, pgettext
from judgment_scorer.wording.sheet_notes import column_heading, shortened
from judgment_scorer.wording.terms import BOLT

_Data = dict[str, Any]

_MOST_REASONS, _LETTERS_OF_A_REASON = 2, 24
"""What a cell has room for. The notes under the table give every reason in full."""


def cell(sheet: Sheet, row: Row, members: tuple[int, ...], *, team: bool) -> _Data:
    """A side's cell. The mark goes on the bid that is scored: the team's, where bids are added."""
    player, scored = members[0], row.status == "scored"
    holds_total = team or not sheet.teams
    marked = scored and members == scored_together(sheet.rules, sheet.side_of(player), player)
    playing = [member for member in members if member in row.order]
    has_bid = playing and (marked or not team) and row.bids[playing[0]] is not None
    bid = total_of([row.bids[member] for member in playing]) if has_bid else None
    made = row.made[playing[0]] if has_bid and marked else None
    won = total_of([row.tricks[member] for member in playing])
    points = row.scores[player] if holds_total else row.own_scores[player]
    total = total_cell(sheet, row, player) if holds_total and _has_joined(sheet, row, members) else None
    doubled = not team and player in row.doubled
    if bid is None:
        shown = pgettext("not in the round", "out") if scored and not playing else ""
    else:
        shown = _("bid {bid}", bid=bid) if made is None else str(bid)
    return {
        "bid": shown,
        "made": made,
        "won": _("won {count}", count=won) if has_bid and scored and row.keeps_counts and not made else "",
        "corrected": not team and player in row.corrected,
        "points": figure(points, sign=True) if scored and points else "",
        "total": "" if total is None else figure(total),
        "tags": [
            *([{"bonus": False, "text": _("double points")}] if doubled else []),
            *(_other_points(sheet, row, members) if holds_total else []),
        ],
    }


def _has_joined(sheet: Sheet, row: Row, members: tuple[int, ...]) -> bool:
    return any(
        member in earlier.order or earlier.adjustments[member]
        for earlier in sheet.rows[: row.number]
        for member in members
    )


def _other_points(sheet: Sheet, row: Row, members: tuple[int, ...]) -> list[_Data]:
    """The points that the bid did not earn. An adjustment is labelled with its reason, such as "Starting
    score".
    """
    player = members[0]
    given: Counter[str] = Counter()
    for entry in row.entries:
        if entry.player in members:
            given[entry.reason] += entry.points
    reasons = given if len(given) <= _MOST_REASONS else {"": row.adjustments[player]}
    runs = [won for won in row.run_awards if player in won.players and row.status == "scored"]
    awards = [(_("{count} in a row", count=won.run.length), won.run.points) for won in runs]
    awards.append(("★", row.bonuses[player]))
    return [
        *(_tag(label, points, bonus=points > 0) for label, points in awards if points),
        *(
            _tag(shortened(reason, _LETTERS_OF_A_REASON) or column_heading("adjustment"), points, bonus=False)
            for reason, points in reasons.items()
        ),
    ]


def _tag(label: str, points: int, *, bonus: bool) -> _Data:
    return {"bonus": bonus, "text": f"{label} {figure(points, sign=True)}"}


class KeyEntry(NamedTuple):
    sample: str
    meaning: str
    made: bool | None = None
    """Whether the sample has a ring, a stroke or neither."""
    large: bool = False


def key(sheet: Sheet, *, blank: bool) -> list[KeyEntry]:
    """Only the marks that this sheet uses."""
    marks = [
        KeyEntry("2", _("Bid 2 and made it"), made=True),
        KeyEntry("2", _("Bid 2 and missed"), made=False),
    ]
    if blank:
        to_fill_in = (
            _("In each cell: the bid, the tricks won, then the total so far.")
            if any(row.keeps_counts for row in sheet.rows)
            else _("In each cell: the bid, then the total so far.")
        )
        return [KeyEntry("", to_fill_in), *marks]
    others = [
        (any(row.keeps_counts for row in sheet.scored), _("won {count}", count=3), _("Tricks won")),
        (sheet.awards, "★", _("Milestone bonus")),
        (any(sheet.switch_counts), BOLT, _("Switch Hit: who changed the trump")),
        (any(row.corrected or row.amended for row in sheet.rows), "✎", _("Corrected later")),
    ]
    return [
        *marks,
        KeyEntry(figure(85), _("Total so far"), large=True),
        KeyEntry(figure(12, sign=True), _("Points for the round")),
        *(KeyEntry(sample, meaning) for used, sample, meaning in others if used),
    ]

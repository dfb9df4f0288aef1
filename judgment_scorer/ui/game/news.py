"""The line under the header: a milestone just won, the next one, and who can still win."""

from judgment_scorer.game.race import LAST_ROUNDS, can_still_win
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.kit.text import short
from judgment_scorer.wording.terms import award_line, listed, side_name, signed


def contenders(sheet: Sheet) -> tuple[bool, ...] | None:
    """Who can still win, once the end is near enough for that to be news."""
    near = sheet.turn and sheet.played and not sheet.solo and len(sheet.rows) - sheet.played <= LAST_ROUNDS
    return can_still_win(sheet) if near else None


def race_line(sheet: Sheet, alive: tuple[bool, ...]) -> str:
    names = [short(side_name(sheet, side)) for side in sheet.standings if alive[side[0]]]
    if len(names) == len(sheet.sides):
        return "Anyone can still win"
    return f"{names[0]} cannot be caught" if len(names) == 1 else f"{listed(names)} can still win"


def next_milestone(sheet: Sheet) -> str:
    if not sheet.open_milestones or sheet.finished:
        return ""
    milestone = sheet.open_milestones[0]
    return f"Next milestone: first to {milestone.at:,} gets {signed(milestone.bonus)}"


def news_line(sheet: Sheet, alive: tuple[bool, ...] | None) -> tuple[str, bool]:
    """The line, and whether it is a cause for cheering."""
    if sheet.played and (awards := sheet.scored[-1].awards):
        return "★ " + " · ".join(award_line(sheet, award) for award in awards), True
    if alive is not None:
        return race_line(sheet, alive), False
    away = [short(sheet.players[player]) for player in sheet.sitting_out]
    return (f"Sitting out: {listed(away)}" if away else next_milestone(sheet)), False

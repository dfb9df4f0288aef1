"""Who can still win, in one short sentence."""

from judgment_scorer.game.race import LAST_ROUNDS, verdicts
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import side_name

_MOST_NAMES = 3


def is_near_the_end(sheet: Sheet) -> bool:
    return not sheet.finished and sheet.played > 0 and len(sheet.rows) - sheet.played <= LAST_ROUNDS


def race_line(sheet: Sheet) -> str:
    """Empty until the end is near and someone is sure to be out of the race."""
    if not is_near_the_end(sheet):
        return ""
    found = dict(zip(sheet.sides, verdicts(sheet), strict=True))
    left_in = [side for side in sheet.standings if found[side] is not False]
    out = [side for side in sheet.standings if found[side] is False and not set(side) <= set(sheet.left)]
    all_known = None not in found.values()
    if len(left_in) == 1 and not sheet.solo:
        return _("{name} cannot be caught", name=_named(sheet, left_in))
    if not out:
        return ""
    if all_known and _few(left_in):
        return ngettext(
            "Only {names} can still win",
            "Only {names} can still win",
            len(left_in),
            names=_named(sheet, left_in),
        )
    if _few(out):
        return ngettext(
            "{names} can no longer win", "{names} can no longer win", len(out), names=_named(sheet, out)
        )
    if not all_known:
        return ""
    if sheet.teams:
        return ngettext("{count} team can still win", "{count} teams can still win", len(left_in))
    return ngettext("{count} player can still win", "{count} players can still win", len(left_in))


def _few(sides: list[tuple[int, ...]]) -> bool:
    return len(sides) == 1 or sum(map(len, sides)) <= _MOST_NAMES


def _named(sheet: Sheet, sides: list[tuple[int, ...]]) -> str:
    return listed(side_name(sheet, side) for side in sides)

"""A game's news, in a line."""

from dataclasses import replace
from functools import lru_cache

from judgment_scorer.game.scoring import bids_made
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.story import Lead, lead_of, present_run
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.short_names import short_names
from judgment_scorer.wording.terms import run_line, side_name

_NAME_IN_A_SENTENCE = 13
LEAST_RUN = 3
_MOST_NAMED = 2


@lru_cache(maxsize=16)
def brief_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, shortened to fit in a sentence."""
    return short_names(names, _NAME_IN_A_SENTENCE)


def briefly(sheet: Sheet) -> Sheet:
    names = brief_names(sheet.players)
    return sheet if names == sheet.players else replace(sheet, players=names)


def round_story(sheet: Sheet) -> str:
    """The one thing to tell of the round just scored: a bonus, a new leader, a run, or else the lead."""
    last, lead = sheet.scored[-1], lead_of(sheet)
    if last.awards:
        name, bonus = side_name(sheet, last.awards[0].players), last.bonuses[last.awards[0].players[0]]
        return _(
            "★ {name} reached {at:,} first: {bonus:+,} bonus", name=name, at=last.awards[-1].at, bonus=bonus
        )
    if last.run_awards:
        if (count := len({won.players for won in last.run_awards})) > _MOST_NAMED:
            return _(
                "{count} players got points for bids in a row",
                count=count,
            )
        return " · ".join(run_line(sheet, award) for award in last.run_awards)
    runs = {player: present_run(sheet, player) for player in last.order}
    best = max(runs.values())
    if (lead is None or not lead.new) and best >= LEAST_RUN and list(runs.values()).count(best) == 1:
        name = sheet.players[max(runs, key=runs.__getitem__)]
        return _("{name} has got {count} bids right in a row", name=name, count=best)
    return _lead_line(sheet, lead) if lead else ""


def runs_one_short(sheet: Sheet) -> str:
    """Who would complete a run in the round being played."""
    lines = []
    for run in sheet.rules.runs:
        if names := [sheet.players[player] for player in sheet.seats if run in sheet.runs_one_short(player)]:
            words = (
                N_("{points:+,} for {names} if their next bid is right")
                if run.of == "made"
                else N_("{points:+,} for {names} if they miss their next bid")
            )
            who = listed(names) if len(names) <= _MOST_NAMED else _("{count} players", count=len(names))
            lines.append(_(words, points=run.points, names=who))
    return " · ".join(lines)


def _lead_line(sheet: Sheet, lead: Lead) -> str:
    names = [side_name(sheet, side) for side in lead.sides]
    if len(names) > 2:
        return _("{count} players are tied for first place", count=len(names))
    if len(names) == 2:
        return _("{names} are tied for first place", names=listed(names))
    if not lead.margin:
        return _("First on the tie-break: {name}", name=names[0])
    values = {"name": names[0], "margin": lead.margin}
    if sheet.teams:
        return (
            _("{name} go ahead by {margin:,}", **values)
            if lead.new
            else _("{name} stay ahead, by {margin:,}", **values)
        )
    return (
        _("{name} goes ahead by {margin:,}", **values)
        if lead.new
        else _("{name} stays ahead, by {margin:,}", **values)
    )


def margin_line(sheet: Sheet) -> str:
    """The line under "Asha wins", which gives the margin."""
    lead = lead_of(sheet)
    if lead is None:
        return ""
    if sheet.won_on_tie_break:
        behind = next(side for side in sheet.standings if sheet.places[side[0]] > 1)
        rounds = [row.made for row in sheet.scored]
        most, fewer = (bids_made(sheet.rules, side, rounds) for side in (lead.sides[0], behind))
        return _("with more bids made: {most} against {fewer}", most=most, fewer=fewer)
    if not lead.margin:
        return ngettext("tied on {count:,} point", "tied on {count:,} points", sheet.totals[lead.sides[0][0]])
    if lead.new and sheet.played > 1:
        return ngettext(
            "by {count:,} point, in the last round", "by {count:,} points, in the last round", lead.margin
        )
    return ngettext("by {count:,} point", "by {count:,} points", lead.margin)


def next_milestone(sheet: Sheet) -> str:
    if not sheet.open_milestones or sheet.finished:
        return ""
    return _("The first to reach {at:,} gets a {bonus:+,} bonus", **dict(sheet.open_milestones[0]))


def sitting_out(sheet: Sheet) -> str:
    away = [sheet.players[player] for player in sheet.sitting_out]
    return _("Sitting out: {names}", names=listed(away)) if away else ""

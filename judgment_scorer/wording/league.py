"""A league in words, for its screen and its exports alike."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from judgment_scorer.game.league import Best, League, Ranking, Standing
from judgment_scorer.game.scope import Scope
from judgment_scorer.wording.formats import (
    decimal,
    listed,
    long_date,
    month_and_year,
    number,
    ordinal,
    percent,
)
from judgment_scorer.wording.language import N_, _, ngettext


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    """Marked for translation."""
    value: Callable[[Standing], float]
    words: Callable[[Standing], str]


def _made(standing: Standing) -> float:
    return standing.made / max(standing.bids, 1)


COLUMNS = {
    "games": Column(N_("Games"), lambda s: s.games, lambda s: number(s.games)),
    "wins": Column(N_("Wins"), lambda s: s.wins, lambda s: number(s.wins)),
    "beaten": Column(N_("Opponents beaten"), lambda s: float(s.beaten), lambda s: percent(float(s.beaten))),
    "average_place": Column(
        N_("Average place"), lambda s: s.average_place, lambda s: decimal(s.average_place)
    ),
    "made": Column(N_("Bids made"), _made, lambda s: percent(_made(s)) if s.bids else "–"),
    "rating": Column(N_("Rating"), lambda s: s.rating, lambda s: decimal(s.rating)),
    "form": Column(N_("Form"), lambda s: fmean(s.form), lambda s: ", ".join(map(str, s.form))),
    "points": Column(N_("League points"), lambda s: s.points, lambda s: number(s.points)),
    "average_score": Column(
        N_("Average score"), lambda s: s.average_score, lambda s: decimal(s.average_score)
    ),
}
"""The league's columns. The spreadsheets have them all, in this order."""


def printed_columns(ranking: Ranking) -> dict[str, Column]:
    """For a page or the terminal. The ranking's own figure comes first."""
    keys = (ranking.by, "games", "wins", "beaten", "average_place", "average_score", "made")
    return {key: COLUMNS[key] for key in keys}


def figure_heading(ranking: Ranking) -> str:
    return _(COLUMNS[ranking.by].heading)


def figure_of(standing: Standing, ranking: Ranking) -> str:
    return COLUMNS[ranking.by].words(standing)


def occasional_heading() -> str:
    return _("Not enough games to be ranked")


def movement(standing: Standing) -> str:
    moved = standing.moved or 0
    if moved > 0:
        return ngettext("up {count} place", "up {count} places", moved)
    return ngettext("down {count} place", "down {count} places", -moved) if moved else ""


def ranking_key(ranking: Ranking) -> str:
    if ranking.by == "wins":
        return _("Players are ranked by games won. A shared first place is a win.")
    if ranking.by == "points":
        places = (f"{ordinal(place)}: {number(points)}" for place, points in enumerate(ranking.points, 1))
        return _("League points for each game: {points}.", points=" · ".join(places))
    return _(
        "“Opponents beaten” is how many of the others a player finishes ahead of. Always winning gives 100%."
    )


def season_name(scope: Scope) -> str:
    first, last = scope.first, scope.last
    if first and last:
        if scope == scope.in_year_of(first):
            return str(first.year)
        if scope == scope.in_month_of(first):
            return month_and_year(first)
        return _("{first} to {last}", first=long_date(first), last=long_date(last))
    if first:
        return _("From {date}", date=long_date(first))
    return _("Until {date}", date=long_date(last)) if last else _("All time")


def league_title(league: League) -> str:
    return league.scope.group or _("League")


def league_subtitle(league: League) -> str:
    parts = [season_name(league.scope), ngettext("{count:,} game", "{count:,} games", league.games)]
    if league.min_games > 1:
        parts.append(_("players with {count:,} games or more", count=league.min_games))
    return " · ".join(parts)


def spreadsheet_key() -> str:
    return _("The rating also weighs who the opponents were. “Form” is the latest places, the newest last.")


def best_parts(best: Best) -> tuple[str, str, str]:
    """A record's heading, who holds it, and its figure with its date."""
    heading, figure = {
        "highest_score": (_("Highest score"), ngettext("{count:,} point", "{count:,} points", best.value)),
        "closest_win": (_("Closest win"), ngettext("by {count:,} point", "by {count:,} points", best.value)),
        "longest_run": (_("Most bids right in a row"), _("{count} in a row", count=best.value)),
    }[best.kind]
    return heading, listed(best.names), _dated(figure, best.date)


def _dated(words: str, date: datetime.date | None) -> str:
    return f"{words} · {long_date(date)}" if date else words

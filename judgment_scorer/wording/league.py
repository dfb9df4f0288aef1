"""A league in words, for its screen and its exports alike."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from judgment_scorer.game.league import Best, League, Standing
from judgment_scorer.game.scope import Scope
from judgment_scorer.wording.formats import decimal, listed, long_date, month_and_year, number, percent
from judgment_scorer.wording.language import N_, _, ngettext


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    """Marked for translation."""
    value: Callable[[Standing], float]
    words: Callable[[Standing], str]
    lower_is_better: bool = False


def _made(standing: Standing) -> float:
    return standing.made / max(standing.bids, 1)


COLUMNS = {
    "games": Column(N_("Games"), lambda s: s.games, lambda s: number(s.games)),
    "wins": Column(N_("Wins"), lambda s: s.wins, lambda s: number(s.wins)),
    "beaten": Column(N_("Beat"), lambda s: float(s.beaten), lambda s: percent(float(s.beaten))),
    "average_place": Column(
        N_("Average place"), lambda s: s.average_place, lambda s: decimal(s.average_place), True
    ),
    "made": Column(N_("Bids made"), _made, lambda s: percent(_made(s))),
    "rating": Column(N_("Rating"), lambda s: s.rating, lambda s: decimal(s.rating)),
    "form": Column(N_("Form"), lambda s: fmean(s.form), lambda s: ", ".join(map(str, s.form)), True),
}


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


def league_key() -> str:
    return _(
        "“Beat” is the share of the others that a player finished ahead of, game for game. "
        "The rating also weighs who they were. “Form” is their latest places, the newest last."
    )


def best_parts(best: Best) -> tuple[str, str, str]:
    """A record's heading, who holds it, and its figure with its date."""
    heading, figure = {
        "highest_score": (_("Highest score"), ngettext("{count:,} point", "{count:,} points", best.value)),
        "closest_win": (_("Closest win"), ngettext("by {count:,} point", "by {count:,} points", best.value)),
        "longest_run": (_("Longest run"), _("{count} in a row", count=best.value)),
    }[best.kind]
    return heading, listed(best.names), _dated(figure, best.date)


def _dated(words: str, date: datetime.date | None) -> str:
    return f"{words} · {long_date(date)}" if date else words

"""Which games a list, a record or a league is about."""

import calendar
import datetime
from dataclasses import dataclass, replace
from typing import Self

from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.summary import Summary


@dataclass(frozen=True, slots=True)
class Scope:
    """A group, or all games, between two days that are both included. An undated game is in no season."""

    group: str = ""
    first: datetime.date | None = None
    last: datetime.date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise Refusal("dates_reversed", first=self.first, last=self.last)

    def holds(self, game: Summary) -> bool:
        if self.group and name_key(self.group) != name_key(game.group):
            return False
        if game.date is None:
            return not (self.first or self.last)
        return (self.first or game.date) <= game.date <= (self.last or game.date)

    def in_year_of(self, day: datetime.date) -> Self:
        return replace(self, first=day.replace(month=1, day=1), last=day.replace(month=12, day=31))

    def in_year(self, year: int) -> Self:
        return self.in_year_of(datetime.date(year, 1, 1))

    def in_month_of(self, day: datetime.date) -> Self:
        days = calendar.monthrange(day.year, day.month)[1]
        return replace(self, first=day.replace(day=1), last=day.replace(day=days))


EVERYTHING = Scope()

"""Numbers, ordinals, lists and dates, as the language being spoken writes them."""

import datetime
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from judgment_scorer.wording.language import pgettext, spoken


def number(value: int) -> str:
    return spoken().format_field(value, ",")


def signed(points: int) -> str:
    return spoken().format_field(points, "+,")


def _rounded(value: float, step: str) -> Decimal:
    """A half goes up, as people round. Babel would round it to the even digit."""
    return Decimal(f"{value:.10f}").quantize(Decimal(step), ROUND_HALF_UP)


def percent(share: float) -> str:
    from babel.numbers import format_percent

    return format_percent(_rounded(share, "0.01"), locale=spoken().locale)


def decimal(value: float) -> str:
    """To one place."""
    from babel.numbers import format_decimal

    return format_decimal(_rounded(value, "0.1"), "0.0", locale=spoken().locale)


def ordinal(place: int) -> str:
    """Babel knows which form a number takes, and the catalogue how that form is written."""
    match spoken().locale.ordinal_form(place):
        case "one":
            return pgettext("ordinal, form one", "{place}st", place=place)
        case "two":
            return pgettext("ordinal, form two", "{place}nd", place=place)
        case "few":
            return pgettext("ordinal, form few", "{place}rd", place=place)
        case "many":
            return pgettext("ordinal, form many", "{place}th", place=place)
    return pgettext("ordinal, any other form", "{place}th", place=place)


def listed(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    from babel.lists import format_list

    return format_list(list(items), style, locale=spoken().locale)


def long_date(date: datetime.date) -> str:
    from babel.dates import format_date

    return format_date(date, "long", locale=spoken().locale)


def month_and_year(date: datetime.date) -> str:
    from babel.dates import format_date

    return format_date(date, "LLLL y", locale=spoken().locale)

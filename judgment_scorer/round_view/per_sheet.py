"""Working something out once for each change of the game, however many screens ask."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple, Unpack

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.language import spoken

Values = TypeVarTuple("Values")
Result = TypeVar("Result")


def per_sheet(work: Callable[[Sheet, Unpack[Values]], Result]) -> Callable[[Sheet, Unpack[Values]], Result]:
    """Remembers the results for the latest sheet, by language and the other arguments."""
    latest: Sheet | None = None
    results: dict[object, Result] = {}

    @wraps(work)
    def remembered(sheet: Sheet, *values: *Values) -> Result:
        nonlocal latest
        if sheet is not latest:
            latest = sheet
            results.clear()
        if (key := (spoken().code, values)) not in results:
            results[key] = work(sheet, *values)
        return results[key]

    return remembered

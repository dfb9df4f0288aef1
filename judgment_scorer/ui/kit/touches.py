"""Ignoring the second half of a double tap.

A second touch would repeat an action, or land on whatever the first has just put under the finger. So a touch
that closely follows another is dropped, unless it is one more of a kind that people tap in runs.
"""

import time
from enum import Enum, auto
from typing import NamedTuple

USUAL_MS, SAME_TRICK_MS, BRISK_MS = 300, 250, 200


class Touch(Enum):
    ONCE = auto()
    BRISK = auto()
    """The bid pad, Undo and Redo, which a quick hand taps several times a second."""
    STEP = auto()
    """Plus and minus. They move nothing, so every tap of a run counts."""
    TRICK = auto()
    """Quick taps may go from player to player, but nobody wins two tricks in a quarter of a second."""
    FLIP = auto()
    """Made or missed. Quick taps may go from player to player, but a second on one would undo it."""
    AFTER_STEPS = auto()
    """As ``ONCE``, but it stays put while plus and minus are tapped, so it may follow them at once."""
    TYPED = auto()
    """Enter in a field, which is no touch at all."""


_IN_A_RUN = {(Touch.STEP, Touch.STEP), (Touch.STEP, Touch.AFTER_STEPS)}
_ON_ANOTHER_BUTTON = {(Touch.TRICK, Touch.TRICK), (Touch.FLIP, Touch.FLIP), (Touch.FLIP, Touch.AFTER_STEPS)}
_AFTER_THE_SAME_KIND_MS = {Touch.BRISK: BRISK_MS, Touch.TRICK: SAME_TRICK_MS}


class _Moment(NamedTuple):
    touch: Touch
    arrived: float
    stamp: float | None
    button: int


class Touches:
    """The recent touches of one screen."""

    def __init__(self) -> None:
        self._last: _Moment | None = None
        self.working: set[int] = set()
        """The buttons whose action has yet to end."""

    def counts(self, touch: Touch, stamp: object, button: int = 0) -> bool:
        """``stamp`` is when the finger lifted, in milliseconds, where the page says so (``touches.js``).

        Arrival is the next best: a busy device or network can bunch two touches or pull them apart.
        """
        if touch is Touch.TYPED:
            return True
        last = self._last
        now = _Moment(
            touch, 1000 * time.monotonic(), stamp if isinstance(stamp, int | float) else None, button
        )
        runs = _IN_A_RUN if last is None or last.button == button else _IN_A_RUN | _ON_ANOTHER_BUTTON
        if last is not None and (last.touch, touch) not in runs:
            gap = now.arrived - last.arrived
            if now.stamp is not None and last.stamp is not None:
                gap = abs(now.stamp - last.stamp)
            if gap < (_AFTER_THE_SAME_KIND_MS.get(touch, USUAL_MS) if last.touch is touch else USUAL_MS):
                return False
        self._last = now
        return True

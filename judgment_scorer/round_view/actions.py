"""What a tap or a key can ask of the round. One that needs nothing but saving is simply that event."""

from dataclasses import dataclass

from judgment_scorer.game.events import (
    CountTrick,
    Event,
    MarkResult,
    ScoreRound,
    SetTrump,
    StartFromBids,
    StepTricks,
    SwitchHit,
)
from judgment_scorer.round_view.state import Ask


@dataclass(frozen=True, slots=True)
class Answer:
    """A key of the number pad."""

    ask: Ask
    number: int


@dataclass(frozen=True, slots=True)
class Choose:
    """Open the number pad to ask for this bid or these tricks."""

    ask: Ask


@dataclass(frozen=True, slots=True)
class MoveCursor:
    player: int


@dataclass(frozen=True, slots=True)
class SetDouble:
    ask: Ask
    doubled: bool


@dataclass(frozen=True, slots=True)
class ShowResults:
    round: int
    shown: bool = True


@dataclass(frozen=True, slots=True)
class ShowBids:
    shown: bool


@dataclass(frozen=True, slots=True)
class ChangeBids:
    pass


@dataclass(frozen=True, slots=True)
class ShowSuits:
    """Show the suits for a Switch Hit by this player. None hides them."""

    player: int | None


@dataclass(frozen=True, slots=True)
class AddBonus:
    """Asks the screen for its dialog of adjustments."""


@dataclass(frozen=True, slots=True)
class Back:
    """Cancel the present choice, or else leave the results if nothing in them has been changed."""


@dataclass(frozen=True, slots=True)
class Key:
    name: str


@dataclass(frozen=True, slots=True)
class DigitsEnded:
    """No second digit came."""


@dataclass(frozen=True, slots=True)
class GameChanged:
    """The game changed, on this screen or another. ``undone`` is the event that Redo would bring back."""

    undone: Event | None = None


Action = (
    Answer
    | Choose
    | MoveCursor
    | SetDouble
    | ShowResults
    | ShowBids
    | ChangeBids
    | ShowSuits
    | AddBonus
    | Back
    | Key
    | DigitsEnded
    | GameChanged
    | CountTrick
    | StepTricks
    | MarkResult
    | StartFromBids
    | ScoreRound
    | SetTrump
    | SwitchHit
)

"""Everything that can happen at a table. Each event checks itself against the rules as it is applied."""

from typing import Annotated

from pydantic import Field

from judgment_scorer.game.events.corrections import (
    Adjust,
    ChangeRules,
    CorrectRound,
    Describe,
    RemoveAdjustment,
    SetDealer,
)
from judgment_scorer.game.events.play import Bid, ScoreRound, SetTricks, SetTrump, StepTricks, SwitchHit
from judgment_scorer.game.events.rounds import (
    AddRound,
    Finish,
    OneMoreRound,
    Redeal,
    RemoveRound,
    Reopen,
    ResizeRound,
)
from judgment_scorer.game.events.seating import Join, Rename, SetPresence, SwapSeats

Event = Annotated[
    Bid
    | SetTricks
    | StepTricks
    | ScoreRound
    | SetTrump
    | SwitchHit
    | SetDealer
    | CorrectRound
    | Adjust
    | RemoveAdjustment
    | ChangeRules
    | Describe
    | AddRound
    | RemoveRound
    | ResizeRound
    | Redeal
    | Finish
    | Reopen
    | OneMoreRound
    | Join
    | SetPresence
    | SwapSeats
    | Rename,
    Field(discriminator="kind"),
]

__all__ = [
    "AddRound",
    "Adjust",
    "Bid",
    "ChangeRules",
    "CorrectRound",
    "Describe",
    "Event",
    "Finish",
    "Join",
    "OneMoreRound",
    "Redeal",
    "RemoveAdjustment",
    "RemoveRound",
    "Rename",
    "Reopen",
    "ResizeRound",
    "ScoreRound",
    "SetDealer",
    "SetPresence",
    "SetTricks",
    "SetTrump",
    "StepTricks",
    "SwapSeats",
    "SwitchHit",
]

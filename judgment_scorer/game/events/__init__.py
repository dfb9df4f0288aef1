"""Everything that can happen at a table. Each event checks itself against the rules as it is applied."""

from typing import Annotated

from pydantic import Field

from judgment_scorer.game.events.corrections import (
    Adjust,
    AdjustSeveral,
    CatchUp,
    ChangeRules,
    CorrectRound,
    Describe,
    RemoveAdjustment,
    SetDealer,
)
from judgment_scorer.game.events.extras import Double, MarkResult, MarkRound, SetVoid
from judgment_scorer.game.events.play import (
    Bid,
    CountTrick,
    ScoreRound,
    SetTricks,
    SetTrump,
    StartFromBids,
    StepTricks,
    SwitchHit,
)
from judgment_scorer.game.events.rounds import (
    AddRound,
    DropRound,
    Finish,
    OneMoreRound,
    PlayOn,
    Redeal,
    RemoveRound,
    Reopen,
    Reschedule,
    ResizeRound,
)
from judgment_scorer.game.events.seating import Join, Rename, SetPresence, SwapSeats

Event = Annotated[
    Bid
    | CountTrick
    | StartFromBids
    | SetTricks
    | StepTricks
    | ScoreRound
    | SetTrump
    | SwitchHit
    | SetDealer
    | CorrectRound
    | Adjust
    | AdjustSeveral
    | RemoveAdjustment
    | ChangeRules
    | Describe
    | CatchUp
    | AddRound
    | RemoveRound
    | ResizeRound
    | DropRound
    | Reschedule
    | MarkResult
    | SetVoid
    | Double
    | MarkRound
    | Redeal
    | Finish
    | Reopen
    | OneMoreRound
    | PlayOn
    | Join
    | SetPresence
    | SwapSeats
    | Rename,
    Field(discriminator="kind"),
]

__all__ = [
    "AddRound",
    "Adjust",
    "AdjustSeveral",
    "Bid",
    "CatchUp",
    "ChangeRules",
    "CorrectRound",
    "CountTrick",
    "Describe",
    "Double",
    "DropRound",
    "Event",
    "Finish",
    "Join",
    "MarkResult",
    "MarkRound",
    "OneMoreRound",
    "PlayOn",
    "Redeal",
    "RemoveAdjustment",
    "RemoveRound",
    "Rename",
    "Reopen",
    "Reschedule",
    "ResizeRound",
    "ScoreRound",
    "SetDealer",
    "SetPresence",
    "SetTricks",
    "SetTrump",
    "SetVoid",
    "StartFromBids",
    "StepTricks",
    "SwapSeats",
    "SwitchHit",
]

"""An event in a few words, as Undo is captioned."""

from typing import assert_never

from judgment_scorer.game import events as ev
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.terms import counted, signed, trump_name

_PRESENCE = {"playing": "came back", "sitting_out": "sat out", "left": "left"}


def caption(event: ev.Event, sheet: Sheet) -> str:
    """``sheet`` is the sheet after the event."""
    names = sheet.players
    match event:
        case ev.Bid():
            return f"{names[event.player]} bid {'in secret' if event.secret else event.bid}"
        case ev.SetTricks():
            return f"{names[event.player]} took {event.tricks}"
        case ev.StepTricks():
            return f"{names[event.player]} took {sheet.rows[event.round - 1].tricks[event.player]}"
        case ev.ScoreRound():
            return f"Round {event.round} scored"
        case ev.SetTrump():
            return f"{trump_name(event.trump)} in round {event.round}"
        case ev.SwitchHit():
            return f"{names[event.player]} switched to {event.to}"
        case ev.SetDealer():
            return f"{names[event.player]} deals round {event.round}"
        case ev.CorrectRound():
            return f"Round {event.round} corrected"
        case ev.Adjust():
            return f"{signed(event.points)} for {names[event.player]}"
        case ev.RemoveAdjustment():
            return "Adjustment removed"
        case ev.ChangeRules():
            return "House rules changed"
        case ev.Describe():
            return "Title or note changed"
        case ev.AddRound():
            return f"Round {event.round} added"
        case ev.RemoveRound():
            return f"Round {event.round} removed"
        case ev.ResizeRound():
            return f"{counted(event.cards, 'card')} in round {event.round}"
        case ev.Redeal():
            return f"Round {event.round} redealt"
        case ev.Finish():
            return "Finished early"
        case ev.Reopen():
            return "Game reopened"
        case ev.OneMoreRound():
            return "One more round"
        case ev.Join():
            return f"{event.who.name} joined"
        case ev.SetPresence():
            return f"{names[event.player]} {_PRESENCE[event.presence]}"
        case ev.SwapSeats():
            return f"{names[event.player]} and {names[event.other]} swapped"
        case ev.Rename():
            return f"Renamed to {event.who.name}"
        case _:
            assert_never(event)

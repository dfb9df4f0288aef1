"""An event in a few words, as Undo is captioned."""

from typing import assert_never

from judgment_scorer.game import events as ev
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.terms import trump_name, trump_word

_PRESENCE = {
    "playing": N_("{name} came back"),
    "sitting_out": N_("{name} sat out"),
    "left": N_("{name} left"),
}


def caption(event: ev.Event, sheet: Sheet) -> str:
    """``sheet`` is the sheet after the event."""
    names = sheet.players
    match event:
        case ev.Bid() if event.secret and sheet.rules.bidding == "together":
            return _("{name} bid in secret", name=names[event.player])
        case ev.Bid():
            return _("{name} bid {bid}", name=names[event.player], bid=event.bid)
        case ev.CountTrick():
            return _("Trick to {name}", name=names[event.player])
        case ev.StartFromBids():
            return _("Tricks reset to the bids")
        case ev.SetTricks() | ev.StepTricks():
            tricks = sheet.rows[event.round - 1].tricks[event.player]
            return _("{name} won {tricks}", name=names[event.player], tricks=tricks)
        case ev.ScoreRound():
            return _("Round {round} scored", round=event.round)
        case ev.SetTrump():
            return _(
                "{trump} in round {round}", trump=trump_name(event.trump, sheet.rules), round=event.round
            )
        case ev.SwitchHit():
            return _(
                "{name} switched to {suit}", name=names[event.player], suit=trump_word(event.to, sheet.rules)
            )
        case ev.SetDealer():
            return _("{name} deals round {round}", name=names[event.player], round=event.round)
        case ev.CorrectRound():
            return _("Round {round} corrected", round=event.round)
        case ev.Adjust():
            return _("{points:+,} for {name}", points=event.points, name=names[event.player])
        case ev.AdjustSeveral():
            return ngettext("{count} adjustment", "{count} adjustments", len(event.adjustments))
        case ev.RemoveAdjustment():
            return _("Given or taken points removed")
        case ev.ChangeRules():
            return _("House rules changed")
        case ev.Describe() if event.group is not None and not event.redate:
            return _("Put in {group}", group=event.group) if event.group else _("Taken out of its group")
        case ev.Describe():
            return _("Title, note or date changed")
        case ev.CatchUp():
            return _("Updated from a copy")
        case ev.AddRound():
            return _("Round {round} added", round=event.round)
        case ev.RemoveRound() | ev.DropRound():
            return _("Round {round} removed", round=event.round)
        case ev.ResizeRound():
            return ngettext(
                "{count} card in round {round}",
                "{count} cards in round {round}",
                event.cards,
                round=event.round,
            )
        case ev.Reschedule():
            return _("New rounds from round {round}", round=event.round)
        case ev.MarkResult():
            return _(N_("{name} made it") if event.made else N_("{name} missed"), name=names[event.player])
        case ev.SetVoid():
            return ngettext("Nobody won {count} trick", "Nobody won {count} tricks", event.void)
        case ev.Double():
            words = (
                N_("{name} played for double points")
                if event.doubled
                else N_("{name} went back to normal points")
            )
            return _(words, name=names[event.player])
        case ev.MarkRound():
            return _("Round {round} changed", round=event.round)
        case ev.Redeal():
            return _("Round {round} redealt", round=event.round)
        case ev.Finish():
            return _("Finished early")
        case ev.Reopen():
            return _("Game reopened")
        case ev.OneMoreRound():
            return _("One more round")
        case ev.PlayOn():
            return ngettext("{count} more round", "{count} more rounds", len(event.hands))
        case ev.Join():
            return _("{name} joined", name=event.who.name)
        case ev.SetPresence():
            return _(_PRESENCE[event.presence], name=names[event.player])
        case ev.SwapSeats():
            return _("{name} and {other} swapped seats", name=names[event.player], other=names[event.other])
        case ev.Rename():
            return _("Renamed to {name}", name=event.who.name)
        case _:
            assert_never(event)

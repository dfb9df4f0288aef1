"""What a scorekeeper says aloud, and the sound that goes with a change.

All of it comes from sheets, which hold no secret bid.
"""

from typing import Literal

from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.game.story import lead_of
from judgment_scorer.round_view.changes import Changes
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import cards_count, headline, trump_name

Cue = Literal["tick", "chime"]

_MOST_NAMED = 3


def cue(change: Changes) -> Cue | None:
    if change.milestones or change.finished:
        return "chime"
    return "tick" if change.bid_entered or change.trick_counted else None


def calls(sheet: Sheet, change: Changes) -> list[str]:
    turn, said = sheet.turn, []
    for award in change.milestones[-1:]:
        bonus = sum(each.bonus for each in change.milestones)
        names = listed(sheet.players[player] for player in award.players)
        said.append(_("First to {at}: {name}. {bonus} bonus points", name=names, at=award.at, bonus=bonus))
    if turn is None:
        return [*said, headline(sheet)] if change.finished else []
    if change.scored:
        return [*said, *_who_is_ahead(sheet), *opening_calls(sheet)]
    if change.switch:
        return [_("Switch Hit by {name}", name=sheet.players[change.switch.by]), *_trump(sheet, turn)]
    if change.trump_chosen:
        return _trump(sheet, turn)
    if change.bid_entered and not turn.waiting and not sheet.solo:
        words = ngettext(
            "{total} bid for {count} trick",
            "{total} bid for {count} tricks",
            turn.row.cards,
            total=turn.bid_total,
        )
        return [words]
    if change.bid_entered and turn.waiting == (turn.row.dealer,) and turn.forbidden is not None:
        return [_("{name}, you can’t bid {bid}", name=sheet.players[turn.row.dealer], bid=turn.forbidden)]
    return []


def opening_calls(sheet: Sheet) -> list[str]:
    if (turn := sheet.turn) is None:
        return [headline(sheet)]
    last = [_("This is the last round")] if 1 < turn.row.number == len(sheet.rows) else []
    deals = [] if sheet.solo else [_("{name} deals", name=sheet.players[turn.row.dealer])]
    return [*last, cards_count(turn.row.cards), *_trump(sheet, turn), *deals]


def _trump(sheet: Sheet, turn: Turn) -> list[str]:
    if (trump := turn.row.trump) is None:
        return []
    suit = trump_name(trump, sheet.rules)
    return [suit if trump == "none" else _("{suit} are trump", suit=suit)]


def _who_is_ahead(sheet: Sheet) -> list[str]:
    if (lead := lead_of(sheet)) is None:
        return []
    players = [sheet.players[player] for side in lead.sides for player in side]
    if len(lead.sides) == 1:
        return [ngettext("{names} is ahead", "{names} are ahead", len(players), names=listed(players))]
    if len(players) > _MOST_NAMED:
        return [_("{count} players are tied for first place", count=len(lead.sides))]
    return [_("{names} are tied for first place", names=listed(players))]

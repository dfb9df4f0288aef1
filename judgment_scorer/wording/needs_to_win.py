"""What a player needs to win, in one short sentence."""

from judgment_scorer.game.needs_to_win import Needs
from judgment_scorer.game.scoring import scored_together
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.story import brief_names

_MOST_NAMED = 2


def needs_line(sheet: Sheet, row: Row, player: int, needs: Needs) -> str:
    if needs.is_certain and needs.may_tie:
        return _("You win or tie, whatever happens")
    if needs.is_certain:
        return _("You win the game, whatever happens")
    together = scored_together(sheet.rules, sheet.side_of(player), player)
    bid = sum(row.bids[member] or 0 for member in together)
    if needs.may_tie:
        if together[1:]:
            return _("Win exactly {bid} as a team and you win or tie", bid=bid)
        return _("Win exactly {bid} and you win or tie", bid=bid)
    if needs.making_is_enough:
        if together[1:]:
            return _("Win exactly {bid} as a team and you win the game", bid=bid)
        return _("Win exactly {bid} and you win the game", bid=bid)
    count, names = len(needs.must_miss), brief_names(sheet.players)
    who = listed(names[other] for other in needs.must_miss)
    if count > _MOST_NAMED:
        who = _("{count} others", count=count)
    if not needs.must_make:
        return ngettext("To win: {names} must miss", "To win: {names} must miss", count, names=who)
    if not count:
        if together[1:]:
            return _("To win, your team must make {bid}", bid=bid)
        return _("To win, you must make {bid}", bid=bid)
    if together[1:]:
        return ngettext(
            "To win: make {bid} as a team, and {names} must miss",
            "To win: make {bid} as a team, and {names} must miss",
            count,
            bid=bid,
            names=who,
        )
    return ngettext(
        "To win: make {bid}, and {names} must miss",
        "To win: make {bid}, and {names} must miss",
        count,
        bid=bid,
        names=who,
    )

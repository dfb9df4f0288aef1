"""What the round says: where the game stands, what it asks for now, and its news."""

from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.round_view.parts import Line, Sentences
from judgment_scorer.round_view.per_sheet import per_sheet
from judgment_scorer.round_view.state import Ask, Moment, RoundState, Viewer, bids_together, moment_of
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.race import race_line
from judgment_scorer.wording.story import next_milestone, round_story, runs_one_short, sitting_out
from judgment_scorer.wording.terms import side_name

_MOST_NAMED = 3

_Prompt = tuple[str, Line]


def sentences(sheet: Sheet, state: RoundState, viewer: Viewer, turn: Turn, ask: Ask | None) -> Sentences:
    now, moment = turn.row, moment_of(state, turn)
    if ask and ask.what == "void":
        prompt = _("How many tricks did nobody win?"), Line()
    elif moment == "bidding":
        prompt = _bidding(sheet, state, viewer, turn, ask)
    elif moment == "playing":
        prompt = _playing(sheet, viewer, turn)
    else:
        prompt = _tricks(sheet, viewer, turn, ask) if now.keeps_counts else _who_missed(sheet, viewer, turn)
    rounds = {"round": now.number, "rounds": len(sheet.rows)}
    if sheet.solo:
        progress = _("Round {round} of {rounds}", **rounds)
    else:
        progress = _("Round {round} of {rounds} · {name} deals", name=sheet.players[now.dealer], **rounds)
    return Sentences(progress, *prompt, _news(sheet, moment))


def _bidding(sheet: Sheet, state: RoundState, viewer: Viewer, turn: Turn, ask: Ask | None) -> _Prompt:
    now, names = turn.row, sheet.players
    done = len(now.order) - len(turn.waiting)
    if bids_together(sheet) and turn.waiting and (turn.hidden or not state.open_bids):
        so_far = _(
            "Bids stay secret until all are in. {done} of {players} have bid",
            done=done,
            players=len(now.order),
        )
    elif done:
        so_far = ngettext(
            "{count} trick to win. {total} bid so far",
            "{count} tricks to win. {total} bid so far",
            now.cards,
            total=turn.bid_total,
        )
    else:
        so_far = ngettext("This round has {count} trick", "This round has {count} tricks", now.cards)
    if ask:
        title = _("{name}, your bid?", name=names[ask.player]) if viewer.is_scorekeeper else _("Your bid?")
        if (forbidden := turn.forbidden_for(ask.player)) is None:
            return title, Line(so_far)
        return title, Line(
            _("You can’t bid {bid}: the bids would add up to {cards}", bid=forbidden, cards=now.cards), "bad"
        )
    if not turn.waiting:
        return _("Whose bid changes?"), Line(_("Tap that player"))
    waiting = turn.waiting if bids_together(sheet) else turn.waiting[:1]
    if len(waiting) > 2:
        return _("Waiting for {count} players", count=len(waiting)), Line(so_far)
    return _("Waiting for {names}", names=listed(names[player] for player in waiting)), Line(so_far)


def _playing(sheet: Sheet, viewer: Viewer, turn: Turn) -> _Prompt:
    now, name = turn.row, sheet.players[turn.leader]
    bids = ngettext(
        "{count} trick to win. {total} bid in all",
        "{count} tricks to win. {total} bid in all",
        now.cards,
        total=turn.bid_total,
    )
    counting = viewer.is_scorekeeper and now.keeps_counts
    if sheet.solo:
        return bids, Line(
            _("Tap your name for each trick that you win, or wait for the end") if counting else ""
        )
    title = _("{name} plays first", name=name)
    if turn.counted:
        trick = len(turn.counted) + now.void + 1
        title = _("Trick {trick} of {cards}: {name} plays first", trick=trick, cards=now.cards, name=name)
    if viewer.on_sheet:
        hint = _("To count tricks as you play, tap the yellow box of whoever wins each one")
    else:
        hint = _("To count tricks as you play, tap whoever wins each one")
    return title, Line(f"{bids}\n{hint}" if counting else bids)


def _tricks(sheet: Sheet, viewer: Viewer, turn: Turn, ask: Ask | None) -> _Prompt:
    cards, gap = turn.row.cards, turn.trick_total - turn.row.cards
    if turn.can_score:
        count = (
            ""
            if sheet.solo
            else ngettext("The {count} trick is entered", "All {count} tricks are entered", cards)
        )
    elif gap > 0:
        count = ngettext("{count} trick too many is entered", "{count} tricks too many are entered", gap)
    else:
        count = ngettext("{count} trick is not entered yet", "{count} tricks are not entered yet", -gap)
    if not viewer.is_scorekeeper:
        return count or _("Results"), _misses(sheet, turn) if turn.can_score else Line()
    if ask:
        title = _("How many did {name} win?", name=sheet.players[ask.player])
        if not viewer.on_sheet:
            return title, Line(_("The bid was {bid}", bid=turn.row.bids[ask.player]))
        hint = _misses(sheet, turn).words if turn.can_score else _("Tap anyone else who missed")
    elif turn.can_score and not sheet.solo:
        return count, _misses(sheet, turn)
    else:
        title = _("How many did you win?") if sheet.solo else _("How many did each player win?")
        if viewer.on_sheet and turn.counted:
            hint = _("Tap a player in the yellow row to change their tricks")
        elif viewer.on_sheet:
            hint = _("Tricks start at the bids. If someone missed, tap their box")
        elif turn.counted:
            hint = _("Use − and + to change a player’s tricks")
        else:
            hint = _("Tricks start at the bids. If someone missed, use − or +")
    return title, Line("\n".join(filter(None, [count, hint])))


def _who_missed(sheet: Sheet, viewer: Viewer, turn: Turn) -> _Prompt:
    title = _("Who missed?")
    if turn.can_score:
        return title, _misses(sheet, turn)
    if turn.missed:
        return title, Line(_("These results are not possible. Check who missed"), "bad")
    return title, Line(
        _("At least one player missed. Tap everyone who missed") if viewer.is_scorekeeper else ""
    )


def _misses(sheet: Sheet, turn: Turn) -> Line:
    missed = [sheet.players[player] for player in sheet.seats if player in turn.missed]
    if len(missed) > _MOST_NAMED:
        return Line(_("{count} players missed", count=len(missed)), "bad")
    return (
        Line(_("Missed: {names}", names=listed(missed)), "bad")
        if missed
        else Line(_("Everyone made their bid"))
    )


@per_sheet
def _news(sheet: Sheet, moment: Moment) -> Line:
    """The last round's story until the first bid, and otherwise a line on the game as a whole."""
    if (turn := sheet.turn) is None:
        return Line()
    if moment == "results" and turn.awards:
        words = _(
            "★ {name} will reach {at:,} first: {bonus:+,} bonus",
            name=side_name(sheet, turn.awards[0].players),
            at=turn.awards[-1].at,
            bonus=sum(award.bonus for award in turn.awards),
        )
        return Line(words, "bonus")
    dealing = sheet.played and not turn.has_bids
    paid_out = dealing and (sheet.scored[-1].awards or sheet.scored[-1].run_awards)
    if not paid_out and (close := runs_one_short(sheet)):
        return Line(close, "bonus")
    if dealing and (story := round_story(sheet)):
        return Line(story, "bonus")
    return Line(race_line(sheet) or sitting_out(sheet) or next_milestone(sheet))

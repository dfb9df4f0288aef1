"""Each player as the round shows them, in a row, on a tile or in a cell of the sheet."""

from dataclasses import replace
from typing import Literal

from judgment_scorer.game import events as ev
from judgment_scorer.game.needs_to_win import needs_to_win
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.scoring import scored_together
from judgment_scorer.game.sheet import Row, Sheet, Turn
from judgment_scorer.game.story import tricks_needed
from judgment_scorer.game.trump import switch_targets, why_no_switch
from judgment_scorer.palette import colour_of
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.parts import Button, Line, PlayerView
from judgment_scorer.round_view.per_sheet import per_sheet
from judgment_scorer.round_view.state import (
    Ask,
    Moment,
    RoundState,
    Viewer,
    bids_together,
    is_doubling,
    moment_of,
)
from judgment_scorer.wording.formats import listed, ordinal, signed
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.needs_to_win import needs_line
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.short_names import initials
from judgment_scorer.wording.story import brief_names
from judgment_scorer.wording.terms import BOLT, gain, points_won, trump_name

_NOTHING = Line()


def player_views(
    sheet: Sheet, state: RoundState, viewer: Viewer, turn: Turn, ask: Ask | None
) -> tuple[PlayerView, ...]:
    if viewer.secret_bid is None:  # Then every guest sees the same.
        viewer = replace(viewer, seat=None)
    return _player_views(sheet, state, viewer, _in_focus(sheet, state, turn, ask))


@per_sheet
def _player_views(
    sheet: Sheet, state: RoundState, viewer: Viewer, focus: int | None
) -> tuple[PlayerView, ...]:
    if (turn := sheet.turn) is None:
        return ()
    now, moment, letters = turn.row, moment_of(state, turn), initials(sheet.players)
    ranked = len(set(sheet.totals)) > 1 or (sheet.played and not sheet.solo)
    last = sheet.scored[-1] if sheet.played and not turn.has_bids else None
    needs = needs_to_win(sheet) if moment == "playing" else {}
    can_switch = viewer.is_scorekeeper and moment != "results" and not why_no_switch(sheet.rules, now.trump)

    def one(player: int) -> PlayerView:
        name, bid, status = sheet.players[player], now.bids[player], _NOTHING
        if player in turn.hidden and player == viewer.seat:
            bid, status = viewer.secret_bid, Line(_("Only you can see this bid"))
        won = None
        if now.keeps_counts and moment != "bidding":
            won = turn.counted.count(player) if moment == "playing" else now.tricks[player]
        if moment == "playing" and now.keeps_counts:
            status = _needs(sheet, turn, player)
        elif moment == "results" and turn.can_score:
            status = _result(now, player)
        off_bid = moment == "results" and (won != bid if now.keeps_counts else not now.made[player])
        if now.own_scores[player] is None:  # Partners who add their bids make or miss together.
            off_bid = moment == "results" and turn.can_score and not now.made[player]
        off_bid |= moment == "playing" and status.tone == "bad"
        points, result = _last_round(last, player) if last else (_NOTHING, "")
        scored = last or (now if moment == "results" and turn.can_score else None)
        notes = _notes(sheet, turn, scored, player)
        place = ordinal(sheet.places[player]) if ranked else ""
        deals, doubled = player == now.dealer and not sheet.solo, is_doubling(state, turn, viewer, player)
        to_win = needs_line(sheet, now, player, needs[player]) if player in needs else ""
        switch_hit, suits = _switch_hit(sheet, state, now, player) if can_switch else (None, ())
        details = (
            "" if bid is None else _("bid {bid}", bid=bid),
            _("has bid") if bid is None and player in turn.hidden else "",
            _("double points") if doubled else "",
            "" if won is None else _("won {count}", count=won),
            status.words,
            to_win,
            f"{result} {points.words}".strip(),
            *(note.words for note in notes),
            place,
            _("total {total:,}", total=sheet.totals[player]),
            _("dealer") if deals else "",
        )
        said = ", ".join(filter(None, details))
        tap = cell = fewer = more = None
        if viewer.is_scorekeeper and won is not None and moment == "results":
            cell, fewer, more = _trick_buttons(now, viewer, player, name, won)
        elif viewer.is_scorekeeper:
            tap = cell = _tap(sheet, turn, moment, player, said)
        return PlayerView(
            player=player,
            name=name,
            initials=letters[player],
            colour=colour_of(sheet, player),
            total=sheet.totals[player],
            place=place,
            is_ahead=bool(ranked) and sheet.places[player] == 1,
            deals=deals,
            bid=bid,
            bid_state=_bid_state(turn, player, bid, focus),
            doubled=doubled,
            won=won,
            off_bid=off_bid,
            last_points=points,
            last_result=result,
            status=status,
            notes=notes,
            in_focus=player == focus,
            tap=tap,
            cell=cell,
            fewer=fewer,
            more=more,
            details=said,
            to_win=to_win,
            switch_hit=switch_hit,
            suits=suits,
        )

    return tuple(one(player) for player in sheet.seats if player in now.order)


def _in_focus(sheet: Sheet, state: RoundState, turn: Turn, ask: Ask | None) -> int | None:
    """The player whose number is wanted now."""
    if ask:
        return None if ask.what == "void" else ask.player
    return turn.waiting[0] if turn.waiting and not bids_together(sheet) else state.cursor


def _bid_state(
    turn: Turn, player: int, bid: int | None, focus: int | None
) -> Literal["waiting", "asked", "secret", "shown"]:
    if bid is not None:
        return "shown"
    return "asked" if player == focus else "secret" if player in turn.hidden else "waiting"


def _tap(sheet: Sheet, turn: Turn, moment: Moment, player: int, details: str) -> Button | None:
    """What a tap on their row does: change their bid, count a trick for them, or mark a miss."""
    now, name = turn.row, sheet.players[player]
    if moment == "bidding":
        if player in turn.waiting and not bids_together(sheet):
            return None
        ask = Ask("bid", now.number, player, change=player not in turn.waiting)
        return Button(f"player-{player}", f"{name}, {details}", do.Choose(ask))
    if moment == "results":
        missed = not now.made[player]
        label = _("{name} made it", name=name) if missed else _("{name} missed", name=name)
        return Button(f"missed-{player}", label, ev.MarkResult(round=now.number, player=player, made=missed))
    if not now.keeps_counts:
        return None
    return Button(
        f"trick-{player}", _("Trick to {name}", name=name), ev.CountTrick(round=now.number, player=player)
    )


def _switch_hit(
    sheet: Sheet, state: RoundState, now: Row, player: int
) -> tuple[Button, tuple[tuple[Trump, Button], ...]]:
    if state.switching != player:
        label = _("Switch Hit for {name}", name=sheet.players[player])
        return Button(f"switch-hit-{player}", label, do.ShowSuits(player)), ()

    def suit(to: Trump) -> Button:
        event = ev.SwitchHit(round=now.number, player=player, to=to)
        return Button(f"switch-to-{to}", trump_name(to, sheet.rules), event)

    cancel = Button("cancel-switch-hit", _("Cancel"), do.ShowSuits(None))
    return cancel, tuple((to, suit(to)) for to in switch_targets(now.trump))


def _trick_buttons(
    now: Row, viewer: Viewer, player: int, name: str, won: int
) -> tuple[Button, Button, Button]:
    pick = do.MoveCursor(player) if viewer.on_sheet else do.Choose(Ask("tricks", now.number, player))
    fewer = ev.StepTricks(round=now.number, player=player, by=-1) if won > 0 else None
    more = ev.StepTricks(round=now.number, player=player, by=1) if won < now.cards else None
    return (
        Button(f"tricks-for-{player}", _("Tricks for {name}", name=name), pick),
        Button(f"fewer-{player}", _("One fewer for {name}", name=name), fewer),
        Button(f"more-{player}", _("One more for {name}", name=name), more),
    )


def _needs(sheet: Sheet, turn: Turn, player: int) -> Line:
    needed = tricks_needed(sheet, turn, player)
    as_team = len(scored_together(sheet.rules, sheet.side_of(player), player)) > 1
    if needed < 0:
        return Line(ngettext("{count} trick too many", "{count} tricks too many", -needed), "bad")
    if needed > 0 and as_team:
        return Line(ngettext("Team needs {count} more", "Team needs {count} more", needed))
    if needed > 0:
        return Line(ngettext("Needs {count} more", "Needs {count} more", needed))
    has_won = player in turn.counted or (as_team and bool(turn.counted))
    return Line(_("Must not win another") if has_won else _("Must not win any"), "good")


def _points(row: Row, player: int) -> int:
    """Their own, or their team's where only the team is scored."""
    own = row.own_scores[player]
    return row.scores[player] if own is None else own


def _result(row: Row, player: int) -> Line:
    made, points = row.made[player], points_won(_points(row, player))
    if row.own_scores[player] is None:
        words = N_("Team made it: {points}") if made else N_("Team missed: {points}")
    else:
        words = N_("Made it: {points}") if made else N_("Missed: {points}")
    return Line(_(words, points=points), "good" if made else "bad")


def _last_round(last: Row, player: int) -> tuple[Line, str]:
    if (made := last.made[player]) is None:
        return _NOTHING, ""
    if last.own_scores[player] is None:
        result = _("team made it") if made else _("team missed")
    else:
        result = _("made it") if made else _("missed")
    return Line(gain(_points(last, player)), "good" if made else "bad"), result


def _notes(sheet: Sheet, turn: Turn, scored: Row | None, player: int) -> tuple[Line, ...]:
    """Points besides those for the bid, each with its reason. ``scored`` is the round whose points show."""
    notes, side = [], sheet.side_of(player)
    entries = turn.row.entries
    if scored:
        for award in turn.awards if scored is turn.row else scored.awards:
            if player in award.players:
                notes.append(
                    Line(_("★ First to {at:,}: {bonus:+,}", at=award.at, bonus=award.bonus), "bonus")
                )
        for won in scored.run_awards:
            if player in won.players:
                words = (
                    N_("{count} right in a row: {points:+,}")
                    if won.run.of == "made"
                    else N_("{count} missed in a row: {points:+,}")
                )
                notes.append(Line(_(words, count=won.run.length, points=won.run.points), "bonus"))
        if side[1:] and scored.own_scores[player] is not None:
            notes.append(Line(_("Team: {points:+,}", points=scored.scores[player])))
        if scored is not turn.row:
            entries = (*scored.entries, *entries)
    for entry in entries:
        if entry.player == player:
            reason = shortened(entry.reason, 24) or _("Adjustment")
            notes.append(Line(f"{reason}: {signed(entry.points)}"))
    if count := sheet.switch_counts[player]:
        notes.append(Line(BOLT + ngettext("{count} Switch Hit used", "{count} Switch Hits used", count)))
    if side[1:]:
        names = brief_names(sheet.players)
        notes.append(Line(_("with {names}", names=listed(names[p] for p in side if p != player))))
    return tuple(notes)

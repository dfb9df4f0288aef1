"""An action, turned into the screen's next state and the event to save."""

from dataclasses import replace

from judgment_scorer.game import events as ev
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.keys import pressed
from judgment_scorer.round_view.state import (
    SCOREKEEPER,
    Ask,
    RoundState,
    Viewer,
    bids_are_secret,
    is_doubling,
)


def update(
    state: RoundState, sheet: Sheet, action: do.Action, viewer: Viewer = SCOREKEEPER
) -> tuple[RoundState, ev.Event | None]:
    """Where the event is then refused, the screen keeps the state that it had."""
    turn = sheet.turn
    if turn is None:
        return RoundState(open_bids=state.open_bids), None
    match action:
        case do.GameChanged(undone):
            state = _followed(replace(state, switching=None), turn, undone)
            return (state if viewer.is_scorekeeper else replace(state, results_open=False)), None
        case do.Key() | do.DigitsEnded():
            state, meant = pressed(state, sheet, turn, action, viewer)
            return update(state, sheet, meant, viewer) if meant else (state, None)
        case do.Answer(ask, number):
            event = _answer(state, sheet, turn, viewer, ask, number)
            return replace(state, chosen=None, changing_bids=False, doubling=None), event
        case do.Choose(ask):
            return _followed(replace(state, chosen=ask, doubling=None), turn), None
        case do.MoveCursor(player):
            return replace(state, cursor=player, chosen=None), None
        case do.SetDouble(ask, doubled) if bids_are_secret(state, sheet, turn):
            return replace(state, doubling=(ask.player, doubled)), None
        case do.SetDouble(ask, doubled):
            state = replace(state, chosen=None, changing_bids=False) if ask.change else state
            return replace(state, doubling=None), ev.Double(
                round=ask.round, player=ask.player, doubled=doubled
            )
        case do.ShowResults(round, shown):
            is_open = shown and round == turn.row.number and not turn.waiting
            cursor = state.cursor if shown else None
            return replace(state, results_open=is_open, chosen=None, cursor=cursor, switching=None), None
        case do.ShowBids(shown):
            return replace(state, open_bids=shown, doubling=None), None
        case do.ChangeBids():
            return replace(state, changing_bids=True, chosen=None), None
        case do.AddBonus():
            return state, None
        case do.ShowSuits(player):
            return replace(state, switching=player), None
        case ev.SwitchHit():
            return replace(state, switching=None), action
        case do.Back() if state.switching is not None:
            return replace(state, switching=None), None
        case do.Back() if state.has_choice:
            return replace(state, chosen=None, changing_bids=False, doubling=None), None
        case do.Back():
            return (replace(state, results_open=False) if not turn.hand_is_over else state), None
        case ev.StartFromBids():
            return replace(state, results_open=True), action
        case _:
            return state, action


def _followed(state: RoundState, turn: Turn, undone: ev.Event | None = None) -> RoundState:
    """The state without any choices that no longer apply to the game."""
    number = turn.row.number
    if state.phase != (number, bool(turn.waiting)):
        state = RoundState((number, bool(turn.waiting)), open_bids=state.open_bids, next_key=state.next_key)
    if not turn.waiting:
        # Undoing the first change must not close the results, and undoing "Score round" goes back to them.
        if turn.entered or (isinstance(undone, ev.ScoreRound) and undone.round == number):
            state = replace(state, results_open=True)
        elif isinstance(undone, ev.CountTrick):
            state = replace(state, results_open=False)
    if chosen := state.chosen:
        answered = chosen.what == "bid" and chosen.change == (chosen.player in turn.waiting)
        if answered or chosen.round != number or chosen.player not in turn.row.order:
            state = replace(state, chosen=None)
    return state


def _answer(state: RoundState, sheet: Sheet, turn: Turn, viewer: Viewer, ask: Ask, number: int) -> ev.Event:
    if ask.what == "tricks":
        return ev.SetTricks(round=ask.round, player=ask.player, tricks=number)
    if ask.what == "void":
        return ev.SetVoid(round=ask.round, void=number)
    secret = bids_are_secret(state, sheet, turn)
    # What the screen showed is what is saved, even where it could not show an earlier secret double.
    with_double = sheet.rules.doubling and (secret or ask.player in turn.hidden)
    return ev.Bid(
        round=ask.round,
        player=ask.player,
        bid=number,
        change=ask.change,
        secret=secret,
        keep_tricks=ask.change or turn.entered,
        doubled=is_doubling(state, turn, viewer, ask.player) if with_double else None,
    )

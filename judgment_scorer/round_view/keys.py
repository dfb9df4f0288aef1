"""What a key of the keyboard means at each moment of the round."""

from dataclasses import replace

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import TRUMPS
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.state import Ask, RoundState, Viewer, asked, moment_of

_TRUMP_KEYS = {trump[0].upper(): trump for trump in TRUMPS}
_UP_DOWN = ("Arrow Up", "Arrow Down")
_MORE, _FEWER = ("+", "=", "Add", "Arrow Right"), ("-", "_", "Subtract", "Arrow Left")

_Meaning = tuple[RoundState, do.Action | None]


def pressed(
    state: RoundState, sheet: Sheet, turn: Turn, action: do.Key | do.DigitsEnded, viewer: Viewer
) -> _Meaning:
    state = replace(state, next_key="")
    if isinstance(action, do.DigitsEnded) or (action.name == "Enter" and state.first_digit):
        return replace(state, first_digit=None), state.first_digit and do.Answer(*state.first_digit)
    key = action.name.removeprefix("Numpad ")
    digit = int(key) if len(key) == 1 and key.isdecimal() else None
    if key == "Tab" or digit is not None or key in (*_UP_DOWN, *_MORE, *_FEWER):
        state = replace(state, tabbing=key == "Tab")
    if key == "Escape":
        return replace(state, first_digit=None), do.Back()
    if digit is not None and (ask := asked(state, sheet, turn, viewer)):
        return _digit(state, ask, digit, turn.row.cards)
    if not viewer.is_scorekeeper:
        return state, None
    if key in _TRUMP_KEYS and turn.row.trump is None:
        return state, ev.SetTrump(round=turn.row.number, trump=_TRUMP_KEYS[key])
    if state.has_choice or turn.waiting:
        return state, None
    return _after_the_bids(state, sheet, turn, key, digit)


def _after_the_bids(state: RoundState, sheet: Sheet, turn: Turn, key: str, digit: int | None) -> _Meaning:
    number, cursor, playing = turn.row.number, state.cursor, moment_of(state, turn) == "playing"
    seats = [player for player in sheet.seats if player in turn.row.order]
    numbered = seats[(digit or 10) - 1] if digit is not None and (digit or 10) <= len(seats) else None
    if key in _UP_DOWN:
        down = key == "Arrow Down"
        at = seats.index(cursor) if cursor in seats else -1 if down else 0
        return state, do.MoveCursor(seats[(at + (1 if down else -1)) % len(seats)])
    if key == "Enter" and not state.tabbing:
        return state, do.ShowResults(number) if playing else ev.ScoreRound(
            round=number
        ) if turn.can_score else None
    if not turn.row.keeps_counts:
        player = cursor if key in _MORE + _FEWER else numbered
        if player is not None and not playing:
            return state, ev.MarkResult(round=number, player=player, made=not turn.row.made[player])
    elif playing:
        if (player := cursor if key in _MORE else numbered) is not None:
            return state, ev.CountTrick(round=number, player=player)
    elif key in _MORE + _FEWER:
        player = seats[0] if cursor is None else cursor
        return replace(state, cursor=player), ev.StepTricks(
            round=number, player=player, by=1 if key in _MORE else -1
        )
    elif digit is not None and cursor is not None:
        return _digit(state, Ask("tricks", number, cursor), digit, turn.row.cards)
    return state, None


def _digit(state: RoundState, ask: Ask, digit: int, cards: int) -> _Meaning:
    """A digit that could begin a larger number waits for the next."""
    if state.first_digit:
        first_ask, first = state.first_digit
        if first_ask == ask and first * 10 + digit <= cards:
            return replace(state, first_digit=None), do.Answer(ask, first * 10 + digit)
        return replace(state, first_digit=None, next_key=str(digit)), do.Answer(first_ask, first)
    if 0 < digit * 10 <= cards:
        return replace(state, first_digit=(ask, digit)), None
    return state, do.Answer(ask, digit)

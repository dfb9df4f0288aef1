"""What one screen remembers of the round, and who is looking at it. Nothing in it is saved."""

from dataclasses import dataclass
from typing import Literal

from judgment_scorer.game.sheet import Sheet, Turn

Moment = Literal["bidding", "playing", "results"]


@dataclass(frozen=True, slots=True)
class Ask:
    """What the number pad is for. Its taps carry this, so none can land on another player or round."""

    what: Literal["bid", "tricks", "void"]
    round: int
    player: int
    change: bool = False


@dataclass(frozen=True, slots=True)
class Viewer:
    is_scorekeeper: bool = True
    seat: int | None = None
    """The one player that this screen acts for, on a player's own phone."""
    secret_bid: int | None = None
    """That player's bid, while the sheet hides it."""
    secret_double: bool = False
    on_sheet: bool = False
    """In a phone's Sheet view, where the pad stays open during the results."""


SCOREKEEPER = Viewer()


@dataclass(frozen=True, slots=True)
class RoundState:
    phase: tuple[int, bool] | None = None
    """The round that the choices below were made in, and whether bids were missing then."""
    chosen: Ask | None = None
    """A number that the user asked to enter out of turn."""
    changing_bids: bool = False
    results_open: bool = False
    open_bids: bool = False
    """Whether bids made together are being entered openly, and not kept secret."""
    doubling: tuple[int, bool] | None = None
    """A player, and whether the secret bid that they are about to make is for double points."""
    cursor: int | None = None
    """The player picked by the arrow keys, or in the sheet's results."""
    switching: int | None = None
    """The player whose tile shows the suits for a Switch Hit."""
    first_digit: tuple[Ask, int] | None = None
    """A typed digit that could begin a larger number."""
    next_key: str = ""
    """A key that must be pressed again once the event that it caused is saved."""
    tabbing: bool = False
    """After Tab, Enter belongs to the button that has the focus."""

    @property
    def has_choice(self) -> bool:
        return self.chosen is not None or self.changing_bids


def moment_of(state: RoundState, turn: Turn) -> Moment:
    if turn.waiting or state.changing_bids:
        return "bidding"
    return "results" if turn.hand_is_over or state.results_open else "playing"


def bids_together(sheet: Sheet) -> bool:
    return sheet.rules.bidding == "together"


def bids_are_secret(state: RoundState, sheet: Sheet, turn: Turn) -> bool:
    """Whether the next bid to go in is hidden."""
    return bids_together(sheet) and not state.open_bids and bool(turn.waiting)


def asked(state: RoundState, sheet: Sheet, turn: Turn, viewer: Viewer) -> Ask | None:
    """What the number pad is for now."""
    if state.chosen:
        return state.chosen
    if viewer.on_sheet and state.cursor is not None and enters_tricks_by_pad(state, turn, viewer):
        return Ask("tricks", turn.row.number, state.cursor)
    ready = turn.waiting if bids_together(sheet) else turn.waiting[:1]
    player = next((player for player in ready if viewer.is_scorekeeper or player == viewer.seat), None)
    return None if player is None else Ask("bid", turn.row.number, player)


def enters_tricks_by_pad(state: RoundState, turn: Turn, viewer: Viewer) -> bool:
    in_results = moment_of(state, turn) == "results"
    return viewer.on_sheet and viewer.is_scorekeeper and in_results and turn.row.keeps_counts


def is_doubling(state: RoundState, turn: Turn, viewer: Viewer, player: int) -> bool:
    """Whether this player's bid is for double points, as far as this screen may know."""
    if state.doubling and state.doubling[0] == player:
        return state.doubling[1]
    return player in turn.row.doubled or (player == viewer.seat and viewer.secret_double)

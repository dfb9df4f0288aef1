"""What a screen is given to draw. All of it is immutable, so that an unchanged part need not be redrawn."""

from typing import Literal, NamedTuple

from judgment_scorer.game.rules import Trump
from judgment_scorer.round_view.actions import Action
from judgment_scorer.round_view.state import Ask, Moment

Tone = Literal["plain", "good", "bad", "bonus"]
Column = Literal["last_round", "bid", "won", "missed"]


class Line(NamedTuple):
    words: str = ""
    tone: Tone = "plain"


class Button(NamedTuple):
    key: str
    """The same in every language."""
    label: str
    action: Action | None
    """None while it is disabled."""


class Pad(NamedTuple):
    """The keys 0 to ``cards``."""

    what: Literal["bid", "tricks", "void"]
    cards: int
    ask: Ask | None
    """None while it waits for a player to be picked."""
    forbidden: int | None = None
    current: int | None = None


class Header(NamedTuple):
    number: int
    cards: str
    marks: str
    """Its multiplier and its name, in words."""
    trump: Trump | None
    trump_name: str
    switcher: str
    trump_label: str
    can_switch: bool
    can_choose: bool


class TrumpQuestion(NamedTuple):
    words: str
    choices: tuple[tuple[Trump, Button], ...]


class Sentences(NamedTuple):
    """Every sentence of the round that may contain a player's name."""

    progress: str
    prompt: str
    detail: Line
    news: Line


class PlayerView(NamedTuple):
    player: int
    name: str
    initials: str
    colour: str
    total: int
    place: str
    """Empty until the scores differ."""
    is_ahead: bool
    deals: bool
    bid: int | None
    bid_state: Literal["waiting", "asked", "secret", "shown"]
    doubled: bool
    won: int | None
    """None where no tricks are counted."""
    off_bid: bool
    """Whether the result entered for them differs from their bid."""
    last_points: Line
    last_result: str
    status: Line
    notes: tuple[Line, ...]
    """The most important first."""
    in_focus: bool
    tap: Button | None
    """The button that their whole row or tile acts as."""
    cell: Button | None
    """Their cell of the sheet. In the results it opens the pad for their tricks, as their figure does."""
    fewer: Button | None
    more: Button | None
    details: str
    """Everything in their row but the name, for a screen reader."""
    to_win: str = ""
    """What they need to win, in the last round."""
    switch_hit: Button | None = None
    suits: tuple[tuple[Trump, Button], ...] = ()
    """The suits on offer once they have tapped Switch Hit. That button then cancels."""
    is_lit: bool = False
    has_fresh_points: bool = False


class RoundView(NamedTuple):
    moment: Moment
    header: Header
    trump_question: TrumpQuestion | None
    columns: tuple[Column, ...]
    """What each player's row shows before the total."""
    headings: tuple[str, ...]
    """The headings of those columns, and last the heading of the total."""
    players: tuple[PlayerView, ...]
    """Those who are in the round, in seat order."""
    said: Sentences
    said_briefly: Sentences
    """The sentences with long names shortened, for where the whole names do not fit."""
    pad: Pad | None
    main: Button | None
    beside_main: Button | None
    extras: tuple[Button, ...]
    """The secondary buttons for this step of the round."""

    @property
    def in_focus(self) -> int | None:
        return next((who.player for who in self.players if who.in_focus), None)

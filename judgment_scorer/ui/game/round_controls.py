"""What the round asks for now: a line or two of words, and the pad or the button that answers them."""

from functools import partial
from typing import NamedTuple

import flet as ft

from judgment_scorer.game.sheet import Turn
from judgment_scorer.ui.game.round_input import Ask, RoundInput
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.lettering import up_to
from judgment_scorer.ui.kit.number_pad import number_pad
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.race import race_line
from judgment_scorer.wording.story import (
    brief_names,
    briefly,
    next_milestone,
    round_story,
    runs_one_short,
    sitting_out,
)

_MOST_NAMED = 3


class Prompt(NamedTuple):
    title: str
    detail: str = ""
    alarm: bool = False


def prompt(input: RoundInput, turn: Turn) -> Prompt:
    names, moment = brief_names(input.view.sheet.players), input.moment(turn)
    if (ask := input.ask(turn)) and ask.what == "tricks":
        bid = turn.row.bids[ask.player]
        return Prompt(_("How many did {name} take?", name=names[ask.player]), _("The bid was {bid}", bid=bid))
    if ask and ask.what == "void":
        return Prompt(_("How many tricks did nobody win?"))
    if moment == "bidding":
        return _bidding(input, turn, names)
    return _playing(input, turn, names) if moment == "playing" else _results(input, turn, names)


def _bidding(input: RoundInput, turn: Turn, names: tuple[str, ...]) -> Prompt:
    now, ask = turn.row, input.ask(turn)
    done = len(now.order) - len(turn.waiting)
    so_far = ngettext(
        "Bids so far total {total} for {count} trick",
        "Bids so far total {total} for {count} tricks",
        now.cards,
        total=turn.bid_total,
    )
    if input.together and turn.waiting and (turn.hidden or not input.openly):
        so_far = _("Secret until all are in: {done} of {players}", done=done, players=len(now.order))
    elif not done:
        so_far = ngettext("{count} trick to play for", "{count} tricks to play for", now.cards)
    if ask:
        title = _("{name}, your bid?", name=names[ask.player]) if input.keeper else _("Your bid?")
        if (forbidden := turn.forbidden_for(ask.player)) is not None:
            return Prompt(
                title,
                _("Not {bid}: the dealer may not make the total {cards}", bid=forbidden, cards=now.cards),
                True,
            )
        return Prompt(title, so_far)
    if not turn.waiting:
        return Prompt(_("Whose bid changes?"), _("Tap that player"))
    waiting = turn.waiting if input.together else turn.waiting[:1]
    if len(waiting) > 2:
        return Prompt(_("Waiting for {count} players", count=len(waiting)), so_far)
    return Prompt(_("Waiting for {names}", names=listed(names[player] for player in waiting)), so_far)


def _playing(input: RoundInput, turn: Turn, names: tuple[str, ...]) -> Prompt:
    cards, leader = turn.row.cards, names[turn.leader]
    counting = input.keeper and turn.row.keeps_counts
    if input.view.sheet.solo:
        title = ngettext(
            "You bid {total} of {count} trick",
            "You bid {total} of {count} tricks",
            cards,
            total=turn.bid_total,
        )
        return Prompt(title, _("Tap the name for each trick won, or wait for the end") if counting else "")
    title = ngettext(
        "Bids total {total} for {count} trick",
        "Bids total {total} for {count} tricks",
        cards,
        total=turn.bid_total,
    )
    if turn.counted:
        return Prompt(
            title, _("{name} leads trick {trick}", name=leader, trick=len(turn.counted) + turn.row.void + 1)
        )
    if counting:
        return Prompt(title, _("{name} leads. Tap whoever wins a trick, or wait for the end", name=leader))
    return Prompt(title, _("{name} leads the first trick", name=leader))


def _results(input: RoundInput, turn: Turn, names: tuple[str, ...]) -> Prompt:
    cards, missed = turn.row.cards, [names[p] for p in input.view.sheet.seats if p in turn.missed]
    if not turn.row.keeps_counts:
        return _who_missed(input, turn, missed)
    if not turn.can_score:
        gap = turn.trick_total - cards
        hint = _("Use − and + for those who missed") if input.keeper else ""
        if gap > 0:
            return Prompt(ngettext("{count} trick too many", "{count} tricks too many", gap), hint)
        return Prompt(ngettext("{count} trick still to place", "{count} tricks still to place", -gap), hint)
    title = ngettext("{count} trick placed", "All {count} tricks placed", cards)
    if input.view.sheet.solo:
        return Prompt(_("How many did you take?"))
    return Prompt(title, _misses(missed), bool(missed))


def _who_missed(input: RoundInput, turn: Turn, missed: list[str]) -> Prompt:
    title = _("Who missed?")
    if turn.can_score:
        return Prompt(title, _misses(missed), bool(missed))
    if not missed:
        return Prompt(title, _("Somebody must have. Tap each who did") if input.keeper else "")
    return Prompt(title, _("The tricks cannot have fallen that way"), True)


def _misses(missed: list[str]) -> str:
    if len(missed) > _MOST_NAMED:
        return _("{count} players missed", count=len(missed))
    return _("Missed: {names}", names=listed(missed)) if missed else _("Everyone made their bid")


def news(input: RoundInput, turn: Turn) -> tuple[str, bool]:
    """A line on the game as a whole, and whether it is the last round's story."""
    sheet = briefly(input.view.sheet)
    dealing = sheet.played and not turn.has_bids
    paid_out = dealing and (sheet.scored[-1].awards or sheet.scored[-1].run_awards)
    if not paid_out and (close := runs_one_short(sheet)):
        return close, True
    if dealing and (story := round_story(sheet)):
        return story, True
    return race_line(input.view.sheet) or sitting_out(sheet) or next_milestone(sheet), False


def side_choices(input: RoundInput, turn: Turn) -> dict[str, Action]:
    """The lesser buttons of this moment, by their labels."""
    return _doubling(input, turn) | _usual_choices(input, turn)


def _doubling(input: RoundInput, turn: Turn) -> dict[str, Action]:
    ask = input.ask(turn)
    if not (input.view.sheet.rules.doubling and ask and ask.what == "bid"):
        return {}
    doubled = ask.player in turn.row.doubled
    return {
        _("Take the double back") if doubled else _("Double this bid"): partial(
            input.double, ask, not doubled
        )
    }


def _usual_choices(input: RoundInput, turn: Turn) -> dict[str, Action]:
    seat = input.view.seat
    if input.has_choice:
        return {_("Cancel"): input.cancel}
    if seat is not None and seat in turn.hidden:
        return {_("Change my bid"): partial(input.pick_bid, seat)}
    if not input.keeper or (turn.waiting and not input.together):
        return {}
    if turn.waiting:
        return {
            _("Hide bids") if input.openly else _("Show bids as they go in"): partial(
                input.set, openly=not input.openly
            )
        }
    choices: dict[str, Action] = {_("Change bids"): partial(input.set, changing_bids=True)}
    if input.view.sheet.rules.void_tricks:
        choices[_("Nobody won: {count}", count=turn.row.void)] = partial(input.pick_void, turn)
    if turn.counted and input.moment(turn) == "results":
        choices[_("Start from the bids")] = partial(input.start_from_bids, turn.row.number)
    return choices


@pane
def side_button(input: RoundInput, label: str, width: float, height: float) -> ft.Control:
    def tapped() -> object:
        turn = input.view.sheet.turn
        action = side_choices(input, turn).get(label) if turn else None
        return action() if action else None

    words = fitted(
        label,
        up_to(height * 0.29, 1.2),
        width - 10,
        font=theme.BOLD,
        lines=2,
        text_align=CENTER,
        width=width - 10,
    )
    return tappable(words, tapped, look=style(theme.SUNK, radius=14), width=width, height=height, data=label)


def answer(input: RoundInput, turn: Turn, width: float, key_height: float) -> ft.Control | None:
    """The pad, or the round's main button."""
    now = turn.row
    if ask := input.ask(turn):
        bidding = ask.what == "bid"
        forbidden = turn.forbidden_for(ask.player) if bidding else None
        current = now.void if ask.what == "void" else (now.bids if bidding else now.tricks)[ask.player]
        if ask.player in turn.hidden and ask.player == input.view.seat:
            current = input.view.secret_bid
        return _pad(input, ask, now.cards, forbidden, current, width, key_height)
    if not input.keeper or input.changing_bids:
        return None
    scoring = input.moment(turn) == "results"
    return _main_button(input, now.number, scoring, turn.can_score or not scoring, width, key_height)


def _key_name(ask: Ask, number: int) -> str:
    if ask.what == "void":
        return ngettext("{count} trick to nobody", "{count} tricks to nobody", number)
    return _("Bid {bid}", bid=number) if ask.what == "bid" else _("Took {tricks}", tricks=number)


@pane
def _pad(
    input: RoundInput,
    ask: Ask,
    cards: int,
    forbidden: int | None,
    current: int | None,
    width: float,
    key_height: float,
) -> ft.Control:
    return number_pad(
        cards,
        partial(input.answer, ask),
        name=partial(_key_name, ask),
        width=width,
        key_height=key_height,
        forbidden=forbidden,
        current=current,
        data=ask,
    )


@pane
def _main_button(
    input: RoundInput, number: int, scoring: bool, usable: bool, width: float, height: float
) -> ft.Control:
    label, look, ink = _("Enter results"), style(theme.CARD, theme.EDGE, radius=16), theme.INK
    action: Action = partial(input.set, results_of=number)
    if scoring:
        label, action = _("Score round"), partial(input.score, number)
        look, ink = (
            (style(theme.GOLD, radius=16), theme.ON_GOLD)
            if usable
            else (style(theme.SUNK, radius=16), theme.MUTED)
        )
    return tappable(
        fitted(label, up_to(height * 0.36, 1.5), width - 16, ink, theme.BOLD),
        action if usable else None,
        look=look,
        touch=Touch.AFTER_STEPS if scoring else Touch.ONCE,
        width=width,
        height=height,
        data=(number, scoring),
    )

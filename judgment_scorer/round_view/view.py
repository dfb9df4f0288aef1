"""The round as one screen should show it."""

from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import TRUMPS
from judgment_scorer.game.sheet import Sheet, Turn
from judgment_scorer.game.trump import why_no_switch
from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.parts import Button, Column, Header, Pad, RoundView, TrumpQuestion
from judgment_scorer.round_view.players import player_views
from judgment_scorer.round_view.sentences import sentences
from judgment_scorer.round_view.state import (
    SCOREKEEPER,
    Ask,
    Moment,
    RoundState,
    Viewer,
    asked,
    bids_together,
    enters_tricks_by_pad,
    is_doubling,
    moment_of,
)
from judgment_scorer.wording.language import _, ngettext, pgettext
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.story import brief_names, briefly
from judgment_scorer.wording.terms import cards_count, trump_name


def view(sheet: Sheet, state: RoundState, viewer: Viewer = SCOREKEEPER) -> RoundView | None:
    """None once the game is finished."""
    if (turn := sheet.turn) is None:
        return None
    moment, ask, brief = moment_of(state, turn), asked(state, sheet, turn, viewer), briefly(sheet)
    columns = _columns(sheet, turn, moment)
    said = sentences(sheet, state, viewer, turn, ask)
    main, beside_main = _main_buttons(state, turn, viewer, moment)
    return RoundView(
        moment=moment,
        header=_header(sheet, turn, viewer),
        trump_question=_trump_question(sheet, turn) if viewer.is_scorekeeper else None,
        columns=columns,
        headings=(
            *(_heading(sheet, each) for each in columns),
            _("Team total") if sheet.teams else _("Total"),
        ),
        players=player_views(sheet, state, viewer, turn, ask),
        said=said,
        said_briefly=said if brief is sheet else sentences(brief, state, viewer, turn, ask),
        pad=_pad(state, turn, viewer, ask),
        main=main,
        beside_main=beside_main,
        extras=(*_doubling(sheet, state, turn, viewer, ask), *_extras(sheet, state, turn, viewer, moment)),
    )


def pad_key(pad: Pad, number: int) -> Button:
    if pad.what == "void":
        label = ngettext("Nobody won {count} trick", "Nobody won {count} tricks", number)
    else:
        label = _("Bid {bid}", bid=number) if pad.what == "bid" else _("Won {tricks}", tricks=number)
    action = do.Answer(pad.ask, number) if pad.ask and number != pad.forbidden else None
    return Button(f"{pad.what}-{number}", label, action)


def _columns(sheet: Sheet, turn: Turn, moment: Moment) -> tuple[Column, ...]:
    if moment == "bidding":
        return ("last_round",) if sheet.played and not turn.has_bids else ("bid",)
    if turn.row.keeps_counts:
        return "bid", "won"
    return ("bid", "missed") if moment == "results" else ("bid",)


def _heading(sheet: Sheet, column: Column) -> str:
    if column == "last_round":
        return _("Round {round}", round=sheet.played)
    return _("Bid") if column == "bid" else pgettext("tricks", "Won") if column == "won" else _("Missed?")


def _header(sheet: Sheet, turn: Turn, viewer: Viewer) -> Header:
    now = turn.row
    switcher = brief_names(sheet.players)[now.switches[-1].by] if now.switches else ""
    suit = trump_name(now.trump, sheet.rules)
    label = _("Trump: {suit}", suit=suit)
    if switcher:
        label = _("Trump: {suit}, switched by {name}", suit=suit, name=switcher)
    times = _("Points count ×{multiplier}", multiplier=now.multiplier) if now.multiplier > 1 else ""
    may_act = viewer.is_scorekeeper or viewer.seat in now.order
    return Header(
        number=now.number,
        cards=cards_count(now.cards),
        marks=" · ".join(filter(None, [times, now.label and shortened(now.label, 20)])),
        trump=now.trump,
        trump_name=suit,
        switcher=switcher,
        trump_label=label,
        can_switch=may_act and why_no_switch(sheet.rules, now.trump) is None,
        can_choose=viewer.is_scorekeeper and now.trump is None,
    )


def _trump_question(sheet: Sheet, turn: Turn) -> TrumpQuestion | None:
    if turn.row.trump is not None:
        return None
    choices = (
        Button(
            f"trump-{trump}",
            _("Trump is {suit}", suit=trump_name(trump, sheet.rules)),
            ev.SetTrump(round=turn.row.number, trump=trump),
        )
        for trump in TRUMPS
    )
    words = _("Which suit was turned up?") if sheet.rules.trump == "turned" else _("Which suit is trump?")
    return TrumpQuestion(words, tuple(zip(TRUMPS, choices, strict=True)))


def _pad(state: RoundState, turn: Turn, viewer: Viewer, ask: Ask | None) -> Pad | None:
    now = turn.row
    if ask is None:
        return Pad("tricks", now.cards, None) if enters_tricks_by_pad(state, turn, viewer) else None
    if ask.what != "bid":
        return Pad(
            ask.what, now.cards, ask, current=now.void if ask.what == "void" else now.tricks[ask.player]
        )
    own = ask.player in turn.hidden and ask.player == viewer.seat
    current = viewer.secret_bid if own else now.bids[ask.player]
    return Pad("bid", now.cards, ask, turn.forbidden_for(ask.player), current)


def _main_buttons(
    state: RoundState, turn: Turn, viewer: Viewer, moment: Moment
) -> tuple[Button | None, Button | None]:
    number = turn.row.number
    if (
        not viewer.is_scorekeeper
        or moment == "bidding"
        or (state.chosen and not enters_tricks_by_pad(state, turn, viewer))
    ):
        return None, None
    beside = Button("change-bids", _("Change bids"), do.ChangeBids())
    if moment == "playing":
        return Button("enter-results", _("Enter results"), do.ShowResults(number)), beside
    if not turn.hand_is_over:
        back = _("Back to counting") if turn.row.keeps_counts else _("Back to playing")
        beside = Button("back-to-counting", back, do.ShowResults(number, shown=False))
    return Button(
        "score-round", _("Score round"), ev.ScoreRound(round=number) if turn.can_score else None
    ), beside


def _doubling(sheet: Sheet, state: RoundState, turn: Turn, viewer: Viewer, ask: Ask | None) -> list[Button]:
    if not (sheet.rules.doubling and ask and ask.what == "bid"):
        return []
    if is_doubling(state, turn, viewer, ask.player):
        return [Button("single", _("Play for normal points"), do.SetDouble(ask, False))]
    return [Button("double", _("Play for double points"), do.SetDouble(ask, True))]


def _extras(sheet: Sheet, state: RoundState, turn: Turn, viewer: Viewer, moment: Moment) -> list[Button]:
    now, seat = turn.row, viewer.seat
    if state.has_choice:
        return [Button("cancel", _("Cancel"), do.Back())]
    if seat is not None and seat in turn.hidden:
        return [Button("change-my-bid", _("Change my bid"), do.Choose(Ask("bid", now.number, seat, True)))]
    if not viewer.is_scorekeeper or (turn.waiting and not bids_together(sheet)):
        return []
    if turn.waiting and state.open_bids:
        return [Button("hide-bids", _("Hide bids"), do.ShowBids(False))]
    if turn.waiting:
        return [Button("show-bids", _("Show bids as they go in"), do.ShowBids(True))]
    extras = []
    if sheet.rules.void_tricks:
        label = _("Tricks nobody won: {count}", count=now.void)
        extras.append(Button("void", label, do.Choose(Ask("void", now.number, now.dealer))))
    if sheet.rules.scoring == "skull_king" and moment == "results":
        extras.append(Button("add-bonus", _("Add bonus points"), do.AddBonus()))
    if turn.counted and moment == "results":
        extras.append(
            Button("reset-tricks", _("Reset tricks to the bids"), ev.StartFromBids(round=now.number))
        )
    return extras

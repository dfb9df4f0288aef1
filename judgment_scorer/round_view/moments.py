"""The few seconds after a round is scored, a Switch Hit is called or a game ends, as a list of frames.

A frame changes only what is shown. Every button stays as the round's view has it.
"""

from typing import NamedTuple

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.story import present_run
from judgment_scorer.round_view.changes import Changes
from judgment_scorer.round_view.parts import Line, PlayerView, RoundView
from judgment_scorer.wording.formats import ordinal
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import LEAST_RUN, brief_names
from judgment_scorer.wording.terms import BOLT, trump_word

_COUNTING_STEPS = 5
_REVEAL_SECONDS, _LONGEST_STEP = 3.1, 1.2


class Frame(NamedTuple):
    seconds: float
    """How long it shows."""
    totals: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """With ``totals``, in place of the sheet's."""
    notes: tuple[tuple[int, str], ...] = ()
    """Words for single players."""
    lit: tuple[int, ...] = ()
    news: str = ""
    hidden_places: int = 0
    """In the result, this place and all better ones are not shown yet."""


def frames(old: Sheet, new: Sheet, change: Changes) -> list[Frame]:
    if change.finished:
        return _reveal(new)
    if change.scored:
        return _scoring(old, new, change)
    if switch := change.switch:
        name, suit = brief_names(new.players)[switch.by], trump_word(switch.to, new.rules)
        news = BOLT + _("Switch Hit! {name} changed the trump to {suit}", name=name, suit=suit)
        return [Frame(2.4, notes=((switch.by, BOLT + _("Switch Hit")),), lit=(switch.by,), news=news)]
    return []


def during(frame: Frame, round: RoundView) -> RoundView:
    notes = dict(frame.notes)

    def player(who: PlayerView) -> PlayerView:
        if frame.totals:
            place = frame.places[who.player] if frame.places else 0
            place_name = ordinal(place) if place else ""
            who = who._replace(total=frame.totals[who.player], place=place_name, is_ahead=place == 1)
        if who.player in notes:
            who = who._replace(notes=(Line(notes[who.player], "good"), *who.notes))
        return who._replace(is_lit=who.player in frame.lit, has_fresh_points=bool(frame.totals))

    round = round._replace(players=tuple(map(player, round.players)))
    if frame.news:
        news = Line(frame.news, "bonus")
        round = round._replace(
            said=round.said._replace(news=news), said_briefly=round.said_briefly._replace(news=news)
        )
    return round


def _scoring(old: Sheet, new: Sheet, change: Changes) -> list[Frame]:
    places = old.places if old.played and not old.solo else ()

    def counted(step: int) -> tuple[int, ...]:
        pairs = zip(old.totals, change.points, strict=True)
        return tuple(total + points * step // _COUNTING_STEPS for total, points in pairs)

    winners = {player for award in change.milestones for player in award.players}
    paid = winners | {player for award in change.runs for player in award.players}
    winners |= {player for award in change.runs if award.run.points > 0 for player in award.players}
    notes = {}
    for player in (player for player in range(len(new.players)) if player not in paid):
        run = present_run(new, player) if change.scored and change.scored.made[player] else 0
        if player in (change.new_leader or ()):
            notes[player] = _("New leader")
        elif run >= LEAST_RUN:
            notes[player] = _("{count} right in a row", count=run)
        elif change.places_gained[player] > 0:
            notes[player] = _("Moved up")
    return [
        Frame(0.35, old.totals, places),
        *(Frame(0.1, counted(step), places) for step in range(1, _COUNTING_STEPS + 1)),
        Frame(1.5, notes=tuple(notes.items()), lit=tuple(sorted(winners or change.new_leader or ()))),
    ]


def _reveal(sheet: Sheet) -> list[Frame]:
    places = sorted(set(sheet.places), reverse=True)
    if len(places) < 2:
        return []
    step = min(_REVEAL_SECONDS / max(len(places) - 2, 1), _LONGEST_STEP)
    middle = (Frame(step, hidden_places=place) for place in places[1:-1])
    return [Frame(0.5, hidden_places=places[0]), *middle, Frame(1.4, hidden_places=1)]

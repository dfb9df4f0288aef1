"""What a change will do, found by comparing the sheet as it is with the sheet as it would be."""

from collections.abc import Iterator

from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import schedule_line
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.rule_summaries import rule_differences
from judgment_scorer.wording.terms import (
    deck_limit_line,
    points_count,
    round_marks,
    rounds_count,
    side_name,
    trump_word,
)


def consequences(before: Sheet, after: Sheet) -> list[str]:
    pairs = list(zip(before.rows, after.rows, strict=False))[before.played :] if after.turn else []
    return [
        *rule_differences(before.rules, after.rules, teams=bool(after.teams)),
        *_players(before, after),
        *_rounds(before, after, pairs),
        *_trumps(before, after, pairs),
        *_lost(before, after, pairs),
        *_totals(before, after),
    ]


def _players(before: Sheet, after: Sheet) -> Iterator[str]:
    if not (before.turn and after.turn):
        return
    old, new, names = before.turn.row, after.turn.row, after.players
    for player in sorted({*old.order} - {*new.order}):
        yield _(
            "{name} is out from round {round} on, and keeps {points}.",
            name=names[player],
            round=new.number,
            points=points_count(after.totals[player]),
        )
    for player in sorted({*new.order} - {*old.order}):
        yield _("{name} plays from round {round} on.", name=names[player], round=new.number)
    if old.dealer != new.dealer:
        yield _(
            "{name} deals this round, instead of {other}.", name=names[new.dealer], other=names[old.dealer]
        )
    elif (old.order, before.seats) != (new.order, after.seats):
        yield _("{name} still deals this round.", name=names[new.dealer])


def _rounds(before: Sheet, after: Sheet, pairs: list[tuple[Row, Row]]) -> Iterator[str]:
    resized = [(old, new) for old, new in pairs if old.cards != new.cards]
    if len(before.rows) != len(after.rows):
        yield _(
            "The game will have {rounds}, instead of {before}.",
            rounds=rounds_count(len(after.rows)),
            before=len(before.rows),
        )
    elif not resized:
        return
    elif all(old.cards * len(new.order) > after.rules.deck_size for old, new in resized):
        yield deck_limit_line(len(resized[0][1].order), resized[0][1].cards)
        yield ngettext(
            "Round {rounds} gets fewer cards.",
            "Rounds {rounds} get fewer cards.",
            len(resized),
            rounds=_numbers([new.number for _old, new in resized]),
        )
        return
    yield _(
        "Still to play: {rounds}.", rounds=schedule_line([row.cards for row in after.rows[after.played :]])
    )


def _numbers(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return _("{first} to {last}", first=numbers[0], last=numbers[-1])
    return listed(map(str, numbers))


def _trumps(before: Sheet, after: Sheet, pairs: list[tuple[Row, Row]]) -> Iterator[str]:
    changed = [new for old, new in pairs if old.trump != new.trump]
    if not changed or (changed[0] is not pairs[0][1] and before.rules.trump == after.rules.trump):
        return
    now, first = pairs[0][1], changed[0]
    if first is not now and now.trump:
        yield _("The trump of this round stays {suit}.", suit=trump_word(now.trump, after.rules))
    if first.trump:
        suit = trump_word(first.trump, after.rules)
        yield _("The trump of round {round} becomes {suit}.", round=first.number, suit=suit)
    else:
        yield _("The app will ask for the trump of round {round}.", round=first.number)


def _lost(before: Sheet, after: Sheet, pairs: list[tuple[Row, Row]]) -> Iterator[str]:
    for old, new in pairs:
        for switch in old.switches[len(new.switches) :]:
            name = before.players[switch.by]
            yield _("The Switch Hit by {name} in round {round} is removed.", name=name, round=old.number)
        for player in sorted({*old.doubled} - {*new.doubled}):
            yield _("{name} no longer plays for double points.", name=before.players[player])
    for row in before.rows[len(after.rows) :]:
        if marks := " ".join(filter(None, [round_marks(row), _("Switch Hit") if row.switches else ""])):
            yield _("Round {round} ({marks}) is removed.", round=row.number, marks=marks)


def _totals(before: Sheet, after: Sheet) -> Iterator[str]:
    if before.rules.scoring != after.rules.scoring and after.rules.milestones:
        yield _("Milestone bonuses still count. They can be turned off under “More rules”.")
    if not after.played:
        return
    for newcomer in range(len(before.players), len(after.players)):
        if after.places[newcomer] == 1:
            yield _("{name} would be in first place without playing a round.", name=after.players[newcomer])
    if before.rules == after.rules:
        return
    if before.totals != after.totals:
        yield _("The rounds already played are scored again.")
    elif before.places == after.places:
        yield _("Nobody’s total changes.")
    was, now = ([side_name(s, side) for side in s.sides if s.places[side[0]] == 1] for s in (before, after))
    if was != now:
        yield _("First place goes to {names}, instead of {others}.", names=listed(now), others=listed(was))

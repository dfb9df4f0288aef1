"""How what a backup holds combines with what is here. Nothing of either is lost."""

from itertools import chain, count

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.limits import MAX_NAME
from judgment_scorer.game.names import name_key
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.table import Table, count_of, padded
from judgment_scorer.game.tally import hidden_bidders
from judgment_scorer.storage.roster import Person, Roster
from judgment_scorer.storage.settings import Settings


def reached(ours: Replay, theirs: Replay, *, or_undid: bool) -> bool:
    """Whether our copy has been where theirs stands. With ``or_undid``, what Redo would bring back counts."""
    while or_undid and ours.game.undone:
        ours = ours.redo()
    return goes_further(ours, theirs)


def goes_further(later: Replay, earlier: Replay) -> bool:
    """Whether one copy is the other, or the other played on."""
    target = _comparable(earlier.table)
    if any(_comparable(table) == target for table in later.tables if table.played == target.played):
        return True
    # A copy that was backed up during secret bids has no earlier events to show how it got there.
    return _grew_into(target, _comparable(later.tables[0]))


def _comparable(table: Table) -> Table:
    """The table without secret bids, or anything else that a backup may spell differently."""
    table = table.but(players=tuple(player.but(person=None) for player in table.players))
    if table.played == len(table.rounds):
        return table
    round, hidden, everyone = table.rounds[table.played], hidden_bidders(table), len(table.players)
    return table.with_round(
        table.played + 1,
        dealer=open_dealer(table),
        bids=tuple(None if player in hidden else count_of(round.bids, player) for player in range(everyone)),
        tricks=padded(() if hidden else round.tricks, everyone),
        secret=(),
    )


def _grew_into(earlier: Table, later: Table) -> bool:
    done = earlier.played
    if done >= later.played or earlier.but(rounds=later.rounds, played=later.played) != later:
        return False
    return earlier.rounds[:done] == later.rounds[:done] and all(
        was.cards == now.cards
        and {*was.adjustments} <= {*now.adjustments}
        and {*was.switches} <= {*now.switches}
        and all(count_of(now.bids, player) == was.bids[player] for player in was.bidders)
        for was, now in zip(earlier.rounds[done:], later.rounds[done:], strict=False)
    )


def merged_roster(ours: Roster, theirs: Roster) -> Roster:
    """People are the same by id, or failing that by name. Our spelling of a name stands."""
    their_ids = {id for person in theirs.people for id in _ids(person)}
    for person in theirs.people:
        same = [other for other in ours.people if _ids(other) & _ids(person)]
        namesake = ours.named(person.name)
        if not same and namesake and not _ids(namesake) & their_ids:
            same = [namesake]
        if not same:
            taken = {name_key(other.name) for other in ours.people}
            ours = ours.but_people((*ours.people, person.but(name=_free_name(person.name, taken))))
            continue
        for other in same[1:]:
            ours = ours.merged(other.id, into=same[0].id)
        kept = ours.person(same[0].id)
        both = kept.but(
            spellings=tuple(
                dict.fromkeys(kept.spellings + tuple(n for n in person.spellings if not ours.named(n)))
            ),
            merged=(*kept.merged, *sorted(_ids(person) - _ids(kept))),
        )
        ours = ours.but_people([both if other == kept else other for other in ours.people])
    return ours


def _ids(person: Person) -> set[str]:
    return {person.id, *person.merged}


def merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """A preference never set here takes the backup's. House rules that clash by name are both kept."""
    unset = Settings()
    sets = list(ours.rule_sets)
    for saved in theirs.rule_sets:
        if all(other.key != saved.key for other in sets):
            sets.append(saved)
        elif all(_substance(other) != _substance(saved) for other in sets):
            name = _free_name(saved.rules.name, {name_key(other.rules.name) for other in sets})
            sets.append(unset.with_rule_set(saved, name=name).rule_sets[0])
    taken = {field: value for field, value in theirs if getattr(ours, field) == getattr(unset, field)}
    return ours.but(**taken).but(rule_sets=tuple(sets))


def _substance(saved: RuleSet) -> object:
    return saved.rules.but(name=""), saved.schedule


def _free_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name[: MAX_NAME - 6]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)

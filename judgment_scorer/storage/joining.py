"""Two copies of a game made one: the play of one, and the details of both."""

from contextlib import suppress

from judgment_scorer.game.events import CatchUp, Describe, Event, Rename
from judgment_scorer.game.limits import MAX_NOTE
from judgment_scorer.game.names import check_distinct
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.renumbering import renumbered
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.table import Player, Table
from judgment_scorer.storage.copies import Copy, Seats, play_count
from judgment_scorer.storage.play_marks import details_of
from judgment_scorer.storage.saved_game import SavedGame, is_makeshift


def joined(ours: Copy, theirs: Copy, seats: Seats, *, won: Copy) -> Copy:
    """``ours`` itself where there is nothing to change."""
    game, table, edits = won.replay.game, won.table, play_count(won)
    if won is theirs and not theirs.saved.game.events and not any(edits.values()):  # It is, or was, a file.
        table = _caught_up(ours, theirs, seats)
        game, edits = ours.replay.without_secrets(), play_count(ours)
        game = game.but(events=(*game.events, CatchUp(table=table)), undone=())
    elif ours.trail[-1] == theirs.trail[-1]:
        edits = max(edits, play_count(theirs), key=lambda count: [*count.values()])

    chosen = details_of(table)
    players = list(table.players)
    in_step = list(seats) == list(range(len(seats)))
    for key in details_of(ours.table).keys() & details_of(theirs.table).keys():
        if in_step or not key.isdigit():
            source, chosen[key], edits[key] = _detail(key, ours, theirs, won)
            if key.isdigit():
                players[int(key)] = source.table.players[int(key)]
    edits = {key: count for key, count in (won.edits | edits).items() if count}
    game = game.but(events=(*game.events, *_describing(table, chosen, players)))

    ids = [id for copy in (ours, theirs) for id in (copy.table.id, *copy.saved.aliases) if id]
    id = min(ids, key=is_makeshift)
    alike = ours.trail[-1] == theirs.trail[-1]
    left = (*ours.saved.left_behind, *theirs.saved.left_behind) if alike else won.saved.left_behind
    saved = ours.saved.but(
        game=game.but(setup=game.setup.but(id=id)),
        edits=edits,
        left_behind=tuple(dict.fromkeys(left)),
        aliases=tuple(other for other in dict.fromkeys(ids) if other != id),
    )
    if saved == ours.saved.but(edits={key: count for key, count in ours.edits.items() if count}):
        return ours
    return Copy(saved.but(revision=max(saved.revision + 1, won.saved.revision)), Replay.of_stored(saved.game))


def _caught_up(ours: Copy, theirs: Copy, seats: Seats) -> Table:
    """Their table, with our people, and with any change of rules that it does not know of."""
    table = renumbered(theirs.table, sorted(range(len(seats)), key=seats.__getitem__)).but(id=None)
    players = (*ours.table.players, *table.players[len(ours.table.players) :])[: len(seats)]
    with suppress(Refusal):
        check_distinct(player.name for player in players)
        table = table.but(players=players)
    if table.rules == ours.tables[0].rules:
        with suppress(Refusal):
            under_ours = CatchUp(table=table.but(rules=ours.table.rules))
            under_ours.check(table)
            return under_ours.table
    return table


def _detail(key: str, ours: Copy, theirs: Copy, won: Copy) -> tuple[Copy, object, int]:
    """The copy to take a detail from, its value, and its count of edits."""
    value = {copy: details_of(copy.table)[key] for copy in (ours, theirs)}
    count = {copy: copy.edits.get(key, 0) for copy in (ours, theirs)}
    most = max(count.values())
    if value[ours] == value[theirs]:
        return ours, value[ours], most

    def has_had(copy: Copy, wanted: object) -> bool:
        held = {details_of(table).get(key) for table in copy.tables}
        if key == "note":
            return any({*str(wanted).splitlines()} <= {*str(note).splitlines()} for note in held)
        return wanted in held

    if key == "note" and not has_had(ours, value[theirs]) and not has_had(theirs, value[ours]):
        lines = (line for note in sorted(map(str, value.values())) for line in note.splitlines())
        # With unequal counts, one may be the other's own earlier note, since undone.
        if count[ours] == count[theirs] and len(both := "\n".join(dict.fromkeys(lines))) <= MAX_NOTE:
            return ours, both, most + 1
    if most:
        source = max(ours, theirs, key=lambda copy: (count[copy], str(value[copy] or "")))
    else:
        source = max(ours, theirs, key=lambda copy: (bool(value[copy]), copy is won))
    return source, value[source], most


def _describing(table: Table, details: dict[str, object], players: list[Player]) -> list[Event]:
    """The events that give a table these details."""
    events: list[Event] = []
    words = {key: value for key, value in details.items() if not key.isdigit()}
    if any(getattr(table, key) != value for key, value in words.items()):
        events.append(Describe.model_validate(words | {"redate": True}))
    with suppress(Refusal):  # Two devices may have given one name to two players.
        check_distinct(player.name for player in players)
        pairs = enumerate(zip(table.players, players, strict=True))
        events += [Rename(player=index, who=new) for index, (old, new) in pairs if old.name != new.name]
    return events


def as_copy(table: Table) -> Copy:
    """Of a game from a file. Raises ``Refusal`` for one that could not have been played."""
    replay = Replay.of(Game(setup=table))
    return Copy(SavedGame(game=replay.game, edits={}), replay)

"""Three devices play, undo, edit, rename, merge, export and restore at random."""

import asyncio
import datetime
import random
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import permutations
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Player
from judgment_scorer.sheets.exports import export
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.link import write_link
from judgment_scorer.storage.backup import make_backup, restore_backup
from tests.faults.common import library_in
from tests.games import next_tap, odd_event, start

DEVICE, PICK = st.integers(0, 2), st.integers(0, 9999)
PEOPLE = ["Asha", "Ben", "Chloé", "Chloe", "Dev", "Sam"]


def results(sheet):
    """What was played, as anyone may see it."""
    rows = [
        (row.bids, row.tricks if row.status == "scored" else (), row.entries, row.switches)
        for row in sheet.rows
    ]
    return sheet.played, [row for row in rows if any(bid is not None for bid in row[0]) or row[2] or row[3]]


def reachable(replay):
    """The results at each table that Undo or Redo can reach."""
    while replay.game.undone:
        replay = replay.redo()
    while True:
        yield results(replay.sheet)
        if not replay.game.events:
            return
        replay = replay.undo()


class Devices(RuleBasedStateMachine):
    def __init__(self, seen):
        super().__init__()
        self.seen, self.folder, self.runner = seen, tempfile.TemporaryDirectory(), asyncio.Runner()
        self.devices = [library_in(Path(self.folder.name, str(number))) for number in range(3)]
        self.wait = self.runner.run
        self.started = {}
        """Each game's id, and the device that began it."""
        self.players = defaultdict(set)
        """The devices that have played on each game."""
        self.editors = defaultdict(set)
        """By game and detail, the devices that have changed it. Two notes are joined, so they never clash."""
        self.latest = {}
        """By game and device, the results after that device's last move."""
        self.taken_back = defaultdict(list)
        self.holds = [set(), set(), set()]
        self.files = []

    def copies(self, device):
        library = self.devices[device]
        return [self.wait(library.open(id)) for id in self.wait(library.history.ids())]

    def one_of(self, device, pick):
        """The id's random tail must not decide."""
        order = list(self.started)
        games = sorted(
            self.copies(device), key=lambda game: (order.index(game.replay.table.id), len(game.id))
        )
        return games[pick % len(games)] if games else None

    @initialize(pick=PICK)
    def begin(self, pick):
        self.start(0, pick)
        self.play(0, pick, 5)
        self.send(0, 1)

    @rule(device=DEVICE, pick=PICK)
    def start(self, device, pick):
        if len(self.started) < 3:
            rng = random.Random(pick)
            table = start(
                rng.sample(PEOPLE, 2 + pick % 2), [2, 1, 2], bidding=rng.choice(["in_turn", "together"])
            ).table
            id = self.wait(self.devices[device].start(table)).id
            self.started[id] = device
            self.holds[device].add(id)

    def move(self, device, game, step):
        with suppress(Refusal):
            self.wait(step)
            self.players[id := game.replay.table.id].add(device)
            self.latest[id, device] = results(game.sheet)

    @rule(device=DEVICE, pick=PICK, taps=st.integers(1, 8))
    def play(self, device, pick, taps):
        game, rng = self.one_of(device, pick), random.Random(pick)
        for _ in range(taps):
            if game and game.sheet.turn:
                self.move(device, game, game.apply(next_tap(rng, game.sheet)))

    @rule(device=DEVICE, pick=PICK)
    def amend(self, device, pick):
        if game := self.one_of(device, pick):
            event = odd_event(random.Random(pick), game.sheet)
            if not isinstance(event, ev.Describe | ev.Rename):
                self.move(device, game, game.apply(event))

    @rule(device=DEVICE, pick=PICK, steps=st.integers(1, 3), forward=st.booleans())
    def undo(self, device, pick, steps, forward):
        if game := self.one_of(device, pick):
            for _ in range(steps):
                self.taken_back[game.replay.table.id].append(results(game.sheet))
                self.move(device, game, game.undo())
            if forward:
                self.move(device, game, game.redo())

    @rule(device=DEVICE, pick=PICK, field=st.sampled_from(["title", "note", "date", "name"]))
    def edit(self, device, pick, field):
        if game := self.one_of(device, pick):
            sheet, day = game.sheet, datetime.date(2026, 3, 1 + pick % 28)
            now = {"title": sheet.title, "note": sheet.note, "date": sheet.date}
            event = ev.Rename(player=pick % 2, who=Player(name=f"Guest {pick % 2}{pick % 5}"))
            if field != "name":
                event = ev.Describe(
                    **now | {field: day if field == "date" else f"Words {pick % 4}"}, redate=True
                )
            with suppress(Refusal):
                self.wait(game.apply(event))
                if field != "note":
                    self.editors[game.replay.table.id, field, field == "name" and pick % 2].add(device)

    @rule(device=DEVICE, one=PICK, other=PICK, what=st.sampled_from(["rename", "merge", "part"]))
    def change_people(self, device, one, other, what):
        library = self.devices[device]
        if everyone := sorted(self.wait(library.roster.get()).everyone, key=lambda person: person.name):
            id, into = (everyone[pick % len(everyone)].id for pick in (one, other))
            with suppress(Refusal):
                if what == "merge":
                    self.wait(library.merge_people(id, into=into))
                elif what == "part":
                    self.wait(library.roster.change(lambda roster: roster.unmerged(id)))
                else:
                    self.wait(
                        library.roster.change(lambda r: r.renamed(id, f"{PEOPLE[other % 6]} {other % 2}"))
                    )

    @rule(device=DEVICE, pick=PICK, way=st.sampled_from(["json", "link", "csv", "xlsx"]))
    def export(self, device, pick, way):
        if game := self.one_of(device, pick):
            replay = game.replay
            data = write_link(replay, "example.org").encode() if way == "link" else export(replay, way).data
            self.files.append((False, data, {replay.table.id}))

    @rule(device=DEVICE)
    def back_up(self, device):
        self.files.append((True, self.wait(make_backup(self.devices[device])), {*self.holds[device]}))

    @rule(source=DEVICE, to=DEVICE)
    def send(self, source, to):
        self.back_up(source)
        self.bring_in(to, len(self.files) - 1)

    @rule(device=DEVICE, pick=PICK)
    def bring_in(self, device, pick):
        library, (is_backup, data, ids) = self.devices[device], self.files[pick % len(self.files)]

        def bring():
            tables = [] if is_backup else [game.table for game in read_games(data, "file")]
            self.wait(restore_backup(library, data) if is_backup else library.add(tables))
            copies = {game.id: (game.revision, game.replay.game) for game in self.copies(device)}
            return copies, self.wait(library.roster.get()).model_dump()

        once, twice = bring(), bring()
        assert once == twice, "A second restore changed something"
        self.holds[device] |= ids
        self.each_game_counts_once(device)
        self.seen.update(restores=1)

    def each_game_counts_once(self, device):
        counted = self.wait(self.devices[device].history.counted())
        assert sorted(entry.identities[0] for entry in counted) == sorted(self.holds[device])
        names = [person.name.casefold() for person in self.wait(self.devices[device].roster.get()).people]
        assert len(names) == len({*names})

    def teardown(self):
        try:
            for source, target in [*permutations(range(3), 2)] * 2:
                self.wait(restore_backup(self.devices[target], self.wait(make_backup(self.devices[source]))))
                self.holds[target] |= self.holds[source]
            self.all_agree()
        finally:
            self.runner.close()
            self.folder.cleanup()

    def all_agree(self):
        for device in range(3):
            self.each_game_counts_once(device)
        for id in self.started:
            held = [[game for game in self.copies(n) if game.replay.table.id == id] for n in range(3)]
            clashes = any(key[0] == id and len(devices) > 1 for key, devices in self.editors.items())
            if len(self.players[id]) <= 1 and not clashes:
                self.seen.update(alone=1)
                assert [len(copies) for copies in held] == [1, 1, 1]
                sheets = [copies[0].replay.in_public().sheet for copies in held]
                assert (
                    len({repr((s.title, s.note, s.date, s.players, results(s), s.totals)) for s in sheets})
                    == 1
                )
                for device in self.players[id]:
                    assert results(sheets[0]) == self.latest[id, device]
            else:
                self.seen.update(shared=1, doubled=len(held[0]) > 1)
            for device, copies in ((device, copies) for device in self.players[id] for copies in held):
                kept = [each for game in copies for each in reachable(game.replay)]
                assert self.latest[id, device] in kept + self.taken_back[id], "Play was lost"


def run(evenings):
    seen = Counter()
    options = settings(
        max_examples=evenings,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],  # Shrinking a failure takes minutes.
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Devices(seen), settings=options)
    return seen

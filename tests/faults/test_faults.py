"""Each run checks all its own trials. What is asserted here is that it met the faults it is meant for."""

from typing import get_args

import pytest

from judgment_scorer.game.events import Event
from tests.faults import damage, devices, disk, endings, events, kills, race, writers


def test_kills_while_saving(tmp_path):
    seen = kills.run(tmp_path, 15)
    assert seen["changes"] >= 15 and seen["undos"]


@pytest.mark.parametrize("action", disk.ACTIONS)
def test_a_failing_disk_at_each_step(tmp_path, action):
    assert disk.at_each_step(tmp_path, [action])["refused"] >= 8


def test_a_real_size_limit_and_a_real_read_only_folder():
    assert disk.for_real(3) == 4


def test_two_processes_and_several_screens(tmp_path):
    seen = writers.run(tmp_path, 20)
    assert seen["confirmed"] >= 60 and seen["stale"]


def test_damaged_files(tmp_path):
    seen = damage.run(tmp_path, 3)
    assert seen["recovered"] >= 15 and seen["set_aside"] == 6


def test_every_kind_of_event_against_the_plain_scorer():
    accepted, _ = events.run(150)
    assert set(accepted) == {kind.model_fields["kind"].default for kind in get_args(get_args(Event)[0])}


@pytest.mark.parametrize("evenings", [12, pytest.param(50, marks=pytest.mark.slow)])
def test_three_devices_lose_nothing_and_count_nothing_twice(evenings):
    seen = devices.run(evenings)
    assert seen["alone"] > evenings / 5 and seen["doubled"] > evenings // 25


def test_who_can_still_win_against_brute_force():
    seen = race.run(150)
    assert seen["can"] > 100 and seen["cannot"] > 50 and seen["unsaid"] < 15
    assert all(seen[kind] >= 10 for kind in ("away", "bids", "hidden", "counted"))


def test_what_you_need_to_win_against_every_ending():
    rounds = 150
    seen = endings.run(rounds)
    assert seen["rounds"] > rounds * 0.8
    assert all(
        seen[kind] > rounds / 10 for kind in ("is_certain", "making_is_enough", "must_make", "must_miss")
    )

"""The faults at full size. The first trial that loses anything stops the run with its details."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.faults import damage, devices, disk, endings, events, kills, race, writers


def _kills(folder):
    return (
        "1,000 kills among {changes:,} changes, {undos:,} of them undos; "
        "{mid_write} left a draft, {unconfirmed} a saved but unconfirmed change"
    ).format_map(kills.run(folder, 1000))


def _disk(folder):
    return (
        "{refused} refused ({partly} of them partly done), {saved} saved anyway; ".format_map(
            disk.at_each_step(folder)
        )
        + f"{disk.for_real(100)} refused by the system itself"
    )


def _writers(folder):
    return (
        "{confirmed:,} taps confirmed, {stale:,} refused as stale, {handovers} changes of process"
    ).format_map(writers.run(folder, 300))


def _damage(folder):
    return (
        "{trials:,} trials on {files} files; {recovered} back from a previous copy, {set_aside} set aside"
    ).format_map(damage.run(folder, 60))


def _events(folder):
    accepted, refused = events.run(2000)
    return (
        f"{accepted.total():,} events of {len(accepted)} kinds accepted, {refused.total():,} refused, alike"
    )


def _devices(folder):
    return (
        "{restores:,} restores and imports; {alone:,} games played on one device, {shared:,} on several, "
        "{doubled:,} of those kept in more than one copy"
    ).format_map(devices.run(500))


def _race(folder):
    return (
        "2,000 games; {can:,} rightly can win, {cannot:,} rightly cannot, {open} hang on a hidden bid, "
        "{unsaid} left unsaid"
    ).format_map(race.run(2000))


def _endings(folder):
    return "{rounds:,} last rounds, and nothing false said of any player".format_map(endings.run(2400))


def _taps(folder):
    test = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--all",
        f"--basetemp={folder}",
        "tests/browser/test_random_taps.py",
    ]
    subprocess.run(test, env=os.environ | {"RANDOM_TAPS": "2000"}, check=True)
    return "2,000 taps in Chromium, and no error"


FAULTS = {
    "kills": _kills,
    "disk": _disk,
    "writers": _writers,
    "damage": _damage,
    "events": _events,
    "devices": _devices,
    "race": _race,
    "endings": _endings,
    "taps": _taps,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(FAULTS):
        sys.exit(f"Usage: scripts/faults [{' | '.join(FAULTS)}]...")
    for name in sys.argv[1:] or FAULTS:
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            print(f"{name}: {FAULTS[name](Path(folder))} ({time.monotonic() - began:.0f} s)", flush=True)

"""A game as it is stored, and its id."""

import datetime
import hashlib
import re
from contextlib import suppress

from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.storage.envelope import decode, left_alone_on_failure

SAMPLE_PREFIX = "sample-"

_ID = re.compile(r"[0-9a-z][0-9a-z-]{0,63}")


class SavedGame(Frozen):
    revision: int = 0
    """Rises with every change, an undo too."""
    game: Game


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def record_name(id: str) -> str:
    if not is_id(id):
        raise Refusal("no_such_game", id=repr(id[:64]))
    return f"{'samples' if id.startswith(SAMPLE_PREFIX) else 'games'}/{id}.json"


def parse_game(data: bytes, *, name: str) -> tuple[SavedGame, Replay]:
    saved = decode(data, SavedGame, name=name)
    with left_alone_on_failure(name):
        return saved, Replay.of_stored(saved.game)


def day_prefix(date: datetime.date) -> str:
    return f"{date.year:04}{date:%m%d}-"


def new_id(date: datetime.date | None, now: datetime.datetime, tail: str) -> str:
    """Day of play, time of saving, then ``tail``. Sorting ids sorts the history, with no file opened."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return (
        f"{day_prefix(date or now.date())}{(now - midnight) // datetime.timedelta(milliseconds=1):07x}-{tail}"
    )


def started_at(id: str) -> datetime.datetime | None:
    """Of a game that was scored here. An imported one has a longer tail, and no such time."""
    if parts := re.fullmatch(r"(\d{8})-([0-9a-f]{7})-[0-9a-f]{6}", id):
        with suppress(ValueError, OverflowError):
            day = datetime.datetime.fromisoformat(parts[1])
            return day + datetime.timedelta(milliseconds=int(parts[2], 16))
    return None


def fingerprint(sheet: Sheet) -> str:
    """Equal for two sheets of the same game, however each was entered."""
    rows = [
        (r.cards, r.dealer, r.trump, r.bids, r.tricks, r.scores, r.adjustments, r.bonuses) for r in sheet.rows
    ]
    facts = (
        sheet.title,
        sheet.date,
        sheet.note,
        sheet.players,
        sheet.teams,
        sheet.played,
        sheet.finished,
        rows,
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]

"""A game as it is stored, and its id."""

import datetime
import re
import secrets
from contextlib import suppress
from typing import Literal

from judgment_scorer.game.fingerprint import hashes_of
from judgment_scorer.game.frozen import Frozen
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.version import Version
from judgment_scorer.storage.envelope import decode, refuse_on_failure

SAMPLE_PREFIX = "sample-"

_ID = re.compile(r"[0-9a-z][0-9a-z-]{0,63}")
_OURS = re.compile(r"(?P<id>(?P<day>\d{8})-(?P<time>[0-9a-f]{7})-(?P<tail>[0-9a-f]{12}|[0-9a-f]{6}))(-\d+)*")
_IMPORTED_TAIL = 12
_FIRST_MIDNIGHT = datetime.timedelta(hours=14)
"""How long before midnight UTC a day begins, in the time zone where it begins first."""


Source = Literal["here", "link", "file", "backup"]


class SavedGame(Frozen):
    revision: int = 0
    """Rises with every change, an undo too."""
    game: Game
    past: tuple[str, ...] = ()
    """Hashes of states that were undone, by which an old copy with no version is recognised."""
    aliases: tuple[str, ...] = ()
    """Other identities that copies of it have had."""
    apart_from: tuple[str, ...] = ()
    """The identities of games that look like it, and are known to be others."""
    came_from: Source = "here"
    preference: int = 0
    """Among a game's copies, the highest counts."""
    handed_over: bool = False
    """It was moved to another phone, and has not changed since."""


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def is_our_id(text: str) -> bool:
    """Whether this app made it, so that it can name a record."""
    return is_id(text) and _OURS.fullmatch(text) is not None


def record_name(id: str) -> str:
    if not is_id(id):
        raise Refusal("no_such_game", id=repr(id[:64]))
    return f"{'samples' if id.startswith(SAMPLE_PREFIX) else 'games'}/{id}.json"


def ids_among(names: list[str]) -> list[str]:
    """Of the records in one folder."""
    found = (name.partition("/")[2].removesuffix(".json") for name in names if name.endswith(".json"))
    return list(filter(is_id, found))


def first_copy(id: str) -> str:
    """A second copy of a game is kept under the first one's id and a number."""
    parts = _OURS.fullmatch(id)
    return parts["id"] if parts else id


def parse_game(data: bytes, *, name: str) -> tuple[SavedGame, Replay]:
    """A game that was stored without an identity takes that of its record."""
    saved = decode(data, SavedGame, name=name)
    if saved.game.setup.id is None and not name.startswith("samples/") and (ids := ids_among([name])):
        saved = saved.but(game=saved.game.but(setup=saved.game.setup.but(id=first_copy(ids[0]))))
    with refuse_on_failure(name):
        replay = Replay.of_stored(saved.game)
    if saved.game.version is None:
        replay = replay.with_version(Version.unversioned(hashes_of(replay.public_table)))
    return saved.but(game=replay.game), replay


def day_prefix(date: datetime.date | None) -> str:
    return f"{date.year:04}{date:%m%d}-" if date else "00000000-"


def new_id(date: datetime.date | None, now: datetime.datetime, tail: str) -> str:
    """Day of play, time of saving, then ``tail``. The time is by one clock the world over."""
    universal = (now - (now.utcoffset() or datetime.timedelta())).replace(tzinfo=None)
    since = universal + _FIRST_MIDNIGHT - datetime.datetime.combine(now.date(), datetime.time())
    return f"{day_prefix(date)}{since // datetime.timedelta(milliseconds=1):07x}-{tail}"


def new_tail(*, imported: bool) -> str:
    return secrets.token_hex(_IMPORTED_TAIL // 2 if imported else 3)


def is_generated_on_import(id: str) -> bool:
    """Whether the id was generated on import, for a game that may have another id on another device."""
    parts = _OURS.fullmatch(id)
    return parts is not None and len(parts["tail"]) == _IMPORTED_TAIL


def started_at(id: str) -> datetime.datetime | None:
    """When a game that was scored here began. It is good only for the time between two games."""
    if (parts := _OURS.fullmatch(id)) and parts["id"] == id and not is_generated_on_import(id):
        with suppress(ValueError, OverflowError):
            day = datetime.datetime.fromisoformat(parts["day"])
            return day + datetime.timedelta(milliseconds=int(parts["time"], 16))
    return None

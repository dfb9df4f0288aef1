"""A whole game in the fragment of the phone app's address. ``docs/links.md`` has the format."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from urllib.parse import quote, unquote, urlsplit

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.table import Table
from judgment_scorer.sheets.game_file import read_game, write_game
from judgment_scorer.sheets.text import MAX_FILE, MEGABYTE
from judgment_scorer.sheets.worded import cause

VERSION = 2

_MARK = "#/g/"
_AFTER_MARK = re.compile(r"([1-9][0-9]{0,5})/([A-Za-z0-9_-]*)")
_ADDED_ON_THE_WAY = re.compile(r"[\s>\\\0\u00ad\u200b-\u200f\u2060]+")
"""Line breaks, a quoted mail's margin, Markdown's escapes, and unseen places to break a long word."""
_BARE_DEFLATE = -15
_HOST = re.compile(r"([\w-]+(\.[\w-]+)*|\[[0-9a-f:]+\])(:[0-9]{1,5})?", re.IGNORECASE)
_LONGEST_ADDRESS = 300


def write_link(replay: Replay, base: str) -> str:
    """The game as it stands, without any bid that is still secret."""
    contents = json.loads(write_game(replay))
    contents.get("version", {}).pop("hashes", None)  # They show edits, and a link cannot be edited.
    game = json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()
    # The last byte makes the link end in a letter: a chat would leave a final "-" or "_" out of it.
    packed = zlib.compress(game, 9, _BARE_DEFLATE) + _checksum(game) + b"\0"
    return f"{app_address(base)}{_MARK}{VERSION}/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def app_address(typed: str) -> str:
    """Without a password, query or fragment. A refusal never quotes it, since it may hold a key."""
    typed = typed.strip()
    has_scheme = "://" in typed
    try:
        parts = urlsplit(typed if has_scheme else f"https://{typed}")
    except ValueError:
        raise Refusal("not_an_app_address") from None
    host, path = parts.netloc.rpartition("@")[2], unquote(parts.path, errors="replace")
    if re.search(r"/join/+[^/]", path, re.IGNORECASE):
        raise Refusal("address_is_invitation")
    if (
        parts.scheme not in ("http", "https")
        or not _HOST.fullmatch(host)
        or not (has_scheme or "." in host)
        or re.search(r"[\s\\]", typed)
        or not typed.isprintable()
        or len(host + path) > _LONGEST_ADDRESS
    ):
        raise Refusal("not_an_app_address")
    ending = "" if path.endswith(("/", ".html")) else "/"
    return f"{parts.scheme}://{host}{quote(path)}{ending}"


def holds_link(text: str) -> bool:
    """Whether the text has a game's link in it, complete or not."""
    return _MARK in _tidied(text)


def read_link(text: str) -> Table:
    """The game of the first link in the text. Raises ``Refusal`` for anything but a whole one."""
    for table in read_links(text):
        return table
    raise Refusal("link_broken")


def read_links(text: str) -> Iterator[Table]:
    """The game of each link in a message. Together they may unpack to no more than one game file may hold."""
    room = MAX_FILE
    for rest in _tidied(text).split(_MARK)[1:]:
        game = _unpacked(rest, room)
        room -= len(game)
        try:
            table = read_game(game)
        except Refusal as refusal:
            if refusal.code == "newer_format":
                raise Refusal("link_newer") from None
            raise Refusal("link_game_refused", cause=cause(refusal)) from None
        yield table


def _tidied(text: str) -> str:
    for _ in range(2):  # A mail's link checker encodes an address that may have been encoded already.
        text = unquote(_ADDED_ON_THE_WAY.sub("", text))
    return _ADDED_ON_THE_WAY.sub("", text)


def _unpacked(rest: str, room: int) -> bytes:
    """Deflate marks its own end, so words that run on after the link do no harm."""
    if not (found := _AFTER_MARK.match(rest)):
        raise Refusal("link_broken")
    if int(found[1]) > VERSION:
        raise Refusal("link_newer")
    letters = found[2][:-1] if len(found[2]) % 4 == 1 else found[2]
    inflater = zlib.decompressobj(_BARE_DEFLATE)
    try:
        game = inflater.decompress(base64.urlsafe_b64decode(letters + "=" * (-len(letters) % 4)), room + 1)
    except zlib.error:
        raise Refusal("link_broken") from None
    if len(game) > room:
        raise Refusal("link_too_large", limit=MAX_FILE // MEGABYTE)
    if not inflater.eof or not inflater.unused_data.startswith(_checksum(game)):
        raise Refusal("link_broken")
    return game


def _checksum(game: bytes) -> bytes:
    return zlib.crc32(game).to_bytes(4, "big")

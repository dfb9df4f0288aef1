"""A game in a link: what it holds, what it survives, and what it refuses."""

import base64
import json
import os
import textwrap
import tracemalloc
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.game_file import read_game, write_game
from judgment_scorer.sheets.imports import read_games
from judgment_scorer.sheets.link import app_address, read_link, write_link
from judgment_scorer.sheets.text import MAX_FILE
from judgment_scorer.wording import explain
from tests.games import bid, play_out, random_game, refused, start
from tests.sheets.test_game_file import REAL_GAMES

BASE = "https://the-patel-family.github.io/judgment-scorer/"
GAME = play_out(start(("Asha", "Chloé", "श्रुति")), rounds=2)
LINK = write_link(GAME, BASE)
TABLE = read_game(write_game(GAME))
FIRST_VERSION = (
    "https://example.org/#/g/1/PY9NbgMhDIXv4jWLTKJusmuvEY0QAaegGSAyjKJ2NHfvM5G6sp__3uedHlWy63SdDD1X98PS6H"
    "qjzxYdGfriQrMh2VZGeafmq6TyrWl2gTXeXUOcTlhnsfcUIA5DObXGyPcDIrBfbEu_GPw4G4q1LvYhNQ9XrIRxk1KxfZMC3y5bfq"
    "KiElcMtVfqPtqYQIomqwGYei0KdgNjZ5ftPx-5EIZC-90bY2BpPnLAP5AXfa1uJWhvJ-9Es4vyupUFV_T_QagTZ3NSH0l-ectpPu"
    "bjD0Dhg9oA"
)
FUZZ = settings(max_examples=int(os.environ.get("LINK_FUZZ", 200)), deadline=None, database=None)


def holding(game):
    """Made by the description in docs/links.md."""
    packed = zlib.compress(game, wbits=-15) + zlib.crc32(game).to_bytes(4, "big") + b"\0"
    return f"{BASE}#/g/1/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def test_a_link_holds_all_that_the_game_file_does():
    for game in map(random_game, range(30)):
        assert read_link(write_link(game, BASE)) == read_game(write_game(game))


def test_a_link_of_the_first_version_still_opens():
    assert sheet_of(read_link(FIRST_VERSION)).totals == (12, 0)


@pytest.mark.skipif(not REAL_GAMES.is_dir(), reason="the real games are not beside this checkout")
def test_a_family_evening_takes_at_most_1000_characters():
    table = read_game((REAL_GAMES / "family-1.json").read_bytes())
    table = table.but(id="20260306-1347e85-55f2b1574a6a", group="Fridays")
    link = write_link(Replay.of(Game(setup=table)), BASE)
    assert len(link) <= 1000
    back = read_link(link)
    assert (back.id, back.group, sheet_of(back).totals) == (table.id, "Fridays", sheet_of(table).totals)


def test_secret_bids_leave_no_trace():
    one, other = (bid(start(bidding="together"), *bids, secret=True) for bids in ((1, 0), (3, 2)))
    assert write_link(one, BASE) == write_link(other, BASE)


@pytest.mark.parametrize(
    "message",
    [
        f"[25/12/2026, 17:33] Asha: Ben 32, Dev 21, see {LINK} and carry on\nthanks",
        f"  {LINK}.\r\n",
        f"(<{LINK}>)",
        "\r\n> ".join(textwrap.wrap(LINK, 18)),
        "\u200b".join(LINK),
        quote(LINK, safe=""),
        f"https://example.org/check?url={quote(quote(LINK, safe=''))}&data=1",
        f"{LINK}?utm_source=chat",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_what_chats_do_to_a_link_does_no_harm(message, encoding):
    message = message if encoding == "utf-8" else message.replace("\u200b", "")
    assert [game.table for game in read_games(message.encode(encoding), "")] == [TABLE]


def test_each_link_of_a_message_is_read():
    other = write_link(start(), BASE)
    assert [game.table for game in read_games(f"{LINK}\n{other}".encode(), "")] == [TABLE, read_link(other)]


def test_a_file_that_mentions_a_link_is_read_as_itself():
    cells = f"Cards,Dev bid,Dev tricks,Ben bid,Ben tricks,Notes\n3,1,1,1,2,{LINK}\n"
    noted = json.dumps({"players": ["Dev", "Ben"], "schedule": [1], "rounds": [], "note": LINK})
    for text in (cells, cells.replace(",", "\t"), cells.replace(",", ", "), noted):
        assert [game.table.name(0) for game in read_games(text.encode(), "")] == ["Dev"]


def test_a_link_cut_anywhere_is_refused():
    for end in range(len(BASE), len(LINK) - 2):  # The last letters hold only padding.
        assert refused(read_link, LINK[:end]) == refused(read_link, f"{LINK[:end]} …") == "link_broken"


def test_a_mistyped_letter_never_gives_another_game():
    for at in range(len(BASE) + 6, len(LINK)):
        try:
            assert read_link(LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :]) == TABLE
        except Refusal as refusal:
            assert refusal.code == "link_broken"


def test_newer_links_and_impossible_games_say_so():
    assert refused(read_link, f"{BASE}#/g/3/any.thing") == "link_newer"
    assert refused(read_link, holding(b'{"format": 99}')) == "link_newer"
    crowd = json.dumps({"players": list("ABCDEFGHIJKLM"), "rounds": []}).encode()
    assert refused(read_link, holding(crowd)) == "link_game_refused"


def test_unpacking_stops_at_the_game_files_limit():
    bomb = holding(b" " * (10 * MAX_FILE))
    tracemalloc.start()
    try:
        assert refused(read_link, bomb) == "link_too_large"
        assert tracemalloc.get_traced_memory()[1] < 3 * MAX_FILE
    finally:
        tracemalloc.stop()
    large = holding(write_game(GAME) + b" " * (MAX_FILE // 2))
    assert refused(read_games, f"{large} {large}".encode(), "") == "link_too_large"


@pytest.mark.parametrize(
    "typed",
    [
        " example.org/app ",
        "https://me:KEY@example.org/app/",
        "https://example.org/app?key=KEY",
        "HTTPS://example.org/app/#/join/KEY",
    ],
)
def test_an_address_keeps_only_its_host_and_path(typed):
    assert app_address(typed) == "https://example.org/app/"


@pytest.mark.parametrize("typed", ["http://192.168.1.20:8642/join/KEY", "example.org/%6Aoin/KEY/games/1"])
def test_an_invitation_is_no_address(typed):
    assert refused(write_link, GAME, typed) == "address_is_invitation"


@pytest.mark.parametrize(
    "typed",
    ["", "scorer", "a b.org", "javascript:alert(1)", "file:///x", "https://[", "https://me:KEY/x@a.org"],
)
def test_what_is_no_web_address_is_refused(typed):
    assert refused(app_address, typed) == "not_an_app_address"


def read_or_refused(text):
    try:
        table = read_link(text)
    except Refusal as refusal:
        assert explain(refusal).endswith((".", "?"))
        return None
    game = Replay.of(Game(setup=table))
    assert sheet_of(read_link(write_link(game, BASE))).totals == game.sheet.totals
    return table


def splices(pieces):
    return st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 6), pieces), min_size=1, max_size=4)


def spliced(whole, changes):
    for at, length, piece in changes:
        at %= len(whole) + 1
        whole = whole[:at] + piece + whole[at + length :]
    return whole


@seed(1)
@FUZZ
@given(
    splices(st.text(max_size=5) | st.sampled_from(["%", "%2", "#/g/", "/", "=", "\n", "A", "9", "\ud800"]))
)
def test_fuzzed_text_gives_the_same_game_or_a_sentence(changes):
    assert read_or_refused(spliced(LINK, changes)) in (None, TABLE)


@seed(2)
@FUZZ
@given(st.integers(0, 29), splices(st.binary(max_size=4) | st.sampled_from([b"-1", b"[", b'"', b"1e999"])))
def test_fuzzed_bytes_inside_give_a_game_or_a_sentence(number, changes):
    read_or_refused(holding(spliced(write_game(random_game(number)), changes)))


def slots(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from slots(item)


VALUES = st.recursive(
    st.sampled_from([None, True, "Asha", "hearts", "\ud800", 1.5])
    | st.integers(-2, 30)
    | st.integers()
    | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@seed(3)
@FUZZ
@given(st.integers(0, 29), st.integers(0, 9999), VALUES)
def test_fuzzed_values_inside_give_a_game_or_a_sentence(number, at, value):
    game = json.loads(write_game(random_game(number)))
    every = list(slots(game))
    holder, key = every[at % len(every)]
    holder[key] = value
    read_or_refused(holding(json.dumps(game).encode()))

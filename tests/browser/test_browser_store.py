"""The store and the libraries of the installable app, run by its own Python in Chromium."""

from pathlib import Path

import pytest

from judgment_scorer.wording.language import languages
from tests.storage import contract

START = """async ([url, contract]) => {
    const { startPython } = await import(`${url}web/python.js`);
    window.python = await startPython(() => {});
    python.runPython(contract);
    python.runPython("from judgment_scorer.hosts.browser.indexed_db import BrowserStore");
}"""

RUN = """(code) => Promise.race([
    python.runPythonAsync(code),
    new Promise((_, fail) => setTimeout(fail, 60000, `Never finished: ${code}`)),
])"""

FILL = """
import errno, os
from judgment_scorer.wording import explain

store = BrowserStore("full")
game = await Library(store).start(_table())
await game.apply(Bid(round=1, player=0, bid=2))
await store.write("settings.json", b"kept")
try:
    await store.write("settings.json", os.urandom(3_000_000))
except OSError as error:
    outcome = errno.errorcode[error.errno]
f"{outcome} {await store.read('settings.json')}"
"""

TAP_WHEN_FULL = """
size = 1 << 20
while size:
    try:
        await store.write(f"ballast/{os.urandom(4).hex()}", os.urandom(size))
    except OSError:
        size //= 2
try:
    await game.apply(Bid(round=1, player=1, bid=0))
except Refusal as refusal:
    said = explain(refusal)
said
"""

WORDS = """
import datetime
import chardet
from babel.dates import format_date
from babel.lists import format_list
from judgment_scorer.wording.language import _, languages, speaking, spoken

said = []
for code in languages():
    with speaking(code):
        locale = spoken().locale
        said += [code, _("{total:,}", total=1234567), format_list(["A", "B", "C"], locale=locale)]
        said += [format_date(datetime.date(2026, 3, 6), "long", locale), locale.ordinal_form(2)]
said += [chardet.detect("Jiří, Zdeněk a Růžena".encode("cp1250"))["encoding"]]
said = repr(said)
"""


@pytest.fixture
def python_tab(phone, static_host):
    """Opens a tab with Python in it, and gives a function that runs code there."""

    def open_tab():
        page = phone.open(f"{static_host.url}manifest.json", wait=False).page
        page.evaluate(START, [static_host.url, Path(contract.__file__).read_text(encoding="utf-8")])
        return lambda code: page.evaluate(RUN, code)

    return open_tab


def test_it_keeps_the_contract_of_every_store(python_tab):
    run = python_tab()
    for check in contract.CHECKS:
        assert run(f"await {check.__name__}(BrowserStore({check.__name__!r})); __debug__") is True


def test_two_tabs_never_overwrite_each_other(python_tab):
    tabs = [python_tab(), python_tab()]
    append = """
async def append(mark):
    store = BrowserStore("shared")
    while await store.read("go") is None:
        await asyncio.sleep(0.01)
    for _ in range(40):
        async with store.lock("games/a.json"):
            await store.write("games/a.json", (await store.read("games/a.json") or b"") + mark)
task = asyncio.ensure_future(append(MARK))
"""
    for run, mark in zip(tabs, ("b'a'", "b'b'"), strict=True):
        run(append.replace("MARK", mark))
    tabs[0]("await BrowserStore('shared').write('go', b'1')")
    for run in tabs:
        run("await task")
    written = tabs[0]("(await BrowserStore('shared').read('games/a.json')).decode()")
    assert (written.count("a"), written.count("b")) == (40, 40)


def test_a_full_store_says_so_and_loses_nothing(python_tab, phone, static_host):
    run = python_tab()
    devtools = phone.context.new_cdp_session(phone.apps[0].page)
    origin = static_host.url.removesuffix("/scorer/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
    assert run(FILL) == "ENOSPC b'kept'"
    assert "no room left" in run(TAP_WHEN_FULL)
    bids = "str((await Library(store).open(game.id)).sheet.turn.row.bids)"
    assert run(bids) == run("str(game.sheet.turn.row.bids)") == "(2, None, None)"


def test_it_words_every_language_and_guesses_an_encoding_as_the_laptop_does(python_tab):
    on_laptop = {}
    exec(WORDS, on_laptop)
    run = python_tab()
    for code in languages()[1:]:
        run(f"import judgment_page; await judgment_page.fetchLanguage({code!r})")
    assert run(f"{WORDS}said") == on_laptop["said"]
    assert all(repr(code) in on_laptop["said"] for code in languages())

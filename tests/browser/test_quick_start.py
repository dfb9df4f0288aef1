"""The phone app's start from a snapshot of Python's memory, and the worker that makes its PDFs."""

import datetime
import gzip
import json
import shutil
import zoneinfo

from scripts.web.site import write_service_worker

FROM_SNAPSHOT = "Python started from its snapshot"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"

START = """async (url) => {
    self.name = JSON.stringify({ storedOffline: true });
    const { startPython } = await import(`${url}web/python.js`);
    window.python = await startPython(() => {});
}"""

# Twenty new games of five, each with "First dealer: Pick at random".
FACTS = """
import datetime, json, sys, time

restored = "judgment_scorer.ui.play.game_screen" in sys.modules

from judgment_scorer.hosts.browser.indexed_db import BrowserStore
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.setup.game_draft import AT_RANDOM, GameDraft, Seat

library = Library(BrowserStore("facts"))
rules = (await library.settings.get()).offered_rules()[0]
draft = GameDraft(rules, lambda: None, list(map(Seat, "ABCDE")), dealer=AT_RANDOM)
tables = [draft.table() for _ in range(20)]
now = datetime.datetime.now().astimezone()
json.dumps({
    "restored": restored,
    "dealers": [table.rounds[0].dealer for table in tables],
    "id": (await library.start(tables[0])).id,
    "now": now.isoformat(),
    "zone": [now.tzname(), time.tzname[0], time.timezone],
})
"""


def facts_of_a_start(phone, url, now, user_agent=None):
    page = phone.open(f"{url}manifest.json", wait=False).page
    devtools = phone.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": now.tzinfo.key})
    if user_agent:
        devtools.send("Emulation.setUserAgentOverride", {"userAgent": user_agent})
    page.evaluate("(now) => void (Date.now = () => now)", now.timestamp() * 1000)
    page.evaluate(START, url)
    facts = json.loads(page.evaluate("(code) => python.runPythonAsync(code)", FACTS))
    page.close()
    return facts


def said_by_a_start(phone, url):
    """What the console is told on the way to a screen that takes taps."""
    said = []
    phone.switch_on()
    phone.context.on("console", lambda message: said.append(message.text))
    app = phone.open(url)
    app.tap("New game")
    app.wait_for("Who is playing?")
    return said


def test_two_starts_from_one_snapshot_share_no_chance_and_no_clock(phone, static_host):
    phone.install(static_host.url).page.close()
    assert static_host.asked.index("/scorer/snapshot.bin") > static_host.asked.index("/scorer/sw.js")
    static_host.stop()

    in_india = datetime.datetime(2031, 3, 7, 1, 15, tzinfo=zoneinfo.ZoneInfo("Asia/Kolkata"))
    in_hawaii = datetime.datetime(2032, 8, 9, 23, 40, tzinfo=zoneinfo.ZoneInfo("Pacific/Honolulu"))
    first = facts_of_a_start(phone, static_host.url, in_india)
    second = facts_of_a_start(phone, static_host.url, in_hawaii, IPHONE)  # Pyodide takes another path there.

    assert first["restored"] and second["restored"]
    assert first["dealers"] != second["dealers"]
    assert first["id"].rpartition("-")[2] != second["id"].rpartition("-")[2]
    assert (first["now"], second["now"]) == (in_india.isoformat(), in_hawaii.isoformat())
    assert first["zone"] == ["UTC+0530", "UTC+0530", -19800]
    assert second["zone"] == ["UTC-1000", "UTC-1000", 36000]


def test_the_second_launch_is_from_the_snapshot(phone, static_host):
    phone.install(static_host.url)
    static_host.stop()
    phone.close()
    assert FROM_SNAPSHOT in said_by_a_start(phone, static_host.url)


def test_python_that_is_cut_off_is_fetched_again(phone, static_host, built_app, tmp_path):
    site = shutil.copytree(built_app, tmp_path / "cut off")
    python = site / "pyodide" / "pyodide.asm.wasm"
    python.write_bytes(python.read_bytes()[:3_000_000])
    static_host.publish(site)
    app = phone.open(static_host.url, wait=False)
    with app.page.expect_navigation(timeout=60_000):
        app.page.wait_for_event("console", lambda said: "wasm" in said.text.lower(), timeout=60_000)
        static_host.publish(built_app)
    app.wait_until_drawn().tap("New game")
    app.wait_for("Who is playing?")


def test_a_damaged_snapshot_gives_an_ordinary_start(phone, static_host, built_app, tmp_path):
    site = shutil.copytree(built_app, tmp_path / "damaged")
    snapshot = bytearray(gzip.decompress((site / "snapshot.bin").read_bytes()))
    snapshot[len(snapshot) // 2] ^= 1
    (site / "snapshot.bin").write_bytes(gzip.compress(snapshot, 1))
    write_service_worker(site)
    static_host.publish(site)
    phone.install(static_host.url)
    static_host.stop()
    phone.close()

    said = said_by_a_start(phone, static_host.url)
    assert FROM_SNAPSHOT not in said
    assert any("The snapshot is damaged" in line for line in said)

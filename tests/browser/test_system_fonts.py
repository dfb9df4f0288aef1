"""What the browser tests measure does not depend on the fonts that are installed."""

import os
import shutil
import sys

import pytest

from judgment_scorer.resources import ASSETS
from tests.browser.chromium import devices, launch_options
from tests.games import play, start
from tests.saving import save

# The box of each element, and how far its invisible text reaches.
BOXES = """() => [...document.querySelectorAll("flt-semantics-host *")].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [node.textContent, x, y, width, height, node.scrollWidth, node.scrollHeight];
})"""


def only_font(name, folder):
    """The fontconfig file of a computer that has no other."""
    folder.mkdir()
    shutil.copy(ASSETS / "fonts" / f"{name}.ttf", folder)
    settings = folder / "fonts.conf"
    settings.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>")
    return str(settings)


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux does fontconfig choose the fonts")
def test_every_box_is_the_same_under_two_system_fonts(chromium, serve, tmp_path, monkeypatch):
    game = play(start(["Bartholomew Montgomery Featherstonehaugh", "Ben", "Dev"]), [1, 0, 0], [1, 0, 4])
    url = f"{serve().url}/games/{save(tmp_path / 'data', game)}"
    boxes, widths = [], []
    for font in ("Fraunces-SemiBold", "NotoSans-Regular"):
        monkeypatch.setenv("FONTCONFIG_FILE", only_font(font, tmp_path / font))
        with (
            chromium.launch(**launch_options(lean=True), env=os.environ) as browser,
            devices(browser) as opened,
        ):
            app = opened.open(url)
            app.button("Bid 0").wait_for()
            app.settle()
            boxes.append(app.page.evaluate(BOXES))
            widths.append(
                app.page.evaluate("new OffscreenCanvas(1, 1).getContext('2d').measureText('Ben').width")
            )
    assert widths[0] != widths[1]
    assert len(boxes[0]) > 10 and boxes[0] == boxes[1]

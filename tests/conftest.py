"""The markers, `--all`, and keeping Chromium on one worker."""

from pathlib import Path

import pytest

MARKERS = {
    "browser": "drives the app in Chromium; given to every test under tests/browser",
    "slow": "a long evening, an install or the like; runs with --all, or when named as FILE::TEST",
    "everyday": "a browser test that runs without --all; every other browser test is slow",
}
_BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.hookimpl(tryfirst=True)  # Before `-m` and xdist read the markers.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _BROWSER_TESTS in item.path.parents:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.xdist_group("browser"))
            if not item.get_closest_marker("everyday"):
                item.add_marker(pytest.mark.slow)
    if not config.getoption("--all"):
        named = {argument.partition("::")[2].partition("[")[0] for argument in config.args}
        slow = [item for item in items if item.get_closest_marker("slow") and item.originalname not in named]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]

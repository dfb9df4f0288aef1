"""Files as people saved them. They lie beside the checkout, and tests skip without them."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "inputs"


def shared_input(name):
    if not FOLDER.is_dir():
        pytest.skip("the shared inputs are not beside this checkout")
    return FOLDER / name

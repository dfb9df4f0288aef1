"""A mistyped field name is an error, when the code runs and when it is type-checked."""

import subprocess
import sys

import pytest

from judgment_scorer.game.rules import HouseRules
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.rules.rules_draft import RulesDraft


def test_an_unknown_name_is_refused():
    assert HouseRules().but(lowest_wins=True).lowest_wins
    with pytest.raises(TypeError, match=r"HouseRules has no field lowest_win$"):
        HouseRules().but(lowest_win=True)
    with pytest.raises(AttributeError, match=r"no attribute choice$"):
        RulesDraft(ready_made()[0], lambda: None).set(choice=None)


@pytest.mark.slow
def test_mypy_sees_it_too(pytestconfig, tmp_path):
    code = "from judgment_scorer.game.rules import HouseRules; HouseRules().but(lowest_wins=1, lowest_win=1)"
    (tmp_path / "misspelt.py").write_text(code)
    command = [sys.executable, "-m", "mypy", tmp_path / "misspelt.py"]
    found = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert found.stdout.count("error:") == 1 and 'has no attribute "lowest_win"' in found.stdout

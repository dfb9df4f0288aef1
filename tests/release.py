"""The last release, taken from this checkout's git history, to update from and to measure against."""

import json
import os
import subprocess
import sys
from pathlib import Path

COMMIT = "bc4f5d8"
_GIT = ("git", "-C", Path(__file__).parents[1])


def is_in_history():
    return subprocess.run([*_GIT, "cat-file", "-e", COMMIT], capture_output=True, check=False).returncode == 0


def unpack(folder):
    folder.mkdir()
    archive = subprocess.run([*_GIT, "archive", COMMIT], capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def python(folder, *arguments, **environment):
    """Run Python on the code in that folder, and give what it printed."""
    env = os.environ | {"PYTHONPATH": str(folder), **environment}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=env, check=True, stdout=subprocess.PIPE
    ).stdout


def ask(folder, module, expression):
    """The value of an expression in one of its modules."""
    code = f"import json, {module} as m; print(json.dumps(eval({expression!r}, vars(m))))"
    return json.loads(python(folder, "-c", code))

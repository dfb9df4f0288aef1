"""What the gallery draws: the scenes of each `_scenes.py` file here. `staging.Scene` says what one holds."""

from importlib import import_module
from pathlib import Path

_FILES = sorted(path.stem for path in Path(__file__).parent.glob("*_scenes.py") if path.stem != "test_scenes")
SCENES = [scene for name in _FILES for scene in import_module(f"{__package__}.{name}").SCENES]

"""Files that a command writes."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.exports import Exported, glyph_warnings
from judgment_scorer.wording.language import speaking


def write_export(path: Path, language: str, make: Callable[[], Exported]) -> tuple[str, ...]:
    """Writes the file and returns its warnings, which are in English like all of a command's output."""
    with speaking(language):
        exported = make()
    write_file(path, exported.data)
    return glyph_warnings(exported.undrawn)


def write_file(path: Path, data: bytes) -> None:
    """Writes atomically, so that a full disk never destroys an earlier file. A symbolic link is followed."""
    try:
        mode = None
        with suppress(FileNotFoundError):
            mode = path.stat().st_mode
        if mode is None or stat.S_ISREG(mode):
            _replace(Path(os.path.realpath(path)), data, mode)
        else:  # A pipe or a device is written to, and never replaced.
            path.write_bytes(data)
    except OSError as error:
        raise Refusal("cannot_write", path=path, reason=error.strerror or error) from None


def _replace(target: Path, data: bytes, mode: int | None) -> None:
    draft = target.parent / f".judgment-scorer-{os.getpid()}.draft"
    try:
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(OSError):  # Not every file system has permissions.
                    draft.chmod(stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()

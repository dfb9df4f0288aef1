"""Files that a command writes."""

import os
from contextlib import suppress
from pathlib import Path

from judgment_scorer.game.refusals import Refusal


def write_file(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk never costs an earlier file of that name."""
    draft = path.parent / f".judgment-scorer-{os.getpid()}.draft"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Refusal("cannot_write", path=path, reason=error.strerror or error) from None
    finally:
        with suppress(OSError):
            draft.unlink()

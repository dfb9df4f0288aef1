"""The ``judgment-scorer`` process, which ``python -m judgment_scorer`` starts too."""

import gc
import os


def run() -> int:
    """These settings belong to a whole process, so ``cli.main`` leaves them alone."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every installed package.
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    from judgment_scorer.cli import main

    status = main()
    gc.freeze()  # Otherwise Python searches them all for garbage before it exits.
    return status


if __name__ == "__main__":
    raise SystemExit(run())

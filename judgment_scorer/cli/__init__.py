"""The ``judgment-scorer`` command."""

from collections.abc import Sequence
from importlib import import_module

from judgment_scorer.cli.terminal import flush, prepare_streams, warn
from judgment_scorer.game.refusals import Refusal

__all__ = ["main"]

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    prepare_streams()
    try:
        # Here, so that Ctrl-C is quiet while the rules load.
        from judgment_scorer.cli.arguments import parse

        try:
            options = parse(arguments)
            # Only the command's own module is imported: the server and the storage are slow to load.
            module, function = options.run
            getattr(import_module(f"{__name__}.{module}"), function)(options)
        finally:
            flush()
    except Refusal as refusal:
        from judgment_scorer.wording import explain

        warn(explain(refusal))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        pass  # The program that reads our output has closed the pipe, which is no error.
    return 0

"""Writing to a terminal of any width and encoding, or to a pipe."""

import errno
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.text import printable

_PLAIN = {
    **{"♠": "S", "♥": "H", "♦": "D", "♣": "C", "⚡": "!", "★": "*", "✓": "+", "✗": "x"},
    **{"“": '"', "”": '"', "…": "~", "−": "-", "±": "+/-", "×": "x", "»": ">", "·": "-", "─": "-"},
}
_RULES_ONLY = "    \n    \n ── \n    \n ── \n ── \n    \n    \n"
_ANY_WIDTH = 100_000


def prepare_streams() -> None:
    """Windows would write to a pipe or a file in a code page that loses most of the world's names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_utf8 = not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            stream.reconfigure(encoding="utf-8" if is_utf8 else None, errors="replace")


def _fitted(text: str, encoding: str | None) -> str:
    """Replaces the symbols that the stream's encoding lacks with ASCII ones."""
    missing = {
        ord(sign): plain for sign, plain in _PLAIN.items() if not sign.encode(encoding or "utf-8", "ignore")
    }
    return text.translate(missing)


def _discard_stream(stream: TextIO) -> None:
    """Points a broken stream at the null device, or Python would report it again as it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def _output() -> Iterator[TextIO]:
    if not sys.stdout:
        raise Refusal("no_output", reason=os.strerror(errno.EBADF))
    try:
        yield sys.stdout
    except OSError as error:
        _discard_stream(sys.stdout)
        if error.errno in (
            errno.EPIPE,
            errno.EINVAL,
        ):  # The second is how Windows says that a pipe has closed.
            raise BrokenPipeError from None
        raise Refusal("no_output", reason=error.strerror or error) from None


def say(text: str = "") -> None:
    with _output() as out:
        print(_fitted(text, out.encoding), file=out)


def flush() -> None:
    if sys.stdout:
        with _output() as out:
            out.flush()


def warn(sentence: str) -> None:
    """Prints to standard error, and carries on if that fails."""
    if sys.stderr:
        try:
            print(_fitted(printable(sentence), sys.stderr.encoding), file=sys.stderr, flush=True)
        except OSError:
            _discard_stream(sys.stderr)


def say_json(value: object) -> None:
    with _output() as out:
        print(json.dumps(value, ensure_ascii=(out.encoding or "").lower() != "utf-8"), file=out)


def say_table(header: Sequence[str], *sections: Iterable[Sequence[str]], left: Sequence[int] = ()) -> None:
    """Columns of plain text, on the right unless listed in ``left``. No figure is ever cut to fit."""
    from rich.box import Box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def column(cells: Iterable[str]) -> Text:
        return Text(_fitted("\n".join(cells), sys.stdout.encoding if sys.stdout else None))

    table = Table(box=Box(_RULES_ONLY), show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, heading in enumerate(header):
        table.add_column(column([heading]), justify="left" if index in left else "right", no_wrap=True)
    for rows in filter(None, map(list, sections)):
        # One tall row, which Rich lays out several times faster than thousands of short ones.
        table.add_row(*map(column, zip(*rows, strict=True)), end_section=True)
    drawn = io.StringIO()
    Console(file=drawn, width=_ANY_WIDTH, height=1, color_system=None, legacy_windows=False).print(table)
    say("\n".join(line.rstrip() for line in drawn.getvalue().splitlines()))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on standard error while the work lasts, where that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

"""Writing to a terminal of any width and encoding, or to a pipe."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from judgment_scorer.sheets.text import printable

_PLAIN = {
    **{"♠": "S", "♥": "H", "♦": "D", "♣": "C", "⚡": "!", "★": "*", "✓": "+", "✗": "x"},
    **{"“": '"', "”": '"', "…": "~", "−": "-", "±": "+/-", "×": "x", "·": "-", "─": "-"},
}


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _fitted(text: str, encoding: str | None) -> str:
    """Plain stand-ins for the signs that the stream's encoding lacks."""
    missing = {
        ord(sign): plain for sign, plain in _PLAIN.items() if not sign.encode(encoding or "utf-8", "ignore")
    }
    return text.translate(missing)


def say(text: str = "") -> None:
    print(_fitted(text, sys.stdout.encoding))


def warn(sentence: str) -> None:
    print(_fitted(printable(sentence), sys.stderr.encoding), file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def say_table(header: Sequence[str], *sections: Iterable[Sequence[str]], left: Sequence[int] = ()) -> None:
    """Columns of plain text, on the right unless listed in ``left``. No figure is ever cut to fit."""
    from rich.cells import cell_len

    blocks = [
        [[_fitted(cell, sys.stdout.encoding) for cell in row] for row in rows]
        for rows in ([header], *sections)
    ]
    rows = [row for block in blocks for row in block]
    widths = [max(cell_len(row[column]) for row in rows) for column in range(len(header))]
    for index, block in enumerate(filter(None, blocks)):
        if index:
            say("─" * (sum(widths) + 2 * (len(widths) - 1)))
        for row in block:
            pads = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
            cells = (cell + pads[i] if i in left else pads[i] + cell for i, cell in enumerate(row))
            say("  ".join(cells).rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on standard error while the work lasts, where that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

"""Run the benchmarks, and print one table. Exits 1 if a target is missed.

A benchmark is a file in this folder with a function ``figures()`` that yields ``_measure.Figure``.
"""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

from benchmarks._measure import Figure
from judgment_scorer.cli.terminal import say, say_table

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))


def _amount(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def _row(figure: Figure) -> list[str]:
    measured = [figure.name, _amount(figure.value, figure.unit)]
    if figure.at_most is None:
        return [*measured, "", ""]
    return [*measured, _amount(figure.at_most, figure.unit), "MISSED" if figure.missed else "met"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, of {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {unknown.pop()}; choose from {', '.join(NAMES)}")
    sections = []
    for name in names:
        print(f"Measuring {name}...", file=sys.stderr)
        sections.append(list(import_module(f"benchmarks.{name}").figures()))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    say(f"Python {platform.python_version()}, {machine}")
    rows = [list(map(_row, figures)) for figures in sections]
    say_table(["What", "Figure", "Target", "Verdict"], *rows, left=(0, 3))
    return any(figure.missed for figures in sections for figure in figures)


if __name__ == "__main__":
    sys.exit(main())

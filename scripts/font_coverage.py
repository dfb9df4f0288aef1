"""Writes assets/font-coverage.json: the ranges of characters that the bundled fonts draw.

Run it after changing a font: python -m scripts.font_coverage
"""

import json
from itertools import groupby

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from judgment_scorer.sheets.exports.glyphs import COVERAGE, FONTS


def coverage() -> str:
    points: set[int] = set()
    for path in FONTS.glob("*.ttf"):
        with TTFont(path) as font:
            points.update(font.getBestCmap())
    runs = groupby(enumerate(sorted(points)), lambda pair: pair[1] - pair[0])
    spans = [[point for _, point in run] for _, run in runs]
    return json.dumps([[span[0], span[-1]] for span in spans]) + "\n"


if __name__ == "__main__":
    COVERAGE.write_text(coverage(), encoding="ascii", newline="\n")

"""Remake the symbol font and the icon images from the drawings in assets/.

Needs the `artwork` extra: pip install -e ".[artwork]"
"""

import xml.etree.ElementTree as ElementTree
from pathlib import Path

import resvg_py
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath

ASSETS = Path(__file__).resolve().parent.parent / "assets"

SYMBOLS = {
    "spades": 0x2660,
    "hearts": 0x2665,
    "diamonds": 0x2666,
    "clubs": 0x2663,
    "bolt": 0x26A1,
    "tick": 0x2713,
    "cross": 0x2717,
    "star": 0x2605,
    "pencil": 0x270E,
    "arrow": 0x2192,
}
# Each drawing is 100 units square. It is centred on Figtree's capitals, and the line metrics are Figtree's,
# so that a symbol never changes the height of a line.
EM, ADVANCE, SIZE, CAP_HEIGHT, ASCENT, DESCENT = 1000, 860, 760, 700, 950, 250
FIXED_DATE = 3_850_000_000  # The same drawings always give the same file.


def make_font() -> None:
    place = (SIZE / 100, 0, 0, -SIZE / 100, (ADVANCE - SIZE) / 2, (CAP_HEIGHT + SIZE) / 2)
    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "selector")}
    for name in SYMBOLS:
        pen = TTGlyphPen(None)
        SVGPath(ASSETS / "suits" / f"{name}.svg", transform=place).draw(Cu2QuPen(pen, max_err=0.5))
        glyphs[name] = pen.glyph()

    builder = FontBuilder(EM)
    builder.updateHead(created=FIXED_DATE, modified=FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: name for name, code in SYMBOLS.items()} | {0xFE0F: "selector"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (0 if name == "selector" else ADVANCE, glyph.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(
        {
            "familyName": "Judgment Symbols",
            "styleName": "Regular",
            "fullName": "Judgment Symbols",
            "psName": "JudgmentSymbols-Regular",
            "uniqueFontIdentifier": "JudgmentSymbols-Regular",
            "version": "Version 1.0",
            "copyright": "The Judgment Scorer authors. MIT licence.",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=500,
        fsType=0,
    )
    builder.setupPost()
    builder.save(ASSETS / "fonts" / "JudgmentSymbols.ttf")


def make_icon(name: str, size: int, *, ground: str = "rounded", scale: float = 1) -> None:
    """Draw the icon on a rounded ground, a square one for the system to crop, or none."""
    icon = ElementTree.parse(ASSETS / "icon.svg").getroot()
    parts = {part.get("id"): part for part in icon}
    parts["mark"].set("transform", f"translate(256 256) scale({scale}) translate(-256 -256)")
    if ground == "square":
        parts["ground"].set("rx", "0")
    elif ground == "none":
        icon.remove(parts["ground"])
    drawing = ElementTree.tostring(icon, encoding="unicode")
    (ASSETS / name).write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=size, height=size)))


if __name__ == "__main__":
    make_font()
    make_icon("favicon.png", 64, scale=1.1)
    make_icon("icon.png", 1024, ground="square", scale=0.9)
    make_icon("splash.png", 768, ground="none")
    make_icon("icons/loading-animation.png", 320, ground="none")
    make_icon("icons/apple-touch-icon-192.png", 192, ground="square")
    for pixels in (192, 512):
        make_icon(f"icons/icon-{pixels}.png", pixels)
        make_icon(f"icons/icon-maskable-{pixels}.png", pixels, ground="square", scale=0.84)

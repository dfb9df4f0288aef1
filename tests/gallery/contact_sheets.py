"""Lays labelled pictures out in rows, on as many sheets as they need."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from judgment_scorer.resources import ASSETS

SIDE = 2000
_GAP, _LABEL = 12, 24
_FONT = ImageFont.truetype(ASSETS / "fonts" / "Figtree-Bold.ttf", 15)


@dataclass(frozen=True)
class Picture:
    scene: str
    label: str
    size: tuple[int, int]
    path: Path
    failed: bool

    @property
    def kind(self):
        return "phones" if min(self.size) < 600 else "tablets"

    @property
    def shown_size(self):
        """Tablets are shrunk to stand five in a row, or lie three."""
        scale = 1 if self.kind == "phones" else 0.465 if self.size[0] < self.size[1] else 0.55
        return tuple(round(side * scale) for side in self.size)


def write_sheets(pictures, out):
    """Phones and tablets apart. Scenes share a sheet where they fit whole. Gives the files."""
    for kind in ("phones", "tablets"):
        for sheet in _sheets([picture for picture in pictures if picture.kind == kind]):
            first, last = sheet[0].scene, sheet[-1].scene
            path = out / (f"{first}.{kind}.png" if first == last else f"{first}..{last}.{kind}.png")
            _draw(sheet).save(path, compress_level=3)
            yield path


def _sheets(pictures):
    sheet = []
    for _, scene in groupby(pictures, lambda picture: picture.scene):
        scene = list(scene)
        if sheet and _arrange(sheet + scene)[1][1] > SIDE:
            yield sheet
            sheet = []
        sheet += scene
    if sheet:
        yield sheet


def _arrange(pictures):
    """Each picture with its corner, and the size of the whole. A row holds pictures of one size."""
    placed, right, bottom, y = [], 0, _GAP, 0
    for _, alike in groupby(sorted(pictures, key=lambda picture: picture.size), lambda picture: picture.size):
        x = SIDE
        for picture in alike:
            width, height = picture.shown_size
            if x + width + _GAP > SIDE:
                x, y = _GAP, bottom
            placed.append((picture, x, y))
            x += width + _GAP
            right, bottom = max(right, x), y + _LABEL + height + _GAP
    return placed, (right, bottom)


def _draw(pictures):
    placed, size = _arrange(pictures)
    sheet = Image.new("RGB", size, "#5B6068")
    pen = ImageDraw.Draw(sheet)
    for picture, x, y in placed:
        label = f"{'FAILED ' * picture.failed}{picture.scene} · {picture.label}"
        pen.text((x, y + 2), label, "#FFB020" if picture.failed else "white", _FONT)
        with Image.open(picture.path) as image:
            sheet.paste(image.resize(picture.shown_size, Image.Resampling.LANCZOS), (x, y + _LABEL))
    return sheet

"""An address as a code to scan."""

import io
from functools import lru_cache

import flet as ft

from judgment_scorer.ui.kit import theme
from judgment_scorer.wording.language import _

_LARGEST = 480
_SMALLEST_SQUARE = 2.5
"""In pixels, about 0.4 mm on a phone."""
_MARGIN = 4


def qr_code(address: str) -> ft.Control:
    return ft.Image(
        _picture(address), width=220, height=220, border_radius=14, semantics_label=_("The code to scan")
    )


def long_qr_code(address: str, room: float) -> ft.Control | None:
    """As large as there is room for. None where its squares would be too small to scan."""
    size, made = min(room, _LARGEST), _dense_picture(address)
    if made is None or size < made[1] * _SMALLEST_SQUARE:
        return None
    smooth = ft.FilterQuality.MEDIUM  # Or some squares come out a pixel wider than others.
    return ft.Image(
        made[0], width=size, height=size, filter_quality=smooth, semantics_label=_("The code to scan")
    )


@lru_cache(maxsize=2)
def _dense_picture(address: str) -> tuple[bytes, int] | None:
    """The code as an image, and its width in squares. A screen needs little error correction, and any mask
    will do.
    """
    import segno

    try:
        code = segno.make_qr(address, error="l", mask=2)
    except segno.DataOverflowError:
        return None
    picture = io.BytesIO()
    code.save(picture, kind="png", scale=8, border=_MARGIN)
    return picture.getvalue(), int(code.symbol_size(border=_MARGIN)[0])


@lru_cache(maxsize=8)
def _picture(address: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="png", scale=10, border=3, dark=theme.CARD_BLACK)
    return picture.getvalue()

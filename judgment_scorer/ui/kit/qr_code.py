"""An address as a code to scan."""

import io
from functools import lru_cache

import flet as ft

from judgment_scorer.ui.kit import theme
from judgment_scorer.wording.language import _


def qr_code(address: str) -> ft.Control:
    return ft.Image(
        _picture(address), width=220, height=220, border_radius=14, semantics_label=_("The code to scan")
    )


@lru_cache(maxsize=8)
def _picture(address: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="png", scale=10, border=3, dark=theme.CARD_BLACK)
    return picture.getvalue()

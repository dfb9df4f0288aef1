"""The colours and fonts of the screens.

Screens name colours by role. The client resolves a role in the light or the dark scheme, so changing theme
redraws nothing in Python.
"""

import flet as ft

from judgment_scorer import palette, text_widths

TEXT, BOLD, DISPLAY = text_widths.TEXT, text_widths.BOLD, text_widths.DISPLAY
SYMBOLS = "Judgment Symbols"
FONTS = {
    TEXT: "fonts/Figtree-Medium.ttf",
    BOLD: "fonts/Figtree-Bold.ttf",
    DISPLAY: "fonts/Fraunces-SemiBold.ttf",
    SYMBOLS: "fonts/JudgmentSymbols.ttf",
}
LATER_FONTS = {
    "Devanagari Bold": "fonts/NotoSans-Bold.ttf",
    "Gujarati Bold": "fonts/NotoSansGujarati-Bold.ttf",
}
"""Fonts that are loaded when first used. The client fetches these scripts' regular fonts by itself."""

GROUND, CARD, SUNK = "surface", "surfacecontainer", "surfacecontainerhighest"
INK, MUTED, LINE, EDGE = "onsurface", "onsurfacevariant", "outlinevariant", "outline"
ACTION, ON_ACTION = "primary", "onprimary"
BAND, ON_BAND, ON_BAND_MUTED = "primarycontainer", "onprimarycontainer", "inverseprimary"
GOLD, ON_GOLD, GOLD_WASH, GOLD_INK = "secondary", "onsecondary", "secondarycontainer", "onsecondarycontainer"
MADE, MADE_WASH = "tertiary", "tertiarycontainer"
MISSED, MISSED_WASH = "error", "errorcontainer"

CARD_FACE, CARD_BLACK, CARD_RED = palette.CARD_FACE, palette.CARD_BLACK, palette.CARD_RED
PALETTE = palette.ROLES

TOUCH = 44


def rounded(radius: float = 14) -> ft.RoundedRectangleBorder:
    return ft.RoundedRectangleBorder(radius=radius)


def theme(*, dark: bool) -> ft.Theme:
    def style(size: float, font: str = TEXT) -> ft.TextStyle:
        return ft.TextStyle(
            size=size,
            height=1.2,
            letter_spacing=0,
            weight=ft.FontWeight.W_400,
            color=colours["on_surface"],
            font_family=font,
            font_family_fallback=[SYMBOLS],
        )

    colours = {role: pair[dark] for role, pair in PALETTE.items()}
    return ft.Theme(
        font_family=TEXT,
        color_scheme=ft.ColorScheme(**colours, surface_tint="#00000000"),
        scaffold_bgcolor=colours["surface"],
        text_theme=ft.TextTheme(body_medium=style(15), body_large=style(17), label_large=style(15)),
        visual_density=ft.VisualDensity.STANDARD,
    )

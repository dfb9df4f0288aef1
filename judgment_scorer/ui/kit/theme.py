"""The look: indigo night, marigold and ivory card stock.

Screens name colours by role. The client resolves a role in the light or the dark scheme, so changing theme
redraws nothing in Python.
"""

import flet as ft

TEXT, BOLD, DISPLAY, SYMBOLS = "Figtree", "Figtree Bold", "Fraunces", "Judgment Symbols"
FONTS = {
    TEXT: "fonts/Figtree-Medium.ttf",
    BOLD: "fonts/Figtree-Bold.ttf",
    DISPLAY: "fonts/Fraunces-SemiBold.ttf",
    SYMBOLS: "fonts/JudgmentSymbols.ttf",
}

GROUND, CARD, SUNK = "surface", "surfacecontainer", "surfacecontainerhighest"
INK, MUTED, LINE, EDGE = "onsurface", "onsurfacevariant", "outlinevariant", "outline"
ACTION, ON_ACTION = "primary", "onprimary"
BAND, ON_BAND, ON_BAND_MUTED = "primarycontainer", "onprimarycontainer", "inverseprimary"
GOLD, ON_GOLD, GOLD_WASH, GOLD_INK = "secondary", "onsecondary", "secondarycontainer", "onsecondarycontainer"
MADE, MADE_WASH = "tertiary", "tertiarycontainer"
MISSED, MISSED_WASH = "error", "errorcontainer"

# A playing card looks the same by day and by night.
CARD_FACE, CARD_BLACK, CARD_RED = "#FFFDF7", "#1E1B4B", "#C2283C"

SERIES = (
    "#D98200", "#5B6FE8", "#E0485C", "#1E9E6A", "#A45FD8", "#1597B8",
    "#B8703F", "#D957A8", "#7D9418", "#7F8699", "#2F7FC1", "#A38A4A",
)  # fmt: skip
"""One for each side, and clear against both grounds."""

TOUCH = 44

# role: (light, dark)
PALETTE = {
    "surface": ("#FBF6EC", "#14122B"),
    "surface_container": ("#FFFFFF", "#221F44"),
    "surface_container_highest": ("#F1E9D8", "#302C59"),
    "on_surface": ("#1E1B4B", "#F6F0E2"),
    "on_surface_variant": ("#5B5678", "#B9B4D4"),
    "outline": ("#8A84A3", "#7F79AD"),
    "outline_variant": ("#E6DDCA", "#37335F"),
    "primary": ("#2B2768", "#F5A623"),
    "on_primary": ("#FFFDF7", "#1E1B4B"),
    "primary_container": ("#1E1B4B", "#2D2869"),
    "on_primary_container": ("#FBF6EC", "#FBF6EC"),
    "inverse_primary": ("#C5C0E6", "#C5C0E6"),
    "secondary": ("#F5A623", "#F5A623"),
    "on_secondary": ("#1E1B4B", "#1E1B4B"),
    "secondary_container": ("#FDEBC2", "#453C80"),
    "on_secondary_container": ("#7D4B00", "#FFCB70"),
    "tertiary": ("#196B43", "#7FDCA6"),
    "tertiary_container": ("#E1F2E5", "#1B3A3E"),
    "error": ("#B82034", "#FF9AA5"),
    "error_container": ("#FCE6E4", "#45223F"),
}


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

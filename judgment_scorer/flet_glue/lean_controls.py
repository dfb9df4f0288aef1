"""Flet's Container, Text and Semantics, declared again with only the properties that we use.

Flet visits every property of a control that it adds, and its own have about seventy each. ``Words`` is all of
the app's text; the other two are for what is made anew at a tap. The client draws them as the originals.
"""

import flet as ft


@ft.control("Text")  # type: ignore[arg-type]
class Words(ft.Control):
    value: str = ""
    size: float | None = None
    color: str | None = None
    font_family: str | None = None
    weight: ft.FontWeight | None = None
    style: ft.TextStyle | None = None
    text_align: ft.TextAlign | None = None
    no_wrap: bool | None = None
    max_lines: int | None = None
    overflow: ft.TextOverflow | None = None
    selectable: bool | None = None
    semantics_label: str | None = None
    spans: list[ft.TextSpan] | None = None
    width: float | None = None


@ft.control("Container")  # type: ignore[arg-type]
class Box(ft.Control):
    content: ft.Control | None = None
    width: float | None = None
    height: float | None = None
    bgcolor: str | None = None
    border_radius: float | None = None
    alignment: ft.Alignment | None = None
    on_click: ft.ControlEventHandler["Box"] | None = None


@ft.control("Semantics")  # type: ignore[arg-type]
class Role(ft.Control):
    content: ft.Control | None = None
    button: bool | None = None
    container: bool | None = None

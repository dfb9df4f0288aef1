"""The result: the winner, the places and the highlights."""

from collections.abc import Sequence

import flet as ft

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.summary import highlights
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.layout import MIDDLE, card, centered, column, pad, row
from judgment_scorer.ui.kit.text import CENTER, display, figure, line, note, strong, text
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.terms import BOLT, headline, highlight_parts, ordinal, progress, side_name


def standing(sheet: Sheet, side: tuple[int, ...], scale: float = 1) -> ft.Control:
    place, total = sheet.places[side[0]], sheet.totals[side[0]]
    first, name = place == 1, side_name(sheet, side)
    badge = ft.Container(
        figure(str(place), 16 * scale, theme.ON_GOLD if first else theme.INK),
        width=32 * scale,
        height=32 * scale,
        alignment=MIDDLE,
        border_radius=16 * scale,
        bgcolor=theme.GOLD if first else theme.SUNK,
    )
    switches = sum(sheet.switch_counts[player] for player in side)
    content = row(
        badge,
        strong(name, 17 * scale, expand=True),
        line(f"{BOLT}{switches}", 13 * scale, theme.GOLD_INK) if switches else None,
        figure(f"{total:,}", 23 * scale),
        gap=10,
    )
    shown = ft.Container(
        content,
        padding=pad(10, 6 * scale),
        border_radius=12,
        bgcolor=theme.GOLD_WASH if first else theme.CARD,
    )
    return ft.Semantics(
        content=shown, label=f"{ordinal(place)}: {name}, {total}", exclude_semantics=True, container=True
    )


def result(sheet: Sheet, actions: Sequence[ft.Control | None], scale: float, *, split: bool) -> ft.Control:
    played = progress(played=sheet.played, rounds=len(sheet.rows), finished=True)
    words = headline(sheet)
    banner = centered(
        text("♠ ♥ ★ ♦ ♣", 17 * scale, theme.GOLD, font_family=theme.SYMBOLS, semantics_label=""),
        display(
            words,
            (30 if len(words) < 30 else 21) * scale,
            theme.ON_BAND,
            text_align=CENTER,
            max_lines=4,
            overflow=ft.TextOverflow.ELLIPSIS,
        ),
        note(f"{rules_name(sheet.rules)} · {played}", 13.5 * scale, theme.ON_BAND_MUTED, text_align=CENTER),
        gap=5,
    )
    bests: list[ft.Control] = []
    for highlight in highlights(sheet):
        title, who, amount = highlight_parts(sheet, highlight)
        holder = column(line(title, 12.5 * scale, theme.MUTED), strong(who, 15 * scale), gap=1, expand=True)
        bests.append(row(holder, strong(amount, 14 * scale, theme.GOLD_INK)))
    winner = card(banner, color=theme.BAND, padding=16 * scale)
    details = [
        column(*(standing(sheet, side, scale) for side in sheet.standings), gap=3),
        card(column(*bests, gap=10), padding=12) if bests else None,
    ]
    main = column(_scrolling(winner, *([] if split else details)), *actions, gap=6, expand=True, tight=False)
    if not split:
        return main
    return row(main, _scrolling(*details), expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def _scrolling(*controls: ft.Control | None) -> ft.Control:
    return column(*controls, scroll=ft.ScrollMode.AUTO, expand=True, tight=False)

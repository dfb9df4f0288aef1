"""The round on a tablet that lies on the table: tiles round the edge, and trump in the middle."""

from typing import NamedTuple

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.parts import RoundView
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.round_input import RoundInput
from judgment_scorer.ui.game.voice_switch import voice_switch
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import centered, column
from judgment_scorer.ui.kit.text import CENTER, fitted
from judgment_scorer.ui.kit.text_scale import names_in, up_to
from judgment_scorer.ui.table.player_tile import name_fit, player_tile, sitting_out_tile
from judgment_scorer.ui.table.table_middle import NEWS_LINE, PROMPT_LINE, for_everyone, table_middle
from judgment_scorer.ui.table.tile_places import GAP, Place, cut_off, places
from judgment_scorer.wording.language import _

_SMALLEST_SIDE = 560


class Corners(NamedTuple):
    top_left: ft.Control | None = None
    top_right: ft.Control | None = None
    bottom_left: ft.Control | None = None
    bottom_right: ft.Control | None = None


def is_tablet(width: float, height: float) -> bool:
    """Whether there is room for tiles round the edge."""
    return min(width, height) >= _SMALLEST_SIDE


def _with_absent_players(sheet: Sheet) -> list[int]:
    """The players, including those who sit out, or the other tiles would no longer face their players."""
    return [player for player in sheet.seats if player not in sheet.left]


def corner_room(sheet: Sheet, width: float, height: float) -> float:
    return places(len(_with_absent_players(sheet)), width, height).corner - GAP


def corner_switches(screen: GameView, upright: bool, turn_tiles: Action, room: float) -> ft.Control:
    """The buttons for whether the tiles face the players, and for the voice."""
    width, height = min(room, 130), min(room / 2, 68)

    def switch(label: str, icon: ft.IconData, action: Action) -> ft.Control:
        words = fitted(label, up_to(13, 1.2), width - 8, font=theme.BOLD, lines=2, text_align=CENTER)
        face = centered(ft.Icon(icon, size=22, color=theme.INK), words, gap=2)
        return tappable(face, action, name=label, width=width, height=height)

    facing = _("Turn names to face the players") if upright else _("Don’t rotate the names")
    voice = voice_switch(screen)
    return column(
        switch(*voice) if voice else None,
        switch(facing, ft.Icons.SCREEN_ROTATION_ALT_ROUNDED, turn_tiles),
        gap=0,
        width=width,
    )


def table_layout(input: RoundInput, round: RoundView, corners: Corners, *, upright: bool) -> ft.Control:
    width, height = input.screen.shell.width, input.screen.shell.height
    states = {who.player: who for who in round.players}
    seated = _with_absent_players(input.screen.sheet)
    laid = places(len(seated), width, height)
    tiles = {p: _stood_up(place) if upright else place for p, place in zip(seated, laid.tiles, strict=True)}
    fits = [name_fit(*_as_read(place)) for place in tiles.values()]
    size, room = min(fits, key=lambda fit: fit[1] / fit[0])
    names = names_in(input.screen.sheet.players, size, room)

    def tile(player: int, place: Place) -> ft.Control:
        if player not in states:
            return sitting_out_tile(names[player], *_as_read(place))
        return player_tile(input, round, states[player], names[player], *_as_read(place))

    shown = [_put(tile(player, place), place, player) for player, place in tiles.items()]
    ask = round.pad and round.pad.ask
    middle = laid.middle._replace(turns=tiles[ask.player].turns if ask else 0)
    for turns in (0,) if upright else laid.long_sides:
        with_prompt = not round.pad and turns != 0
        strip, middle = cut_off(middle, turns, NEWS_LINE + PROMPT_LINE * with_prompt)
        words = for_everyone(round, input.screen.sheet, _as_read(strip)[0], with_prompt=with_prompt)
        is_repeat = turns > 1
        shown.append(_put(Role(words, exclude_semantics=is_repeat, container=True), strip, ("news", turns)))
    dealer = tiles[input.screen.sheet.rows[round.header.number - 1].dealer]
    to_dealer = (dealer.turns - middle.turns) % 4
    shown.append(_put(table_middle(input, round, *_as_read(middle), to_dealer), middle, "middle"))
    side = laid.corner - GAP
    for corner, (x, y) in zip(corners, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
        left, top = GAP if x < 0 else width - laid.corner, GAP if y < 0 else height - laid.corner
        shown.append(
            Box(
                corner, left=left, top=top, width=side, height=side, alignment=ft.Alignment(x, y), data=(x, y)
            )
        )
    return ft.Stack(shown, width=width, height=height)


def _stood_up(place: Place) -> Place:
    height = min(place.height, place.width * 1.15)
    return Place(place.left, place.top + (place.height - height) / 2, place.width, height)


def _as_read(place: Place) -> tuple[float, float]:
    """Its width and height for whoever it faces."""
    return (place.height, place.width) if place.turns % 2 else (place.width, place.height)


def _put(control: ft.Control, place: Place, data: object) -> ft.Control:
    turned = ft.RotatedBox(quarter_turns=place.turns, content=control)
    return Box(turned, left=place.left, top=place.top, width=place.width, height=place.height, data=data)

"""A league table as a picture for a chat. For one night, each table's result stands above it."""

from collections.abc import Sequence

from judgment_scorer.game.league import League, Standing
from judgment_scorer.game.summary import Summary
from judgment_scorer.palette import INDIGO, IVORY, LIGHT_GREEN, LIGHT_RED, MARIGOLD, PALE, PANEL
from judgment_scorer.sheets.exports.drawing import WIDTH, Drawing, Path, Rect
from judgment_scorer.sheets.exports.house_style import figure
from judgment_scorer.text_widths import BOLD, DISPLAY, ems
from judgment_scorer.wording.formats import long_date, number
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.league import (
    figure_heading,
    figure_of,
    league_subtitle,
    league_title,
    occasional_heading,
    ranking_key,
)
from judgment_scorer.wording.short_names import short_names

_MARGIN, _GAP = 26, 10
_INSIDE = WIDTH - 2 * _MARGIN
_ROW, _RESULT_ROW = 29, 25
_MOST_PLAYERS = 120


def league_drawing(league: League, *, night: bool) -> Drawing:
    drawing = Drawing(INDIGO)
    drawing.text((WIDTH / 2, 46), league_title(league), 38, IVORY, _INSIDE, DISPLAY, "center")
    under = long_date(league.night) if night and league.night else league_subtitle(league)
    drawing.text((WIDTH / 2, 84), under, 18, PALE, _INSIDE, align="center")
    top = 108.0
    if night:
        games, width = league.games_that_night, (_INSIDE - _GAP) / 2
        for start in range(0, len(games), 2):
            pair = games[start : start + 2]
            height = 44 + _RESULT_ROW * max(len({player.side for player in game.players}) for game in pair)
            for index, game in enumerate(pair):
                box = Rect(
                    _MARGIN + index * (width + _GAP), top, width if games[1:] else _INSIDE, height, PANEL, 14
                )
                _result(drawing, box, game, game.title or _("Game {number}", number=start + index + 1))
            top += height + _GAP
        heading = _("League table: {season}", season=league_subtitle(league))
        drawing.text((_MARGIN, top + 22), heading, 22, MARIGOLD, _INSIDE, DISPLAY)
        top += 40
    top = _table(drawing, league, top)
    top += drawing.paragraph((_MARGIN, top + 12), ranking_key(league.ranking), 13, PALE, _INSIDE) + 12
    drawing.text((WIDTH / 2, top + 24), _("Judgment Scorer"), 14, PALE, _INSIDE, DISPLAY, "center")
    drawing.height = round(top + 50)
    return drawing


def _result(drawing: Drawing, box: Rect, game: Summary, title: str) -> None:
    left, right, room = box.x + 14, box.x + box.width - 14, box.width - 28
    drawing.add(box)
    drawing.text((left, box.y + 20), title, 14, PALE, room * 0.7)
    drawing.text((right, box.y + 20), _("Total"), 13, PALE, room * 0.28, align="right")
    sides: dict[int, list[int]] = {}
    for index, player in sorted(enumerate(game.players), key=lambda each: each[1].place):
        sides.setdefault(player.side, []).append(index)
    names = _fitted(
        [player.name for player in game.players], (room - 62) / 14 / (len(game.players) / len(sides))
    )
    for line, side in enumerate(sides.values()):
        player, y = game.players[side[0]], box.y + 46 + line * _RESULT_ROW
        won = player.place == 1
        ink, name = MARIGOLD if won else IVORY, "★ " * won + " & ".join(names[index] for index in side)
        drawing.text((left, y), name, 18, ink, room - 58, BOLD)
        drawing.text((right, y), figure(player.total), 18, ink, 54, BOLD, "right")


def _table(drawing: Drawing, league: League, top: float) -> float:
    right = WIDTH - _MARGIN
    moved, games = right - 190, right - 108
    if any(standing.moved for standing in league.standings):
        drawing.text((moved, top + 12), _("Places moved"), 13, PALE, 96, align="right")
    drawing.text((games, top + 12), _("Games"), 13, PALE, 70, align="right")
    drawing.text((right, top + 12), figure_heading(league.ranking), 13, PALE, 102, align="right")
    top += 24
    listed = league.as_listed[:_MOST_PLAYERS]
    names, was_placed = _fitted([standing.name for standing in listed], 210 / 15), True
    for standing, name in zip(listed, names, strict=True):
        if standing.place is None and was_placed:
            drawing.text((_MARGIN, top + 18), occasional_heading(), 13, PALE, _INSIDE)
            top, was_placed = top + 32, False
        y, ink = top + _ROW / 2, MARIGOLD if standing.place == 1 else IVORY
        drawing.add(Rect(_MARGIN, top, _INSIDE, 0.7, PANEL))
        drawing.text((_MARGIN, y), str(standing.place or ""), 17, PALE, 28, BOLD)
        drawing.text((_MARGIN + 34, y), name, 19, ink, 215, BOLD)
        _movement(drawing, standing, moved, y)
        drawing.text((games, y), number(standing.games), 17, PALE, 70, align="right")
        drawing.text((right, y), figure_of(standing, league.ranking), 20, ink, 90, BOLD, "right")
        top += _ROW
    if more := len(league.standings) - len(listed):
        words = ngettext("and {count:,} more player", "and {count:,} more players", more)
        top += drawing.paragraph((_MARGIN, top + 4), words, 15, PALE, _INSIDE)
    return top


def _movement(drawing: Drawing, standing: Standing, right: float, y: float) -> None:
    if moved := standing.moved:
        ink, tip = (LIGHT_GREEN, -6) if moved > 0 else (LIGHT_RED, 6)
        x = right - drawing.text((right, y), str(abs(moved)), 17, ink, 30, BOLD, "right") - 11
        drawing.add(Path(((x - 6.5, y - tip), (x + 6.5, y - tip), (x, y + tip)), ink))


def _fitted(names: Sequence[str], room: float) -> tuple[str, ...]:
    return short_names(tuple(names), room, lambda name: ems(name, BOLD))

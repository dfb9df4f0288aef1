"""Where each player's tile lies round the edge of the screen."""

from typing import NamedTuple

GAP = 12

_ON_THE_SHORT_SIDES = {4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 2, 10: 2, 11: 2, 12: 2}


class Place(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    turns: int = 0
    """Quarter turns clockwise that make it face whoever sits at its edge."""


class Places(NamedTuple):
    tiles: tuple[Place, ...]
    """Clockwise, from the near edge."""
    middle: Place
    corner: float
    long_sides: tuple[int, int]
    """The turns that face the two sides where most players sit."""


def places(players: int, width: float, height: float) -> Places:
    """Lays the tiles out. The corners are left for the scorekeeper's buttons."""
    ends = _ON_THE_SHORT_SIDES.get(players, 0)
    most, fewest = players - 2 * ends - (players - 2 * ends) // 2, (players - 2 * ends) // 2
    near, left, far, right = (
        (most, ends, fewest, ends) if width >= height or not ends else (ends, most, ends, fewest)
    )
    depth = min(width, height) * (0.225 if ends else 0.25)
    corner = depth + GAP if ends else min(depth, 150)
    longest = depth * 1.9

    def along(count: int, length: float, inset: float) -> list[tuple[float, float]]:
        size = min((length - 2 * inset - GAP * (count + 1)) / max(count, 1), longest)
        first = (length - count * size - (count - 1) * GAP) / 2
        return [(first + index * (size + GAP), size) for index in range(count)]

    bottom = [Place(at, height - GAP - depth, size, depth) for at, size in along(near, width, corner)]
    tiles = (
        *bottom[:1],
        *(Place(GAP, at, depth, size, 1) for at, size in reversed(along(left, height, corner))),
        *(Place(at, GAP, size, depth, 2) for at, size in along(far, width, corner)),
        *(Place(width - GAP - depth, at, depth, size, 3) for at, size in along(right, height, corner)),
        *reversed(bottom[1:]),
    )
    across, down = (depth + 2 * GAP if ends else 2 * GAP), depth + 2 * GAP
    long_sides = (0, 2) if width >= height or not ends else (1, 3)
    return Places(tiles, Place(across, down, width - 2 * across, height - 2 * down), corner, long_sides)


def cut_off(place: Place, turns: int, depth: float) -> tuple[Place, Place]:
    """Splits off a strip along the side that these turns face. Returns the strip and the rest."""
    left, top, width, height, _turns = place
    if turns % 2:
        strip = Place(left + (width - depth) * (turns == 3), top, depth, height, turns)
        return strip, place._replace(left=left + depth * (turns == 1), width=width - depth)
    strip = Place(left, top + (height - depth) * (turns == 0), width, depth, turns)
    return strip, place._replace(top=top + depth * (turns == 2), height=height - depth)

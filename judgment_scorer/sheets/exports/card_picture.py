"""The shapes of the picture for a chat."""

from judgment_scorer.palette import INDIGO, IVORY, MARIGOLD, PALE, PANEL, SIDES
from judgment_scorer.sheets.exports.card import Card, Place
from judgment_scorer.sheets.exports.drawing import LINE, WIDTH, Drawing, Rect, wrapped
from judgment_scorer.text_widths import BOLD, DISPLAY, TEXT, ems
from judgment_scorer.wording.language import _

_HEIGHT, _MARGIN = 675, 32
_INSIDE, _MIDDLE = WIDTH - 2 * _MARGIN, WIDTH / 2
_STEP, _STEP_GAP = 150, 6
_PLACES_TOP, _PLACES_BOTTOM = 150, 592


def card_drawing(card: Card) -> Drawing:
    drawing = Drawing(INDIGO, height=_HEIGHT)
    _band(drawing, card.facts, 40, 15, PALE)
    _band(drawing, card.headline, 88, 46, IVORY, DISPLAY, 21)
    _band(drawing, card.margin, 132, 20, MARIGOLD)
    count, room = len(card.rest), _PLACES_BOTTOM - _PLACES_TOP
    for_podium = 0 if not card.podium else 190 if count > 6 else 225
    line = min(40, (room - for_podium) / max(count, 1))
    podium = min(room - line * count - 8, 330) if card.podium else 0
    top = _PLACES_TOP + (room - podium - line * count) / 2
    left = _MIDDLE - (len(card.podium) * (_STEP + _STEP_GAP) - _STEP_GAP) / 2
    for index, place in enumerate(card.podium):
        _step(drawing, place, left + index * (_STEP + _STEP_GAP), top + podium, podium - 10)
    if card.podium:
        drawing.add(Rect(_MARGIN, top + podium, _INSIDE, 1.5, PANEL))
    names = 250 if any(ems(place.name, BOLD) > 8 for place in card.rest) else 160
    for index, place in enumerate(card.rest):
        _line(drawing, place, top + podium + 8 + (index + 0.5) * line, min(20, line * 0.66), names)
    _band(drawing, card.highlight, 616, 18, IVORY)
    _band(drawing, _("Judgment Scorer"), 650, 14, PALE, DISPLAY)
    return drawing


def _band(
    drawing: Drawing, words: str, middle: float, size: float, ink: str, font: str = TEXT, smaller: float = 0
) -> None:
    """On one line, or else in two smaller ones."""
    smaller = smaller or size * 0.85
    if ems(words, font) * smaller <= _INSIDE:
        drawing.text((_MIDDLE, middle), words, size, ink, _INSIDE, font, "center")
    else:
        top = middle - min(len(wrapped(words, _INSIDE / smaller, font)), 2) * smaller * LINE / 2
        drawing.paragraph((_MIDDLE, top), words, smaller, ink, _INSIDE, font, "center", most_lines=2)


def _step(drawing: Drawing, place: Place, left: float, floor: float, height: float) -> None:
    count, middle, is_low = len(place.names), left + _STEP / 2, height < 215
    badge, line = min(36 if is_low else 56, _STEP / count - 3), min(22 if is_low else 28, 76 / count)
    tall = max((height - badge - line * count - 8) * place.step, 48)
    top, fill, size = floor - tall, MARIGOLD if place.first else PANEL, 28 if is_low else 36
    drawing.add(Rect(left, top, _STEP, tall, fill, 11), Rect(left, floor - 12, _STEP, 12, fill))
    ink = INDIGO if place.first else IVORY
    drawing.text(
        (middle, top + min(size * 0.9, tall / 2)), place.total, size, ink, _STEP - 14, BOLD, "center"
    )
    top -= 4 + line * count
    for index, (name, initials) in enumerate(zip(place.names, place.initials, strict=True)):
        drawing.text((middle, top + (index + 0.5) * line), name, line * 0.78, IVORY, _STEP, BOLD, "center")
        x = middle + (index - (count - 1) / 2) * (badge + 3)
        drawing.badge((x, top - 4 - badge / 2), initials, SIDES[place.side], badge)


def _line(drawing: Drawing, place: Place, y: float, size: float, names: float) -> None:
    ink, bars = MARIGOLD if place.first else IVORY, _MARGIN + 52 + names
    drawing.text((_MARGIN, y), place.place, size * 0.8, PALE, 40)
    drawing.text((_MARGIN + 46, y), place.name, size, ink, names, BOLD)
    if place.bar:
        length = place.bar * (WIDTH - _MARGIN - 72 - bars)
        drawing.add(Rect(bars, y - size * 0.3, length, size * 0.6, SIDES[place.side], size * 0.3))
    drawing.text((WIDTH - _MARGIN, y), place.total, size, ink, 66, BOLD, "right")

// A picture, from the shapes of judgment_scorer/sheets/exports/drawing.py.

#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt, fill: rgb(data.background))
#set text(top-edge: "cap-height", bottom-edge: "baseline", number-width: "proportional")
#let faces = ("Figtree": text, "Figtree Bold": numeral, "Fraunces": display)
#let at(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)
#let paint(colour, stroke) = if stroke == 0 { (fill: rgb(colour), stroke: none) } else {
  (stroke: (paint: rgb(colour), thickness: stroke * 1pt, cap: "round", join: "round"))
}

#let draw = (
  "Text": (x, y, words, size, colour, font, side) => {
    let (room, sides) = (4000, (left: (0, left), center: (0.5, center), right: (1, right)))
    let (share, edge) = sides.at(side)
    let line = faces.at(font)(size * 1pt, fill: rgb(colour), words)
    at(x - room * share, y - 50, box(width: room * 1pt, height: 100pt, align(edge + horizon, line)))
  },
  "Rect": (x, y, width, height, colour, radius) => at(
    x, y, rect(width: width * 1pt, height: height * 1pt, radius: radius * 1pt, ..paint(colour, 0)),
  ),
  "Circle": (x, y, radius, colour, stroke) => at(x - radius, y - radius, circle(radius: radius * 1pt, ..paint(colour, stroke))),
  "Path": (points, colour, stroke) => {
    let points = points.map(point => point.map(n => n * 1pt))
    at(0, 0, curve(..paint(colour, stroke), curve.move(points.first()), ..points.slice(1).map(curve.line)))
  },
)
#for (kind, values) in data.shapes { draw.at(kind)(..values) }

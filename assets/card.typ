// The picture for a chat. Its data and all its words come from judgment_scorer/sheets/exports/card.py.

#set page(width: 540pt, height: 675pt, margin: (x: 32pt, top: 22pt, bottom: 20pt), fill: indigo)
#set text(fill: ivory)
#set par(leading: 0.4em)
#let width = 476pt
#let (pale, step-fill) = (colour("on_band"), colour("step"))
#let count = data.rest.len()

#let band(words, size, height, face) = block(
  width: 100%, height: height, align(center + horizon, shrunk(words, size, width, height: height - 6pt, face: face)),
)

#let step(side, height) = {
  let wide = 150pt
  let mark = calc.min(if count > 6 { 36pt } else { 56pt }, wide / side.names.len() - 3pt)
  let line = calc.min(if count > 6 { 22pt } else { 28pt }, 76pt / side.names.len())
  let names = side.names.map(name => block(
    width: wide, height: line, align(center + horizon, shrunk(name, line * 0.78, wide, height: line - 2pt, face: numeral)),
  ))
  let ink = if side.first { indigo } else { ivory }
  let tall = calc.max(height - mark - line * names.len() - 8pt, 44pt)
  block(width: wide, stack(
    align(center, stack(dir: ltr, spacing: 3pt, ..side.initials.map(sign => disc(sign, side.side, mark)))),
    4pt, ..names, 4pt,
    block(
      width: wide, height: calc.max(calc.min(tall, 210pt) * side.step, 38pt), radius: (top: 11pt), inset: (top: 9pt),
      fill: if side.first { marigold } else { step-fill },
      align(center + top, shrunk(side.total, if count > 6 { 28pt } else { 36pt }, wide - 14pt, face: numeral.with(fill: ink))),
    ),
  ))
}

#let line-of(side, height) = {
  let size = calc.min(20pt, height * 0.62)
  let ink = if side.first { marigold } else { ivory }
  let names = if data.rest.any(side => side.name.clusters().len() > 16) { 250pt } else { 160pt }
  grid(
    columns: (40pt, names, 1fr, 66pt), rows: height, column-gutter: 6pt, align: (x, _) => horizon + if x == 3 { right } else { left },
    shrunk(side.place, size * 0.8, 40pt, face: text.with(fill: pale)),
    shrunk(side.name, size, names, height: height - 4pt, face: numeral.with(fill: ink)),
    if side.bar > 0 { rect(width: side.bar * 100%, height: size * 0.6, radius: size, fill: side-colour(side.side)) },
    shrunk(side.total, size, 66pt, face: numeral.with(fill: ink)),
  )
}

#let places = layout(room => {
  let for-podium = if data.podium == () { 0pt } else if count > 6 { 190pt } else { 225pt }
  let line = calc.min(40pt, (room.height - for-podium) / calc.max(count, 1))
  let podium = if data.podium != () {
    let steps = data.podium.map(side => align(bottom, step(side, room.height - line * count - 24pt)))
    block(width: 100%, stroke: (bottom: 1.5pt + step-fill), align(center, grid(columns: steps.len(), column-gutter: 6pt, ..steps)))
  }
  block(height: room.height, align(horizon, stack(podium, 8pt, ..data.rest.map(side => line-of(side, line)))))
})

#grid(
  columns: 100%, rows: (auto, auto, auto, 1fr, auto, auto),
  band(data.facts, 15pt, 34pt, text.with(fill: pale)),
  band(data.headline, 48pt, 58pt, display),
  band(data.margin, 20pt, 30pt, text.with(fill: marigold)),
  places,
  if data.highlight != "" { band(data.highlight, 18pt, 42pt, text) },
  band(said.app, 14pt, 22pt, display.with(fill: pale)),
)

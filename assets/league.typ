// A league table, as pages or as one picture. Its data and all its words come from
// judgment_scorer/sheets/exports/league.py.

#let width = if data.picture { 392pt } else { 527pt }
#set page(
  ..if data.picture { (width: width + 40pt, height: auto, margin: 20pt, fill: ivory) } else {
    (paper: "a4", margin: (rest: 34pt, bottom: 44pt), footer: page-foot)
  },
)

#block(
  width: 100%, below: 12pt,
  ..if data.picture { (fill: indigo, radius: 10pt, inset: 16pt) } else { (inset: (bottom: 8pt), stroke: (bottom: 1.2pt + marigold)) },
  {
    block(below: 10pt, shrunk(data.title, 24pt, width - 32pt, height: 50pt, face: display.with(fill: if data.picture { ivory } else { indigo })))
    text(10.5pt, fill: if data.picture { marigold } else { muted }, data.subtitle)
  },
)

#let figures = data.columns.map(column => width * if column.wide { 0.15 } else { 0.088 })
#let names = width - 24pt - figures.sum()
#table(
  columns: (24pt, names, ..figures), inset: (x: 2pt, y: 6pt),
  align: (x, _) => horizon + if x == 1 { left } else { center },
  stroke: (_, y) => (bottom: if y == 0 { 1pt + indigo } else { 0.5pt + rule }),
  fill: (_, y) => if data.picture and y > 0 { if y == 1 { marigold.lighten(62%) } else { white } },
  table.header(
    [], text(8pt, fill: muted, said.player),
    ..data.columns.zip(figures).map(((column, room)) => shrunk(column.heading, 8pt, room - 4pt, face: text.with(fill: muted))),
  ),
  ..data.rows.map(row => (
    table.cell(breakable: false, text(9pt, fill: muted, row.place)),
    {
      show regex("\S{17,}"): word => word.text.clusters().chunks(4).map(part => part.join()).join(box())
      numeral(if row.name.clusters().len() > 14 { 8.5pt } else { 11pt }, row.name)
    },
    ..row.figures.zip(figures, data.columns).map(((figure, room, column)) => shrunk(
      figure, 10pt, room - 4pt, height: 11pt, face: if column.ranks { numeral } else { text },
    )),
  )).flatten(),
)
#block(above: 9pt, text(8pt, fill: muted, said.key))

#if data.bests != () {
  block(above: 16pt, breakable: false, grid(
    columns: (1fr,) * data.bests.len(), inset: 8pt, stroke: (top: 1.5pt + marigold), fill: if data.picture { white },
    ..data.bests.map(((heading, who, figure)) => {
      block(below: 7pt, text(8pt, fill: muted, heading))
      block(below: 7pt, shrunk(who, 12pt, width / data.bests.len() - 16pt, height: 44pt, face: numeral))
      text(8pt, figure)
    }),
  ))
}
#if data.picture { block(above: 16pt, width: 100%, align(center, display(9pt, fill: muted)[♠ #said.app])) }

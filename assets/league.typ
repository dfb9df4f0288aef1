// A league table on paper. Its data and all its words come from judgment_scorer/sheets/exports/league.py.

#let width = 527pt
#set page(paper: "a4", margin: (rest: 34pt, bottom: 44pt), footer: page-foot)

#block(width: 100%, below: 12pt, inset: (bottom: 8pt), stroke: (bottom: 1.2pt + marigold), {
  block(below: 10pt, shrunk(data.title, 24pt, width - 32pt, height: 50pt, face: display))
  text(10.5pt, fill: muted, data.subtitle)
})

#let figure-width = 54pt
#table(
  columns: (24pt, 1fr, ..data.columns.map(_ => figure-width)), inset: (x: 2pt, y: 6pt),
  align: (x, _) => horizon + if x == 1 { left } else { center },
  stroke: (_, y) => (bottom: if y == 0 { 1pt + indigo } else { 0.5pt + rule }),
  table.header(
    [], text(8pt, fill: muted, said.player),
    ..data.columns.map(heading => shrunk(heading, 8pt, figure-width - 4pt, face: text.with(fill: muted))),
  ),
  ..data.rows.map(row => (
    table.cell(breakable: false, text(9pt, fill: muted, row.place)),
    {
      show regex("\S{17,}"): word => word.text.clusters().chunks(4).map(part => part.join()).join(box())
      numeral(if row.name.clusters().len() > 14 { 8.5pt } else { 11pt }, row.name)
    },
    ..row.figures.enumerate().map(((index, figure)) => shrunk(
      figure, 10pt, figure-width - 4pt, height: 11pt, face: if index == 0 { numeral } else { text },
    )),
  )).flatten(),
)
#for line in said.key { block(above: 9pt, text(8pt, fill: muted, line)) }

#if data.bests != () {
  block(above: 16pt, breakable: false, grid(
    columns: (1fr,) * data.bests.len(), inset: 8pt, stroke: (top: 1.5pt + marigold),
    ..data.bests.map(((heading, who, figure)) => {
      block(below: 7pt, text(8pt, fill: muted, heading))
      block(below: 7pt, shrunk(who, 12pt, width / data.bests.len() - 16pt, height: 44pt, face: numeral))
      text(8pt, figure)
    }),
  ))
}

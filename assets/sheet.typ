// The score sheet, as pages or as one picture. Its data and all its words come from
// judgment_scorer/sheets/exports/page.py.

#let data = json(bytes(sys.inputs.page))
#let said = data.words
#let colour(name) = rgb(data.colours.at(name))
#let (indigo, marigold, ivory, red, green, muted, rule) = (
  "indigo", "marigold", "ivory", "red", "green", "muted", "rule",
).map(colour)
#let side-colour(side) = rgb(data.colours.lines.at(side))

#let scripts = ("Arabic", "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya", "Tamil", "Telugu")
// The emoji come last, so that our own ♠ ♥ ♦ ♣ ⚡ stay as they are.
#let fallbacks = ("Judgment Symbols", "Noto Sans", ..scripts.map(script => "Noto Sans " + script), "Twemoji Mozilla")
#let display = text.with(font: ("Fraunces", ..fallbacks), weight: 600)
#let numeral = text.with(weight: "bold") // The display face's 3 and 5 look alike when small.

// Measures

#let most-columns = calc.max(..data.blocks.map(columns => columns.len()))
#let landscape = not data.picture and most-columns > 7
#let margin = if data.picture { 18pt } else { 34pt }
#let left-columns = (19pt, 27pt, 44pt, 44pt)
#let width = if data.picture {
  calc.max(400pt, left-columns.sum() + 52pt * most-columns)
} else if landscape { 841.89pt - 2 * margin } else { 595.28pt - 2 * margin }

#set document(title: data.title)
#set text(font: ("Figtree", ..fallbacks), weight: 500, size: 9.5pt, fill: indigo, number-width: "tabular")
#set text(top-edge: 0.72em, bottom-edge: -0.02em)
#set par(leading: 0.6em, spacing: 0.8em)
#set page(
  ..if data.picture {
    (width: width + 2 * margin, height: auto, margin: margin, fill: ivory)
  } else {
    (paper: "a4", flipped: landscape, margin: (rest: margin, bottom: 44pt), footer: context {
      set text(7.5pt, fill: muted)
      let pages = str(counter(page).final().first())
      [#said.app #h(1fr) #said.page.replace("{pages}", pages).replace("{page}", str(here().page()))]
    })
  },
)

// People's own text

// In full, with somewhere to break even in one very long word.
#let wrapped(words) = {
  show regex("\S{32,}"): word => word.text.clusters().chunks(8).map(part => part.join()).join(box())
  words
}

// On one line, shortened to fit. If that would make two names alike, all are cut to one length.
#let fitted(player, room) = context {
  let fitting(who) = {
    let at = who.names.position(words => measure(words).width <= room)
    if at == none { who.names.len() - 1 } else { at }
  }
  let lengths = data.players.map(fitting)
  let names = data.players.zip(lengths).map(((who, at)) => who.names.at(at))
  let alike = names.map(lower).dedup().len() < names.len()
  box(if alike { data.players.at(player).names.at(calc.max(..lengths)) } else { names.at(player) })
}

#let badge(player, size) = {
  let who = data.players.at(player)
  let sign = text(size * 0.55, weight: 700, fill: colour("on_side"), who.initial)
  box(width: size, height: size, radius: size, baseline: 22%, fill: side-colour(who.side), align(center + horizon, sign))
}

#let section(name, body, breakable: true) = block(above: 18pt, width: 100%, breakable: breakable, {
  block(below: 8pt, sticky: true, display(13pt, wrapped(name)))
  body
})

#let pairs(rows) = grid(
  columns: (52pt, 1fr), column-gutter: 4pt, row-gutter: 7pt,
  ..rows.map(((label, words)) => (text(fill: muted, label), wrapped(words))).flatten(),
)

// The head

#let banner = block(fill: indigo, radius: 10pt, inset: (x: 16pt, y: 14pt), width: 100%, grid(
  columns: (1fr, auto), column-gutter: 10pt, align: horizon,
  {
    let size = if data.title.len() > 60 { 15pt } else { 24pt }
    block(below: 10pt, display(size, fill: ivory, wrapped(data.title)))
    text(10.5pt, fill: marigold, wrapped(data.subtitle))
  },
  image(bytes(sys.inputs.icon), width: 50pt, alt: said.app),
))

#let standing(side, bar) = {
  let (from, to) = side.bar
  let counts = (("★", side.milestones), ("⚡", side.switches)).filter(((_, count)) => count > 0)
  (
    numeral(11pt, fill: if side.first { indigo } else { muted }, side.place),
    stack(dir: ltr, spacing: 2pt, ..side.players.map(player => badge(player, 14pt))),
    {
      text(11pt, weight: 700, wrapped(side.name))
      set text(8.5pt, fill: muted)
      for (mark, count) in counts [ #h(3pt)#box[#mark#count]]
    },
    box(width: bar, align(left, move(dx: bar * from, rect(
      width: calc.max(bar * (to - from), 2pt), height: 7pt, radius: 3.5pt, fill: side-colour(side.side),
    )))),
    numeral(14pt, side.total),
  )
}

#let standings = block(above: 16pt, {
  block(below: 10pt, display(if data.headline.len() > 60 { 13pt } else { 19pt }, wrapped(data.headline)))
  let long = data.standings.any(side => side.name.clusters().len() > 28)
  let bar = width * if long and not landscape { 0.14 } else { 0.42 }
  table(
    columns: (36pt, auto, 1fr, auto, auto), align: (x, _) => horizon + if x == 4 { right } else { left },
    inset: (x, _) => (x: if x == 1 { 0pt } else { 6pt }, y: if data.standings.len() > 7 { 2pt } else { 3.5pt }),
    stroke: (_, y) => if y > 0 { (top: 0.5pt + rule) },
    fill: (_, y) => if data.standings.at(y).first { marigold.lighten(62%) },
    ..data.standings.map(side => standing(side, bar)).flatten(),
  )
})

// The rounds

#let round-cells(round) = (
  text(8pt, fill: muted, str(round.number)),
  {
    numeral(10.5pt, str(round.cards))
    if round.multiplier != "" { block(above: 3pt, numeral(8pt, fill: red, round.multiplier)) }
  },
  {
    let size = if round.lettered { 9pt } else { 11pt }
    text(size, weight: 700, fill: if round.red { red } else { indigo }, round.trump)
    if round.called != "" { text(7pt, fill: muted, " " + round.called) }
    if round.amended { text(7pt, fill: muted)[ ✎] }
    if round.label != "" {
      show regex("\S{11,}"): word => word.text.clusters().chunks(4).map(part => part.join()).join(box())
      block(above: 3pt, text(6.5pt, round.label))
    }
    if round.switcher != none {
      set text(7pt, weight: 700)
      block(above: 3pt)[#text(fill: marigold.darken(22%))[⚡]#fitted(round.switcher, 32pt)]
    }
  },
  {
    set text(8pt, fill: muted)
    fitted(round.dealer, 39pt)
    if round.hook_broken { block(above: 3pt, text(6.5pt, fill: red, said.hook_broken)) }
  },
)

#let score-cell(cell, room, holds-total) = {
  if data.blank {
    // Two small boxes for the bid and the tricks, and the rest for the score.
    let tall = calc.clamp(if landscape { 330 } else { 470 } / data.rounds.len(), 18, 32) * 1pt
    let boxes = if holds-total { (0.27, 0.54) } else { (0.5,) }
    return table.cell(inset: 0pt, box(width: 100%, height: tall, for at in boxes {
      place(top + left, dx: room * at, line(length: tall, angle: 90deg, stroke: (paint: rule, dash: "dotted")))
    }))
  }
  let result = {
    if cell.made == true { text(8pt, fill: green)[✓ ] } else if cell.made == false { text(8pt, fill: red)[✗ ] }
    text(8.5pt, fill: if cell.made == none { muted } else { indigo }, cell.result)
    if cell.corrected { text(7pt, fill: muted)[✎] }
  }
  let points = text(8pt, fill: muted, cell.points)
  let total = text(if cell.total.len() > 6 { 7pt } else { 10pt }, weight: 700, cell.total)
  let body = if not holds-total or cell.total == "" [#result #h(1fr)#points] else if room > 78pt {
    grid(columns: (auto, 1fr, room * 0.3), align: (left + horizon, right + horizon, right + horizon), result, points, total)
  } else if cell.result == "" [#points #h(1fr)#total] else {
    stack(spacing: 4pt, align(left, result), [#points #h(1fr)#total])
  }
  let extras = cell.extras.map(extra => box(
    fill: if extra.bonus { marigold.lighten(35%) } else { rule }, radius: 4pt, inset: (x: 3pt, y: 1.8pt),
    text(7pt, weight: 700, extra.text),
  ))
  table.cell(fill: if cell.made == true { colour("made_tint") } else { white }, {
    body
    if extras != () { block(above: 3pt, width: 100%, align(right, extras.join(" "))) }
  })
}

#let rounds(columns) = {
  let room = (width - left-columns.sum()) / columns.len()
  let underline(side) = (thickness: 3pt, paint: side-colour(side), cap: "butt")
  let head(column) = table.cell(fill: indigo, inset: (x: 2pt, y: 5pt), stroke: (bottom: underline(column.side)), {
    set text(if room > 70pt { 10.5pt } else { 9pt }, weight: 700, fill: ivory)
    if column.player == none { text(fill: marigold, said.team) } else {
      stack(spacing: 3pt, badge(column.player, 13pt), fitted(column.player, room - 5pt))
    }
  })
  let foot(column) = table.cell(fill: marigold.lighten(62%), inset: (x: 2pt, y: 7pt), {
    if data.blank { v(12pt) } else if column.total != none {
      numeral(if column.total.len() > 5 { 9pt } else { 14pt }, column.total)
      block(above: 4pt, text(7.5pt, column.place))
    }
  })
  table(
    columns: (..left-columns, ..columns.map(_ => room)),
    align: (x, _) => horizon + if x == 3 { left } else { center },
    inset: (x, _) => (x: if x < 4 { 2pt } else { 4pt }, y: 4pt),
    fill: white,
    stroke: (x, y) => (bottom: 0.5pt + rule, left: if x > 3 and y > 0 { 0.5pt + rule }),
    table.header(
      ..said.columns.map(name => table.cell(fill: indigo, text(7.5pt, fill: ivory, name))),
      ..columns.map(head),
    ),
    ..data.rounds.enumerate().map(((index, round)) => (
      ..round-cells(round).map(cell => table.cell(breakable: false, cell)),
      ..columns.map(column => score-cell(column.cells.at(index), room, column.total != none)),
    )).flatten(),
    table.footer(
      repeat: false,
      table.cell(colspan: 4, fill: marigold.lighten(62%), align: left + horizon, inset: 7pt, display(12pt, said.total)),
      ..columns.map(foot),
    ),
  )
}

#let legend = text(7.5pt, fill: muted, said.legend.map(line => {
  for (index, part) in line.split("*").enumerate() { if calc.odd(index) { text(weight: 700, part) } else { text(part) } }
}).join(linebreak()))

// The race

#let race(chart) = {
  let (axis, names, tall, gap) = (34pt, 84pt, 170pt, 11pt)
  let wide = width - axis - names
  let x(round) = axis + wide * round / chart.rounds
  let y(height) = 6pt + tall * (1 - height)
  let at(dx, dy, body) = place(top + left, dx: dx, dy: dy, body)
  let dashes = (none, (6pt, 3pt), (0.1pt, 3.5pt), (8pt, 3pt, 0.1pt, 3pt))
  let pen(side) = (
    paint: side-colour(side), thickness: 1.8pt, cap: "round", join: "round",
    // On paper the lines must differ without colour too.
    dash: if data.picture { none } else { dashes.at(calc.rem(side, dashes.len())) },
  )
  box(width: width, height: tall + 24pt, {
    for (height, label, zero) in chart.grid {
      at(axis, y(height), line(length: wide, stroke: 0.5pt + if zero { muted } else { rule }))
      at(0pt, y(height) - 3pt, box(width: axis - 5pt, align(right, text(7.5pt, fill: muted, label))))
    }
    for round in chart.numbered {
      at(x(round) - 10pt, tall + 14pt, box(width: 20pt, align(center, text(7.5pt, fill: muted, str(round)))))
    }
    // Names stand at the ends of their lines, moved apart where they would touch.
    let lines = chart.lines.sorted(key: side => -side.heights.last())
    let above = -gap
    for (rank, side) in lines.enumerate() {
      let points = side.heights.enumerate().map(((round, height)) => (x(round), y(height)))
      at(0pt, 0pt, curve(stroke: pen(side.side), curve.move(points.first()), ..points.slice(1).map(curve.line)))
      let end = points.last()
      above = calc.min(calc.max(end.last(), above + gap), y(0) - gap * (lines.len() - 1 - rank))
      at(0pt, 0pt, line(start: end, end: (end.first() + 9pt, above), stroke: 0.5pt + side-colour(side.side)))
      at(end.first() - 2.5pt, end.last() - 2.5pt, circle(radius: 2.5pt, fill: side-colour(side.side)))
      let room = (names - 12pt) / side.players.len() - 4pt * (side.players.len() - 1)
      let who = side.players.map(player => fitted(player, room)).join(" & ")
      let name = text(8.5pt, weight: 700, fill: side-colour(side.side).darken(15%), who)
      at(end.first() + 11pt, above - 3pt, name)
    }
    for side in lines {
      for round in side.stars {
        let star = text(13pt, fill: marigold, stroke: 0.5pt + indigo)[★]
        at(x(round) - 10pt, y(side.heights.at(round)) - 10pt, box(width: 20pt, height: 20pt, align(center + horizon, star)))
      }
    }
  })
}

#let highlights = grid(
  columns: (1fr,) * calc.max(data.highlights.len(), 2), column-gutter: 0pt, inset: 9pt,
  fill: (x, _) => if x < data.highlights.len() { if data.picture { white } else { ivory } },
  stroke: (x, _) => if x < data.highlights.len() { (top: 2pt + marigold) },
  ..data.highlights.map(((heading, who, figure)) => {
    block(below: 7pt, text(8pt, fill: muted, heading))
    block(below: 7pt, numeral(14pt, figure))
    show regex("\S{14,}"): word => word.text.clusters().chunks(4).map(part => part.join()).join(box())
    text(9pt, weight: 700, who)
  }),
)

// The sheet

#banner
#if not data.blank { standings }
#for columns in data.blocks { block(above: 16pt, below: 7pt, rounds(columns)) }
#legend
#if data.race != none { section(said.race, race(data.race), breakable: false) }
#if data.highlights != () { section(said.highlights, highlights, breakable: false) }
#set text(8.5pt)
#let story = {
  if data.events != () { section(said.events, pairs(data.events)) }
  for warning in data.warnings { block(text(fill: muted, wrapped(warning))) }
  if data.note != "" { section(said.note, wrapped(data.note.replace("\t", " "))) }
}
#let rules = section(said.rules, pairs(data.rules), breakable: false)
#if data.picture or story == none { story + rules } else {
  block(above: 18pt, grid(columns: (1fr, 1fr), column-gutter: 20pt, story, rules))
}
#if data.picture { block(above: 16pt, width: 100%, align(center, display(9pt, fill: muted)[♠ #said.app])) }

// The score sheet, on paper. Its data and all its words come from
// judgment_scorer/sheets/exports/page.py and page_cells.py.

// Measures

#let most-columns = calc.max(..data.blocks.map(columns => columns.len()))
#let landscape = not data.one_page and most-columns > 9
#let margin = 34pt
#let left-columns = (19pt, 27pt, 50pt, 44pt)
#let width = if landscape { 841.89pt } else { 595.28pt } - 2 * margin
#let page-height = 841.89pt - margin - 44pt
#let ruling = muted.lighten(55%)

#set page(paper: "a4", flipped: landscape, margin: (rest: margin, bottom: 44pt), footer: page-foot)

// People's own text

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

#let badge(player, size) = disc(data.players.at(player).initial, data.players.at(player).side, size)

#let section(name, body, breakable: true) = block(above: 12pt, width: 100%, breakable: breakable, {
  block(below: 8pt, sticky: true, display(11pt, wrapped(name)))
  body
})

#let pairs(rows) = grid(
  columns: (56pt, 1fr), column-gutter: 4pt, row-gutter: 5pt,
  ..rows.map(((label, words)) => (shrunk(label, 8.5pt, 56pt, face: text.with(fill: muted)), wrapped(words))).flatten(),
)

// The head

#let letterhead = block(width: 100%, below: 9pt, inset: (bottom: 7pt), stroke: (bottom: 1.2pt + marigold), grid(
  columns: (1fr, if data.blank { 0pt } else { 40% }), column-gutter: 12pt, align: (left + bottom, right + bottom),
  {
    block(below: 7pt, display(if data.title.len() > 40 { 12pt } else { 19pt }, wrapped(data.title)))
    text(9pt, fill: muted, wrapped(data.subtitle))
  },
  if not data.blank { shrunk(data.headline, 16pt, width * 0.39, height: 36pt, face: display) },
))

#let places = {
  let count = data.standings.len()
  let across = if data.standings.any(side => side.name.clusters().len() > 22) { 2 } else if count > 9 { 4 } else { 3 }
  let line(side) = grid(
    columns: (24pt, 1fr, auto), column-gutter: 4pt,
    text(8.5pt, fill: muted, side.place), text(9pt, weight: if side.first { 700 } else { 500 }, wrapped(side.name)),
    numeral(9pt, side.total),
  )
  let parts = data.standings.map(line).chunks(calc.ceil(count / across))
  grid(columns: (1fr,) * across, column-gutter: 22pt, ..parts.map(part => stack(spacing: 5pt, ..part)))
}

// The rounds

#let round-cells(round) = (
  text(8pt, fill: muted, str(round.number)),
  numeral(10.5pt, str(round.cards)),
  {
    let size = if round.lettered { 9pt } else { 11pt }
    if round.was != "" { text(8pt, fill: muted, round.was + " › ") }
    text(size, weight: 700, fill: if round.red { red } else { indigo }, round.trump)
    if round.called != "" { text(7pt, fill: muted, " " + round.called) }
    if round.amended { text(7pt, fill: muted)[ ✎] }
    for note in round.notes {
      show regex("\S{11,}"): word => word.text.clusters().chunks(4).map(part => part.join()).join(box())
      set par(leading: 0.4em)
      block(above: 3pt, inset: (x: 2pt), text(6.5pt, note))
    }
    if round.switcher != none {
      set text(7pt, weight: 700)
      block(above: 3pt)[#text(fill: marigold.darken(22%))[⚡]#fitted(round.switcher, 32pt)]
    }
  },
  {
    set text(8pt, fill: muted)
    if round.dealer != none { fitted(round.dealer, 39pt) }
    if round.hook_broken { block(above: 3pt, shrunk(said.hook_broken, 6.5pt, 40pt, face: text.with(fill: red))) }
  },
)

// As on paper: a ring round a bid that was made, and a stroke through one that was missed.
#let bid-size = 12pt
#let marked(bid, made, size: bid-size) = block(width: size, height: size, {
  // The stroke is lighter than the digit and lies under it, so that the digit can still be read.
  let pen = (paint: if made { green } else { red.lighten(25%) }, thickness: size * 0.06, cap: "round")
  place(if made { circle(radius: size / 2, stroke: pen) } else { line(start: (4%, 86%), end: (96%, 14%), stroke: pen) })
  set text(top-edge: "cap-height", bottom-edge: "baseline", number-width: "proportional")
  place(center + horizon, numeral(size * if bid.len() > 1 { 0.6 } else { 0.72 }, fill: if made { green } else { indigo }, bid))
})

#let small = text.with(7pt, fill: muted)
#let running = numeral.with(10pt)

// At the two ends of one line, and smaller if they would touch. Measuring is slow, so it is done only
// where `at-most`, their width as judged by counting characters, leaves a doubt.
#let apart(first, last, room, height, at-most) = {
  let line(width) = block(width: width, height: height, spacing: 1.5pt, {
    place(left + horizon, first)
    place(right + horizon, last)
  })
  if at-most <= room { line(room) } else {
    context {
      let needed = measure(first).width + measure(last).width + 2pt
      if needed <= room { line(room) } else { block(spacing: 1.5pt, scale(room / needed * 100%, reflow: true, line(needed))) }
    }
  }
}

#let tag(words, bonus, room) = box(
  stroke: 0.5pt + if bonus { marigold } else { ruling }, radius: 4pt, inset: (x: 2.5pt, y: 1.8pt),
  {
    set par(leading: 0.35em)
    align(center, shrunk(words, 6.5pt, room - 5pt, face: numeral))
  },
)

// Small boxes for the bid and the tricks, and the rest for the total.
#let blank-cell(round, room, holds-total) = {
  let tall = calc.clamp(if landscape { 330 } else { 560 } / data.rounds.len(), 20, 38) * 1pt
  let lines = if round.counts_tricks { if holds-total { (0.27, 0.54) } else { (0.5,) } } else if holds-total { (0.4,) } else { () }
  table.cell(inset: 0pt, box(width: 100%, height: tall, for at in lines {
    place(top + left, dx: room * at, line(length: tall, angle: 90deg, stroke: (paint: ruling, dash: "dotted")))
  }))
}

#let cell-inset(room) = if room < 50pt { 3pt } else if room < 110pt { 5pt } else { 7pt }

#let score-cell(cell, room) = {
  let inside = room - 2 * cell-inset(room)
  let bid = if cell.made == none { text(8.5pt, cell.bid) } else { marked(cell.bid, cell.made) }
  let won = small(cell.won + if cell.corrected { "✎" })
  let (points, total) = (small(cell.points), running(cell.total))
  let bid-width = if cell.made == none { 6pt * cell.bid.len() } else { bid-size }
  let total-width = 6.5pt * cell.total.len()
  let small-width = 4.6pt * (cell.won + cell.points).len() + if cell.corrected { 8pt } else { 0pt }
  table.cell(align: top, {
    if room > 90pt {
      let column = if cell.total == "" { 0pt } else { calc.max(total-width, 24pt) + 3pt }
      let first = stack(dir: ltr, spacing: 4pt, bid, align(horizon, won))
      let last = stack(dir: ltr, points, box(width: column, align(right, total)))
      apart(first, last, inside, bid-size, bid-width + small-width + column + 6pt)
    } else {
      apart(bid, total, inside, bid-size, bid-width + total-width + 2pt)
      if small-width > 0pt { apart(won, points, inside, 5.5pt, small-width) }
    }
    for (text, bonus) in cell.tags { block(above: 2.5pt, width: 100%, align(right, tag(text, bonus, inside))) }
  })
}

#let rounds(columns, width) = {
  let room = (width - left-columns.sum()) / columns.len()
  let underline(side) = (thickness: 1.5pt, paint: side-colour(side), cap: "butt")
  let head(column) = table.cell(inset: (x: 2pt, y: 5pt), stroke: (bottom: underline(column.side)), {
    set text(if room > 70pt { 10.5pt } else { 9pt }, weight: 700, fill: indigo)
    if column.player == none {
      shrunk(said.team, 9pt, room - 5pt, face: text.with(fill: muted))
    } else {
      let name = if data.players.at(column.player).unnamed { v(18pt) } else { fitted(column.player, room - 5pt) }
      stack(spacing: 3pt, badge(column.player, 13pt), name)
    }
  })
  let total-cell = table.cell.with(stroke: (y: 1pt + indigo))
  let foot(column) = total-cell(inset: (x: 2pt, y: 7pt), {
    if data.blank { v(12pt) } else if column.total != none {
      numeral(if column.total.len() > 5 { 9pt } else { 14pt }, column.total)
      block(above: 4pt, text(7.5pt, column.place))
    }
  })
  // A last column of no width has one cell that ties the last rounds to the totals, so these never stand alone.
  let tied = calc.max(data.rounds.len() - 2, 0)
  let tie(index) = if index < tied { ([],) } else if index == tied {
    (table.cell(rowspan: data.rounds.len() - tied + 1, breakable: false, []),)
  } else { () }
  let heading(name, room) = table.cell(
    stroke: (bottom: 1.5pt + indigo),
    shrunk(name, 7.5pt, room - 4pt, face: text.with(fill: muted)),
  )
  let last = columns.len() + 4
  table(
    columns: (..left-columns, ..columns.map(_ => room), 0pt),
    align: (x, _) => horizon + if x == 3 { left } else { center },
    inset: (x, _) => (x: if x == last { 0pt } else if x < 4 { 2pt } else { cell-inset(room) }, y: 2.2pt),
    stroke: (x, y) => (bottom: 0.5pt + ruling, left: if x > 3 and x < last and (y > 0 or data.blank) { 0.5pt + ruling }),
    table.header(..said.columns.zip(left-columns).map(pair => heading(..pair)), ..columns.map(head), []),
    ..data.rounds.enumerate().map(((index, round)) => (
      ..round-cells(round).map(cell => table.cell(breakable: false, cell)),
      ..columns.map(column => if data.blank { blank-cell(round, room, column.total != none) } else {
        score-cell(column.cells.at(index), room)
      }),
      ..tie(index),
    )).flatten(),
    total-cell(colspan: 4, align: left + horizon, inset: 7pt, display(12pt, said.total)),
    ..columns.map(foot),
  )
}

#let key = par(leading: 3pt, said.key.map(((sample, meaning, made, large)) => box(grid(
  columns: 2, rows: 13pt, column-gutter: 4pt, align: horizon,
  if made != none { marked(sample, made, size: 12pt) } else if large { running(sample) } else { small(sample) },
  text(7.5pt, meaning),
))).join(h(14pt, weak: true)))

// The race

#let race(chart, width) = {
  let (axis, names, tall, gap) = (34pt, 84pt, 170pt, 11pt)
  let wide = width - axis - names
  let x(round) = axis + wide * round / chart.rounds
  let y(height) = 6pt + tall * (1 - height)
  let at(dx, dy, body) = place(top + left, dx: dx, dy: dy, body)
  let dashes = (none, (6pt, 3pt), (0.1pt, 3.5pt), (8pt, 3pt, 0.1pt, 3pt))
  let pen(side) = (
    paint: side-colour(side), thickness: 1.8pt, cap: "round", join: "round",
    // On paper the lines must differ without colour too.
    dash: dashes.at(calc.rem(side, dashes.len())),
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

// The sheet

#let tables(width) = if data.rounds != () {
  for columns in data.blocks { block(above: 10pt, below: 7pt, rounds(columns, width)) }
  key
}
#let chart(width) = if data.race != none { section(said.race, race(data.race, width), breakable: false) }
#let story = {
  if data.events != () { section(said.events, pairs(data.events)) }
  if data.note != "" { section(said.note, wrapped(data.note.replace("\t", " "))) }
}

#let printed(width, with-race) = {
  letterhead
  if not data.blank { places }
  tables(width)
  if with-race { chart(width) }
  set text(8.5pt)
  let bests = data.highlights.map(((heading, who, figure)) => (heading, who + " · " + figure))
  let told = story + if bests != () { section(said.highlights, pairs(bests), breakable: false) }
  let halves(..parts) = grid(columns: (1fr, 1fr), column-gutter: 20pt, ..parts)
  if data.rules == () { told } else if told == none {
    let parts = data.rules.chunks(calc.ceil(data.rules.len() / 2))
    section(said.rules, halves(..parts.map(pairs)), breakable: false)
  } else { block(above: 12pt, halves(told, section(said.rules, pairs(data.rules), breakable: false))) }
}

// The race is left out first. Then the sheet is set wider and reduced, for as long as it stays readable.
#let on-one-page = context {
  let largest = calc.min(1, width / (left-columns.sum() + 42pt * most-columns))
  let set-at(size, with-race) = block(width: width / size, printed(width / size, with-race))
  let size = largest
  let body = set-at(size, false)
  let height = measure(body).height
  if data.race != none and (height + 240pt) * size < page-height { body = set-at(size, true) }
  while height * size > page-height - 1pt and size > 0.55 {
    size *= calc.min(0.98, calc.pow(page-height / (height * size), 0.8))
    body = set-at(size, false)
    height = measure(body).height
  }
  if height * size > page-height { printed(width, true) } else {
    place(top + left, scale(size * 100%, origin: top + left, box(width: width / size, height: page-height / size, body)))
  }
}

#if data.one_page { on-one-page } else { printed(width, true) }

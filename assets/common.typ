// What every template starts with. judgment_scorer/sheets/exports/typeset.py puts it in front of them.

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

// Indian and Arabic scripts reach further above and below the line.
#let tall-script = sys.inputs.tall == "yes"

#set document(title: data.title)
#set text(font: ("Figtree", ..fallbacks), weight: 500, size: 9.5pt, fill: indigo, number-width: "tabular")
#set text(top-edge: if tall-script { 0.82em } else { 0.72em }, bottom-edge: if tall-script { -0.1em } else { -0.02em })
#set par(leading: 0.6em, spacing: 0.8em)

#let page-foot = context {
  set text(7.5pt, fill: muted)
  let pages = str(counter(page).final().first())
  [#said.app #h(1fr) #said.page.replace("{pages}", pages).replace("{page}", str(here().page()))]
}

// In full, with somewhere to break even in one very long word.
#let wrapped(words) = {
  show regex("\S{32,}"): word => word.text.clusters().chunks(8).map(part => part.join()).join(box())
  words
}

// Made smaller until its longest word fits the width, and its lines the height.
#let shrunk(words, size, width, height: 1000pt, face: text) = context {
  let widest = calc.max(1pt, ..words.split(" ").map(word => measure(face(size, word)).width))
  let size = size * calc.min(1, (width - 0.5pt) / widest)
  while size > 4pt and measure(face(size, words), width: width).height > height { size *= 0.92 }
  face(size, words)
}

#let disc(sign, side, size) = box(
  width: size, height: size, radius: size, baseline: 22%, fill: side-colour(side),
  align(center + horizon, text(size * 0.55, weight: 700, fill: colour("on_side"), sign)),
)

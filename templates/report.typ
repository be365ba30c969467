{# The look of the PDF. The body calls the functions that are defined here: see docs/templates.md. #}
{% block values %}
#let report-title = {{ title }}
#let report-subtitle = {{ subtitle }}
#let byline = ({{ author }}, {{ date }}).filter(part => part != none).join(" · ")
#let logo = {{ logo }}
#let has-contents = {{ "true" if contents else "false" }}
#let side-margin = {{ margin }}
#let top-margin = calc.max(side-margin * 0.75, 19mm)
#let accent-colour = {{ accent }}
#let text-font = ("Reportgen Sans", "Reportgen Symbols")
#let text-size = 10.5pt
#let table-size = 9.5pt
#let muted = luma(85)
#let hairline = 0.5pt + luma(205)
{% endblock %}

{% block page %}
#let text-height() = page.height - 2 * top-margin
#let heading-number(it) = if it.numbering != none { numbering(it.numbering, 1) }

// The chapter in force at the top of this page.
#let running-chapter() = {
  let chapters = query(heading.where(level: 1)).filter(chapter => {
    let (page, y) = chapter.location().position()
    page < here().page() or (page == here().page() and y < top-margin + 30pt)
  })
  if chapters != () [#heading-number(chapters.last())#h(0.8em, weak: true)#chapters.last().supplement]
}

// A long head wraps: it may hold a student's name.
#let running-head = context if counter(page).get().first() > 1 {
  set text(size: 8.5pt, fill: muted)
  set par(justify: false, leading: 0.4em)
  let part = if has-contents { running-chapter() } else { report-subtitle }
  block(stroke: (bottom: hairline), inset: (bottom: 5pt), grid(
    columns: (auto, 1fr, auto), align: (left + bottom, auto, right + bottom), column-gutter: 1em,
    report-title, none, part,
  ))
}

#let open-table = state("open table", false)
#let running-foot = context {
  set text(size: 9pt, fill: muted)
  if open-table.get() { place(right, emph[#{{ words.continues }} →]) }
  align(center, counter(page).display())
}

#set page(margin: (x: side-margin, y: top-margin), header: running-head, header-ascent: 18pt, footer: running-foot)
{% endblock %}

{% block text %}
#set text(font: text-font, size: text-size, hyphenate: false, overhang: false)
#set par(justify: true, leading: 0.7em, spacing: 1.25em)
#show link: set text(fill: accent-colour)
#let see(id, body) = context if query(id) == () { body } else { link(id, body) }
#set list(indent: 0.4em, body-indent: 0.7em, spacing: 0.95em, marker: text(fill: accent-colour, "•"))
#set enum(indent: 0.2em, body-indent: 0.6em, spacing: 0.95em)
#show quote: set block(above: 1.1em, below: 1.25em)
#show quote: it => block(stroke: (left: 2pt + luma(205)), inset: (left: 1em, y: 0.3em), it.body)
#set footnote.entry(separator: line(length: 25%, stroke: hairline), indent: 0pt, clearance: 1.4em)
#show footnote.entry: set text(size: 8.5pt, weight: "regular", fill: black)

#show heading: set par(justify: false, leading: 0.5em)
#show heading: set text(size: text-size)
#show heading.where(level: 1): set text(size: text-size * {{ 1.6 if contents else 1.35 }}, fill: accent-colour)
#show heading.where(level: 2): set text(size: text-size * 1.17)
#show heading: it => {
  let chapter = has-contents and it.level == 1
  if chapter { place.flush() }
  block(
    above: text-size * if chapter { 3 } else { 2.1 }, below: text-size * 1.1, width: 100%,
    sticky: true, breakable: false,
    ..if chapter { (stroke: (bottom: 0.7pt + accent-colour), inset: (bottom: 0.45em)) },
    if it.numbering == none { it.body } else {
      grid(columns: 2, column-gutter: 0.75em, text(fill: accent-colour, heading-number(it)), it.body)
    },
  )
}

#let code(body) = text(font: ("Reportgen Mono", ..text-font), size: 0.85em, body)
#let code-block(body) = block(fill: luma(246), inset: 0.9em, radius: 2pt, width: 100%, par(justify: false, code(body)))
#let fine-print(body) = text(size: 0.83em, fill: muted, par(justify: false, body))
#let lead-in(body) = block(sticky: true, width: 100%, body)
#let divider-rule() = block(spacing: 1.8em, width: 100%, align(center, line(length: 30%, stroke: hairline)))

// Whole on one page, unless it would take most of a page.
#let kept-whole(body, share: 0.85) = layout(space => block(
  width: 100%, breakable: measure(body, width: space.width).height > share * text-height(), body,
))

#let notice(level, body, title: none) = {
  let colour = if level == "warning" { rgb("#9a5b00") } else { accent-colour }
  let ground = if level == "warning" { rgb("#fdf6e9") } else { accent-colour.lighten(94%) }
  block(spacing: 1.5em, kept-whole(share: 0.4, block(
    width: 100%, fill: ground, stroke: (left: 2.5pt + colour), inset: (x: 1em, y: 0.9em),
    text(size: 0.95em, par(justify: false, {
      if title != none [#text(fill: colour, strong(title)) #h(0.3em)]
      body
    })),
  )))
}
{% endblock %}

{% block mathematics %}
#show math.equation: set text(font: ("Reportgen Math", ..text-font))
#set math.mat(column-gap: 0.9em, row-gap: 0.35em)

#let displayed(alt, formula) = math.equation(alt: alt, math.display(formula.body))

// Formulas and the spaces between them. One that is wider than the line shrinks to fit.
#let fitted(pieces, room) = for piece in pieces {
  if type(piece) == length { h(piece, weak: true) } else {
    // Measuring is slow, and most formulas would fit even at an em for each character.
    let is-short = piece.has("alt") and piece.alt.clusters().len() * text.size < room
    let shrink = if is-short { 1 } else {
      let (width, height) = measure(piece)
      calc.min(1, room / (width + 0.1pt), 0.8 * text-height() / (height + 0.1pt))
    }
    box(text(size: shrink * 1em, top-edge: "bounds", bottom-edge: "bounds", piece))
  }
}

#let maths(alt, formula, wide: false) = {
  let piece = math.equation(alt: alt, formula.body)
  box(if wide { layout(space => fitted((piece,), space.width)) } else { piece })
}

#let equation(..pieces) = block(spacing: 1.2em, width: 100%, layout(space => {
  align(center, par(justify: false, leading: 0.8em, fitted(pieces.pos(), space.width)))
}))

// Each row is what a step finds, and its pieces. Neither end of a calculation stands alone.
#let steps(..rows) = block(spacing: 1.3em, width: 100%, layout(space => {
  let (rows, side) = (rows.pos(), 0.27 * space.width)
  set par(justify: false)
  for (at, (words, pieces)) in rows.enumerate() {
    let name = box(width: side, inset: (right: 1em), text(size: 0.9em, fill: muted, par(leading: 0.45em, words)))
    let room = space.width - side - 1.2 * text-size
    block(
      width: 100%, spacing: 0pt, inset: (y: 0.62em), stroke: if at > 0 { (top: hairline) },
      breakable: pieces.len() > 24, sticky: at < rows.len() - 1 and (at < 2 or at == rows.len() - 2),
      par(hanging-indent: space.width - room, leading: 0.8em, name + fitted(pieces, room)),
    )
  }
}))
{% endblock %}

{% block figures %}
// A short one is centred, and a long one set flush left.
#let centred(body) = align(center, block(align(left, par(justify: false, leading: 0.55em, body))))
#let titled(name, words) = {
  if name != none { text(fill: accent-colour, strong(name)) + " " + h(0.35em) }
  words
}
#show figure.caption: it => text(size: 0.92em, centred(it.body))

// It stays in place if there is room. If not, it heads the next page and the text closes the gap.
// Typst lays the pages out several times: first all figures float, and where each lands decides.
// So nothing may take less room in the first layout than later, as a bare link or outline would.
#let floating(id, body, above: auto, below: 1.9em, clearance: 1.9em) = {
  let (origin, landing) = (label("origin of " + str(id)), label("landing of " + str(id)))
  place[#metadata(none)#origin]
  context {
    let landed = query(landing).at(0, default: none)
    let stays = if landed == none { auto } else if landed.value != auto { landed.value } else {
      landed.location().page() == locate(origin).page()
    }
    let marked = block(width: 100%, breakable: false, above: above, below: below)[#metadata(stays)#landing#body]
    if stays == true { marked } else { place(top, float: true, clearance: clearance, marked) }
  }
}

#let report-figure(path, id: none, name: none, caption: none, alt: none, width: auto, floats: true) = {
  let picture = layout(space => {
    let natural = measure(image(path, width: width), width: space.width)
    let shrink = calc.min(1, 0.68 * text-height() / natural.height)
    image(path, alt: alt, width: natural.width * shrink)
  })
  let words = if name != none or caption != none { titled(name, caption) }
  let whole = [#figure(picture, caption: words, kind: image, numbering: none, gap: 0.8em)#id]
  if floats { floating(id, whole) } else { block(width: 100%, spacing: 1.6em, whole) }
}
{% endblock %}

{% block tables %}
// A cell is its content, or its content and how many columns it spans.
// `together` rows, from this one on, share a page, unless they are too `tall` for that.
#let row(kind, together: 1, tall: false, ..cells) = (kind: kind, together: together, tall: tall, cells: cells.pos())

#let table-cells(row, outer: 0.55em, repeated: false) = {
  let is-head = row.kind == "head"
  if row.kind in ("body", "subtotal") and array not in row.cells.map(type) { return row.cells }
  let look = if is-head { (align: bottom, fill: accent-colour.lighten(93%)) } else { (:) }
  for (at, cell) in row.cells.enumerate() {
    let (body, span) = if type(cell) == array { cell } else { (cell, 1) }
    let (look, is-empty) = (look, body == [])
    if row.kind in ("head", "total", "subhead") and not is-empty { body = text(weight: "bold", body) }
    if row.kind == "subhead" { body = text(fill: accent-colour, body) }
    if row.kind == "gap" { body = text(fill: muted, body) }
    // PDF/UA allows no link in a head that is repeated.
    if repeated { body = { show link: it => it.body; body } }
    if type(cell) == array {
      if is-head and not is-empty {
        body = block(width: 100%, stroke: (bottom: 0.5pt + luma(150)), outset: (bottom: outer - 0.15em), body)
      }
      look.align = if is-head { center + bottom } else if at == 0 and row.kind != "gap" { left } else { center }
    }
    (table.cell(colspan: span, ..look, body),)
  }
}

#let table-grid(widths, aligns, gap, head, rows, blank, marks, inner: 0.37em, outer: 0.55em) = {
  let kinds = (..head, ..rows).map(row => row.kind)
  let (rule, last) = (0.9pt + accent-colour, kinds.len() - 1)
  let above(y) = {
    if y == 0 { rule }
    else if y < head.len() { none }
    else if kinds.at(y) == "total" and kinds.at(y - 1) != "total" { 0.5pt + accent-colour }
    else if y > head.len() and (blank or kinds.at(y) == "subtotal") { hairline }
  }
  let padding(y) = if blank and kinds.at(y) not in ("head", "subhead") { (y: 0.7em) } else {
    let opens = y <= head.len() or above(y) != none or kinds.at(y) == "subhead"
    let closes = y < head.len() or y == last or above(y + 1) != none
    (top: if opens { outer } else { inner }, bottom: if closes { outer } else { inner })
  }
  let aboves = range(last + 1).map(above)
  let paddings = range(last + 1).map(y => (x: gap * 0.5em, ..padding(y)))
  // A long table has an extra column of no width, for its marks and the cells that tie rows together.
  let is-long = marks != none
  let (cells, tied) = ((), 0)
  for (at, row) in rows.enumerate() {
    cells += table-cells(row)
    if is-long and tied == 0 {
      tied = row.together
      let mark = {
        if at == 0 { marks.opening }
        if at + tied == rows.len() { marks.closing }
      }
      cells.push(table.cell(rowspan: tied, breakable: row.tall, mark))
    }
    tied -= 1
  }
  let heads = head.enumerate().map(((y, row)) => {
    table-cells(row, outer: outer, repeated: is-long)
    if is-long { (table.cell(align: bottom, if y == 0 { marks.reminder }),) }
  })
  let count = widths.len()
  table(
    columns: widths.map(width => width * 1em) + if is-long { (0pt,) },
    align: (..aligns, left).map(side => side + if blank { horizon } else { top }),
    inset: (x, y) => if x < count { paddings.at(y) } else { 0pt },
    stroke: (x, y) => (
      top: aboves.at(y),
      bottom: if y == last { rule },
      left: if blank and 0 < x and x < count { hairline },
    ),
    ..if head != () { (table.header(..heads.flatten()),) },
    ..cells,
  )
}

// `lines` is at least as many as its rows take, and spares most tables from being measured.
#let fixed-table(
  id: none, name: none, caption: none, continued: false, note: none, blank: false, whole: true,
  lines: 0, gap: 1.3, widths: (), aligns: (), head: (), rows: (),
) = block(spacing: 1.7em, width: 100%, layout(space => {
  let size = calc.min(table-size, space.width / widths.sum())
  let again = titled(name, [(#{{ words.continued }})])
  let words = if continued { again } else if name != none or caption != none { titled(name, caption) }
  let framed(grid) = {
    set text(size: size)
    set par(justify: false, leading: 0.45em)
    let anchor = if id != none [#metadata(none)#id]
    if words == none { anchor } else {
      block(sticky: true, width: 100%, below: 0.9em, text(size: text-size * 0.92, centred(anchor + words)))
    }
    block(width: 100%, spacing: 0pt, align(center, grid))
    if note != none { block(width: 100%, above: 0.8em, text(size: text-size * 0.8, fill: muted, centred(note))) }
  }
  let grid = table-grid.with(widths, aligns, gap, head, rows, blank)
  if whole {
    let body = framed(grid(none))
    let is-short = lines * size * (if blank { 2.3 } else { 1.6 }) < 0.7 * text-height()
    if is-short or measure(body, width: space.width).height < 0.9 * text-height() {
      return block(width: 100%, breakable: false, body)
    }
  }
  // The reminder is repeated with the head, and shows above it from the second page on.
  let (wide, start) = (widths.sum() * size, here())
  let reminder = context if here().page() > query(selector(<table-start>).after(start)).first().location().page() {
    place(top, dx: -wide, dy: -1.3em, box(width: wide, align(center, again)))
  }
  framed(grid((reminder: reminder, opening: [#metadata(none)<table-start>#open-table.update(true)], closing: open-table.update(false))))
}))

// One that `floats` does so as a figure does, unless its rows may fill a page.
#let report-table(floats: false, ..parts) = if not floats { fixed-table(..parts) } else {
  let body = fixed-table(..parts)
  context if parts.at("lines") * table-size * 1.6 > 0.7 * text-height() { body } else {
    floating(parts.at("id"), body, above: 1.7em, below: 1.7em, clearance: 2.2em)
  }
}
{% endblock %}

{% block custom %}{% endblock %}

{% block header %}
#if report-title != none {
  set par(justify: false, leading: 0.5em)
  block(width: 100%, below: 2.2em, inset: (bottom: 1.1em), stroke: (bottom: 1.5pt + accent-colour), {
    if logo != none { block(below: 1.6em, pdf.artifact(image(logo, height: 3.6em, fit: "contain"))) }
    show title: set text(size: text-size * 2.2, fill: accent-colour)
    title(report-title)
    if report-subtitle != none { block(above: 1.2em, text(size: 1.25em, fill: luma(60), report-subtitle)) }
    if byline != none { block(above: 1.1em, text(fill: muted, byline)) }
  })
}
{% endblock %}

{% block contents %}
{% if contents %}
#block(width: 100%, below: 2.4em, {
  block(sticky: true, text(size: 1.17em, fill: accent-colour, strong({{ words.contents }})))
  set par(justify: false, hanging-indent: 4em)
  show link: set text(fill: black)
  for (id, level, number, words) in {{ contents }} {
    let chapter = level == 1
    set text(weight: "bold") if chapter
    block(above: if chapter { 1em } else { 0.7em }, par(see(id, {
      if not chapter { h(1.7em) }
      box(width: if chapter { 1.7em } else { 2.3em }, text(fill: accent-colour, number))
      let dots = if not chapter { text(fill: luma(150), repeat(gap: 0.35em, ".")) }
      [#words #box(width: 1fr, dots) #context counter(page).at(id).first()]
    })))
  }
})
{% endif %}
{% endblock %}

{% block body %}
{{ body }}
{% endblock %}

{% block colophon %}
{% if colophon %}
#place.flush()
#[
  #set text(size: 9pt)
  #set par(leading: 0.5em, spacing: 0.75em)
  #let divider-rule() = block(above: 2.4em, below: 0.9em, sticky: true, line(length: 100%, stroke: hairline))
{{ colophon }}
]
{% endif %}
{% endblock %}

{% block footer %}{% endblock %}

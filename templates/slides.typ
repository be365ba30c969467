{# The look of the slides' PDF. They are cut to fit these sizes, which are those of render/slides/slide.py. #}
{% extends "builtin/report.typ" %}

{% block page %}
#let text-size = 24pt
#let top-margin = 18pt
#let text-height() = 540pt
#let heading-number(it) = none
#set page(width: 960pt, height: 540pt, margin: (x: side-margin, top: top-margin, bottom: 16pt))
{% endblock %}

{% block custom %}
// A line is 1.25 times its type, as in a browser.
#set text(top-edge: 0.85em, bottom-edge: -0.25em)
#set par(justify: false, leading: 0.15em, spacing: 14pt)
#set list(spacing: 17pt, body-indent: 0.6em)
#set enum(spacing: 17pt, indent: 0pt, body-indent: 0.4em)
#show quote: set block(above: 14pt, below: 14pt)
#show heading: it => block(spacing: 0pt, text(size: 28pt, fill: accent-colour, par(leading: 0.15em, it.body)))

#let fine-print(body) = block(text(size: 16pt, fill: muted, par(body)))
#let lead-in(body) = body
#let code-block(body) = block(fill: luma(246), inset: (x: 16pt, y: 12pt), width: 100%, text(size: 20pt, par(code(body))))
#let notice(level, body, title: none) = {
  let colour = if level == "warning" { rgb("#9a5b00") } else { accent-colour }
  let ground = if level == "warning" { rgb("#fdf6e9") } else { accent-colour.lighten(94%) }
  block(width: 100%, fill: ground, stroke: (left: 4pt + colour), inset: (x: 14pt, y: 12pt), text(size: 22pt, par({
    if title != none [#text(fill: colour, strong(title)) #h(0.3em)]
    body
  })))
}

#let formulas(pieces) = layout(space => par(leading: 0.4em, fitted(pieces, space.width)))
#let equation(..pieces) = block(width: 100%, inset: (y: 0.1em), align(center, formulas(pieces.pos())))
#let steps(..rows) = block(width: 100%, text(size: 22pt, grid(
  columns: (200pt, 1fr), align: horizon, inset: (y: 8pt), stroke: (x, y) => if y > 0 { (top: hairline) },
  ..rows.pos().map(((words, pieces)) => (
    pad(right: 19pt, text(size: 19pt, fill: muted, par(words))), formulas(pieces),
  )).flatten(),
)))

#let report-table(note: none, gap: 1.3, widths: (), aligns: (), head: (), rows: (), ..others) = block(width: 100%, {
  set text(size: 20pt)
  align(center, table-grid(widths, aligns, gap, head, rows, false, none, inner: 0.065em, outer: 0.13em))
  if note != none { block(width: 100%, above: 8pt, align(center, text(size: 16pt, fill: muted, par(note)))) }
})

#let slide-picture(path, alt: none) = block(width: 100%, height: 1000fr, {
  image(path, alt: alt, width: 100%, height: 100%, fit: "contain")
})

#let in-chapter = state("in a chapter", false)

#let title-slide(words, body, ..others) = page(margin: (x: 80pt, top: 40pt, bottom: 70pt), align(horizon, {
  if logo != none { block(below: 24pt, pdf.artifact(image(logo, height: 80pt, fit: "contain"))) }
  show title: set text(size: 46pt, fill: accent-colour)
  block(width: 100%, below: 22pt, inset: (bottom: 18pt), stroke: (bottom: 3pt + accent-colour), title(words))
  if report-title != none and report-subtitle != none { block(below: 22pt, text(size: 28pt, fill: muted, par(report-subtitle))) }
  if byline != none { text(size: 22pt, fill: muted, par(byline)) }
}))

#let chapter-slide(words, body, name: none, ..others) = page(margin: (x: 80pt, top: 40pt, bottom: 70pt), align(horizon, {
  in-chapter.update(true)
  show heading: it => text(size: 40pt, fill: accent-colour, par(leading: 0.1em, it.body))
  text(size: 40pt, fill: muted, par(name))
  block(width: 100%, inset: (top: 18pt), stroke: (top: 3pt + accent-colour), heading(words))
}))

#let plain-slide(words, body, section: none, name: none, zoom: 1) = page({
  block(height: 24pt, spacing: 0pt, text(size: 16pt, fill: muted, par({
    section
    h(1fr)
    if name != none { text(fill: accent-colour, strong(name)) + h(1em) }
    context counter(page).display()
  })))
  context heading(level: if in-chapter.get() { 2 } else { 1 }, words)
  v(11pt)
  // What is left over lies mostly below the content.
  v(1fr)
  if zoom == 1 { body } else { scale(zoom * 100%, reflow: true, block(width: 864pt / zoom, body)) }
  v(3fr)
})
{% endblock %}

{% block header %}{% endblock %}

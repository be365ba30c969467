number:
  decimal: "."
  thousands: ","

page:
  and: and
  contents: Contents
  table: Table {number}
  figure: Figure {number}
  continued: continued
  footnotes: Notes
  index: Reports
  downloads: Downloads

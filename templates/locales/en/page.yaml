number:
  decimal: "."
  thousands: ","

page:
  and: and
  links: Other versions
  all_reports: All reports
  contents: Contents
  table: Table {number}
  figure: Figure {number}
  continued: continued
  footnotes: Notes
  index: Reports
  downloads: Downloads

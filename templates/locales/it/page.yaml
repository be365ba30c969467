number:
  decimal: ","
  thousands: "\u202F"

page:
  and: e
  links: Altre versioni
  all_reports: Tutti i rapporti
  contents: Indice
  table: Tabella {number}
  figure: Figura {number}
  continued: segue
  footnotes: Note
  index: Rapporti
  downloads: File da scaricare

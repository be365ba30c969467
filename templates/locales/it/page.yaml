number:
  decimal: ","
  thousands: "\u202F"

page:
  and: e
  contents: Indice
  table: Tabella {number}
  figure: Figura {number}
  continued: segue
  footnotes: Note
  index: Rapporti
  downloads: File da scaricare

source:
  file: "Dati: {file}, {size}, SHA-256 {checksum}."
  typed: "Dati: {size}, dalla specifica."
  generated: "Dati: {size}, da una copia di prova dell’esame."
  frame: "Dati: {size}, da un data frame."
  moments: "Dati: momenti indicati nella specifica, senza righe."
  credit: "Fonte: {credit}."
  rows: "{count} righe"
  rows_one: una riga
  cells: "{count} celle"
  cells_one: una cella
  totals: "Escluse perché totali o altre sintesi di righe: {rows}."
  places: "Escluse perché territori che contengono altre righe: {rows}."
  places_one: "Esclusa perché è un territorio che contiene altre righe: {rows}."
  not_units: "Righe escluse dai dati per scelta dell’autore: {rows}."
  not_units_one: "Riga esclusa dai dati per scelta dell’autore: {rows}."
  labelled_rows: "{label} ({count} righe)"
  total_row: "{label} (riga {row})"
  each: Questo rapporto riguarda le righe in cui {by} è {value}.
  used: "Dati usati: {used}."
  used_by: "Per {fits}: {used}."
  left_out: "{used}, scartandone {reasons}"
  filtered: "{count} fuori dalla selezione ({condition})"
  filtered_one: una fuori dalla selezione ({condition})
  unplaced: "{count} prive di un valore che serve per selezionare le righe con {condition}"
  unplaced_one: una priva di un valore che serve per selezionare le righe con {condition}
  weightless: "{count} con frequenza o peso zero"
  dropped: "{count} con valori mancanti ({rows})"
  dropped_one: una con un valore mancante ({rows})
  excluded: "{count} per esclusione ({rows})"
  more_fits: Altre {count} selezioni non sono elencate.
  version: Calcolato e composto da reportgen {version}.

reading:
  sheet: Il foglio letto è «{sheet}».
  skipped_above: "Righe sopra l’intestazione, non lette come dati: {count}."
  skipped_below: "Righe sotto la tabella, non lette come dati: {count}."
  units_row: La riga {line} del file fa parte dell’intestazione e non è letta come dato.
  header_rows: Le righe da {first} a {last} del file fanno parte dell’intestazione e non sono lette come dati.
  flags: In {column}, le lettere dopo un numero sono annotazioni, quindi di «{example}» è letto solo il numero.
  no_answer: "In {column}, questi codici indicano una mancata risposta e sono letti come mancanti: {codes}."
  hidden_read: "Righe nascoste nel foglio, lette come le altre: {count}."
  hidden_skipped: "Righe nascoste nel foglio, non lette come dati: {count}."
  repeated_header: Le righe che ripetono l’intestazione non sono lette come dati.
  margins: I margini della tabella non sono contati come celle.
  excluded_heads: "Voci escluse dalla tabella per scelta dell’autore: {heads}."
  midpoints: Le classi di {column} sono prese al valore centrale.
  percent: Le percentuali di {column} sono lette come scritte, quindi 12% vale 12.
  merged: In {column}, {spellings} sono considerati uno solo, «{kept}».
  na_label: In {column}, NA è letto come etichetta, non come valore mancante.
  missing_marks: "In {column}, questi segni sono letti come mancanti: {marks}."

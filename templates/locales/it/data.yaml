source:
  file: "Dati: {file}, {size}, SHA-256 {checksum}."
  typed: "Dati: {size}, dalla specifica."
  typed_whole: "Dati scritti nei capitoli e usati per intero."
  generated: "Dati: {size}, da una copia di prova dell’esame."
  table: "Dati: la tabella {table} del database {database}, {size}."
  query: "Dati: un’interrogazione del database {database}, {size}."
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
  more_fits_one: Un’altra selezione non è elencata.
  version: Calcolato e composto da reportgen {version}.

derived:
  lead: "{count} colonne sono ricavate dalle altre, e mancano dove manca un valore che serve a calcolarle."
  lead_one: Una colonna è ricavata dalle altre, e manca dove manca un valore che serve a calcolarla.
  equals: "Colonna {column} = {how}."
  is: La colonna {column} è {how}.
  indicator: 1 nelle righe con {condition}, e 0 nelle altre
  if: "{then} nelle righe con {condition}, e {otherwise} nelle altre"
  if_chain: "{then} nelle righe con {condition}; altrimenti {otherwise}"
  no_value: mancante
  missing: "{x} mancante"
  known: "{x} non mancante"
  cut: la classe di {x} tra gli estremi {cuts}, dove ogni classe comprende l’estremo inferiore e l’ultima entrambi
  scale: "{x} in unità standard: meno la media, {mean}, e diviso per la deviazione standard campionaria, {sd}"
  round: l’arrotondamento di {x} a {count} decimali
  round_one: l’arrotondamento di {x} a un decimale
  round_whole: l’arrotondamento di {x} all’intero
  round_to: l’arrotondamento di {x} a un multiplo di {unit}
  min: il minimo tra {x}
  max: il massimo tra {x}
  year: l’anno di {x}
  month: il mese di {x}
  lag: "{x} di {count} periodi prima"
  lag_one: "{x} del periodo precedente"
  change: variazione di {x}
  change_article: la
  no_earlier: Un valore precedente o una variazione manca all’inizio di una serie, e subito dopo una sua interruzione.
  lags: Valori precedenti e variazioni seguono {order}, prima di ogni selezione delle righe; mancano dove il periodo a cui risalgono non è nei dati.
  panel_lags: Valori precedenti e variazioni seguono {order} entro ogni valore di {unit}, prima di ogni selezione delle righe; mancano dove il periodo a cui risalgono non è nei dati.

panel:
  size: "{count} osservazioni su {units} ({column})"
  size_one: una sola osservazione su {units} ({column})
  units: "{count} unità"
  units_one: una sola unità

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

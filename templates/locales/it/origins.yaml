source:
  files: "Dati: {count} file ({files}), {size} in tutto, SHA-256 dell’elenco dei loro checksum {checksum}."
  file_range: da {first} a {last}
  every_file: Tutti i file
  in_files: "{files} — {remark}"
  more_remarks: Ci sono altre {count} osservazioni simili sui file.
  more_remarks_one: C’è un’altra osservazione simile sui file.
  lookup: Dati abbinati per {key} con {lookup}.
  lookup_file: "{name}, SHA-256 {checksum}"
  lookup_in: la tabella {name} di {file}, SHA-256 {checksum}
  unmatched: "{count} righe non vi trovano corrispondenza."
  unmatched_one: Una riga non vi trova corrispondenza.
reading:
  table: La tabella letta è «{table}».
  query: Le righe sono quelle dell’interrogazione scritta dall’autore.
  write_ahead: Sono lette anche le modifiche nel registro write-ahead del database (SHA-256 {checksum}…).
  excluded_files: "File esclusi per scelta dell’autore: {files}."
  empty_files: "File senza righe: {files}."
note_title:
  unmatched: Righe senza corrispondenza
note:
  unmatched: "{count} righe dei dati non hanno corrispondenza in {lookup}, le cui colonne sono quindi mancanti per queste righe."
  unmatched_one: Una riga dei dati non ha corrispondenza in {lookup}, le cui colonne sono quindi mancanti per questa riga.
  unmatched_keys: Mancano le chiavi {keys}.
  unmatched_keys_one: Manca la chiave {keys}.
  unmatched_inside: Le righe fuori dalla selezione non sono contate.
  unmatched_others: altre
  unmatched_blank: Una riga con la chiave vuota non ha mai corrispondenza.

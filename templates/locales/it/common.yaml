name:
  intercept: Intercetta
  rows: le righe {rows}
  rows_one: la riga {rows}
  more: altri {count}
  none: nessuno
  undefined: (non definito)
  "yes": sì
  "no": "no"
  variables: "{count} variabili"
  y_is: "$Y$: {y}."
  x_and_y_are: "$X$: {x}; $Y$: {y}."
  quoted: «{name}»
  against: "{term} rispetto a {reference}"
  means_of: medie di {y}
  points: "{number} punti percentuali"
  points_one: "{number} punto percentuale"
  singulars: anni/anno, mesi/mese, settimane/settimana, giorni/giorno, ore/ora, minuti/minuto, secondi/secondo, metri/metro, litri/litro, gradi/grado, punti/punto, euro/euro, dollari/dollaro, centinaia/centinaio, migliaia/migliaio, milioni/milione

errata:
  tally: Dei {count} valori controllati, {agrees} concordano con quelli esatti, {rounding} differiscono per arrotondamenti intermedi e {misprint} sono refusi.
  misprint: Refusi, con i valori corretti
  rounding: Differenze dovute ad arrotondamenti intermedi
  figure: Grandezza
  of_fit: "{figure} ({fit})"
  printed: Stampato
  right: Esatto
  why_misprint: Osservazione
  why_rounding: Come nasce il valore stampato

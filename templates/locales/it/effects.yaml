effects:
  change: Variazione
  effect: Effetto medio
  points: Effetto medio (punti percentuali)
  in_points: "{y}, in punti percentuali"
  per: per {unit}
  against: "{x}: {end} vs {start}"
  from_to: da {start} a {end}
  note: Ogni effetto è calcolato per ciascuna osservazione, ai suoi valori delle altre variabili, e se ne fa poi la media. Per una variabile numerica è la pendenza, attraverso tutti i termini in cui la variabile compare.
  undefined: Il trattino indica una variabile il cui effetto non è finito per qualche osservazione.
  bars: Le barre sono intervalli di confidenza a {level}.
  difference: Differenza
  difference_of_differences: Differenza delle differenze
  cell_counts: Riga per riga, le quattro medie vengono da {counts} osservazioni.
  is_coefficient: È il coefficiente dell’interazione.
  is_rounded_coefficient: A meno dell’arrotondamento delle medie, è il coefficiente dell’interazione.
  weighted_means: Sono ponderate come il modello.
  is_not_coefficient: Queste sono le medie grezze. Il coefficiente dell’interazione è diverso, perché il modello non si riduce a queste quattro medie.
  other_scale: Queste sono le medie grezze. Il coefficiente dell’interazione fa il confronto sulla scala del predittore lineare, quindi può differire anche nel segno.

probability:
  of: probabilità di {event}
  article: la
  higher: una probabilità di {event} più alta di {amount}
  lower: una probabilità di {event} più bassa di {amount}

binary_check:
  breusch_pagan_fails: "Con un esito che vale 0 o 1 non è possibile, perché la sua varianza, $p(1 - p)$, cambia con la probabilità. Conviene usare errori standard robusti (HC3)."
  breusch_pagan_allowed_for: "Con un esito che vale 0 o 1 non è possibile, perché la sua varianza, $p(1 - p)$, cambia con la probabilità. Gli errori standard robusti ne tengono conto."
  jarque_bera_fails: "Con un esito che vale 0 o 1 ogni errore ha due soli valori possibili, quindi i valori $p$ sono approssimati."
  jarque_bera_allowed_for: Con un esito che vale 0 o 1 ogni errore ha due soli valori possibili. Con tante osservazioni conta poco.

heading:
  effects: Effetti medi

caption:
  effects: Effetti marginali medi su {on}
  two_by_two: Le medie di {y} nei quattro gruppi

alt:
  effects: Ogni effetto medio è un punto, accanto a una linea sullo zero.

note_title:
  linear_probability: Un modello lineare per una probabilità
  impossible_probability: Non è una probabilità

note:
  linear_probability: "Poiché {y} vale 0 o 1, i valori teorici sono probabilità. I minimi quadrati non li mantengono tra 0 e 1; un logit o un probit sì (basta aggiungere {field} al modello)."
  fitted_outside: Qui {count} osservazioni su {n} hanno un valore teorico fuori da questo intervallo.
  fitted_outside_one: Qui un’osservazione su {n} ha un valore teorico fuori da questo intervallo.
  impossible_probability: Le previsioni per {points} non sono comprese tra 0 e 1, quindi non possono essere probabilità. Un logit le manterrebbe nell’intervallo (basta aggiungere {field} al modello).
  impossible_probability_one: La previsione per {points} non è compresa tra 0 e 1, quindi non può essere una probabilità. Un logit la manterrebbe nell’intervallo (basta aggiungere {field} al modello).

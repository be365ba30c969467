sheet:
  too_long: Questo calcolo richiede più di {most} righe, troppe per le formule. Seguono le tabelle del rapporto, con i soli valori.
  from_sums: Questo calcolo richiede più di {most} righe, troppe da elencare, perciò le formule partono dalle somme.
  too_many: Solo i primi {most} calcoli hanno un foglio. Per gli altri, indicate meno colonne o meno gruppi alla volta.
  others: Altri calcoli
  data_in: I dati senza sfondo vengono dai fogli {sheets}, dove si possono modificare.
  data_in_one: I dati senza sfondo vengono dal foglio {sheets}, dove si possono modificare.
  fill_in: Completate con formule le celle riquadrate.
  nothing: Questo rapporto non ha calcoli da completare.
  blank: Excel, da completare

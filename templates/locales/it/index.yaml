index:
  subject: Numeri indici di {x}
  by_fixed: "Con base {base} = 100, il numero indice di {x} nel periodo {period} è {index}: il valore è {change} base."
  by_fisher: "Con base {base} = 100, l’indice dei prezzi di Fisher nel periodo {period} è {index}: il livello dei prezzi è {change} base."
  by_laspeyres: "Con base {base} = 100, l’indice dei prezzi di Laspeyres nel periodo {period} è {index}: il livello dei prezzi è {change} base."
  by_paasche: "Con base {base} = 100, l’indice dei prezzi di Paasche nel periodo {period} è {index}: il livello dei prezzi è {change} base."
  alone: Nessun altro periodo si può confrontare con la base, {base}.
  higher: più alto (+{change}) che nel periodo
  lower: più basso (−{change}) che nel periodo
  same: lo stesso che nel periodo
  last_move: Nel periodo {period} il valore è {change} {before}.
  mean_move: "La media geometrica degli indici a base mobile è {index}: ripetuta in ogni periodo, porta dal primo valore all’ultimo."
  two_baskets: Ai prezzi del periodo {period}, il costo del paniere base è {laspeyres} {base} (Laspeyres), e quello del paniere corrente è {paasche} {base} (Paasche). L’indice di Fisher è la media geometrica dei due indici.
  caption: Numeri indici di {x} ({base} = 100)
  series_note: L’indice a base fissa confronta ogni periodo con la base, quello a base mobile con il periodo che lo precede in tabella; 100 indica nessuna variazione.
  basket_note: Laspeyres pondera i prezzi con le quantità della base, Paasche con quelle di ciascun periodo.
  products: Prezzi, quantità e loro prodotti nel periodo {period} ($t$) e nella base, {base} ($0$)
  and_so_on: Per gli altri periodi si procede allo stesso modo.
  step: "{figure}, {period}"
  since: Periodi trascorsi (inizio {first})
  axis: Numero indice
  base_value: Valore della base, {base}
  fixed: Base fissa
  chain: Base mobile
  mean_chain: Indice medio a base mobile
  laspeyres: Laspeyres
  paasche: Paasche
  fisher: Fisher

note_title:
  no_index: Indici non definiti
  no_basket_index: Indici non definiti
  uneven_periods: Periodi non equidistanti

note:
  no_index: "L’indice a base mobile non è definito per {periods}: manca un valore, o quello precedente è 0. Un periodo senza valore non ha nemmeno l’indice a base fissa."
  no_basket_index: "Alcuni indici non sono definiti per {periods}: a un bene manca il prezzo o la quantità, lì o nella base, oppure il paniere non costa nulla ai prezzi della base."
  uneven_periods: I periodi non sono equidistanti, quindi gli indici a base mobile coprono intervalli diversi e non se ne calcola la media.

mistake:
  change_for_index: dare la variazione percentuale invece del numero indice, che vale 100 in più
  ratio_for_index: non moltiplicare il rapporto per 100
  index_inverted: dividere la base per il periodo invece del periodo per la base
  chain_for_fixed: scambiare l’indice a base mobile e quello a base fissa
  first_for_base: prendere come base il primo periodo
  mean_of_chain: usare la media aritmetica degli indici a base mobile invece di quella geometrica
  weights_swapped: scambiare Laspeyres (quantità della base) e Paasche (quantità correnti)
  fisher_arithmetic: usare la media aritmetica di Laspeyres e Paasche invece di quella geometrica
  spending_for_prices: confrontare le spese, in cui cambiano anche le quantità
  quantities_for_prices: dare l’indice delle quantità invece di quello dei prezzi

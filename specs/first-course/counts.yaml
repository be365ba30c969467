title: {en: A few whole values, it: Un carattere discreto}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    members: [1, 2, 3, 4, 5]
    households: [16, 14, 9, 8, 3]
  frequency: households
  columns:
    members:
      name: {en: household size, it: numero di componenti}
      article: {it: il}

analyses:
  size: {describe: members}
plots:
  stairs: {kind: cumulative, of: size}

report:
  - text:
      en: |
        A street has {{ size.n }} households, which [](#table) sorts by their number of members.
        Numbers have an order, so the shares can be *cumulated*:
        {{ size.frequencies[1].cumulative | percent(0) }} of the households have at most two members.
        [](#stairs) draws the cumulative share. It is flat between one value and the next, and each
        jump is a value’s share.
      it: |
        In una via abitano {{ size.n }} famiglie, che la [](#table) classifica per numero di
        componenti. I numeri hanno un ordine, quindi le frequenze si possono *cumulare*: il
        {{ size.frequencies[1].cumulative | percent(0) }} delle famiglie ha al più due componenti.
        La [](#stairs) disegna la frequenza cumulata: è piatta tra un valore e il successivo, e ogni
        salto è la frequenza relativa di un valore.
  - frequencies: {id: table}
  - plot: stairs
  - text:
      en: |
        The *median* is where the staircase passes one half. The *mean* is the size that every
        household would have if the people were shared out equally. To count the people, multiply
        each size by its number of households.
      it: |
        La *mediana* è il valore in cui la scala supera la metà. La *media* è il numero di
        componenti che ogni famiglia avrebbe se le persone fossero ripartite in parti uguali. Per
        contare le persone si moltiplica ogni valore per la sua frequenza.
  - worksheet: {columns: [value, count, rank, product]}
  - steps: {figures: [mean, median_position, median]}
  - text:
      en: |
        The mode is {{ size.modes }}, the median {{ size.median }} and the mean {{ size.mean }}:
        three answers to three different questions. The commonest slip is to average the five sizes
        and get 3, as if each belonged to one household.
      it: |
        La moda è {{ size.modes }}, la mediana {{ size.median }} e la media {{ size.mean }}: tre
        risposte a tre domande diverse. L’errore più comune è fare la media dei cinque valori e
        ottenere 3, come se ciascuno appartenesse a una sola famiglia.

title: {en: A line from a two-way table, it: La retta da una tabella a doppia entrata}
lang: [en, it]
data:
  columns:
    members: {name: {en: Household members, it: Componenti della famiglia}}
    rooms: {name: {en: Rooms, it: Stanze}}
formula: rooms ~ members
notes: {means-r2: expected}

fits:
  units:
    title: {en: The households, it: Le famiglie}
  means:
    title: {en: The conditional means, it: Le medie condizionate}
    on_means: true

exam:
  story:
    en: The table counts 50 households by their members ($X$) and their rooms ($Y$).
    it: La tabella classifica 50 famiglie per numero di componenti ($X$) e di stanze ($Y$).
  generate: {n: 50, x: [1, 6], y: [1, 8], r2: [0.05, 0.6], slope: positive, two_way: true}
  questions:
    - ask: {en: Find the slope., it: Calcolare la pendenza.}
      answer: units.slope
      points: 2
    - ask: {en: Find $R^2$., it: Calcolare $R^2$.}
      answer: units.r2
      points: 2
    - ask: {en: Find $\eta^2$., it: Calcolare $\eta^2$.}
      answer: units.eta2
      points: 2
    - ask:
        en: Fit the line to the conditional means, weighted by their counts. Find its $R^2$.
        it: Stimare la retta sulle medie condizionate, pesate con le frequenze, e calcolarne $R^2$.
      answer: means.r2
      points: 2

title: {en: Inference on a mean, it: Inferenza su una media}
lang: [en, it]
conventions: {variance: n-1}
data:
  columns:
    life: {name: {en: Battery life, it: Durata della batteria}, unit: h}
analyses:
  battery: {mean: life, against: 30}
exam:
  story:
    en: >
      A maker says that its batteries last 30 hours on average. Eight were chosen at random and
      tested. Take their lives as normal.
    it: >
      Un produttore dichiara che le sue batterie durano in media 30 ore. Ne sono state provate otto,
      scelte a caso. Si supponga normale la durata.
  generate: {n: 8, columns: {life: [18, 38]}}
  questions:
    - ask:
        en: Find the sample standard deviation $s$.
        it: Calcolare lo scarto quadratico medio campionario $s$.
      answer: battery.sample_sd
    - ask:
        en: Find the upper limit of the 95% confidence interval for the mean.
        it: Calcolare l’estremo superiore dell’intervallo di confidenza al 95% per la media.
      answer: battery.high
      points: 2
    - ask:
        en: Find the $t$ statistic for the maker’s claim.
        it: Calcolare la statistica $t$ per l’affermazione del produttore.
      answer: battery.statistic
    - ask:
        en: In a two-sided test at the 5% level, the data…
        it: In un test bilaterale al livello del 5%, i dati…
      choices:
        - text: {en: give evidence against the claim, it: portano a rifiutare l’affermazione}
          when: battery.p < 0.05
        - text: {en: do not give enough evidence against the claim, it: non bastano a rifiutare l’affermazione}
          when: battery.p >= 0.05

title: {en: Two categories, it: Due caratteri qualitativi}
lang: [en, it]
data:
  columns:
    home:
      name: {en: Home, it: Residenza}
      names: {town: {en: Town, it: Città}, country: {en: Country, it: Campagna}}
    travel:
      name: {en: Transport, it: Mezzo}
      names: {car: {en: Car, it: Auto}, bus: {en: Bus, it: Autobus}, bike: {en: Bicycle, it: Bicicletta}}
analyses:
  table: {cross: [home, travel]}
exam:
  story:
    en: A random sample of 100 commuters said where they live and how they travel.
    it: A un campione casuale di 100 pendolari è stato chiesto dove abitano e che mezzo usano.
  generate: {n: 100, columns: {home: [town, country], travel: [car, bus, bike]}}
  questions:
    - ask:
        en: Under independence, how many would you expect to live in town and take the bus?
        it: Quanti abiterebbero in città e userebbero l’autobus, in caso di indipendenza?
      answer: table.expected[0][1]
    - ask: {en: Find $\chi^2$., it: Calcolare $\chi^2$.}
      answer: table.chi2
      points: 2
    - ask: {en: Find Cramér’s $V$., it: Calcolare la $V$ di Cramér.}
      answer: table.cramers_v
    - ask:
        en: At the 5% level, the hypothesis of independence…
        it: Al livello del 5%, l’ipotesi di indipendenza…
      choices:
        - text: {en: is rejected, it: si rifiuta}
          when: table.chi2 > table.critical
        - text: {en: is not rejected, it: non si rifiuta}
          when: table.chi2 <= table.critical

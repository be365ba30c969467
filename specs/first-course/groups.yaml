title: {en: Comparing groups, it: Confrontare gruppi}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    branch: [north, north, north, north, centre, centre, centre, centre, south, south, south, south]
    pay: [14, 16, 17, 21, 12, 13, 15, 16, 9, 10, 12, 13]
    age: [31, 38, 45, 54, 27, 36, 41, 48, 24, 29, 40, 47]
    contract: [full, full, part, full, part, full, full, full, part, part, full, full]
  columns:
    branch:
      name: {en: branch, it: filiale}
      article: {it: la}
      names:
        north: {en: North, it: Nord}
        centre: {en: Centre, it: Centro}
        south: {en: South, it: Sud}
    pay: {name: {en: hourly pay, it: paga oraria}, article: {it: la}, unit: €}
    age: {name: {en: age, it: età}, article: {it: l’}, unit: {en: years, it: anni}}
    contract:
      name: {en: contract, it: contratto}
      article: {it: il}
      names:
        full: {en: Full time, it: Tempo pieno}
        part: {en: Part time, it: Tempo parziale}

analyses:
  pay: {describe: pay, by: branch}
  staff: {describe: [pay, age, contract], by: branch}
plots:
  boxes: {kind: box, of: pay}

report:
  - text:
      en: |
        A firm has {{ pay.n }} employees in three branches. A study of them would open with a table
        like the one below, which describes each variable within each group.
      it: |
        Un’impresa ha {{ pay.n }} dipendenti in tre filiali. Uno studio su di loro si aprirebbe con
        una tabella come quella che segue, che descrive ogni variabile in ciascun gruppo.
  - summary: staff
  - plot: boxes
  - text:
      en: |
        Pay differs *between* the branches, and also *within* each ([](#boxes)). The sum of squared
        deviations from the overall mean splits exactly into these two parts ([](#split)). The
        share that lies between the groups is $\eta^2$. It is 0 when all groups have the same mean,
        and 1 when nothing varies within a group.
      it: |
        La paga varia *tra* le filiali, ma anche *entro* ciascuna ([](#boxes)). La devianza, cioè
        la somma dei quadrati degli scarti dalla media generale, si scompone esattamente in queste
        due parti ([](#split)). La quota tra i gruppi è $\eta^2$: vale 0 se tutti i gruppi hanno la
        stessa media, e 1 se entro i gruppi nulla varia.
  - between: {fit: pay, id: split}
  - steps: {fit: pay, figures: [eta2]}
  - text:
      en: |
        Guess each employee’s pay by the mean of their branch, in place of the overall mean, and
        your squared errors fall by {{ pay.between.pay.eta2 | percent(0) }}.
      it: |
        Se per indovinare la paga di un dipendente si usa la media della sua filiale anziché quella
        generale, la somma dei quadrati degli errori cala del
        {{ pay.between.pay.eta2 | percent(0) }}.

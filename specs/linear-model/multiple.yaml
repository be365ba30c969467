title: {en: Simple and multiple regression, it: Regressione semplice e multipla}

data:
  file: ../data/stackloss.csv
  label: day
  source: Brownlee (1965)
  columns:
    day: {name: {en: day, it: giorno}}
    loss: {name: {en: ammonia lost, it: ammoniaca persa}, article: {it: l’}, unit: ‰}
    air: {name: {en: air flow, it: flusso d’aria}, article: {it: il}}
    water: {name: {en: water temperature, it: temperatura dell’acqua}, article: {it: la}, unit: °C}

fits:
  water:
    title: {en: Water only, it: Solo acqua}
    formula: loss ~ water
  air:
    title: {en: Air only, it: Solo aria}
    formula: loss ~ air
  both:
    title: {en: Water and air, it: Acqua e aria}
    formula: loss ~ water + air
  link:
    title: {en: Air on water, it: Aria su acqua}
    formula: air ~ water

plots:
  net:
    kind: partial
    fits: both
    term: water
    caption:
      en: Loss against temperature, both net of the air flow. The numbers are days.
      it: Perdita e temperatura, entrambe al netto del flusso d’aria. I numeri indicano i giorni.

report:
  - text:
      en: |
        # Two slopes for one regressor

        A plant that turns ammonia into nitric acid loses some of it up the stack. For {{ both.n }}
        days the loss was recorded, with the temperature of the cooling water and the air flow,
        which measures how hard the plant was run.[^brownlee] [](#models) takes the two regressors
        one at a time, and then together.

        [^brownlee]: Real data, from K. A. Brownlee, *Statistical Theory and Methodology in Science
            and Engineering*, second edition, Wiley, 1965.
      it: |
        # Due pendenze per un regressore

        Un impianto che trasforma ammoniaca in acido nitrico ne perde una parte dal camino. Per
        {{ both.n }} giorni si è registrata la perdita, insieme alla temperatura dell’acqua di
        raffreddamento e al flusso d’aria, che misura il ritmo di lavoro dell’impianto.[^brownlee]
        La [](#models) considera i due regressori prima uno alla volta, poi insieme.

        [^brownlee]: Dati reali, tratti da K. A. Brownlee, *Statistical Theory and Methodology in
            Science and Engineering*, seconda edizione, Wiley, 1965.
  - compare:
      fits: [water, air, both]
      id: models
      caption: {en: Three models of the ammonia lost, it: Tre modelli per l’ammoniaca persa}
  - slide: {en: Two different questions, it: Due domande diverse}
  - text:
      en: |
        The coefficient of temperature falls from {{ water.slope | round(2) }} to
        {{ both.coefficients.water.estimate | round(2) }}. Neither is wrong: they answer different
        questions. The simple slope compares days one degree apart, whatever else differs between
        them. The multiple one compares days one degree apart **with the same air flow**.

        The two disagree because the water was warmer when the plant ran harder
        ($r = {{ link.r | round(2) }}$). On its own, temperature also takes the credit for part of
        what goes with the air flow.
      it: |
        Il coefficiente della temperatura scende da {{ water.slope | round(2) }} a
        {{ both.coefficients.water.estimate | round(2) }}. Nessuno dei due è sbagliato: rispondono a
        domande diverse. La pendenza semplice confronta giorni che differiscono di un grado, senza
        badare al resto. Quella multipla confronta giorni che differiscono di un grado **a parità di
        flusso d’aria**.

        I due valori non coincidono perché l’acqua era più calda quando l’impianto lavorava di più
        ($r = {{ link.r | round(2) }}$). Da sola, la temperatura si attribuisce anche una parte di
        ciò che spetta al flusso d’aria.
  - slide: {en: The fit with both regressors, it: Il modello con entrambi i regressori}
  - summary: both
  - text:
      en: |
        # Net of the other regressors

        “Net of the air flow” can be taken literally. Regress the loss on the air flow, do the same
        for the temperature, and plot one set of residuals against the other ([](#net)). The slope
        of that cloud is exactly the multiple coefficient,
        {{ both.coefficients.water.estimate | round(2) }}.
      it: |
        # Al netto degli altri regressori

        «Al netto del flusso d’aria» si può prendere alla lettera. Si regredisce la perdita sul
        flusso d’aria, si fa lo stesso con la temperatura e si mettono in un grafico le due serie di
        residui ([](#net)). La pendenza di quella nuvola è proprio il coefficiente della regressione
        multipla, {{ both.coefficients.water.estimate | round(2) }}.
  - plot: net

# From R's lm and cor.
expect:
  water.slope: 2.81745
  air.slope: 1.02031
  both.coefficients.water.estimate: 1.295351
  both.coefficients.water.se: 0.367485
  both.coefficients.air.estimate: 0.671154
  link.r: 0.7818523

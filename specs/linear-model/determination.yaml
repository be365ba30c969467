title: {en: What R² measures, it: Che cosa misura R²}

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
  both:
    title: {en: Water and air, it: Acqua e aria}
    formula: loss ~ water + air
  line:
    title: {en: Line, it: Retta}
    formula: height ~ time
    data: &ball
      values:
        time: [0, 0.5, 1, 1.5, 2, 2.5, 3]
        height: [0, 6.25, 10, 11.25, 10, 6.25, 0]
      source: {en: made-up data, it: dati inventati}
      columns:
        time: {name: {en: time, it: tempo}, article: {it: il}, unit: s}
        height: {name: {en: height, it: altezza}, article: {it: l’}, unit: m}
  parabola:
    title: {en: Parabola, it: Parabola}
    formula: height ~ time + time^2
    data: *ball

# The parabola is perfect on purpose.
notes: {perfect-fit: hidden}

plots:
  agreement:
    kind: scatter
    fits: both
    caption:
      en: The loss observed, against that fitted from water and air
      it: La perdita osservata e quella teorica, stimata da acqua e aria
  ball:
    kind: scatter
    fits: [line, parabola]
    show: equation
    caption:
      en: A made-up flight. The line explains nothing, the parabola everything.
      it: Un lancio inventato. La retta non spiega nulla, la parabola tutto.

report:
  - text:
      en: |
        # A share of the variation

        In a model with an intercept, the residuals add up to zero and are orthogonal to the fitted
        values. The total sum of squares therefore splits, by Pythagoras’ theorem, into an explained
        and a residual part:

        $$\sum (y_i - \bar y)^2 = \sum (\hat y_i - \bar y)^2 + \sum e_i^2.$$

        The **coefficient of determination** $R^2$ is the explained share, and so lies between zero
        and one. [](#anova-both) makes the split for the chemical plant.
      it: |
        # Una quota della variabilità

        In un modello con intercetta i residui sommano a zero e sono ortogonali ai valori teorici.
        Per il teorema di Pitagora, la devianza totale si divide quindi in una parte spiegata e una
        residua:

        $$\sum (y_i - \bar y)^2 = \sum (\hat y_i - \bar y)^2 + \sum e_i^2.$$

        Il **coefficiente di determinazione** $R^2$ è la quota spiegata, ed è perciò compreso tra
        zero e uno. La [](#anova-both) riporta la scomposizione per l’impianto chimico.
  - anova:
      fit: both
      caption: {en: The sums of squares of the ammonia lost, it: Le devianze dell’ammoniaca persa}
  - text:
      en: |
        The two regressors together make up the explained part, and the last two rows give

        $$R^2 = 1 - \frac{ {{ both.n * both.var_residual | round(1) }} }
        { {{ both.n * both.var_y | round(1) }} } = {{ both.r2 }}.$$

        # A squared correlation

        With one regressor, $R^2$ is the square of the correlation between $x$ and $y$. For the
        water temperature alone, ${{ water.r | round(4) }}^2 = {{ water.r2 }}$. With several, it is
        the square of the correlation between the observed and the fitted values ([](#agreement)):
        ${{ both.r | round(4) }}^2 = {{ both.r2 }}$.
      it: |
        I due regressori formano insieme la parte spiegata, e dalle ultime due righe si ricava

        $$R^2 = 1 - \frac{ {{ both.n * both.var_residual | round(1) }} }
        { {{ both.n * both.var_y | round(1) }} } = {{ both.r2 }}.$$

        # Una correlazione al quadrato

        Con un solo regressore, $R^2$ è il quadrato della correlazione tra $x$ e $y$. Per la sola
        temperatura dell’acqua, ${{ water.r | round(4) }}^2 = {{ water.r2 }}$. Con più regressori è
        il quadrato della correlazione tra valori osservati e valori teorici ([](#agreement)):
        ${{ both.r | round(4) }}^2 = {{ both.r2 }}$.
  - plot: agreement
  - text:
      en: |
        # Zero does not mean unrelated

        [](#ball) shows **made-up** heights of a ball thrown straight up. Time fixes the height
        exactly, yet the rise and the fall cancel out: the best line is flat, with
        $R^2 = {{ line.r2 }}$. Add the square of time, and $R^2 = {{ parabola.r2 }}$. So $R^2$
        judges the model that was fitted, and says nothing of those that were not.
      it: |
        # Zero non significa assenza di legame

        La [](#ball) mostra le altezze, **inventate**, di una palla lanciata in verticale. Il tempo
        determina esattamente l’altezza, eppure salita e discesa si compensano: la retta migliore è
        orizzontale, con $R^2 = {{ line.r2 }}$. Basta aggiungere il quadrato del tempo per avere
        $R^2 = {{ parabola.r2 }}$. L’indice giudica il modello stimato, e non dice nulla degli
        altri.
  - plot: ball

# From R's lm and cor.
expect:
  water.r: 0.8755044
  water.r2: 0.766508
  both.r: 0.9532895
  both.r2: 0.9087609
  line.r2: 0.000000
  parabola.r2: 1.000000

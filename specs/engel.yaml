title: {en: Food and income in Engel’s households, it: Cibo e reddito nelle famiglie di Engel}
subtitle:
  en: Does the share spent on food fall as income rises?
  it: La quota spesa per il cibo cala al crescere del reddito?
lang: [en, it]

data:
  file: data/engel.csv
  source: Engel (1857); Koenker & Bassett (1982), Econometrica 50, 43–61
  columns:
    income: {name: {en: income, it: reddito}, article: {it: il}, unit: {en: francs, it: franchi}}
    food:
      name: {en: food spending, it: spesa alimentare}
      article: {it: la}
      unit: {en: francs, it: franchi}

formula: log(food) ~ log(income)
fits:
  all:
    title: {en: All households, it: Tutte le famiglie}
    se: hc3
    test: {constant_share: slope = 1}
    predict: [500, 1000, 2000]
  trimmed:
    title: {en: All but two, it: Tutte tranne due}
    se: hc3
    exclude: [105, 138]
  line:
    title: {en: Straight line, it: Retta}
    formula: food ~ income

plots:
  curve:
    kind: scatter
    fits: all
    show: band
    caption:
      en: Yearly food spending and income, with the curve of the median
      it: Spesa alimentare e reddito annui, con la curva della mediana
  fan:
    kind: residuals
    fits: line
    caption:
      en: The residuals of a straight line fan out
      it: I residui di una retta si aprono a ventaglio
  influence: {kind: influence, fits: all}

report:
  - text:
      en: |
        # Finding

        **It does.** Among the {{ all.n }} Belgian working-class households of Ernst Engel’s study,
        food spending grows more slowly than income, with an elasticity of
        {{ all.slope | round(2) }}. A typical household on {{ all.predictions[0].at }} francs a year
        spends {{ all.predictions[0].median / all.predictions[0].at | percent(0) }} of it on food;
        one on {{ all.predictions[2].at }} francs,
        {{ all.predictions[2].median / all.predictions[2].at | percent(0) }}.
      it: |
        # Il risultato

        **Sì.** Nelle {{ all.n }} famiglie operaie belghe studiate da Ernst Engel la spesa
        alimentare cresce più lentamente del reddito, con un’elasticità di
        {{ all.slope | round(2) }}. Una famiglia tipica con {{ all.predictions[0].at }} franchi
        l’anno ne destina al cibo il
        {{ all.predictions[0].median / all.predictions[0].at | percent(0) }}; una con
        {{ all.predictions[2].at }} franchi, il
        {{ all.predictions[2].median / all.predictions[2].at | percent(0) }}.
  - plot: curve
  - summary: all
  - text:
      en: |
        # The model

        Richer households differ more in what they spend, so the errors of a straight line in francs
        grow with income ([](#fan)). We take logarithms of both variables, which makes the slope an
        elasticity, and use robust standard errors for the unequal spread that remains.
      it: |
        # Il modello

        Le famiglie più ricche differiscono di più nella spesa, e gli errori di una retta in franchi
        crescono con il reddito ([](#fan)). Passiamo quindi ai logaritmi di entrambe le variabili,
        così che la pendenza sia un’elasticità, e usiamo errori standard robusti
        all’eteroschedasticità che rimane.
  - plot: fan
  - text:
      en: A constant share would mean a slope of one, which [](#coefficients-all-2) rejects.
      it: Con una quota costante la pendenza varrebbe uno, e la [](#coefficients-all-2) lo esclude.
  - coefficients: all
  - predictions: {fit: all, columns: [value, interval]}
  - text: {en: "# Checks", it: "# I controlli"}
  - diagnostics: all
  - text:
      en: |
        Rows {{ trimmed.excluded }} pull hardest on the fit ([](#influence)): both are well-off
        households that spend little on food for their income. Without them the elasticity is
        {{ trimmed.slope | round(2) }}, with an interval that ends at
        {{ trimmed.coefficients["log(income)"].high | round(2) }}, still below one, and the sign of
        a missed curve fades (RESET, $p = {{ trimmed.tests.reset.p | round(2) }}$). The finding does
        not depend on them, and nothing shows them to be errors, so we keep them.
      it: |
        Le righe {{ trimmed.excluded }} sono quelle che pesano di più sulla stima ([](#influence)):
        due famiglie agiate che spendono poco in cibo rispetto al reddito. Senza di esse
        l’elasticità è {{ trimmed.slope | round(2) }}, con un intervallo che arriva a
        {{ trimmed.coefficients["log(income)"].high | round(2) }}, ancora sotto l’unità, e l’indizio
        di una curvatura trascurata si attenua (RESET,
        $p = {{ trimmed.tests.reset.p | round(2) }}$). Il risultato non dipende da loro e nulla
        prova che siano errori, perciò le teniamo.
  - plot: influence
  - compare:
      fits: [all, trimmed]
      caption: {en: With and without the two households, it: Con e senza le due famiglie}
  - text:
      en: |
        The data do not record the size of a household, which may go with both its income and its
        food bill. The elasticity therefore compares different households; it need not say what one
        of them would do with more money.
      it: |
        I dati non riportano il numero dei componenti, che può essere legato sia al reddito sia alla
        spesa. L’elasticità confronta dunque famiglie diverse, e non dice necessariamente che cosa
        farebbe una di esse con più denaro.

# From statsmodels: OLS with HC3 errors and Student's t.
expect:
  all.slope: 0.855897
  all.coefficients["log(income)"].se: 0.0265535
  all.tests.constant_share.statistic: 29.45115
  all.tests.breusch_pagan.statistic: 14.06161
  all.predictions[0].median: 352.2026
  all.predictions[2].median: 1153.7026
  trimmed.slope: 0.882191
  trimmed.coefficients["log(income)"].high: 0.924432
  trimmed.tests.reset.p: 0.136120

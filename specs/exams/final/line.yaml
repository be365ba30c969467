title: {en: The least-squares line, it: La retta dei minimi quadrati}
lang: [en, it]
data:
  columns:
    age: {name: {en: Age, it: Età}, unit: {en: years, it: anni}}
    cost: {name: {en: Repairs, it: Riparazioni}, unit: {en: tens of euros, it: decine di euro}}
formula: cost ~ age
exam:
  story:
    en: A firm noted the age ($X$) of six vans, and last year’s cost of their repairs ($Y$).
    it: Un’azienda ha annotato l’età ($X$) di sei furgoni e la spesa annua per le riparazioni ($Y$).
  generate: {n: 6, x: [1, 12], y: [10, 45], r2: [0.5, 0.95], slope: positive}
  questions:
    - ask: {en: Find the covariance., it: Calcolare la covarianza.}
      answer: fit.cov
    - ask: {en: Find the slope $b$., it: Calcolare la pendenza $b$.}
      answer: fit.slope
      points: 2
    - ask: {en: Find the intercept $a$., it: Calcolare l’intercetta $a$.}
      answer: fit.intercept
    - ask:
        en: What cost does the line give for a van of 7 years?
        it: Quale spesa dà la retta per un furgone di 7 anni?
      answer: fit.predict(7)
    - ask: {en: Find the standard deviation of $Y$., it: Calcolare lo scarto quadratico medio di $Y$.}
      answer: sqrt(fit.var_y)
    - ask: {en: 'Which is $R^2$?', it: 'Quanto vale $R^2$?'}
      answer: fit.r2
      choices: 4
    - ask:
        en: Say in words what the slope and $R^2$ tell the firm.
        it: Spiegare a parole che cosa dicono all’azienda la pendenza e $R^2$.
      open:
        en: >
          Among these vans, one more year of age goes with {{ 10 * fit.slope }} euros more in
          repairs, on average. The line accounts for {{ fit.r2 | percent }} of the variance of the
          cost. Six vans are few, and the line alone does not show that age is the cause.
        it: >
          Tra questi furgoni, a un anno di età in più corrispondono in media {{ 10 * fit.slope }}
          euro di riparazioni in più. La quota della varianza della spesa spiegata dalla retta è
          {{ fit.r2 | percent }}. Sei furgoni sono pochi, e la retta da sola non dimostra che l’età
          sia la causa.
      lines: 4
      points: 3

# reportgen exam specs/exams/regression.yaml --copies 30 --seed june
title: {en: Linear regression, it: Regressione lineare}
lang: [en, it]
data:
  columns:
    hours: {name: {en: Hours of practice, it: Ore di esercizio}}
    score: {name: {en: Score, it: Punteggio}}
    group:
      name: {en: Class, it: Classe}
      names: {day: {en: Day, it: Diurna}, evening: {en: Evening, it: Serale}}
formula: score ~ hours

fits:
  line:
    title: {en: All the students, it: Tutti gli studenti}
  origin:
    title: {en: Through the origin, it: Per l’origine}
    constrain: intercept = 0
  classes:
    title: {en: By class, it: Per classe}
    by: group

exam:
  story:
    en: >
      Ten students from two classes noted their hours of practice ($X$) in the week before a
      test, and then their score ($Y$).
    it: >
      Dieci studenti di due classi hanno annotato le ore di esercizio ($X$) nella settimana
      prima di una prova, e poi il punteggio ottenuto ($Y$).
  generate: {n: 10, x: [1, 9], y: [5, 40], r2: [0.6, 0.95], slope: positive, groups: [day, evening]}
  questions:
    - ask: {en: Find the variance of $X$., it: Calcolare la varianza di $X$.}
      answer: line.var_x
    - ask: {en: Find the covariance., it: Calcolare la covarianza.}
      answer: line.cov
    - ask:
        en: Find the slope $b$ of the least-squares line.
        it: Calcolare la pendenza $b$ della retta dei minimi quadrati.
      answer: line.slope
      points: 2
    - ask: {en: Find its intercept $a$., it: Calcolare la sua intercetta $a$.}
      answer: line.intercept
      points: 2
    - ask:
        en: What score does the line give for 10 hours?
        it: Quale punteggio dà la retta per 10 ore?
      answer: line.predict(10)
    - ask: {en: Find $R^2$., it: Calcolare $R^2$.}
      answer: line.r2
      points: 2
    - ask:
        en: Find the correlation ratio $\eta^2$ of $Y$ on $X$.
        it: Calcolare il rapporto di correlazione $\eta^2$ di $Y$ rispetto a $X$.
      answer: line.eta2
      points: 2
    - ask:
        en: Find the slope of the best line through the origin.
        it: Calcolare la pendenza della migliore retta che passa per l’origine.
      answer: origin.slope
      points: 2
    - ask:
        en: Find the slope within the evening class.
        it: Calcolare la pendenza nella sola classe serale.
      answer: classes.groups.evening.slope
      points: 2

title: {en: Correlation, it: La correlazione}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    study: [2, 4, 5, 7, 8, 10, 13]
    mark: [18, 23, 20, 25, 25, 29, 28]
    absences: [9, 6, 8, 3, 5, 1, 3]
    sleep: [7, 8, 6, 8, 6, 7, 7]
  columns:
    study:
      name: {en: weekly study, it: studio settimanale}
      article: {it: lo}
      unit: {en: hours, it: ore}
    mark: {name: {en: mark, it: voto}, article: {it: il}}
    absences: {name: {en: absences, it: assenze}, article: {it: le}}
    sleep: {name: {en: sleep, it: sonno}, article: {it: il}, unit: {en: hours, it: ore}}

analyses:
  marks: {correlate: [study, mark]}
  habits: {correlate: [study, absences, sleep, mark]}
plots:
  cloud: {kind: pairs, of: marks}
  matrix: {kind: pairs, of: habits, size: medium}

report:
  - slide: {en: Covariance and correlation, it: Covarianza e correlazione}
  - text:
      en: |
        - Each unit is a point, with a deviation from each of the two means.
        - The mean of their products is the *covariance*.
        - Divided by both standard deviations, it is Pearson’s $r$.
        - $r$ lies between −1 and 1, and reaches them only on a straight line.
      it: |
        - Ogni unità è un punto, con uno scarto da ciascuna delle due medie.
        - La media dei prodotti degli scarti è la *covarianza*.
        - Divisa per le due deviazioni standard, è l’$r$ di Pearson.
        - $r$ sta tra −1 e 1, e tocca gli estremi solo se i punti sono allineati.
    only: slides
  - text:
      en: |
        When both variables are numbers, each unit is a point. The two means cut [](#cloud) into
        four parts. At the upper right and the lower left, the two deviations have the same sign
        and their product is positive. The mean of the products is the *covariance*. Divided by
        both standard deviations it becomes Pearson’s $r$, which lies between −1 and 1 and reaches
        them only if the points are on a straight line.
      it: |
        Quando entrambi i caratteri sono quantitativi, ogni unità è un punto. Le due medie dividono
        la [](#cloud) in quattro quadranti. In alto a destra e in basso a sinistra i due scarti
        hanno lo stesso segno, e il loro prodotto è positivo. La media dei prodotti è la
        *covarianza*. Divisa per le due deviazioni standard diventa l’$r$ di Pearson, che sta tra
        −1 e 1 e tocca gli estremi solo se i punti sono allineati.
  - plot: cloud
  - text:
      en: |
        Spearman’s coefficient is the same calculation on the *ranks*. It asks only whether the
        two variables put the units in the same order, so one extreme value moves it little. Equal
        values share the mean of their ranks.
      it: |
        Il coefficiente di Spearman è lo stesso calcolo fatto sui *ranghi*. Chiede solo se i due
        caratteri mettano le unità nello stesso ordine, perciò risente poco di un valore estremo.
        I valori uguali ricevono la media dei loro ranghi.
  - worksheet: marks
  - steps: marks
  - summary: marks
  - text:
      en: |
        With more variables there is a coefficient for each pair ([](#matrix)). One near 0 shows
        no straight-line pattern, but does not rule out a curved one.
      it: |
        Con più caratteri c’è un coefficiente per ogni coppia ([](#matrix)). Un valore vicino a 0
        indica che manca un andamento lineare, ma non ne esclude uno curvo.
  - plot: matrix
  - text:
      en: |
        Correlation says how closely the points follow a line. It does not say *which* line, nor
        how many more marks go with one more hour. The handout *Linear regression* starts from that
        question, and needs only what you now have: means, variances, the covariance, two-way
        tables and $\eta^2$.
      it: |
        La correlazione dice quanto i punti seguano da vicino una retta. Non dice *quale* retta, né
        quanti punti di voto corrispondano a un’ora in più. La dispensa *Regressione lineare* parte
        da questa domanda, e richiede solo ciò che ora sapete: medie, varianze, covarianza, tabelle
        a doppia entrata ed $\eta^2$.

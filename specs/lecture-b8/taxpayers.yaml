title:
  en: "Corollary 1: a line through the origin"
  it: "Corollario 1: la retta per l’origine"

data:
  file: ../data/taxpayers.csv
  source:
    en: G. A. Micheli, lecture B.8; some cells recovered from its results
    it: G. A. Micheli, lezione B.8; alcune celle sono ricostruite dai risultati
  columns:
    income:
      name: {en: income, it: reddito}
      article: {it: il}
      unit: {en: thousands of euros, it: migliaia di euro}
    consumption:
      name: {en: spending on essentials, it: spesa per beni di base}
      article: {it: la}
      unit: {en: hundreds of euros, it: centinaia di euro}
formula: consumption ~ income
notes: {fragile: hidden}

fits:
  free:
    title: {en: Free line, it: Retta libera}
    predict: 0
  origin:
    title: {en: Through the origin, it: Retta per l’origine}
    constrain: intercept = 0
    predict: 0

plots:
  lines:
    fits: [free, origin]
    show: predictions
    caption:
      en: The free line and the line through the origin
      it: La retta libera e la retta per l’origine

report:
  - text:
      en: |
        Sometimes theory fixes a point of the line before we see any data. [](#sums) gives the
        income $X$, in thousands of euros, and the spending on essentials $Y$, in hundreds, of
        {{ free.n }} taxpayers. We first fit them as usual.
      it: |
        A volte è la teoria a fissare un punto della retta, prima ancora di vedere i dati. La
        [](#sums) riporta il reddito $X$, in migliaia di euro, e la spesa per beni di base $Y$, in
        centinaia, di {{ free.n }} contribuenti. Cominciamo con la stima consueta.
  - worksheet:
      fit: free
      id: sums
      columns: [x, y, yy, xx, xy]
      caption:
        en: The worked table for the taxpayers
        it: La tavola di calcolo per i contribuenti
  - steps: {fit: free, figures: [var_x, var_y, cov, slope, intercept, r, r2]}
  - slide: {en: Forcing the line through the origin, it: Far passare la retta per l’origine}
  - text:
      en: |
        So few units make a frail estimate, but they keep the sums short. Look at the intercept: it
        stands for {{ 100 * free.intercept }} euros of spending. Suppose that our theory demands
        $a = 0$ instead. Only the slope is left to choose, and the value that minimises
        $\sum (y_i - b\,x_i)^2$ uses the raw moments, with no means subtracted:
      it: |
        Con così poche unità la stima è fragile, ma i conti restano brevi. Guardiamo l’intercetta:
        equivale a {{ 100 * free.intercept }} euro di spesa. Supponiamo che la nostra teoria imponga
        invece $a = 0$. Resta da scegliere solo la pendenza, e il valore che rende minima
        $\sum (y_i - b\,x_i)^2$ usa i momenti dall’origine, senza sottrarre le medie:
  - steps: {fit: origin, figures: slope}
  - plot: lines
  - slide: {en: What the constrained line loses, it: Che cosa perde la retta vincolata}
  - text:
      en: |
        - It no longer passes through the point of means.
        - Its residuals do not add up to zero.
        - The variance does not split in two, and $r^2$ says nothing about it.
        - So we judge it by its residual variance.
      it: |
        - Non passa più per il baricentro.
        - I residui non hanno somma nulla.
        - La varianza non si scompone, e $r^2$ non dice nulla su questa retta.
        - Per giudicarla si calcola quindi la varianza residua.
    only: slides
  - text:
      en: |
        Pinned at the origin, the line of [](#lines) has to be about twice as steep to reach the
        cloud, and it no longer passes through the point of means. Its residuals do not add up to
        zero, the variance does not split in two, and $r^2$ says nothing about it. The way to judge
        it is by its residual variance ([](#price)).
      it: |
        Ancorata all’origine, la retta della [](#lines) deve quasi raddoppiare la pendenza per
        raggiungere la nuvola, e non passa più per il baricentro. I residui non hanno somma nulla,
        la varianza non si scompone e $r^2$ non dice nulla su questa retta. Per giudicarla si
        calcola la varianza residua ([](#price)).
    only: handout
  - worksheet:
      fits: [free, origin]
      id: price
      caption: {en: The price of the constraint, it: Il prezzo del vincolo}
  - slide: {en: Worse than the plain mean, it: Peggio della semplice media}
  - text:
      en: |
        A constraint can never lower the residual variance. This one raises it from
        {{ free.var_residual }} to {{ origin.var_residual }}, which is more than
        $V(Y) = {{ free.var_y }}$ itself. So $R^2 = {{ origin.r2 }}$: for these taxpayers the
        constrained line predicts worse than their plain mean. Perhaps it is the theory that should
        give way, since people with no income still have to eat.
      it: |
        Un vincolo non può mai ridurre la varianza residua. Questo la porta da
        {{ free.var_residual }} a {{ origin.var_residual }}, cioè oltre la stessa
        $V(Y) = {{ free.var_y }}$. Ne segue $R^2 = {{ origin.r2 }}$: per questi contribuenti la
        retta vincolata prevede peggio della semplice media. Forse è la teoria a dover cedere, visto
        che anche chi non ha reddito deve mangiare.

# The figures that the slides print.
expect:
  free.mean_x: 3
  free.mean_y: 5
  free.mean_xx: 13.8
  free.mean_yy: 28.6
  free.var_x: 4.8
  free.var_y: 3.6
  free.mean_xy: 18.2
  free.cov: 3.2
  free.slope: 0.67
  free.intercept: 3
  free.r: 0.77
  free.predict(0): 3
  free.predict(6):
    name: {en: Prediction at X = 6, it: Previsione per X = 6}
    printed: 5
    misprint:
      en: The line on the same slide gives the right value.
      it: La retta della stessa diapositiva dà il valore giusto.

  origin.slope: 1.32

title:
  en: "Corollary 2: a line fitted to the means"
  it: "Corollario 2: la retta sulle medie condizionate"

# Three files with the same columns: `&` names this part, and `<<` reuses it.
data: &athletes
  file: ../data/athletes.csv
  source: {en: "G. A. Micheli, lecture B.8", it: "G. A. Micheli, lezione B.8"}
  columns:
    age: {name: {en: age, it: età}, article: {it: l’}, unit: {en: years, it: anni}}
    jump: {name: {en: height jumped, it: altezza saltata}, article: {it: l’}, unit: cm}
formula: jump ~ age
notes: {means-r2: expected, different-rows: hidden}

fits:
  observed:
    title: {en: As observed, it: Dati osservati}
  means:
    title: {en: Means only, it: Solo le medie}
    data: {<<: *athletes, file: ../data/athletes_means.csv, frequency: count}
  # The same fit as `means`, with the averaging left to reportgen.
  averaged:
    title: {en: Means only, it: Solo le medie}
    on_means: true
  spread:
    title: {en: More spread, it: Più dispersione}
    data: {<<: *athletes, file: ../data/athletes_spread.csv}

plots:
  tight:
    fits: means
    caption:
      en: Every athlete moved to the mean for their age; a larger dot holds more athletes
      it: Ogni atleta spostato sulla media della sua età; un punto più grande indica più atleti
  loose:
    fits: spread
    show: means
    caption:
      en: The same means, with more spread around them
      it: Le stesse medie, con più dispersione attorno

report:
  - slide: {en: When only the means are published, it: Quando si pubblicano solo le medie}
  - text:
      en: |
        Published tables often give only the mean of $Y$ for each value of $X$. What do we lose by
        fitting a line to those? To find out, replace each of our {{ observed.n }} high jumpers by
        the mean for their age. Equal rows can then be written once with their count $n_i$, which
        multiplies every term of [](#sums).
      it: |
        Spesso le tabelle pubblicate danno solo la media di $Y$ per ogni valore di $X$. Che cosa si
        perde stimando la retta su quelle medie? Per scoprirlo sostituiamo a ciascuno dei nostri
        {{ observed.n }} saltatori la media della sua età. Le righe uguali si scrivono allora una
        volta sola con la loro frequenza $n_i$, che moltiplica ogni termine della [](#sums).
  - worksheet:
      fit: means
      id: sums
      columns: [x, y, n, xn, yn, yy, xx, xy]
      caption:
        en: The worked table for the means, weighted by their counts
        it: La tavola di calcolo per le medie, pesate con le frequenze
  - steps: {fit: means, figures: [var_x, var_y, cov, slope, intercept, r, r2]}
  - slide: {en: The line has not moved, it: La retta non si è mossa}
  - text:
      en: |
        - Averaging within an age changes neither $\sum y$ nor $\sum xy$, if the means are weighted
          by their counts.
        - The variance within ages has gone: $V(Y)$ drops from {{ observed.var_y }} to
          {{ means.var_y }}.
        - The same explained variance is now a larger share of it.
      it: |
        - La media tra coetanei non cambia né $\sum y$ né $\sum xy$, purché le medie siano pesate
          con le frequenze.
        - È sparita la varianza entro le età: $V(Y)$ scende da {{ observed.var_y }} a
          {{ means.var_y }}.
        - La stessa varianza spiegata ne è ora una quota maggiore.
    only: slides
  - text:
      en: |
        The line has not moved ([](#tight)). Averaging within an age changes neither the sum of $y$
        nor that of $xy$, so $a$ and $b$ cannot notice it, provided that the means are weighted by
        their counts. What has gone is the variance within ages: $V(Y)$ drops from
        {{ observed.var_y }} to {{ means.var_y }}, and the same explained variance becomes a larger
        share of it.
      it: |
        La retta non si è mossa ([](#tight)). Fare la media tra coetanei non cambia né la somma
        delle $y$ né quella dei prodotti $xy$, quindi $a$ e $b$ non se ne accorgono, purché le medie
        siano pesate con le frequenze. È sparita invece la varianza entro le età: $V(Y)$ scende da
        {{ observed.var_y }} a {{ means.var_y }}, e la stessa varianza spiegata ne diventa una quota
        maggiore.
  - plot: tight
  - slide: {en: 'More spread, the same means', it: 'Più dispersione, stesse medie'}
  - text:
      en: |
        The experiment also runs the other way. In [](#loose) athletes of the same age have been
        pushed apart, leaving their mean where it was. [](#three) compares the three versions.
      it: |
        L’esperimento si può fare anche al contrario. Nella [](#loose) i coetanei sono stati
        allontanati tra loro, lasciando ferma la loro media. La [](#three) confronta le tre
        versioni.
  - plot: loose
  - compare:
      fits: [averaged, observed, spread]
      id: three
      figures: [slope, intercept, var_y, var_explained, var_residual, r2]
      caption:
        en: One line, three values of $R^2$
        it: Una sola retta, tre valori di $R^2$
  - slide: {en: What $R^2$ on the means measures, it: Che cosa misura $R^2$ sulle medie}
  - text:
      en: |
        The same line has an $R^2$ of {{ means.r2 }}, {{ observed.r2 }} or {{ spread.r2 }},
        according to a spread that the means do not reveal. The first figure is the second divided
        by $\eta^2 = {{ observed.eta2 }}$: it tells how straight the broken line is, not how well
        age predicts one athlete’s jump.
      it: |
        La stessa retta ha un $R^2$ di {{ means.r2 }}, {{ observed.r2 }} o {{ spread.r2 }}, a
        seconda di una dispersione che le medie non lasciano vedere. Il primo valore è il secondo
        diviso per $\eta^2 = {{ observed.eta2 }}$: dice quanto la spezzata sia vicina a una retta,
        non quanto bene l’età preveda il salto del singolo atleta.

# The figures that the slides print.
expect:
  means.mean_x: 19.6
  means.mean_y: 220
  means.mean_xx: 386
  means.mean_yy: 48417.8
  means.mean_xy: 4317.6
  means.slope: 3.04
  means.intercept: 160.35
  means.r2:
    name: {en: R² on the means, it: R² sulle medie}
    printed: 0.958
    rounding: 0.979 ** 2

  spread.mean_x: 19.6
  spread.mean_xx: 386
  spread.mean_yy: 48447.4
  spread.mean_xy: 4317.6
  spread.slope: 3.04
  spread.intercept: 160.35
  spread.r2: 0.36

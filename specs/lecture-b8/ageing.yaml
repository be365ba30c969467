title:
  en: "Outliers: ageing and unmarried couples"
  it: "Valori anomali: invecchiamento e coppie non coniugate"

data:
  file: ../data/ageing.csv
  label: region
  source:
    en: 2001 census, from G. A. Micheli, lecture B.8; some cells recovered from its results
    it: Censimento 2001, da G. A. Micheli, lezione B.8; alcune celle sono ricostruite dai risultati
  columns:
    ageing: {name: {en: ageing index, it: indice di vecchiaia}, article: {it: l’}}
    unmarried:
      name: {en: unmarried couples, it: coppie non coniugate}
      article: {it: le}
      singular: {en: unmarried couple, it: coppia non coniugata}
      unit: {en: per 1000 couples, it: per 1000 coppie}
    region:
      name: {en: region, it: regione}
      names:
        Piemonte: {en: Piedmont, it: Piemonte}
        Valle d'Aosta: {en: Aosta Valley, it: Valle d’Aosta}
        Lombardia: {en: Lombardy, it: Lombardia}
        Toscana: {en: Tuscany, it: Toscana}
        Puglia: {en: Apulia, it: Puglia}
        Sicilia: {en: Sicily, it: Sicilia}
        Sardegna: {en: Sardinia, it: Sardegna}
formula: unmarried ~ ageing
notes: {different-rows: hidden}

fits:
  italy:
    title: {en: All regions, it: Tutte le regioni}
  # Rows can be left out by name, or by a rule.
  no_aosta:
    title: {en: Without the Aosta Valley, it: Senza Valle d’Aosta}
    exclude: Valle d'Aosta
  core:
    title: {en: Without Liguria too, it: Senza Valle d’Aosta e Liguria}
    exclude: {ellipse: 0.9}

plots:
  cloud:
    fits: italy
    show: [labels, quadrants, ellipse]
    ellipse: 0.9
    caption:
      en: The {{ italy.n }} regions and their 90% ellipse
      it: Le {{ italy.n }} regioni e la loro ellisse al 90%
  lines:
    fits: [italy, no_aosta]
    caption:
      en: The line with and without the Aosta Valley
      it: La retta con e senza la Valle d’Aosta

report:
  - slide: {en: 'What is an outlier?', it: 'Che cos’è un valore anomalo?'}
  - text:
      en: |
        - $X$ is now the ageing index: people over 64 for every 100 under 15.
        - The ellipse would hold nine tenths of a normal population with the same moments.
        - A point beyond it is an *outlier*: not necessarily a mistake, but a case to look at.
      it: |
        - $X$ è ora l’indice di vecchiaia: persone con più di 64 anni ogni 100 con meno di 15.
        - L’ellisse conterrebbe i nove decimi di una popolazione normale con gli stessi momenti.
        - Un punto che ne resta fuori è un *valore anomalo*: non per forza un errore, ma un caso da
          esaminare.
    only: slides
  - text:
      en: |
        We keep the same response, now for all {{ italy.n }} regions, and set it against the ageing
        index of 2001: the number of people over 64 for every 100 under 15. The ellipse in
        [](#cloud) is built from the means, variances and covariance, and would hold nine tenths of
        a normal population with those moments. A point beyond it is an *outlier*: not necessarily
        a mistake, but a case to look at. There are two here, of different kinds. The Aosta Valley
        has an ordinary $X$ and a very high $Y$. Liguria has an extreme $X$, and lies close to the
        line.
      it: |
        Teniamo la stessa variabile risposta, questa volta per tutte le {{ italy.n }} regioni, e la
        confrontiamo con l’indice di vecchiaia del 2001: il numero di persone con più di 64 anni
        ogni 100 con meno di 15. L’ellisse della [](#cloud) è costruita con medie, varianze e
        covarianza, e conterrebbe i nove decimi di una popolazione normale con quei momenti. Un
        punto che ne resta fuori è un *valore anomalo*, o *outlier*: non per forza un errore, ma un
        caso da esaminare. Qui ce ne sono due, di natura diversa. La Valle d’Aosta ha una $X$
        ordinaria e una $Y$ altissima; la Liguria ha una $X$ estrema, ma è vicina alla retta.
  - plot: cloud
  - text:
      en: |
        To learn what a point does to the line, fit the line again without it ([](#refits)).
      it: |
        Per capire quanto un punto pesi sulla retta basta stimarla di nuovo dopo averlo tolto
        ([](#refits)).
  - compare:
      fits: [italy, no_aosta, core]
      id: refits
      figures: [n, slope, intercept, r, r2, var_residual]
      caption:
        en: The line as the outliers are left out
        it: La retta dopo l’esclusione dei valori anomali
  - plot: lines
  - slide: {en: The Aosta Valley sits over the pivot, it: La Valle d’Aosta sta sopra il fulcro}
  - text:
      en: |
        A line turns about the point of means like a lever, and the Aosta Valley sits almost over
        the pivot. Without it the slope barely changes, from {{ italy.slope }} to
        {{ no_aosta.slope }}. The whole line drops, by
        {{ italy.predict(italy.mean_x) - no_aosta.predict(italy.mean_x) | round(1) }} couples per
        thousand at the mean of $X$ ([](#lines)), and $R^2$ rises from {{ italy.r2 }} to
        {{ no_aosta.r2 }}.
      it: |
        La retta ruota attorno al baricentro come una leva, e la Valle d’Aosta si trova quasi sopra
        il fulcro. Senza di essa la pendenza cambia appena, da {{ italy.slope }} a
        {{ no_aosta.slope }}. Si abbassa invece l’intera retta, di
        {{ italy.predict(italy.mean_x) - no_aosta.predict(italy.mean_x) | round(1) }} coppie su
        mille in corrispondenza della media di $X$ ([](#lines)), e $R^2$ sale da {{ italy.r2 }} a
        {{ no_aosta.r2 }}.
  - slide: {en: Liguria is at the end of the lever, it: La Liguria sta all’estremità della leva}
  - text:
      en: |
        - It pushes where the other regions already point.
        - Without it too, the slope is {{ core.slope }}, and $R^2$ *falls* to {{ core.r2 }}.
        - A better fit is never reason enough to drop a case.
        - When you leave one out, say so and report both lines.
      it: |
        - Spinge nella direzione già indicata dalle altre regioni.
        - Togliendo anche la Liguria la pendenza è {{ core.slope }}, e $R^2$ *scende* a
          {{ core.r2 }}.
        - Un adattamento migliore non basta mai a giustificare un’esclusione.
        - Se escludete un caso, ditelo e riportate entrambe le rette.
    only: slides
  - text:
      en: |
        Liguria is at the end of the lever, but it pushes where the other regions already point.
        Leave it out too, and the slope is {{ core.slope }}, while $R^2$ *falls* to {{ core.r2 }}.
        Dropping an outlier does not always improve the fit, and a better fit is never reason
        enough to drop one. When you leave a case out, say so and report both lines.
      it: |
        La Liguria sta all’estremità della leva, ma spinge nella direzione già indicata dalle altre
        regioni. Se togliamo anche la Liguria la pendenza è {{ core.slope }}, mentre $R^2$ *scende* a
        {{ core.r2 }}. Eliminare un valore anomalo non sempre migliora l’adattamento, e un
        adattamento migliore non basta mai a giustificarlo. Se escludete un caso, ditelo e
        riportate entrambe le rette.
    only: handout

# The figures that the slides print.
expect:
  italy.r: 0.526
  italy.r2: 0.277
  italy.slope: 0.252
  italy.intercept: -1.324

  no_aosta.r:
    name: {en: Correlation without the Aosta Valley, it: Correlazione senza la Valle d’Aosta}
    printed: 0.593
    misprint:
      en: No rounding of these data gives it.
      it: Non si spiega con alcun arrotondamento.
  no_aosta.r2:
    name: {en: R² without the Aosta Valley, it: R² senza la Valle d’Aosta}
    printed: 0.352
    misprint:
      en: It is the square of the misprinted correlation.
      it: È il quadrato della correlazione errata.
  no_aosta.slope: 0.247
  no_aosta.intercept:
    name: {en: Intercept without the Aosta Valley, it: Intercetta senza la Valle d’Aosta}
    printed: -3.032
    misprint:
      en: No rounding of these data gives it.
      it: Non si spiega con alcun arrotondamento.

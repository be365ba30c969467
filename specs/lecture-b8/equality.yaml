title:
  en: "A falling line: women’s work and inequality"
  it: "Una retta che scende: lavoro femminile e disuguaglianza"

data:
  file: ../data/equality.csv
  label: country
  source:
    en: G. A. Micheli, lecture B.8; some cells recovered from its results
    it: G. A. Micheli, lezione B.8; alcune celle sono ricostruite dai risultati
  columns:
    women_employed:
      name: {en: share of women in work, it: quota di donne occupate}
      article: {it: la}
    inequality: {name: {en: income inequality, it: disuguaglianza dei redditi}, article: {it: la}}
    country:
      name: {en: country, it: paese}
      names:
        Italia: {en: Italy, it: Italia}
        Portogallo: {en: Portugal, it: Portogallo}
        Gran Bretagna: {en: Great Britain, it: Gran Bretagna}
        Grecia: {en: Greece, it: Grecia}
        Spagna: {en: Spain, it: Spagna}
        Irlanda: {en: Ireland, it: Irlanda}
        Olanda: {en: Netherlands, it: Olanda}
        Belgio: {en: Belgium, it: Belgio}
        Germania: {en: Germany, it: Germania}
        Finlandia: {en: Finland, it: Finlandia}
        Danimarca: {en: Denmark, it: Danimarca}

fits:
  line:
    title: {en: Least squares, it: Minimi quadrati}
    formula: inequality ~ women_employed

plots:
  cloud:
    show: [labels, quadrants]
    caption:
      en: Women’s work and inequality, with the quadrants drawn at the means
      it: Lavoro femminile e disuguaglianza, con i quadranti centrati sulle medie

report:
  - slide:
      en: 'The sign of the slope, before any sum'
      it: 'Il segno della pendenza, prima dei calcoli'
  - text:
      en: |
        - {{ line.n }} European countries: $X$ is the share of women in work, $Y$ an index of income
          inequality.
        - Two lines at the means cut the plane into quadrants.
        - A country in the upper right or lower left adds to the covariance; elsewhere it subtracts.
      it: |
        - {{ line.n }} paesi europei: $X$ è la quota di donne occupate, $Y$ un indice di
          disuguaglianza dei redditi.
        - Due rette tracciate sulle medie dividono il piano in quadranti.
        - Un paese in alto a destra o in basso a sinistra fa crescere la covarianza; altrove la fa
          diminuire.
    only: slides
  - text:
      en: |
        The units are now {{ line.n }} European countries, $X$ is the share of women in work and
        $Y$ is an index of income inequality. The sign of the slope can be read off [](#cloud)
        before any sum is done. Two lines at the means cut the plane into quadrants. A country in
        the upper right or lower left adds to the covariance, since its two deviations have the
        same sign; elsewhere it subtracts. Only Portugal, Great Britain and Germany add, so we
        expect a falling line.
      it: |
        Le unità sono ora {{ line.n }} paesi europei, $X$ è la quota di donne occupate e $Y$ un
        indice di disuguaglianza dei redditi. Il segno della pendenza si legge nella [](#cloud)
        prima di ogni calcolo. Due rette tracciate sulle medie dividono il piano in quadranti. Un
        paese in alto a destra o in basso a sinistra fa crescere la covarianza, perché i suoi due
        scarti sono concordi; altrove la fa diminuire. Sono concordi solo Portogallo, Gran Bretagna
        e Germania: ci aspettiamo dunque una retta decrescente.
  - plot: cloud
  - worksheet:
      columns: [x, y, yy, xx, xy]
      caption: {en: The worked table for the countries, it: La tavola di calcolo per i paesi}
  - steps: {figures: [var_x, var_y, cov, slope, intercept, r, r2]}
  - slide: {en: Reading the line, it: Come si legge la retta}
  - text:
      en: |
        - Where ten more women in a hundred work, the index is on average
          {{ -line.slope / 10 | round(3) }} lower.
        - The line leaves {{ 1 - line.r2 | percent(0) }} of the variance unexplained.
        - It cannot say which is cause and which effect, or whether both follow something else.
      it: |
        - Dove lavorano dieci donne in più su cento, l’indice è in media più basso di
          {{ -line.slope / 10 | round(3) }}.
        - Il {{ 1 - line.r2 | percent(0) }} della varianza resta non spiegato.
        - La retta non dice quale sia la causa e quale l’effetto, né se entrambi dipendano da altro.
    only: slides
  - text:
      en: |
        Since $X$ is a share, a step of one whole unit makes no sense; take a tenth of it. Where
        ten more women in a hundred work, the index is on average {{ -line.slope / 10 | round(3) }}
        lower. The line leaves {{ 1 - line.r2 | percent(0) }} of the variance unexplained, and it
        cannot tell us whether work lowers inequality, or the reverse, or both follow something else.
      it: |
        Poiché $X$ è una quota, un aumento di un’intera unità non ha senso; prendiamone un decimo.
        Dove lavorano dieci donne in più su cento, l’indice è in media più basso di
        {{ -line.slope / 10 | round(3) }}. Il {{ 1 - line.r2 | percent(0) }} della varianza resta
        non spiegato, e la retta non può dirci se sia il lavoro a ridurre la disuguaglianza, se
        valga il contrario o se entrambi dipendano da altro.
    only: handout
  - slide: {en: Keep the digits, it: Conservare i decimali}
  - text:
      en: |
        The example is also a lesson in rounding. $V(Y)$ is the small difference between
        {{ line.mean_yy | round(4) }} and {{ line.mean_y ** 2 | round(4) }}, so a digit dropped
        from either one weighs heavily on the result. Keep the digits until the last step.
      it: |
        L’esempio insegna anche a non arrotondare troppo presto. $V(Y)$ è la piccola differenza tra
        {{ line.mean_yy | round(4) }} e {{ line.mean_y ** 2 | round(4) }}: una cifra persa in uno
        dei due termini pesa molto sul risultato. Conservate i decimali fino all’ultimo passaggio.

# The figures that the slides print.
expect:
  line.mean_x: 0.55
  line.mean_y: 0.61
  line.var_x:
    name: {en: Variance of X, it: Varianza di X}
    printed: 0.0175
    rounding: 0.320 - 0.55 ** 2
  line.var_y:
    name: {en: Variance of Y, it: Varianza di Y}
    printed: 0.0169
    rounding: 0.389 - 0.61 ** 2
  line.cov:
    name: {en: Covariance, it: Covarianza}
    printed: -0.0095
    rounding: line.cov  # cut off, not rounded
  line.r:
    name: {en: Correlation, it: Correlazione}
    printed: -0.5523
    rounding: -0.0095 / 0.0172
  line.slope:
    name: {en: Slope, it: Pendenza}
    printed: -0.5428
    rounding: -0.0095 / 0.0175
  line.intercept:
    name: {en: Intercept, it: Intercetta}
    printed: 0.91
    rounding: 0.61 + 0.5428 * 0.55
  line.r2:
    name: R²
    printed: 0.305
    rounding: 0.5523 ** 2

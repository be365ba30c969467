title:
  en: "A mixture: divorces and unmarried couples"
  it: "Un miscuglio: divorzi e coppie non coniugate"

data:
  file: ../data/divorces.csv
  label: region
  source:
    en: G. A. Micheli, lecture B.8; some cells recovered from its results
    it: G. A. Micheli, lezione B.8; alcune celle sono ricostruite dai risultati
  columns:
    divorces:
      name: {en: divorces, it: divorzi}
      article: {it: i}
      singular: {en: divorce, it: divorzio}
      unit: {en: "per 100,000 inhabitants", it: per 100 mila abitanti}
    unmarried:
      name: {en: unmarried couples, it: coppie non coniugate}
      article: {it: le}
      singular: {en: unmarried couple, it: coppia non coniugata}
      unit: {en: per 1000 couples, it: per 1000 coppie}
    area:
      name: {en: area, it: ripartizione}
      names:
        Nord: {en: North, it: Nord}
        Centro-Sud: {en: Centre-South, it: Centro-Sud}
    region:
      name: {en: region, it: regione}
      names:
        Piemonte: {en: Piedmont, it: Piemonte}
        Lombardia: {en: Lombardy, it: Lombardia}
        Toscana: {en: Tuscany, it: Toscana}
        Puglie: {en: Apulia, it: Puglia}
        Sicilia: {en: Sicily, it: Sicilia}
        Sardegna: {en: Sardinia, it: Sardegna}
formula: unmarried ~ divorces

fits:
  italy:
    title: {en: Italy, it: Italia}
  areas:
    title: {en: By area, it: Per ripartizione}
    by: area

plots:
  cloud:
    fits: italy
    show: [labels, quadrants]
    caption:
      en: The Italian regions as one cloud
      it: Le regioni italiane in un’unica nuvola
  apart:
    fits: [areas, italy]
    caption:
      en: The same regions, with one line for each area and one for Italy
      it: Le stesse regioni, con una retta per ripartizione e una per l’Italia

report:
  - slide: {en: 'One cloud, or two?', it: 'Una nuvola o due?'}
  - text:
      en: |
        - {{ italy.n }} Italian regions: divorces in 1988, and unmarried couples in 2001.
        - The correlation is $r = {{ italy.r | round(2) }}$.
        - But read the names: which regions lie in each quadrant?
      it: |
        - {{ italy.n }} regioni italiane: divorzi nel 1988 e coppie non coniugate nel 2001.
        - La correlazione è $r = {{ italy.r | round(2) }}$.
        - Ma leggiamo i nomi: quali regioni cadono in ciascun quadrante?
    only: slides
  - text:
      en: |
        Regions of Italy with more divorces in 1988 tended to have more unmarried couples in
        2001.[^units] Across the {{ italy.n }} regions of [](#cloud) the correlation is
        $r = {{ italy.r | round(2) }}$, and only Veneto and Lazio fall outside the two quadrants
        that raise it. Now read the names. The upper right quadrant is all northern, and the lower
        left all central and southern: this cloud is two clouds.

        [^units]: Piedmont includes the Aosta Valley, and Abruzzi and Molise count as one. Tuscany
            is grouped with the North.
      it: |
        Le regioni italiane in cui nel 1988 si divorziava di più tendono ad avere, nel 2001, più
        coppie non coniugate.[^units] Sulle {{ italy.n }} regioni della [](#cloud) la
        correlazione è $r = {{ italy.r | round(2) }}$, e solo Veneto e Lazio cadono fuori dai due
        quadranti concordi. Ma leggiamo i nomi: in alto a destra c’è solo il Nord, in basso a
        sinistra solo il Centro-Sud. Le nuvole, in realtà, sono due.

        [^units]: Il Piemonte comprende la Valle d’Aosta; Abruzzi e Molise contano come una sola
            regione. La Toscana è attribuita al Nord.
  - plot: cloud
  - text:
      en: |
        A population made of groups with different means is a *mixture*. To take it apart, we
        repeat the whole calculation within each group ([](#moments) and [](#apart)).
      it: |
        Una popolazione formata da gruppi con medie diverse è un *miscuglio*. Per scomporlo si
        ripete l’intero calcolo all’interno di ciascun gruppo ([](#moments) e [](#apart)).
  - groups:
      fit: areas
      id: moments
      figures: [n, mean_x, mean_y, var_x, var_y, cov, r, slope, intercept, r2]
      caption:
        en: Moments and lines for the two areas and for Italy
        it: Momenti e rette per le due ripartizioni e per l’Italia
  - plot: apart
  - slide:
      en: The national line describes neither area
      it: La retta nazionale non descrive né il Nord né il Centro-Sud
  - text:
      en: |
        - Its slope is {{ italy.slope }}; the North has {{ areas.groups.Nord.slope }} and the
          Centre-South {{ areas.groups["Centro-Sud"].slope }}.
        - Its $R^2$, {{ italy.r2 }}, is higher than both of theirs: it takes the credit for the
          distance between the clouds.
        - The area alone accounts for {{ areas.between.unmarried.eta2 | percent }} of the variance
          of $Y$.
      it: |
        - La pendenza è {{ italy.slope }}; al Nord vale {{ areas.groups.Nord.slope }}, al Centro-Sud
          {{ areas.groups["Centro-Sud"].slope }}.
        - Il suo $R^2$, {{ italy.r2 }}, supera quelli di entrambi: si prende il merito della
          distanza tra le nuvole.
        - La sola ripartizione spiega il {{ areas.between.unmarried.eta2 | percent }} della varianza
          di $Y$.
    only: slides
  - text:
      en: |
        The national slope, {{ italy.slope }}, describes neither area: the North has
        {{ areas.groups.Nord.slope }} and the Centre-South {{ areas.groups["Centro-Sud"].slope }}.
        The national $R^2$ of {{ italy.r2 }} is higher than both of theirs,
        {{ areas.groups.Nord.r2 }} and {{ areas.groups["Centro-Sud"].r2 }}, because the single line
        takes the credit for the distance between the two clouds. In fact, knowing only a region’s
        area accounts for {{ areas.between.unmarried.eta2 | percent }} of the variance of $Y$,
        slightly more than knowing its divorce rate does.
      it: |
        La pendenza nazionale, {{ italy.slope }}, non descrive nessuna delle due ripartizioni: al
        Nord vale {{ areas.groups.Nord.slope }}, al Centro-Sud
        {{ areas.groups["Centro-Sud"].slope }}. L’$R^2$ nazionale, {{ italy.r2 }}, supera quelli di
        entrambe ({{ areas.groups.Nord.r2 }} e {{ areas.groups["Centro-Sud"].r2 }}), perché la retta
        unica si prende il merito della distanza tra le due nuvole. Anzi, la sola ripartizione
        spiega il {{ areas.between.unmarried.eta2 | percent }} della varianza di $Y$: un po’ più di
        quanto ne spieghi il tasso di divorzio.

# The figures that the slides print.
expect:
  italy.mean_x: 51.9
  italy.mean_y: 34.1
  italy.cov:
    name: {en: "Covariance, Italy", it: "Covarianza, Italia"}
    printed: 420.11
    rounding: 2189.9 - 51.9 * 34.1
  italy.var_x:
    name: {en: "Variance of X, Italy", it: "Varianza di X, Italia"}
    printed: 816.7
    rounding: 3510.3 - 51.9 ** 2
  italy.var_y:
    name: {en: "Variance of Y, Italy", it: "Varianza di Y, Italia"}
    printed: 278.5
    rounding: 1441.3 - 34.1 ** 2
  italy.r: 0.88
  italy.slope:
    name: {en: "Slope, Italy", it: "Pendenza, Italia"}
    printed: 0.514
    rounding: 420.11 / 816.7
  italy.intercept:
    name: {en: "Intercept, Italy", it: "Intercetta, Italia"}
    printed: 7.4
    rounding: 34.1 - 0.514 * 51.9
  italy.r2: 0.776

  areas.groups.Nord.mean_x: 77.1
  areas.groups.Nord.mean_y: 50.6
  areas.groups.Nord.cov:
    name: {en: "Covariance, North", it: "Covarianza, Nord"}
    printed: 123.44
    rounding: 4024.7 - 77.1 * 50.6
  areas.groups.Nord.var_x:
    name: {en: "Variance of X, North", it: "Varianza di X, Nord"}
    printed: 589.7
    rounding: 6534.1 - 77.1 ** 2
  areas.groups.Nord.var_y:
    name: {en: "Variance of Y, North", it: "Varianza di Y, Nord"}
    printed: 50.24
    rounding: 2610.6 - 50.6 ** 2
  areas.groups.Nord.r:
    name: {en: "Correlation, North", it: "Correlazione, Nord"}
    printed: 0.717
    rounding: 123.44 / (589.7 * 50.24) ** 0.5
  areas.groups.Nord.slope:
    name: {en: "Slope, North", it: "Pendenza, Nord"}
    printed: 0.209
    rounding: 123.44 / 589.7
  areas.groups.Nord.intercept:
    name: {en: "Intercept, North", it: "Intercetta, Nord"}
    printed: 34.46
    rounding: 50.6 - 123.44 / 589.7 * 77.1
  areas.groups.Nord.r2:
    name: {en: "R², North", it: "R², Nord"}
    printed: 0.514
    rounding: 0.717 ** 2

  areas.groups["Centro-Sud"].mean_x: 31.7
  areas.groups["Centro-Sud"].mean_y: 20.9
  areas.groups["Centro-Sud"].cov: 59.57
  areas.groups["Centro-Sud"].var_x: 86.4
  areas.groups["Centro-Sud"].var_y: 69.1
  areas.groups["Centro-Sud"].r: 0.771
  areas.groups["Centro-Sud"].slope:
    name: {en: "Slope, Centre-South", it: "Pendenza, Centro-Sud"}
    printed: 0.6895
    rounding: 59.57 / 86.4
  areas.groups["Centro-Sud"].intercept:
    name: {en: "Intercept, Centre-South", it: "Intercetta, Centro-Sud"}
    printed: -0.956
    rounding: 20.9 - 59.57 / 86.4 * 31.7
  areas.groups["Centro-Sud"].r2: 0.594

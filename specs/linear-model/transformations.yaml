title: {en: Transformations and categories, it: Trasformazioni e variabili categoriali}

# The values from which ../data/simulate.py drew the data.
params: {fixed: 200, midtown: 1.5, centre: 4}

data:
  file: ../data/flats.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    rent: {name: {en: rent, it: affitto}, article: {it: l’}, unit: {en: € per m², it: € al m²}}
    area: {name: {en: area, it: superficie}, article: {it: la}, unit: m²}
    zone:
      name: {en: zone, it: zona}
      levels: [outskirts, midtown, centre]
      names:
        outskirts: {en: outskirts, it: periferia}
        midtown: {en: midtown, it: semicentro}
        centre: {en: centre, it: centro}

fits:
  line:
    title: {en: Line, it: Retta}
    formula: rent ~ area
    where: zone == "outskirts"
  hyperbola:
    title: {en: Hyperbola, it: Iperbole}
    formula: rent ~ 1/area
    where: zone == "outskirts"
    predict: [30, 60, 90]
  zones:
    title: {en: All zones, it: Tutte le zone}
    formula: rent ~ 1/area + zone
  crossed:
    title: {en: With the interaction, it: Con l’interazione}
    formula: rent ~ (1/area) * zone

plots:
  shapes:
    kind: scatter
    fits: [line, hyperbola]
    show: equation
    caption:
      en: Simulated flats in the outskirts, with a line and a hyperbola
      it: Appartamenti simulati in periferia, con una retta e un’iperbole
  zones:
    kind: scatter
    fits: zones
    show: band
    caption:
      en: All the simulated flats, with the same hyperbola at three heights
      it: Tutti gli appartamenti simulati, con la stessa iperbole a tre altezze

report:
  - text:
      en: |
        # A transformed regressor

        The linear model is linear **in its coefficients**, not in its regressors. Any known
        function $g$ of a continuous variable can be a column of $X$, and least squares goes on as
        before:

        $$y_i = \beta_0 + \beta_1 g(x_i) + \varepsilon_i.$$
      it: |
        # Un regressore trasformato

        Il modello lineare è lineare **nei coefficienti**, non nei regressori. Qualunque funzione
        nota $g$ di una variabile continua può fare da colonna di $X$, e i minimi quadrati procedono
        come prima:

        $$y_i = \beta_0 + \beta_1 g(x_i) + \varepsilon_i.$$
  - slide:
      en: Small flats cost more per square metre
      it: Gli appartamenti piccoli costano di più al metro quadro
  - text:
      en: |
        - A fixed sum spread over the area suggests $g(x) = 1/x$, a hyperbola.
        - In our **simulated** town that sum is {{ params.fixed }} euros a month.
        - The hyperbola has $R^2 = {{ hyperbola.r2 }}$, against {{ line.r2 }} for the line, with as
          many coefficients.
      it: |
        - Una quota fissa ripartita sulla superficie suggerisce $g(x) = 1/x$, un’iperbole.
        - Nella nostra città **simulata** la quota è di {{ params.fixed }} euro al mese.
        - L’iperbole ha $R^2 = {{ hyperbola.r2 }}$, contro {{ line.r2 }} della retta, con
          altrettanti coefficienti.
    only: slides
  - text:
      en: |
        Small flats cost more per square metre, since every flat needs a kitchen and a bathroom. A
        fixed sum spread over the area suggests $g(x) = 1/x$, a hyperbola. In our **simulated** town
        that sum is {{ params.fixed }} euros a month. On the {{ line.n }} flats in the outskirts,
        the hyperbola has $R^2 = {{ hyperbola.r2 }}$, against {{ line.r2 }} for the line, with the
        same number of coefficients ([](#shapes)).
      it: |
        Gli appartamenti piccoli costano di più al metro quadro, perché cucina e bagno servono in
        ogni caso. Una quota fissa ripartita sulla superficie suggerisce $g(x) = 1/x$, cioè
        un’iperbole. Nella nostra città **simulata** la quota è di {{ params.fixed }} euro al mese.
        Sui {{ line.n }} appartamenti in periferia l’iperbole ha $R^2 = {{ hyperbola.r2 }}$, contro
        {{ line.r2 }} della retta, con lo stesso numero di coefficienti ([](#shapes)).
    only: handout
  - plot: shapes
  - text:
      en: |
        The coefficient, {{ hyperbola.slope | round(0) }}, is no longer the change in rent for one
        more square metre, which now depends on where one starts. The rent is
        {{ hyperbola.predictions[0].value | round(2) }} €/m² at {{ hyperbola.predictions[0].at }} m²
        and {{ hyperbola.predictions[1].value | round(2) }} at {{ hyperbola.predictions[1].at }} m²,
        but an equal step further brings it down only to
        {{ hyperbola.predictions[2].value | round(2) }}. After a transformation, the curve is easier
        to read than the coefficient.

        # Categories
      it: |
        Il coefficiente, {{ hyperbola.slope | round(0) }}, non è più la variazione dell’affitto per
        un metro quadro in più, che ora dipende dal punto di partenza. L’affitto è di
        {{ hyperbola.predictions[0].value | round(2) }} €/m² a {{ hyperbola.predictions[0].at }} m²
        e di {{ hyperbola.predictions[1].value | round(2) }} a {{ hyperbola.predictions[1].at }} m²,
        ma un altro passo uguale lo fa scendere solo a
        {{ hyperbola.predictions[2].value | round(2) }}. Dopo una trasformazione, la curva si legge
        meglio del coefficiente.

        # Variabili categoriali
  - slide: {en: Indicators, it: Le indicatrici}
  - text:
      en: |
        - One level is the *reference*: here, the outskirts.
        - Each other level gets an *indicator*: one for its flats, zero for the rest.
        - An indicator for every level would be one too many: $X$ would lose its full rank.
      it: |
        - Una modalità fa da *riferimento*: qui la periferia.
        - Ogni altra ha un’*indicatrice*: uno per i suoi appartamenti, zero per i restanti.
        - Un’indicatrice per ogni modalità sarebbe di troppo: $X$ non avrebbe più rango pieno.
    only: slides
  - text:
      en: |
        A zone is not a measurement, and numbering the zones would force equal steps between them.
        Instead, one level is the **reference**, here the outskirts, and each of the others gets an
        *indicator* (or *dummy*): a column that is one for its flats and zero for the rest. An
        indicator for every level would be one too many. They would add up to the intercept’s
        column, and $X$ would lose its full rank.
      it: |
        La zona non è una misura, e numerare le zone imporrebbe tra loro salti uguali. Si sceglie
        invece una modalità di **riferimento**, qui la periferia, e a ciascuna delle altre si
        associa un’*indicatrice* (o *dummy*): una colonna che vale uno per i suoi appartamenti e
        zero per i restanti. Con un’indicatrice per ogni modalità ce ne sarebbe una di troppo: la
        loro somma darebbe la colonna dell’intercetta, e $X$ non avrebbe più rango pieno.
  - summary: zones
  - plot: zones
  - text:
      en: |
        The true premiums are {{ params.midtown }} euros per square metre in midtown and
        {{ params.centre }} in the centre. Indicators only shift the curve up or down ([](#zones)).
        To let its shape differ by zone too, multiply them by $1/x$: an **interaction**.
        [](#anova-crossed) finds no evidence of one, and the simulation has none.
      it: |
        I veri sovrapprezzi sono di {{ params.midtown }} euro al metro quadro in semicentro e di
        {{ params.centre }} in centro. Le indicatrici si limitano ad alzare o abbassare la curva
        ([](#zones)). Perché anche la forma cambi con la zona, le si moltiplica per $1/x$: è
        un’**interazione**. La [](#anova-crossed) non ne trova traccia, e in effetti nella
        simulazione non c’è.
  - anova:
      fit: crossed
      caption: {en: Analysis of variance of the rent, it: Analisi della varianza dell’affitto}

# From R's lm.
expect:
  line.r2: 0.7167901
  hyperbola.r2: 0.8713694
  hyperbola.slope: 202.78455
  zones.coefficients["1/area"].estimate: 187.99210
  zones.coefficients["zone[midtown]"].estimate: 1.69003
  zones.coefficients["zone[centre]"].estimate: 3.99285
  zones.r2: 0.8612113

title:
  en: "Three areas: computers and mobile phones"
  it: "Tre aree: computer e cellulari"

data:
  file: ../data/phones.csv
  label: country
  source:
    en: G. A. Micheli, lecture B.8; some cells recovered from its results
    it: G. A. Micheli, lezione B.8; alcune celle sono ricostruite dai risultati
  columns:
    computers:
      name: {en: computers, it: computer}
      article: {it: i}
      singular: {en: computer, it: computer}
      unit: {en: per 100 inhabitants, it: per 100 abitanti}
    phones:
      name: {en: mobile phones, it: cellulari}
      article: {it: i}
      singular: {en: mobile phone, it: cellulare}
      unit: {en: per 100 inhabitants, it: per 100 abitanti}
    area:
      name: area
      names:
        Centro: {en: Centre, it: Centro}
        Sud: {en: South, it: Sud}
        Nord: {en: North, it: Nord}
    country:
      name: {en: country, it: paese}
      names:
        Belgio: {en: Belgium, it: Belgio}
        Francia: {en: France, it: Francia}
        Germania: {en: Germany, it: Germania}
        Olanda: {en: Netherlands, it: Olanda}
        Svizzera: {en: Switzerland, it: Svizzera}
        Grecia: {en: Greece, it: Grecia}
        Italia: {en: Italy, it: Italia}
        Portogallo: {en: Portugal, it: Portogallo}
        Spagna: {en: Spain, it: Spagna}
        Danimarca: {en: Denmark, it: Danimarca}
        Finlandia: {en: Finland, it: Finlandia}
        Svezia: {en: Sweden, it: Svezia}
        UK: {en: UK, it: Regno Unito}
        Norvegia: {en: Norway, it: Norvegia}
formula: phones ~ computers
notes: {fragile: expected, narrow-x: expected, different-rows: hidden}

fits:
  europe:
    title: {en: Europe, it: Europa}
  areas:
    title: {en: By area, it: Per area}
    by: area
    predict: [0, 20, 40]
  no_uk:
    title: {en: North without the UK, it: Nord senza il Regno Unito}
    where: area == "Nord"
    exclude: UK

plots:
  cloud:
    fits: [areas, europe]
    show: labels
    caption:
      en: Computers and mobile phones in 1997, with a line for each area and one for Europe
      it: Computer e cellulari nel 1997, con una retta per area e una per l’Europa
  north:
    fits: [areas.groups.Nord, no_uk]
    show: labels
    caption:
      en: The North with and without the UK
      it: Il Nord con e senza il Regno Unito

report:
  - slide: {en: 'More computers, more phones?', it: 'Più computer, più cellulari?'}
  - text:
      en: |
        Did countries with more computers also have more mobile phones in 1997? Taking the
        {{ europe.n }} countries of [](#cloud) together, yes: $r = {{ europe.r }}$. But they form
        three clusters, so, as with any mixture, we should look inside each. [](#sums) keeps a
        subtotal for each area, so one pass through the data serves all four lines.
      it: |
        Nel 1997 i paesi con più computer avevano anche più cellulari? Presi insieme i
        {{ europe.n }} paesi della [](#cloud), sì: $r = {{ europe.r }}$. I punti formano però tre
        grappoli, e l’esempio dei divorzi consiglia di esaminarli uno per uno. La [](#sums)
        riporta un totale parziale per ogni area, così una sola tavola serve per tutte e quattro le
        rette.
  - plot: cloud
  - worksheet:
      fit: areas
      id: sums
      columns: [x, y, yy, xx, xy]
      caption:
        en: The worked table, with subtotals by area
        it: La tavola di calcolo, con i totali parziali per area
  - text:
      en: |
        ## Within and between areas

        First ask how much geography says about each variable alone. The correlation ratio works
        for areas as it did for ages: average the variances within the groups, weighting each by
        its size, and compare the result with the total variance.
      it: |
        ## Entro le aree e tra le aree

        Chiediamoci anzitutto quanto dica la geografia su ciascuna variabile presa da sola. Il
        rapporto di correlazione funziona con le aree come con le età: si fa la media delle varianze
        interne ai gruppi, pesata con le numerosità, e la si confronta con la varianza totale.
  - between:
      fit: areas
      caption:
        en: Means and variances within the areas
        it: Medie e varianze entro le aree
  - text:
      en: |
        The area accounts for {{ areas.between.phones.eta2 | percent }} of the variance of phones,
        and for as much as {{ areas.between.computers.eta2 | percent }} of that of computers. That
        leaves little variation in $X$ inside the areas, and it is all that their own lines have to
        work with.

        ## One line for each area
      it: |
        L’area spiega il {{ areas.between.phones.eta2 | percent }} della varianza dei cellulari e
        addirittura il {{ areas.between.computers.eta2 | percent }} di quella dei computer. Dentro
        le aree resta dunque ben poca variabilità di $X$, ed è su quella soltanto che si reggono le
        loro rette.

        ## Una retta per ogni area
  - slide: {en: Three very different slopes, it: Tre pendenze molto diverse}
  - text:
      en: |
        - One more computer goes with {{ areas.groups.Centro.slope | round(2) }} more phones in the
          Centre, {{ areas.groups.Sud.slope | round(2) }} in the South and
          {{ areas.groups.Nord.slope | round(2) }} in the North.
        - Outside their own data, the lines drift far apart.
        - At {{ areas.predictions[1].at }} computers, the northern line predicts a negative number
          of phones.
      it: |
        - A un computer in più corrispondono {{ areas.groups.Centro.slope | round(2) }} cellulari in
          più al Centro, {{ areas.groups.Sud.slope | round(2) }} al Sud e
          {{ areas.groups.Nord.slope | round(2) }} al Nord.
        - Lontano dai propri dati le rette divergono.
        - Con {{ areas.predictions[1].at }} computer, la retta del Nord prevede un numero negativo
          di cellulari.
    only: slides
  - text:
      en: |
        All three lines in [](#moments) rise, but at very different rates. One more computer goes
        with {{ areas.groups.Centro.slope | round(2) }} more phones in the Centre,
        {{ areas.groups.Sud.slope | round(2) }} in the South and
        {{ areas.groups.Nord.slope | round(2) }} in the North. The last rows show how far apart
        such lines drift outside their own data. At {{ areas.predictions[1].at }} computers
        per hundred inhabitants, well within the European range, the northern line predicts a
        negative number of phones.
      it: |
        Le tre rette della [](#moments) salgono tutte, ma a ritmi molto diversi. A un computer in
        più corrispondono {{ areas.groups.Centro.slope | round(2) }} cellulari in più al Centro,
        {{ areas.groups.Sud.slope | round(2) }} al Sud e {{ areas.groups.Nord.slope | round(2) }}
        al Nord. Le ultime righe mostrano quanto le rette divergano lontano dai propri dati. Con
        {{ areas.predictions[1].at }} computer ogni cento abitanti, un valore intermedio
        tra quelli europei, la retta del Nord prevede un numero negativo di cellulari.
  - groups:
      fit: areas
      id: moments
      figures: [n, mean_x, mean_y, var_x, var_y, cov, r, slope, intercept, r2, predictions]
      caption:
        en: Moments, lines and predictions for the three areas and for Europe
        it: Momenti, rette e previsioni per le tre aree e per l’Europa
  - text:
      en: |
        ## When $X$ hardly varies

        The northern line looks sound, with $R^2 = {{ areas.groups.Nord.r2 }}$. Yet [](#north)
        shows that it joins one country, the UK, to a stack of {{ no_uk.n }} others, and any two
        spots can be joined by a line. Take the UK away and $V(X)$ shrinks from
        {{ areas.groups.Nord.var_x }} to {{ no_uk.var_x }}, and $R^2$ to {{ no_uk.r2 }}
        ([](#refit)).
      it: |
        ## Quando $X$ varia pochissimo

        La retta del Nord sembra solida, con $R^2 = {{ areas.groups.Nord.r2 }}$. Eppure la
        [](#north) rivela che unisce un solo paese, il Regno Unito, al gruppetto degli altri
        {{ no_uk.n }}, e per due punti una retta passa sempre. Tolto quel paese, $V(X)$ crolla
        da {{ areas.groups.Nord.var_x }} a {{ no_uk.var_x }} e $R^2$ a {{ no_uk.r2 }}
        ([](#refit)).
  - plot: north
  - compare:
      fits: [areas.groups.Nord, no_uk]
      id: refit
      figures: [n, mean_x, mean_y, var_x, var_y, cov, slope, intercept, r2]
      caption:
        en: What the northern line owes to one country
        it: Quanto la retta del Nord deve a un solo paese
  - slide: {en: Before you quote a slope, it: Prima di citare una pendenza}
  - text:
      en: |
        The remaining slope, {{ no_uk.slope | round(2) }}, is merely Norway’s lead over the mean of
        the other three countries, which all have the same $X$. With two phones fewer per hundred
        Norwegians it would be {{ no_uk.slope - 2 | round(2) }}. Before you quote a slope, look at
        how widely $X$ ranges, and at how many units make it so.
      it: |
        La pendenza che resta, {{ no_uk.slope | round(2) }}, non è altro che il vantaggio della
        Norvegia sulla media degli altri tre paesi, che hanno tutti la stessa $X$. Con due cellulari
        in meno ogni cento norvegesi diventerebbe {{ no_uk.slope - 2 | round(2) }}. Prima di citare
        una pendenza, guardate quanto varia $X$ e per merito di quante unità.

# The figures that the slides print.
expect:
  europe.sum_x: 370
  europe.sum_y: 325
  europe.mean_x: 24.67
  europe.mean_y: 21.67
  europe.cov:
    name: {en: "Covariance, Europe", it: "Covarianza, Europa"}
    printed: 70.6886
    rounding: 605.133 - 370 * 325 / 225
  europe.var_x: 85.556
  europe.var_y: 137.956
  europe.r: 0.651
  europe.slope: 0.8262
  europe.intercept:
    name: {en: "Intercept, Europe", it: "Intercetta, Europa"}
    printed: 1.287
    rounding: 21.67 - 0.82622 * 24.67
  europe.r2:
    name: {en: "R², Europe", it: "R², Europa"}
    printed: 0.424
    rounding: 0.651 ** 2
  europe.predict(0): 1.29
  europe.predict(20): 17.81
  europe.predict(40):
    name: {en: "Prediction at X = 40, Europe", it: "Previsione per X = 40, Europa"}
    printed: 34.33
    rounding: 1.287 + 0.8262 * 40

  areas.groups.Centro.sum_x: 155
  areas.groups.Centro.sum_y: 85
  areas.groups.Centro.mean_x: 25.83
  areas.groups.Centro.mean_y: 14.17
  areas.groups.Centro.cov:
    name: {en: "Covariance, Centre", it: "Covarianza, Centro"}
    printed: 2.6945
    rounding: 368.6667 - 155 * 85 / 36
  areas.groups.Centro.var_x: 7.472
  areas.groups.Centro.var_y: 5.806
  areas.groups.Centro.r: 0.409
  areas.groups.Centro.slope: 0.3606
  areas.groups.Centro.intercept:
    name: {en: "Intercept, Centre", it: "Intercetta, Centro"}
    printed: 4.855
    rounding: 14.17 - 0.3606 * 25.83
  areas.groups.Centro.r2: 0.167
  areas.groups.Centro.predict(0): 4.85
  areas.groups.Centro.predict(20):
    name: {en: "Prediction at X = 20, Centre", it: "Previsione per X = 20, Centro"}
    printed: 12.07
    rounding: 4.855 + 0.3606 * 20
  areas.groups.Centro.predict(40): 19.28

  areas.groups.Sud.sum_x: 45
  areas.groups.Sud.sum_y: 65
  areas.groups.Sud.mean_x: 11.25
  areas.groups.Sud.mean_y: 16.25
  areas.groups.Sud.cov: 15.9375
  areas.groups.Sud.var_x: 10.6875
  areas.groups.Sud.var_y: 30.1875
  areas.groups.Sud.r: 0.8873
  areas.groups.Sud.slope: 1.4912
  areas.groups.Sud.intercept: -0.526
  areas.groups.Sud.r2:
    name: {en: "R², South", it: "R², Sud"}
    printed: 0.788
    misprint:
      en: It should be the square of {{ areas.groups.Sud.r | round(4) }}.
      it: Dovrebbe essere il quadrato di {{ areas.groups.Sud.r | round(4) }}.
  areas.groups.Sud.predict(0): -0.53
  areas.groups.Sud.predict(20): 29.30
  areas.groups.Sud.predict(40): 59.12

  areas.groups.Nord.sum_x: 170
  areas.groups.Nord.sum_y: 175
  areas.groups.Nord.mean_x: 34.00
  areas.groups.Nord.mean_y: 35.00
  areas.groups.Nord.cov: 24.00
  areas.groups.Nord.var_x: 6.40
  areas.groups.Nord.var_y: 114.00
  areas.groups.Nord.r:
    name: {en: "Correlation, North", it: "Correlazione, Nord"}
    printed: 0.888
    rounding: areas.groups.Nord.r  # cut off, not rounded
  areas.groups.Nord.slope: 3.75
  areas.groups.Nord.intercept: -92.5
  areas.groups.Nord.r2: 0.789
  areas.groups.Nord.predict(20): -17.5
  areas.groups.Nord.predict(40): 57.5

  no_uk.mean_x: 35.25
  no_uk.mean_y: 39.75
  no_uk.cov: 0.3125
  no_uk.var_x: 0.1875
  no_uk.var_y: 29.6875
  no_uk.slope: 1.6667
  no_uk.intercept: -19.00
  no_uk.r2: 0.0175

  # A group's sum of squares is its size times its variance.
  areas.groups.Centro.n * areas.groups.Centro.var_y:
    name: {en: "Sum of squares of phones, Centre", it: "Devianza dei cellulari, Centro"}
    printed: 34.836
    rounding: 5.806 * 6
  areas.groups.Sud.n * areas.groups.Sud.var_y: 120.750
  areas.groups.Nord.n * areas.groups.Nord.var_y: 570.000
  areas.between.phones.ss_within:
    name: {en: "Sum of squares within areas, phones", it: "Devianza entro le aree, cellulari"}
    printed: 725.586
    rounding: 34.836 + 120.75 + 570
  areas.between.phones.var_within:
    name: {en: "Variance within areas, phones", it: "Varianza entro le aree, cellulari"}
    printed: 48.3724
    rounding: 725.586 / 15
  areas.between.phones.var_total: 137.956
  1 - areas.between.phones.eta2: 0.351
  areas.between.phones.eta2: 0.649

  areas.groups.Centro.n * areas.groups.Centro.var_x:
    name: {en: "Sum of squares of computers, Centre", it: "Devianza dei computer, Centro"}
    printed: 44.832
    rounding: 7.472 * 6
  areas.groups.Sud.n * areas.groups.Sud.var_x: 42.750
  areas.groups.Nord.n * areas.groups.Nord.var_x: 32.000
  areas.between.computers.ss_within:
    name: {en: "Sum of squares within areas, computers", it: "Devianza entro le aree, computer"}
    printed: 119.582
    rounding: 44.832 + 42.75 + 32
  areas.between.computers.var_within: 7.972
  areas.between.computers.var_total: 85.556
  1 - areas.between.computers.eta2: 0.093
  areas.between.computers.eta2: 0.907

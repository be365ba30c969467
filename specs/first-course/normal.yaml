title: {en: The normal distribution, it: La distribuzione normale}

analyses:
  light: {probability: {normal: {mean: 500, sd: 8}}, below: 490}
  near: {probability: {normal: {mean: 500, sd: 8}}, between: [492, 508]}
  heavy: {probability: {normal: {mean: 500, sd: 8}}, quantile: 0.95}
  box: {probability: {normal: {mean: 500, sd: 2}}, below: 495}
plots:
  tail: {kind: distribution, of: light}

report:
  - slide: {en: Bags of flour, it: Sacchetti di farina}
  - text:
      en: |
        - Their weight is *normal*, with mean 500 g and standard deviation 8 g.
        - A probability is an area under the curve.
        - $z$ counts how many standard deviations a value lies from the mean.
        - How many bags weigh less than 490 g?
      it: |
        - Il peso è *normale*, con media 500 g e deviazione standard 8 g.
        - Una probabilità è un’area sotto la curva.
        - $z$ dice di quante deviazioni standard un valore dista dalla media.
        - Quanti sacchetti pesano meno di 490 g?
    only: slides
  - text:
      en: |
        A machine fills bags of flour. Their weight is *normal*, with mean 500 g and standard
        deviation 8 g. For a continuous variable, a probability is an area under a curve. One table
        serves every normal curve, once a value is *standardised*: $z$ counts how many standard
        deviations it lies from the mean. How many bags weigh less than 490 g?
      it: |
        Una macchina riempie sacchetti di farina. Il loro peso è *normale*, con media 500 g e
        deviazione standard 8 g. Per una variabile continua la probabilità è un’area sotto una
        curva. Una sola tavola serve per tutte le normali, purché il valore sia *standardizzato*:
        $z$ dice di quante deviazioni standard dista dalla media. Quanti sacchetti pesano meno di
        490 g?
    only: handout
  - steps: light
  - plot: tail
  - text:
      en: "The chance of an interval is the difference of two areas. Between 492 and 508 g:"
      it: "La probabilità di un intervallo è la differenza di due aree. Tra 492 e 508 g:"
  - steps: near
  - text:
      en: The table can be read backwards too. What weight do only 5% of the bags exceed?
      it: La tavola si legge anche al contrario. Quale peso è superato solo dal 5% dei sacchetti?
  - steps: heavy
  - text:
      en: |
        # The mean of a sample

        Weigh 16 bags at random and take their mean. Light and heavy bags tend to cancel out, so the
        mean varies less than one bag does. Its standard deviation, the *standard error*, is
        $\sigma / \sqrt{n} = 8 / 4 = 2$ g. A mean under 495 g is therefore rare:
      it: |
        # La media di un campione

        Pesiamo 16 sacchetti a caso e facciamone la media. Quelli leggeri e quelli pesanti tendono a
        compensarsi, quindi la media varia meno del singolo sacchetto. La sua deviazione standard,
        l’*errore standard*, è $\sigma / \sqrt{n} = 8 / 4 = 2$ g. Una media sotto i 495 g è perciò
        rara:
  - steps: box
  - text:
      en: |
        The mean of a large sample is close to normal even when the single values are not. This is
        the *central limit theorem*, and the next chapters rest on it.
      it: |
        La media di un campione numeroso è quasi normale anche quando i singoli valori non lo sono.
        È il *teorema del limite centrale*, su cui poggiano i prossimi capitoli.

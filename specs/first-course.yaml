# A handout in two languages. Each chapter is a spec of its own, and can be built alone.
lang: [en, it]
title: {en: A first course in statistics, it: Un primo corso di statistica}
subtitle:
  en: From counting to testing, with every step worked
  it: Dal conteggio alla verifica di ipotesi, passo per passo

report:
  - text:
      en: |
        # Before you start
      it: |
        # Prima di cominciare
  - slide: {en: The two jobs of statistics, it: I due compiti della statistica}
  - text:
      en: |
        - To *describe* the units in front of us: what is typical, how much they differ, what goes
          with what.
        - To *infer*: to say something of a population when only a sample has been seen.
      it: |
        - *Descrivere* le unità che abbiamo davanti: che cosa è tipico, quanto differiscono, quali
          caratteri vanno insieme.
        - *Inferire*: dire qualcosa di una popolazione avendone visto solo un campione.
    only: slides
  - text:
      en: |
        Statistics has two jobs. The first is to *describe* the units in front of us: what is
        typical of them, how much they differ, and what goes with what. It fills the first ten
        chapters, which stop at the door of the regression line. The second is to *infer*: to say
        something of a whole population when only a sample has been seen. It needs probability, and
        fills the last six.

        > **All the data are invented.** They were chosen to be small enough for a pocket
        > calculator, and are no evidence about any real person, firm or place.
      it: |
        La statistica ha due compiti. Il primo è *descrivere* le unità che abbiamo davanti: che cosa
        è tipico, quanto differiscono tra loro, quali caratteri vanno insieme. Occupa i primi dieci
        capitoli, che si fermano alle soglie della retta di regressione. Il secondo è *inferire*:
        dire qualcosa di un’intera popolazione avendone visto solo un campione. Richiede la
        probabilità, e occupa gli ultimi sei.

        > **Tutti i dati sono inventati.** Sono abbastanza pochi per una calcolatrice tascabile, e
        > non dicono nulla su persone, imprese o luoghi reali.
  - slide: {en: Notation and conventions, it: Notazione e convenzioni}
  - text:
      en: |
        There are $n$ units, and unit $i$ has the value $x_i$. When equal values are counted
        together, $n_i$ is the *count* of a row of the table and $f_i = n_i / n$ its *share*.

        Textbooks disagree on a few definitions. Here the variance divides by $n$ when it describes
        the data, and by $n - 1$ when it estimates that of a population. The rule for quartiles is
        stated where it is used.

        Try each step before you read its result. A step carries enough digits to give that result
        on a calculator, so a number may have more decimals in one line than in another.
      it: |
        Le unità sono $n$, e l’unità $i$ presenta il valore $x_i$. Quando i valori uguali sono
        contati insieme, $n_i$ è la *frequenza assoluta* di una riga della tabella e
        $f_i = n_i / n$ la sua *frequenza relativa*.

        Su alcune definizioni i manuali non concordano. Qui la varianza si divide per $n$ quando
        descrive i dati, e per $n - 1$ quando stima quella di una popolazione. La regola dei
        quartili è indicata dove serve.

        Provate ogni passaggio prima di leggerne il risultato. Le cifre riportate bastano a
        ritrovarlo con la calcolatrice: per questo lo stesso numero può avere più decimali in una
        riga che in un’altra.

chapters:
  - first-course/categories.yaml
  - first-course/counts.yaml
  - first-course/means.yaml
  - first-course/quartiles.yaml
  - first-course/classes.yaml
  - first-course/concentration.yaml
  - first-course/index-numbers.yaml
  - first-course/tables.yaml
  - first-course/groups.yaml
  - first-course/correlation.yaml
  - first-course/chance.yaml
  - first-course/normal.yaml
  - first-course/one-mean.yaml
  - first-course/proportions.yaml
  - first-course/comparing-means.yaml
  - first-course/chi-squared.yaml

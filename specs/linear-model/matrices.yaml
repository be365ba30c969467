title: {en: Least squares in matrix form, it: I minimi quadrati in forma matriciale}

data:
  values:
    distance: [1, 2, 3, 4, 5]
    floor: [0, 1, 2, 1, 1]
    time: [10, 17, 20, 25, 23]
  source: {en: made-up data, it: dati inventati}
  columns:
    distance: {name: {en: distance, it: distanza}, article: {it: la}, unit: km}
    floor: {name: {en: floor, it: piano}, article: {it: il}}
    time: {name: {en: time, it: tempo}, article: {it: il}, unit: min}

formula: time ~ distance + floor

report:
  - text:
      en: |
        # The normal equations

        Stack the $n$ responses in a vector $y$. Give each unit a row of the **design matrix** $X$:
        a one for the intercept, then its regressors, $p = k + 1$ columns in all. The model and its
        assumptions now fit on one line:

        $$y = X\beta + \varepsilon, \qquad \mathrm{E}(\varepsilon) = 0, \qquad \mathrm{Cov}(\varepsilon) = \sigma^2 I.$$

        Least squares picks the $\beta$ with the smallest sum of squared deviations,

        $$S(\beta) = (y - X\beta)'(y - X\beta).$$

        Setting its derivatives to zero gives the *normal equations*, and their solution:

        $$X'X\hat\beta = X'y, \qquad \hat\beta = (X'X)^{-1}X'y.$$

        The inverse exists only if $X$ has **full column rank**: no column may be a linear
        combination of the others. With a distance both in kilometres and in miles, say, infinitely
        many pairs of coefficients would fit equally well.

        # The hat matrix

        One matrix turns the observed values into the fitted ones. It “puts the hat on” $y$, and its
        complement gives the residuals:

        $$H = X(X'X)^{-1}X', \qquad \hat y = Hy, \qquad e = (I - H)y.$$
      it: |
        # Le equazioni normali

        Raccogliamo le $n$ risposte in un vettore $y$ e diamo a ogni unità una riga della **matrice
        del disegno** $X$: un 1 per l’intercetta, poi i suoi regressori, in tutto $p = k + 1$
        colonne. Modello e ipotesi stanno ora in una riga:

        $$y = X\beta + \varepsilon, \qquad \mathrm{E}(\varepsilon) = 0, \qquad \mathrm{Cov}(\varepsilon) = \sigma^2 I.$$

        I minimi quadrati scelgono il $\beta$ che rende più piccola la somma dei quadrati degli
        scarti,

        $$S(\beta) = (y - X\beta)'(y - X\beta).$$

        Annullandone le derivate si ottengono le *equazioni normali* e la loro soluzione:

        $$X'X\hat\beta = X'y, \qquad \hat\beta = (X'X)^{-1}X'y.$$

        L’inversa esiste solo se $X$ ha **rango pieno di colonna**: nessuna colonna deve essere
        combinazione lineare delle altre. Con una distanza espressa sia in chilometri sia in miglia,
        per esempio, infinite coppie di coefficienti si adatterebbero ugualmente bene.

        # La matrice di proiezione

        Una sola matrice trasforma i valori osservati in quelli teorici. In inglese si chiama *hat
        matrix*, perché «mette il cappello» a $y$; la sua complementare dà i residui:

        $$H = X(X'X)^{-1}X', \qquad \hat y = Hy, \qquad e = (I - H)y.$$
  - slide: {en: $H$ is a projection, it: $H$ è una proiezione}
  - text:
      en: |
        - It projects $y$ at right angles onto the space of the columns of $X$.
        - It is symmetric and idempotent, and its trace is its rank, $p$.
        - The residuals are orthogonal to every column of $X$, and so to $\hat y$.
        - One column is all ones, so the residuals add up to zero.
      it: |
        - Proietta ortogonalmente $y$ sullo spazio delle colonne di $X$.
        - È simmetrica e idempotente, e ha traccia uguale al rango, $p$.
        - I residui sono ortogonali a ogni colonna di $X$, e quindi a $\hat y$.
        - Una colonna è fatta di soli 1, perciò i residui sommano a zero.
    only: slides
  - text:
      en: |
        $H$ projects $y$ at right angles onto the space spanned by the columns of $X$. So it is
        symmetric; it is idempotent, since projecting twice changes nothing; and its trace equals
        its rank, $p$. What the projection leaves over, the residuals, is orthogonal to every column
        of $X$, and hence to the fitted values. As one column is all ones, the residuals add up to
        zero.

        # The working

        Here are {{ fit.n }} **made-up** deliveries, few enough to follow with a pencil. The time
        now depends on the distance and on the customer’s floor.
      it: |
        $H$ proietta ortogonalmente $y$ sullo spazio generato dalle colonne di $X$. Perciò è
        simmetrica; è idempotente, perché proiettare una seconda volta non cambia nulla; e ha
        traccia uguale al rango, $p$. Ciò che la proiezione lascia fuori, il vettore dei residui, è
        ortogonale a ogni colonna di $X$, e quindi ai valori teorici. Poiché una colonna è fatta di
        soli 1, i residui sommano a zero.

        # I calcoli

        Ecco {{ fit.n }} consegne **inventate**, abbastanza poche da seguirle con carta e matita. Il
        tempo dipende ora dalla distanza e dal piano a cui abita il cliente.
  - data: {caption: {en: Made-up deliveries, it: Consegne inventate}}
  - matrices
  - slide: {en: Leverage, it: La leva}
  - text:
      en: |
        A diagonal entry of $H$ is a unit’s **leverage**: the weight of its own response in its
        fitted value. It depends on the regressors alone. The first delivery, the nearest and the
        only one to the ground floor, has {{ fit.leverage[0] }}; the second, which is closer to the
        average, only {{ fit.leverage[1] }}.
      it: |
        Un elemento diagonale di $H$ è la **leva** di un’unità: il peso che la sua risposta ha nel
        suo stesso valore teorico. Dipende solo dai regressori. La prima consegna, la più vicina e
        l’unica al piano terra, ha leva {{ fit.leverage[0] }}; la seconda, più simile alla media,
        solo {{ fit.leverage[1] }}.

# From R's lm and hatvalues.
expect:
  fit.intercept: 8.000000
  fit.coefficients.distance.estimate: 3.000000
  fit.coefficients.floor.estimate: 2.000000
  fit.leverage[0]: 0.825000
  fit.leverage[1]: 0.325000

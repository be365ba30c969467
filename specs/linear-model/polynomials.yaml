title: {en: Polynomials, it: La regressione polinomiale}

# The values from which ../data/simulate.py drew the data.
params: {linear: 0.048, square: -0.00015}

data:
  file: ../data/wheat.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    nitrogen: {name: {en: nitrogen, it: azoto}, article: {it: l’}, unit: kg/ha}
    harvest: {name: {en: yield, it: resa}, article: {it: la}, unit: t/ha}

fits:
  line:
    title: {en: Line, it: Retta}
    formula: harvest ~ nitrogen
  parabola:
    title: {en: Parabola, it: Parabola}
    formula: harvest ~ poly(nitrogen, 2)
    predict: [80, 160, 400]
  cubic:
    title: {en: Cubic, it: Cubica}
    formula: harvest ~ poly(nitrogen, 3)

plots:
  arch:
    kind: residuals
    fits: line
    caption:
      en: The residuals of the line form an arch, the sign of a missing curve
      it: I residui della retta disegnano un arco, segno che manca una curvatura
  curve:
    kind: scatter
    fits: parabola
    show: [equation, band]
    caption: {en: The simulated fields and the parabola, it: I campi simulati e la parabola}

report:
  - text:
      en: |
        # A parabola

        When no theory names the transformation, powers of $x$ can bend the line. They are simply
        further columns of $X$. The second degree gives a parabola:

        $$y_i = \beta_0 + \beta_1 x_i + \beta_2 x_i^2 + \varepsilon_i.$$

        In a **simulated** trial, {{ line.n }} wheat fields get different doses of nitrogen. A line
        has a clearly positive slope and $R^2 = {{ line.r2 }}$, but its residuals give it away
        ([](#arch)): it promises too much at both ends and too little in the middle.
      it: |
        # Una parabola

        Quando la teoria non indica una trasformazione, si può incurvare la retta con le potenze di
        $x$, che sono semplicemente altre colonne di $X$. Il secondo grado dà una parabola:

        $$y_i = \beta_0 + \beta_1 x_i + \beta_2 x_i^2 + \varepsilon_i.$$

        In una prova **simulata**, {{ line.n }} campi di grano ricevono dosi diverse di azoto. La
        retta ha pendenza nettamente positiva e $R^2 = {{ line.r2 }}$, ma i residui la tradiscono
        ([](#arch)): promette troppo ai due estremi e troppo poco al centro.
  - plot: arch
  - text:
      en: With the square of the dose, the model can follow the arch ([](#curve)).
      it: Con il quadrato della dose il modello riesce a seguire l’arco ([](#curve)).
  - summary: parabola
  - plot: curve
  - text:
      en: |
        The two coefficients cannot be read separately, as $x$ cannot move while $x^2$ stays still.
        The slope at $x$ is $\beta_1 + 2\beta_2 x$, which is zero at $x = -\beta_1 / (2\beta_2)$.
        The true peak is at {{ -params.linear / (2 * params.square) | round(0) }} kg/ha.

        # Which degree?

        A further power can never lower $R^2$, so $R^2$ cannot choose the degree. Adjusted $R^2$
        (higher is better) and Akaike’s criterion, AIC (lower is better), charge for each
        coefficient. In [](#degrees) both prefer the parabola.
      it: |
        I due coefficienti non si possono leggere separatamente, perché $x$ non può variare mentre
        $x^2$ resta fermo. La pendenza in $x$ è $\beta_1 + 2\beta_2 x$, e si annulla per
        $x = -\beta_1 / (2\beta_2)$. Il vero massimo è a
        {{ -params.linear / (2 * params.square) | round(0) }} kg/ha.

        # Quale grado?

        Una potenza in più non può mai ridurre $R^2$, che quindi non serve a scegliere il grado.
        L’$R^2$ corretto (meglio se alto) e il criterio di Akaike, AIC (meglio se basso), fanno
        pagare ogni coefficiente. Nella [](#degrees) preferiscono entrambi la parabola.
  - compare:
      fits: [line, parabola, cubic]
      figures: [r2, r2_adjusted, sigma, aic]
      id: degrees
      caption: {en: Three degrees compared, it: Tre gradi a confronto}
  - text:
      en: |
        A polynomial is to be trusted only within the range of the data. At
        {{ parabola.predictions[2].at }} kg/ha, far beyond the doses tried, the parabola predicts a
        negative harvest.
      it: |
        Di un polinomio ci si può fidare solo dove ci sono dati. A {{ parabola.predictions[2].at }}
        kg/ha, ben oltre le dosi provate, la parabola prevede un raccolto negativo.
  - predictions: parabola

# From R's lm, AIC and predict.
expect:
  line.r2: 0.5538129
  parabola.coefficients.nitrogen.estimate: 0.04738086
  parabola.coefficients["nitrogen^2"].estimate: -0.00014705
  parabola.aic: 24.28883
  parabola.predictions[2].value: -1.566706
  cubic.aic: 26.00764

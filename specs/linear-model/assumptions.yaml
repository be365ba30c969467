title: {en: The model and its assumptions, it: Il modello e le sue ipotesi}

# The values from which ../data/simulate.py drew the data.
params: {intercept: 8, slope: 2.5, sigma: 3}

data:
  file: ../data/deliveries.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    distance: {name: {en: distance, it: distanza}, article: {it: la}, unit: km}
    time: {name: {en: time, it: tempo}, article: {it: il}, unit: min}

fits:
  line:
    title: {en: Deliveries, it: Consegne}
    formula: time ~ distance
    predict: [3, 6, 10]

plots:
  cloud:
    kind: scatter
    show: [equation, band]
    caption:
      en: Simulated deliveries, with the fitted line and the band for the mean time
      it: Consegne simulate, con la retta stimata e la banda per il tempo medio
  residuals: residuals
  quantiles: qq

report:
  - text:
      en: |
        A statistical model splits a response $y$ in two: a **systematic part**, which depends on
        the explanatory variables (the *regressors*, or *covariates*), and a random **error**, which
        stands for everything else. In the linear model the systematic part is a weighted sum of $k$
        regressors. For unit $i$,

        $$y_i = \beta_0 + \beta_1 x_{i1} + \dots + \beta_k x_{ik} + \varepsilon_i.$$

        We see neither part, since the coefficients $\beta$ are unknown. To learn about them we must
        assume something about the errors:

        1. **Zero mean**, whatever the regressors: $\mathrm{E}(\varepsilon_i) = 0$.
        2. **Constant variance** (homoscedasticity): $\mathrm{Var}(\varepsilon_i) = \sigma^2$.
        3. **No correlation** between units: $\mathrm{Cov}(\varepsilon_i, \varepsilon_j) = 0$ for $i \neq j$.
        4. **Normality**: $\varepsilon_i \sim N(0, \sigma^2)$.
      it: |
        Un modello statistico divide la risposta $y$ in due: una **parte sistematica**, che dipende
        dalle variabili esplicative (i *regressori*, o *covariate*), e un **errore** casuale, che
        raccoglie tutto il resto. Nel modello lineare la parte sistematica è una somma pesata di $k$
        regressori. Per l’unità $i$,

        $$y_i = \beta_0 + \beta_1 x_{i1} + \dots + \beta_k x_{ik} + \varepsilon_i.$$

        Non vediamo nessuna delle due parti, perché i coefficienti $\beta$ sono ignoti. Per poterne
        dire qualcosa servono delle ipotesi sugli errori:

        1. **Media nulla**, quali che siano i regressori: $\mathrm{E}(\varepsilon_i) = 0$.
        2. **Varianza costante** (omoschedasticità): $\mathrm{Var}(\varepsilon_i) = \sigma^2$.
        3. **Incorrelazione** tra le unità: $\mathrm{Cov}(\varepsilon_i, \varepsilon_j) = 0$ per $i \neq j$.
        4. **Normalità**: $\varepsilon_i \sim N(0, \sigma^2)$.
  - slide: {en: What each assumption gives, it: A che cosa serve ogni ipotesi}
  - text:
      en: |
        - Zero mean: the least-squares estimates are unbiased.
        - Constant variance and no correlation: their standard errors are justified.
        - Normality: tests and intervals are exact, even in a small sample.
        - If the regressors are random, each holds *given* their values.
      it: |
        - Media nulla: le stime dei minimi quadrati non sono distorte.
        - Varianza costante e incorrelazione: i loro errori standard sono giustificati.
        - Normalità: test e intervalli sono esatti, anche in un piccolo campione.
        - Se i regressori sono casuali, ogni ipotesi è *condizionata* ai loro valori.
    only: slides
  - text:
      en: |
        The first makes the least-squares estimates unbiased; the next two justify their standard
        errors; the last makes tests and intervals exact even in a small sample. When the regressors
        are random too, as they usually are, each assumption is meant given their values. The
        response inherits all this: its mean is the systematic part, its variance is $\sigma^2$, and
        it is normal if the errors are.

        # One regressor

        With one regressor there are three unknowns: the intercept, the slope and $\sigma^2$. The
        line joins the conditional means, $\mathrm{E}(y \mid x) = \beta_0 + \beta_1 x$, so the slope
        is the difference in mean response between two values of $x$ one unit apart.

        [](#cloud) shows {{ line.n }} **simulated** deliveries by a bicycle courier. Each takes
        {{ params.intercept }} minutes, plus {{ params.slope }} for every kilometre, plus a normal
        error with $\sigma = {{ params.sigma }}$.
      it: |
        La prima rende non distorte le stime dei minimi quadrati; le due successive ne giustificano
        gli errori standard; l’ultima rende esatti test e intervalli anche in un piccolo campione.
        Se anche i regressori sono casuali, come di solito accade, ogni ipotesi si intende
        condizionata ai loro valori. La risposta eredita queste proprietà: ha per media la parte
        sistematica, ha varianza $\sigma^2$ ed è normale se lo sono gli errori.

        # Un solo regressore

        Con un solo regressore le incognite sono tre: l’intercetta, la pendenza e $\sigma^2$. La
        retta unisce le medie condizionate, $\mathrm{E}(y \mid x) = \beta_0 + \beta_1 x$, e la
        pendenza è dunque la differenza di risposta media tra due valori di $x$ distanti un’unità.

        La [](#cloud) mostra {{ line.n }} consegne **simulate** di un corriere in bicicletta. Ognuna
        richiede {{ params.intercept }} minuti, più {{ params.slope }} per ogni chilometro, più un
        errore normale con $\sigma = {{ params.sigma }}$.
  - plot: cloud
  - coefficients: line
  - text:
      en: |
        A hat tells an estimate from its parameter. Here
        $\hat\beta_0 = {{ line.intercept | round(2) }}$, $\hat\beta_1 = {{ line.slope | round(2) }}$
        and $\hat\sigma = {{ line.sigma | round(2) }}$. None is exactly right, and another sample
        would give others, but both intervals in [](#coefficients-line) contain the true value.

        # Checking the assumptions

        The errors stay hidden, but the **residuals** $e_i = y_i - \hat y_i$, observed less fitted
        values, stand in for them. Against the fitted values they should form a level strip of even
        width ([](#residuals)); against normal quantiles, a straight line ([](#quantiles)). These
        data meet the assumptions by construction, so the figures show how much irregularity chance
        alone produces.
      it: |
        Il cappello distingue la stima dal parametro. Qui
        $\hat\beta_0 = {{ line.intercept | round(2) }}$, $\hat\beta_1 = {{ line.slope | round(2) }}$
        e $\hat\sigma = {{ line.sigma | round(2) }}$. Nessuna stima è esatta, e un altro campione ne
        darebbe altre, ma entrambi gli intervalli della [](#coefficients-line) contengono il valore
        vero.

        # Verificare le ipotesi

        Gli errori restano nascosti, ma ne fanno le veci i **residui** $e_i = y_i - \hat y_i$, cioè
        i valori osservati meno quelli teorici. Rispetto ai valori teorici dovrebbero formare una
        fascia orizzontale di ampiezza costante ([](#residuals)); rispetto ai quantili della
        normale, una retta ([](#quantiles)). Questi dati rispettano le ipotesi per costruzione: le
        figure mostrano quindi quanta irregolarità produce il solo caso.
  - plot: residuals
  - plot: quantiles
  - diagnostics: line
  - text:
      en: |
        # Estimating and predicting

        We *estimate* a fixed quantity, such as the mean time of all deliveries at a distance of
        {{ line.predictions[1].at }} km; we *predict* a random one, such as the time of the next.
        The best guess is {{ line.predictions[1].value | round(1) }} minutes for both, but the next
        delivery brings its own error, so its interval is much wider.
      it: |
        # Stimare e prevedere

        Si *stima* una quantità fissa, come il tempo medio di tutte le consegne a
        {{ line.predictions[1].at }} km; si *prevede* una quantità aleatoria, come il tempo della
        prossima. Il valore è lo stesso, {{ line.predictions[1].value | round(1) }} minuti, ma la
        prossima consegna avrà un errore tutto suo, e il suo intervallo è molto più ampio.
  - predictions: {fit: line, decimals: 1}

# From R's lm, confint and predict.
expect:
  line.intercept: 6.14095
  line.slope: 2.75508
  line.sigma: 3.154389
  line.coefficients.intercept.high: 8.32475
  line.coefficients.distance.low: 2.44327
  line.predictions[1].low: 21.65964
  line.predictions[1].new_low: 16.20605

title: {en: Maximum likelihood, it: La massima verosimiglianza}

# The values from which ../data/simulate.py drew the data.
params: {slope: 2.5, sigma: 3}

data:
  file: ../data/deliveries.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    distance: {name: {en: distance, it: distanza}, article: {it: la}, unit: km}
    time: {name: {en: time, it: tempo}, article: {it: il}, unit: min}

formula: time ~ distance
fits:
  flatter:
    title: {en: Flatter, it: Meno ripida}
    constrain: slope = 2.5
  best:
    title: {en: Least squares, it: Minimi quadrati}
  steeper:
    title: {en: Steeper, it: Più ripida}
    constrain: slope = 3

report:
  - text:
      en: |
        # The same coefficients

        Least squares asks for the closest line. Maximum likelihood asks for the parameters under
        which the observed data would be most probable. With normal errors, the logarithm of the
        likelihood is

        $$\ell(\beta, \sigma^2) = -\frac{n}{2}\log(2\pi\sigma^2) - \frac{S(\beta)}{2\sigma^2}.$$

        The coefficients enter only through the sum of squares $S(\beta)$, with a minus sign. To
        raise $\ell$ is to lower $S$, so **the two methods give the same** $\hat\beta$.

        [](#lines) tries this on the {{ best.n }} simulated deliveries. Force the slope down to
        {{ flatter.slope | round(1) }} or up to {{ steeper.slope | round(1) }}, and the residual
        variance $S/n$ rises while the log-likelihood falls. Even the true slope,
        {{ params.slope }}, fits this sample worse than the estimate does.
      it: |
        # Gli stessi coefficienti

        I minimi quadrati cercano la retta più vicina ai dati. La massima verosimiglianza cerca i
        parametri che rendono più probabili i dati osservati. Con errori normali, il logaritmo della
        verosimiglianza è

        $$\ell(\beta, \sigma^2) = -\frac{n}{2}\log(2\pi\sigma^2) - \frac{S(\beta)}{2\sigma^2}.$$

        I coefficienti compaiono solo nella somma dei quadrati $S(\beta)$, preceduta dal segno meno.
        Aumentare $\ell$ significa ridurre $S$: **i due metodi danno lo stesso** $\hat\beta$.

        La [](#lines) lo mostra sulle {{ best.n }} consegne simulate. Se si forza la pendenza a
        scendere a {{ flatter.slope | round(1) }} o a salire a {{ steeper.slope | round(1) }}, la
        varianza residua $S/n$ cresce e la log-verosimiglianza cala. Perfino la pendenza vera,
        {{ params.slope }}, si adatta a questo campione peggio di quella stimata.
  - compare:
      fits: [flatter, best, steeper]
      figures: [intercept, slope, var_residual, log_likelihood]
      id: lines
      caption:
        en: The line with the smallest residual variance has the greatest likelihood
        it: La retta con la varianza residua minima ha la verosimiglianza massima
  - text:
      en: |
        # Two estimates of the variance

        Maximum likelihood estimates $\sigma^2$ by the mean squared residual. That is too small on
        average, because the line was chosen to make those very residuals small. Dividing by the
        degrees of freedom, $n - p$, gives the unbiased estimate, which is also the *restricted*
        maximum-likelihood one:

        $$\hat\sigma^2_{\mathrm{ML}} = \frac{e'e}{n}
        = \frac{ {{ best.n * best.var_residual | round(1) }} }{ {{ best.n }} }
        = {{ best.var_residual | round(2) }}, \qquad
        \hat\sigma^2 = \frac{e'e}{n - p}
        = \frac{ {{ best.n * best.var_residual | round(1) }} }{ {{ best.df_residual }} }
        = {{ best.sigma2 | round(2) }}.$$

        The first is {{ 1 - best.df_residual / best.n | percent(0) }} below the second, and the gap
        closes as $n$ grows. Unbiased means right on average, not in every sample: in this one both
        happen to exceed the true {{ params.sigma ** 2 }}.
      it: |
        # Due stime della varianza

        La massima verosimiglianza stima $\sigma^2$ con la media dei quadrati dei residui. Il
        risultato tende a essere troppo piccolo, perché la retta è stata scelta proprio per rendere
        piccoli quei residui. Dividendo per i gradi di libertà, $n - p$, si ottiene la stima non
        distorta, che è anche quella di massima verosimiglianza *ristretta*:

        $$\hat\sigma^2_{\mathrm{MV}} = \frac{e'e}{n}
        = \frac{ {{ best.n * best.var_residual | round(1) }} }{ {{ best.n }} }
        = {{ best.var_residual | round(2) }}, \qquad
        \hat\sigma^2 = \frac{e'e}{n - p}
        = \frac{ {{ best.n * best.var_residual | round(1) }} }{ {{ best.df_residual }} }
        = {{ best.sigma2 | round(2) }}.$$

        La prima è inferiore alla seconda del {{ 1 - best.df_residual / best.n | percent(0) }}, e il
        divario si chiude al crescere di $n$. Non distorta vuol dire esatta in media, non in ogni
        campione: in questo, per caso, entrambe superano il valore vero, {{ params.sigma ** 2 }}.

# From R's lm, with an offset for each fixed slope, and logLik.
expect:
  best.log_likelihood: -101.6835
  flatter.log_likelihood: -103.07719
  steeper.log_likelihood: -102.97178
  best.var_residual: 9.452661
  best.sigma2: 9.950169

title: {en: Autocorrelation and forecasting, it: Autocorrelazione e previsione}

# The value from which ../data/simulate.py drew the data.
params: {rho: 0.8}

data:
  file: ../data/heating.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    day: {name: {en: day, it: giorno}}
    temperature: {name: {en: temperature, it: temperatura}, article: {it: la}, unit: °C}
    demand: {name: {en: demand, it: domanda}, article: {it: la}, unit: MWh}

formula: demand ~ temperature
fits:
  daily:
    title: {en: District heating, it: Teleriscaldamento}
    order: day
    forecast: [2, 2, 2]
  robust:
    title: Newey–West
    order: day
    se: {newey_west: 5}

plots:
  lags:
    kind: autocorrelation
    fits: daily
    caption:
      en: Correlation between residuals of the simulated days, by their distance in time
      it: Correlazione tra i residui dei giorni simulati, secondo la distanza nel tempo

report:
  - text:
      en: |
        # Errors with a memory

        When the units are moments in time, what the model leaves out today is often still there
        tomorrow. The errors are then **autocorrelated**, and the third assumption fails. In the
        simplest case, each error keeps a share $\rho$ of the one before, and adds a fresh shock:

        $$\varepsilon_t = \rho\,\varepsilon_{t-1} + u_t.$$
      it: |
        # Errori con memoria

        Quando le unità sono istanti di tempo, ciò che il modello trascura oggi spesso c’è ancora
        domani. Gli errori sono allora **autocorrelati**, e cade la terza ipotesi. Nel caso più
        semplice ogni errore conserva una quota $\rho$ del precedente e vi aggiunge una componente
        nuova:

        $$\varepsilon_t = \rho\,\varepsilon_{t-1} + u_t.$$
  - slide: {en: A district-heating network, it: Una rete di teleriscaldamento}
  - text:
      en: |
        - {{ daily.n }} **simulated** winter days, with $\rho = {{ params.rho }}$. Demand falls as
          the temperature rises.
        - Each residual and the one before have $\hat\rho = {{ daily.rho | round(2) }}$.
        - In a short series, this tends to fall short of the truth.
      it: |
        - {{ daily.n }} giorni invernali **simulati**, con $\rho = {{ params.rho }}$. La domanda
          cala al salire della temperatura.
        - Tra ogni residuo e il precedente $\hat\rho = {{ daily.rho | round(2) }}$.
        - In una serie breve la stima tende a restare sotto il valore vero.
    only: slides
  - text:
      en: |
        We **simulated** {{ daily.n }} winter days of a district-heating network, whose demand falls
        as the temperature rises, with $\rho = {{ params.rho }}$. The correlation between each
        residual and the one before is $\hat\rho = {{ daily.rho | round(2) }}$; in a short series it
        tends to fall short of the truth. [](#lags) shows it fading as the days lie further apart.
        In [](#lags-2) it appears as long runs of residuals with the same sign.
      it: |
        Abbiamo **simulato** {{ daily.n }} giorni invernali di una rete di teleriscaldamento, la cui
        domanda cala al salire della temperatura, con $\rho = {{ params.rho }}$. La correlazione tra
        ogni residuo e il precedente è $\hat\rho = {{ daily.rho | round(2) }}$; in una serie breve
        tende a restare sotto il valore vero. La [](#lags) mostra come si attenua al crescere della
        distanza tra i giorni. Nella [](#lags-2) si manifesta in lunghe sequenze di residui dello
        stesso segno.
  - plot: lags
  - diagnostics: daily
  - text:
      en: |
        Autocorrelation leaves the coefficients unbiased, but spoils their usual standard errors.
        The slope is {{ daily.slope | round(2) }} MWh per degree, with a classical standard error of
        {{ daily.coefficients.temperature.se }}; that of Newey and West, which allows for the
        correlation, is {{ robust.coefficients.temperature.se }}.

        # Using the last residual

        For a forecast, autocorrelation is a gift, because today’s residual tells us part of
        tomorrow’s error:

        $$\hat y_{n+1} = x'_{n+1}\hat\beta + \hat\rho\,e_n.$$

        Suppose that tomorrow’s temperature is {{ daily.forecasts[0].at }} °C. The line alone gives
        {{ daily.predict(daily.forecasts[0].at) | round(1) }} MWh. But the last day’s demand was
        {{ daily.residuals[-1] | round(1) }} MWh above the line, so the forecast is

        $${{ daily.predict(daily.forecasts[0].at) | round(1) }} +
        {{ daily.rho | round(2) }} \times {{ daily.residuals[-1] | round(1) }}
        = {{ daily.forecasts[0].value | round(1) }}.$$

        Each further day multiplies the correction by $\hat\rho$ again. If the temperature holds,
        the forecast sinks back towards the line ([](#predictions-daily)).
      it: |
        L’autocorrelazione non distorce i coefficienti, ma ne rende inaffidabili i consueti errori
        standard. La pendenza è di {{ daily.slope | round(2) }} MWh per grado, con un errore
        standard classico di {{ daily.coefficients.temperature.se }}; quello di Newey e West, che
        tiene conto della correlazione, è {{ robust.coefficients.temperature.se }}.

        # Sfruttare l’ultimo residuo

        Per la previsione l’autocorrelazione è invece una risorsa, perché il residuo di oggi
        anticipa una parte dell’errore di domani:

        $$\hat y_{n+1} = x'_{n+1}\hat\beta + \hat\rho\,e_n.$$

        Supponiamo che domani ci siano {{ daily.forecasts[0].at }} °C. La sola retta dà
        {{ daily.predict(daily.forecasts[0].at) | round(1) }} MWh. Ma l’ultimo giorno la domanda ha
        superato la retta di {{ daily.residuals[-1] | round(1) }} MWh, e la previsione diventa

        $${{ daily.predict(daily.forecasts[0].at) | round(1) }} +
        {{ daily.rho | round(2) }} \times {{ daily.residuals[-1] | round(1) }}
        = {{ daily.forecasts[0].value | round(1) }}.$$

        Ogni giorno successivo moltiplica di nuovo la correzione per $\hat\rho$. Se la temperatura
        non cambia, la previsione ridiscende verso la retta ([](#predictions-daily)).
  - predictions:
      fit: daily
      caption: {en: Forecasts for the following days, it: Previsioni per i giorni successivi}

# From R's lm and its residuals; the Newey–West error from statsmodels.
expect:
  daily.slope: -4.02417
  daily.rho: 0.6204674
  daily.residuals[-1]: 2.5506337
  daily.tests.durbin_watson.statistic: 0.7445498
  daily.forecasts[0].value: 84.15612
  daily.forecasts[2].value: 83.18280
  robust.coefficients.temperature.se: 0.180452

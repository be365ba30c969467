title:
  en: "From a cloud to a line: the high jumpers"
  it: "Dalla nuvola alla retta: i saltatori in alto"

data:
  file: ../data/athletes.csv
  source: {en: "G. A. Micheli, lecture B.8", it: "G. A. Micheli, lezione B.8"}
  columns:
    age: {name: {en: age, it: età}, article: {it: l’}, unit: {en: years, it: anni}}
    jump: {name: {en: height jumped, it: altezza saltata}, article: {it: l’}, unit: cm}
formula: jump ~ age

fits:
  line:
    title: {en: Least squares, it: Minimi quadrati}
    predict: [20.5, 23]
  # Fixing both coefficients gives a line that is judged, not estimated.
  by_eye:
    title: {en: Line by eye, it: Retta a occhio}
    constrain: [intercept = 180, slope = 2]
  flat:
    title: {en: Overall mean, it: Media generale}
    constrain: [intercept = 220, slope = 0]

plots:
  broken:
    fits: flat
    show: means
    caption:
      en: The athletes, their overall mean, and the broken line through the mean at each age
      it: Gli atleti, la media generale e la spezzata che unisce le medie per età
  rivals:
    fits: [line, by_eye, flat]
    caption:
      en: Three lines through the same cloud
      it: Tre rette per la stessa nuvola di punti
  beyond:
    fits: line
    show: [residuals, predictions, equation]
    caption:
      en: The least-squares line, its residuals and two predictions
      it: La retta dei minimi quadrati, i residui e due previsioni

report:
  - text:
      en: |
        ## The broken line
      it: |
        ## La spezzata di regressione
  - slide: {en: Guessing a jump, it: Indovinare un salto}
  - text:
      en: |
        - We know the age $X$ and the height jumped $Y$ of {{ line.n }} athletes.
        - Without the age, we guess the overall mean, {{ line.mean_y }} cm. Our mean squared error
          is $V(Y) = {{ line.var_y }}$.
        - With the age, we guess the mean for that age.
        - Joined up, these *conditional means* form a broken line.
      it: |
        - Di {{ line.n }} atleti conosciamo l’età $X$ e l’altezza saltata $Y$.
        - Senza l’età rispondiamo con la media generale, {{ line.mean_y }} cm. L’errore quadratico
          medio è $V(Y) = {{ line.var_y }}$.
        - Con l’età rispondiamo con la media dei coetanei.
        - Unendo queste *medie condizionate* si ottiene una spezzata.
    only: slides
  - text:
      en: |
        We know the age $X$ and the height jumped $Y$ of {{ line.n }} athletes. Asked to guess a
        jump without being told the age, we would say the overall mean, {{ line.mean_y }} cm, and
        our mean squared error would be $V(Y) = {{ line.var_y }}$. Told the age, we would give the
        mean for that age: {{ line.means[0].mean }} cm at {{ line.means[0].x }},
        {{ line.means[1].mean }} cm at {{ line.means[1].x }}, and so on. Joined up, these
        *conditional means* form the broken line of [](#broken).
      it: |
        Di {{ line.n }} atleti conosciamo l’età $X$ e l’altezza saltata $Y$. Se dovessimo indovinare
        un salto senza sapere l’età risponderemmo con la media generale, {{ line.mean_y }} cm, e il
        nostro errore quadratico medio sarebbe $V(Y) = {{ line.var_y }}$. Sapendo l’età useremmo la
        media dei coetanei: {{ line.means[0].mean }} cm a {{ line.means[0].x }} anni,
        {{ line.means[1].mean }} cm a {{ line.means[1].x }} e così via. Unendo queste *medie
        condizionate* si ottiene la spezzata della [](#broken).
  - plot: broken
  - text:
      en: |
        The error now falls to the variance within ages, {{ line.var_y * (1 - line.eta2) }}. What
        has gone is the variance $V_B$ between the conditional means, and its share of the total is
        the *correlation ratio* $\eta^2$.
      it: |
        L’errore scende così alla varianza entro le età, {{ line.var_y * (1 - line.eta2) }}. La
        parte eliminata è la varianza $V_B$ tra le medie condizionate, e la sua quota sul totale è
        il *rapporto di correlazione* $\eta^2$.
  - means:
      fit: line
      caption: {en: The mean height at each age, it: L’altezza media per ogni età}
  - slide: {en: 'Why prefer a straight line?', it: 'Perché preferire una retta?'}
  - text:
      en: |
        No rule based on age can do better on these data. But the broken line is only a list, with
        one entry for each age observed. A straight line gives up a little accuracy, and in return
        needs just two numbers and has an answer for every age.

        ## Two lines drawn by eye

        Lay a ruler on the cloud and you might draw
        $\hat y = {{ by_eye.intercept }} + {{ by_eye.slope }}\,x$. Ignore age and you get the flat
        line $\hat y = {{ flat.intercept }}$. To judge between them, square each residual, so that
        misses above and below cannot cancel, and take the mean ([](#trials)).
      it: |
        Su questi dati nessuna regola basata sull’età può fare di meglio. La spezzata, però, è solo
        un elenco, con una voce per ogni età osservata. Una retta perde un po’ di precisione, ma in
        cambio si riassume in due numeri e dà una risposta per qualsiasi età.

        ## Due rette tracciate a occhio

        Appoggiando un righello sulla nuvola potremmo tracciare
        $\hat y = {{ by_eye.intercept }} + {{ by_eye.slope }}\,x$; ignorando l’età, la retta
        orizzontale $\hat y = {{ flat.intercept }}$. Per scegliere eleviamo al quadrato i residui,
        in modo che errori per eccesso e per difetto non si compensino, e ne facciamo la media
        ([](#trials)).
  - worksheet:
      fits: [by_eye, flat]
      id: trials
      caption:
        en: Fitted values and squared residuals of the two lines
        it: Valori teorici e quadrati dei residui delle due rette
  - text:
      en: |
        The ruler wins, with a residual variance of {{ by_eye.var_residual }} against
        {{ flat.var_residual }}. The second figure is $V(Y)$ again, as it must be for a flat line
        at the mean.

        ## The least-squares line

        We need not go on guessing. Setting to zero the derivatives of $V_{\mathrm{res}}$ with
        respect to $a$ and $b$ gives the line whose residual variance is the least possible:

        $$b = \frac{\mathrm{cov}(X,Y)}{V(X)} \qquad a = m_Y - b\,m_X$$

        The second formula makes the line pass through the point of means $(m_X, m_Y)$. All that
        we need is in the last row of [](#sums). Fill in its columns of squares and products first;
        the last two columns must wait until $a$ and $b$ are known.
      it: |
        Vince il righello, con una varianza residua di {{ by_eye.var_residual }} contro
        {{ flat.var_residual }}. Il secondo valore è di nuovo $V(Y)$, come dev’essere per una retta
        orizzontale all’altezza della media.

        ## La retta dei minimi quadrati

        Non occorre andare avanti per tentativi. Annullando le derivate di $V_{\mathrm{res}}$
        rispetto ad $a$ e a $b$ si trova la retta con la minima varianza residua possibile:

        $$b = \frac{\mathrm{cov}(X,Y)}{V(X)} \qquad a = m_Y - b\,m_X$$

        La seconda formula fa passare la retta per il baricentro $(m_X, m_Y)$. Tutto ciò che serve
        si legge nell’ultima riga della [](#sums). Si compilano prima le colonne dei quadrati e dei
        prodotti; le ultime due si completano una volta noti $a$ e $b$.
  - worksheet:
      fit: line
      id: sums
      caption: {en: The worked table for the athletes, it: La tavola di calcolo per gli atleti}
  - steps: line
  - slide: {en: Reading the line, it: Come si legge la retta}
  - text:
      en: |
        - Athletes one year apart differ by {{ line.slope | round(2) }} cm on average.
        - The intercept only sets the height of the line: nobody jumps at age zero.
        - The residual variance is {{ line.var_residual }}, against the ruler’s
          {{ by_eye.var_residual }}.
        - A check: the fitted values must average $m_Y$.
      it: |
        - A un anno di età in più corrispondono in media {{ line.slope | round(2) }} cm in più.
        - L’intercetta fissa solo l’altezza della retta: nessuno salta a zero anni.
        - La varianza residua è {{ line.var_residual }}, contro {{ by_eye.var_residual }} della
          retta a occhio.
        - Un controllo: la media dei valori teorici deve essere $m_Y$.
    only: slides
  - text:
      en: |
        Athletes one year apart differ by {{ line.slope | round(2) }} cm on average. The intercept
        only sets the height of the line: nobody jumps at age zero. With a residual variance of
        {{ line.var_residual }}, this line beats the ruler’s {{ by_eye.var_residual }}, and
        [](#rivals) shows why: the ruler was not steep enough. To check your arithmetic, average the
        fitted values. You must get $m_Y$ back, because least-squares residuals add up to zero.
      it: |
        A un anno di età in più corrispondono in media {{ line.slope | round(2) }} cm in più.
        L’intercetta serve solo a fissare l’altezza della retta: nessuno salta a zero anni. La
        varianza residua scende da {{ by_eye.var_residual }} a {{ line.var_residual }}, e la
        [](#rivals) mostra perché: la retta a occhio saliva troppo poco. Per controllare i conti
        fate la media dei valori teorici: dovete ritrovare $m_Y$, perché i residui dei minimi
        quadrati hanno somma nulla.
  - plot: rivals
  - text:
      en: |
        ## Interpolating and extrapolating
      it: |
        ## Interpolazione ed estrapolazione
  - slide: {en: Inside and outside the data, it: Dentro e fuori dai dati}
  - text:
      en: |
        - *Interpolation*: between the ages observed, {{ line.means[0].x }} to
          {{ line.means[-1].x }}.
        - *Extrapolation*: outside them, in the hope that the trend goes on.
        - At 23 the line predicts {{ line.predict(23) }} cm, which is believable.
        - At 42 it promises {{ line.predict(42) | round(0) }} cm, far above the world record.
      it: |
        - *Interpolazione*: tra le età osservate, da {{ line.means[0].x }} a {{ line.means[-1].x }}
          anni.
        - *Estrapolazione*: al di fuori, sperando che la tendenza continui.
        - A 23 anni la retta prevede {{ line.predict(23) }} cm: è credibile.
        - A 42 ne promette {{ line.predict(42) | round(0) }}, ben più del record mondiale.
    only: slides
  - text:
      en: |
        Put an age into the equation and out comes a predicted jump. Between the ages observed,
        {{ line.means[0].x }} to {{ line.means[-1].x }}, this is *interpolation*, and there are
        athletes on both sides to support it. Outside them it is *extrapolation*, which rests on
        the hope that the trend goes on. One year past the oldest athlete, the
        {{ line.predict(23) }} cm of [](#forecasts) is believable. Twenty years past,
        the same line promises {{ line.predict(42) | round(0) }} cm, far above the world record.
        That is why [](#beyond) draws the line dashed once it leaves the data.
      it: |
        Sostituendo un’età nell’equazione si ottiene il salto previsto. Tra le età osservate, da
        {{ line.means[0].x }} a {{ line.means[-1].x }} anni, si parla di *interpolazione*, e la
        previsione ha dati a sostegno su entrambi i lati. Al di fuori è un’*estrapolazione*, che si
        regge sulla speranza che la tendenza continui. Un anno oltre l’atleta più anziano, i
        {{ line.predict(23) }} cm della [](#forecasts) sono credibili. Vent’anni oltre,
        la stessa retta promette {{ line.predict(42) | round(0) }} cm, ben più del record mondiale.
        Per questo nella [](#beyond) la retta è tratteggiata dove esce dai dati.
  - predictions:
      fit: line
      id: forecasts
      columns: [value, working]
      caption:
        en: Predicted jumps, inside and outside the data
        it: Salti previsti, all’interno e all’esterno dell’intervallo osservato
  - plot: beyond
  - text:
      en: |
        ## How well the line fits

        Least-squares residuals are uncorrelated with the fitted values. The variance of $Y$ is
        therefore the sum of two parts: that of the fitted values, called *explained*, and the
        residual variance. The explained share is the *coefficient of determination*:

        $$V(Y) = V(\hat Y) + V_{\mathrm{res}} \qquad R^2 = 1 - \frac{V_{\mathrm{res}}}{V(Y)}$$
      it: |
        ## La bontà di adattamento

        I residui dei minimi quadrati sono incorrelati con i valori teorici. La varianza di $Y$ è
        quindi la somma di due parti: quella dei valori teorici, detta *spiegata*, e quella residua.
        La quota spiegata è il *coefficiente di determinazione*:

        $$V(Y) = V(\hat Y) + V_{\mathrm{res}} \qquad R^2 = 1 - \frac{V_{\mathrm{res}}}{V(Y)}$$
  - slide: {en: What simplicity costs, it: Quanto costa la semplicità}
  - text:
      en: |
        For this line $R^2$ equals the square of the correlation $r$, which is how we found it
        above. [](#shares) sets it beside $\eta^2$. The straight line accounts for
        {{ line.r2 | percent }} of the variance and the broken line for {{ line.eta2 | percent }},
        so simplicity has cost only about {{ 100 * (line.eta2 - line.r2) | round(0) }} percentage
        points. A wide gap would have suggested a curve.
      it: |
        Per questa retta $R^2$ coincide con il quadrato della correlazione $r$, ed è così che lo
        abbiamo calcolato sopra. La [](#shares) lo affianca a $\eta^2$. La retta spiega il
        {{ line.r2 | percent }} della varianza, la spezzata il {{ line.eta2 | percent }}: la
        semplicità ci è costata solo {{ 100 * (line.eta2 - line.r2) | round(0) }} punti
        percentuali circa. Un divario ampio avrebbe fatto pensare a una curva.
  - decomposition:
      fit: line
      id: shares
      figures: [r2, eta2]
      caption:
        en: The variance of the jumps, split by the straight line and by the broken line
        it: La varianza dei salti, scomposta con la retta e con la spezzata

# The figures that the slides print.
expect:
  line.mean_x: 19.6
  line.mean_y: 220
  line.mean_xx: 386
  line.mean_yy: 48423
  line.mean_xy: 4317.6
  line.var_x: 1.84
  line.var_y: 23.4
  line.cov: 5.6
  line.slope: 3.04
  line.intercept: 160.35
  line.r: 0.853
  line.r2: 0.728
  line.var_residual:
    - 6.357
    - name: {en: Residual variance, it: Varianza residua}
      printed: 6.353
      misprint:
        en: The slides’ own worked table has the right value.
        it: La tavola di calcolo delle diapositive riporta il valore giusto.
  line.eta2:
    name: {en: Correlation ratio η², it: Rapporto di correlazione η²}
    printed: 0.7565
    misprint:
      en: The variance within ages is {{ line.var_y * (1 - line.eta2) }}, out of {{ line.var_y }}.
      it: La varianza entro le età è {{ line.var_y * (1 - line.eta2) }} su {{ line.var_y }}.
  line.predict(23):
    name: {en: Prediction at age 23, it: Previsione a 23 anni}
    printed: 230.27
    rounding: 160.35 + 3.04 * 23
  line.fitted[0]: 215.13
  line.fitted[1]: 215.13
  line.fitted[2]: 215.13
  line.fitted[3]: 218.17
  line.fitted[4]: 218.17
  line.fitted[5]: 221.22
  line.fitted[6]: 221.22
  line.fitted[7]: 224.26
  line.fitted[8]: 224.26
  line.fitted[9]: 227.30
  line.residuals[0] ** 2: 9.80
  line.residuals[1] ** 2: 8.23
  line.residuals[2] ** 2: 0.02
  line.residuals[3] ** 2: 0.03
  line.residuals[4] ** 2: 3.33
  line.residuals[5] ** 2:
    name: {en: Sixth squared residual, it: Sesto residuo al quadrato}
    printed: 10.36
    rounding: (218 - 160.348 - 3.0435 * 20) ** 2
  line.residuals[6] ** 2: 7.74
  line.residuals[7] ** 2: 18.16
  line.residuals[8] ** 2: 3.02
  line.residuals[9] ** 2: 2.88

  by_eye.var_residual: 9.0
  by_eye.residuals[0] ** 2: 16
  by_eye.residuals[1] ** 2: 4
  by_eye.residuals[2] ** 2: 1
  by_eye.residuals[3] ** 2: 0
  by_eye.residuals[4] ** 2: 4
  by_eye.residuals[5] ** 2: 4
  by_eye.residuals[6] ** 2: 16
  by_eye.residuals[7] ** 2: 4
  by_eye.residuals[8] ** 2: 16
  by_eye.residuals[9] ** 2: 25

  flat.var_residual: 23.4
  flat.residuals[0] ** 2: 64
  flat.residuals[1] ** 2: 4
  flat.residuals[2] ** 2: 25
  flat.residuals[3] ** 2: 4
  flat.residuals[4] ** 2: 0
  flat.residuals[5] ** 2: 4
  flat.residuals[6] ** 2: 16
  flat.residuals[7] ** 2: 0
  flat.residuals[8] ** 2: 36
  flat.residuals[9] ** 2: 81

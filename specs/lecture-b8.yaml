# A handout in two languages. Each chapter is a spec of its own, and can be built alone.
lang: [en, it]
inference: false
title: {en: Linear regression, it: Regressione lineare}
subtitle:
  en: The least-squares line in eight worked examples
  it: La retta dei minimi quadrati in otto esempi svolti
author:
  en: After lecture B.8 by Giuseppe A. Micheli
  it: Dalla lezione B.8 di Giuseppe A. Micheli

report:
  - text:
      en: |
        # Before you start
      it: |
        # Prima di cominciare
  - slide: {en: One straight line, it: Una sola retta}
  - text:
      en: |
        - Two quantities are measured on the same people or places.
        - Which straight line says how the second changes with the first?
        - How well does it fit?
        - When should we not trust it?
      it: |
        - Abbiamo misurato due grandezze sulle stesse persone o sugli stessi territori.
        - Quale retta dice come cambia la seconda al variare della prima?
        - Quanto bene si adatta ai dati?
        - Quando non bisogna fidarsene?
    only: slides
  - text:
      en: |
        Two quantities are measured on the same people or places, and we want one straight line
        that says how the second changes with the first. This handout shows how to find that line
        with a pocket calculator, how to measure its fit, and when not to trust it.

        The examples, their data and their order come from lecture B.8, *Regressione lineare*, of
        Giuseppe A. Micheli’s course *Tecniche quantitative per l’analisi nella ricerca sociale*
        (2010/11). The text is new and every figure has been computed afresh. Where a result
        differs from the slides, the [errata](#errata) say why.
      it: |
        Abbiamo misurato due grandezze sulle stesse persone o sugli stessi territori e cerchiamo
        una retta che dica come cambia la seconda al variare della prima. Questa dispensa mostra
        come trovarla con una calcolatrice, come misurarne l’adattamento e quando non fidarsene.

        Gli esempi, i dati e il loro ordine vengono dalla lezione B.8, *Regressione lineare*, del
        corso di Giuseppe A. Micheli *Tecniche quantitative per l’analisi nella ricerca sociale*
        (a.a. 2010/11). Il testo è nuovo e tutti i valori sono stati ricalcolati. Dove un risultato
        si discosta dalle diapositive, l’[errata corrige](#errata) ne spiega il motivo.
    only: handout
  - text:
      en: |
        ## Notation

        There are $n$ units. Unit $i$ has the value $x_i$ of the explanatory variable $X$ and the
        value $y_i$ of the response $Y$. A mean is written $m$: thus $m_X$ is the mean of $X$,
        $m_{X^2}$ that of its squares and $m_{XY}$ that of the products. Variances and the
        covariance divide by $n$, not by $n - 1$:

        $$V(X) = m_{X^2} - m_X^2 \qquad V(Y) = m_{Y^2} - m_Y^2 \qquad
        \mathrm{cov}(X,Y) = m_{XY} - m_X\,m_Y$$
      it: |
        ## Notazione

        Le unità sono $n$. L’unità $i$ presenta il valore $x_i$ della variabile esplicativa $X$ e
        il valore $y_i$ della variabile risposta $Y$. Le medie si indicano con $m$: così $m_X$ è la
        media di $X$, $m_{X^2}$ quella dei suoi quadrati e $m_{XY}$ quella dei prodotti. Nelle
        varianze e nella covarianza si divide per $n$, non per $n - 1$:

        $$V(X) = m_{X^2} - m_X^2 \qquad V(Y) = m_{Y^2} - m_Y^2 \qquad
        \mathrm{cov}(X,Y) = m_{XY} - m_X\,m_Y$$
  - slide: {en: Fitted values and residuals, it: Valori teorici e residui}
  - text:
      en: |
        A line with intercept $a$ and slope $b$ gives each unit a *fitted value* $\hat y_i$. What
        it misses, $y_i - \hat y_i$, is the *residual*, and the mean of the squared residuals is
        the *residual variance*:

        $$\hat y_i = a + b\,x_i \qquad V_{\mathrm{res}} = \frac{\sum (y_i - \hat y_i)^2}{n}$$
      it: |
        Una retta di intercetta $a$ e pendenza $b$ assegna a ogni unità un *valore teorico*
        $\hat y_i$. Lo scarto $y_i - \hat y_i$ si chiama *residuo*, e la media dei quadrati dei
        residui è la *varianza residua*:

        $$\hat y_i = a + b\,x_i \qquad V_{\mathrm{res}} = \frac{\sum (y_i - \hat y_i)^2}{n}$$
  - text:
      en: |
        Each worked step carries enough digits for you to repeat it on a calculator and get the
        result shown. That is why a number may have more decimals in one line than in another.

        ## The data

        The data were taken from the text of the slides, which omits a cell when it repeats its
        neighbour. For equality, divorces, ageing, phones and taxpayers, the missing cells were
        recovered as the values that give the slides’ own results. The students’ table in the last
        chapter is a constructed stand-in: it describes no real class.
      it: |
        Ogni passaggio riporta le cifre che servono per rifarlo con la calcolatrice e ritrovare il
        risultato stampato. Per questo lo stesso numero può avere più decimali in una riga che in
        un’altra.

        ## I dati

        I dati sono tratti dal testo delle diapositive, che omette una cella quando è uguale a
        quella vicina. Negli esempi su pari opportunità, divorzi, invecchiamento, cellulari e
        contribuenti le celle mancanti sono state ricostruite con i valori che riproducono i
        risultati della lezione. La tabella degli studenti, nell’ultimo capitolo, è invece
        fittizia: non descrive alcuna classe reale.
    only: handout

chapters:
  - lecture-b8/athletes.yaml
  - lecture-b8/equality.yaml
  - lecture-b8/divorces.yaml
  - lecture-b8/ageing.yaml
  - lecture-b8/phones.yaml
  - lecture-b8/taxpayers.yaml
  - lecture-b8/means.yaml
  - lecture-b8/students.yaml

appendix:
  - text:
      en: |
        # Errata to the slides {#errata}

        This appendix is for readers who have the slides beside them. Two slips are in words rather
        than figures:

        - The two slides on the athletes under corollary 2 swap the labels $a$ and $b$. The slope
          is $b = {{ chapters.means.fits.spread.slope | round(2) }}$ and the intercept is
          $a = {{ chapters.means.fits.spread.intercept | round(2) }}$.
        - The slide on leaving out the Aosta Valley has the line moving up. It moves down, as
          [](#ageing.lines) shows.

        The figures that differ are of two kinds. A *misprint* should be corrected on your copy. A
        *rounding difference* is what a hand calculation gives when it rounds early or cuts off a
        digit; the calculation shown is a reconstruction that arrives at the printed figure.
      it: |
        # Errata corrige delle diapositive {#errata}

        Questa appendice è per chi studia con le diapositive a fianco. Due sviste riguardano le
        parole e non i numeri:

        - Le due diapositive sugli atleti del corollario 2 scambiano i simboli $a$ e $b$. La
          pendenza è $b = {{ chapters.means.fits.spread.slope | round(2) }}$ e l’intercetta è
          $a = {{ chapters.means.fits.spread.intercept | round(2) }}$.
        - Secondo la diapositiva che esclude la Valle d’Aosta la retta si alza. In realtà si
          abbassa, come mostra la [](#ageing.lines).

        I valori che non coincidono sono di due tipi. I *refusi* vanno corretti sulla propria
        copia. Le *differenze di arrotondamento* nascono quando, nel calcolo a mano, si arrotonda
        troppo presto o si tronca una cifra; il calcolo indicato è una ricostruzione che porta al
        valore stampato.
    only: handout
  - errata: {only: handout}

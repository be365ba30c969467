title: {en: Association and cause, it: Associazione e causalità}

# The values from which ../data/simulate.py drew the data.
params: {book: 3, ability: 0.4}

data:
  file: ../data/textbooks.csv
  source: {en: simulated data, it: dati simulati}
  columns:
    score: {name: {en: score, it: punteggio}, article: {it: il}, unit: {en: points, it: punti}}
    ability: {name: {en: ability, it: abilità}, article: {it: l’}}
    book: {name: {en: book, it: libro}, levels: [A, B]}
    study:
      name: {en: study, it: studio}
      names:
        choice: {en: free choice, it: libera scelta}
        lottery: {en: lottery, it: sorteggio}

fits:
  choice:
    title: {en: Choice, it: Scelta}
    formula: score ~ book
    where: study == "choice"
  choice_net:
    title: {en: Choice + ability, it: Scelta + abilità}
    formula: score ~ book + ability
    where: study == "choice"
  lottery:
    title: {en: Lottery, it: Sorteggio}
    formula: score ~ book
    where: study == "lottery"
  lottery_net:
    title: {en: Lottery + ability, it: Sorteggio + abilità}
    formula: score ~ book + ability
    where: study == "lottery"
  choice_gap:
    title: {en: Gap under choice, it: Divario con la scelta}
    formula: ability ~ book
    where: study == "choice"
  lottery_gap:
    title: {en: Gap under the lottery, it: Divario con il sorteggio}
    formula: ability ~ book
    where: study == "lottery"

plots:
  cloud:
    kind: scatter
    fits: choice_net
    caption:
      en: >-
        Simulated students who chose their book. The readers of B lie further right; the book’s
        effect is only the vertical gap between the lines.
      it: >-
        Studenti simulati che hanno scelto il libro. I lettori di B stanno più a destra; l’effetto
        del libro è solo la distanza verticale tra le rette.
  estimates:
    kind: coefficients
    fits: [choice, choice_net, lottery, lottery_net]
    term: book[B]
    caption:
      en: Four estimates of the effect of book B, with their confidence intervals
      it: Quattro stime dell’effetto del libro B, con gli intervalli di confidenza

report:
  - text:
      en: |
        Every model is a simplification, chosen from theory and from the data to serve a purpose. If
        the purpose is to predict (*statistical learning*), any regressor that helps will do. If it
        is to explain (*statistical modelling*), it matters which of two readings a coefficient can
        bear:

        - **Associative**: how much two units differ in $y$, on average, when they differ by one
          in $x$.
        - **Causal**: how much the $y$ of one unit would change, on average, if we raised its $x$
          by one and touched nothing else.

        A regression gives the first. The second may fail because $y$ acts on $x$, or because a
        hidden variable, a *confounder*, acts on both.

        # The two textbooks

        Take students who prepare for a test with book A ($z = 0$) or with the harder book B
        ($z = 1$), and whose ability is $w$. Their mean score is

        $$\mathrm{E}(y \mid z, w) = \alpha + \beta z + \gamma w.$$

        If ability is left out, the slope $\tilde\beta$ of $y$ on $z$ alone estimates

        $$\beta + \gamma\delta, \qquad \delta = \frac{\mathrm{Cov}(z, w)}{\mathrm{Var}(z)}.$$

        The product $\gamma\delta$ is the **omitted-variable bias**, and $\delta$ is the slope of
        $w$ on $z$: here, the gap in mean ability between the readers of the two books. We
        **simulated** two studies in which book B is truly worth $\beta = {{ params.book }}$ points,
        and $\gamma = {{ params.ability }}$.

        # An observational study

        In the first study, {{ choice.n }} students choose their own book, and the abler ones tend
        to take B. Its readers score {{ choice.slope | round(2) }} points more, but they were also
        {{ choice_gap.slope | round(2) }} points of ability ahead before they opened it
        ([](#cloud)).
      it: |
        Ogni modello è una semplificazione, scelta per uno scopo sulla base della teoria e dei dati.
        Se lo scopo è prevedere (*statistical learning*), va bene ogni regressore che aiuti. Se è
        spiegare (*statistical modelling*), conta quale di due letture si può dare a un
        coefficiente:

        - **Associativa**: di quanto differiscono in $y$, in media, due unità che differiscono di
          uno in $x$.
        - **Causale**: di quanto cambierebbe, in media, la $y$ di un’unità se ne aumentassimo $x$
          di uno senza toccare altro.

        La regressione fornisce la prima. La seconda può non reggere perché è $y$ ad agire su $x$,
        oppure perché su entrambe agisce una variabile nascosta, un *fattore di confondimento*.

        # I due libri di testo

        Pensiamo a studenti di abilità $w$ che preparano un test sul libro A ($z = 0$) o sul più
        impegnativo libro B ($z = 1$). Il loro punteggio medio è

        $$\mathrm{E}(y \mid z, w) = \alpha + \beta z + \gamma w.$$

        Se si trascura l’abilità, la pendenza $\tilde\beta$ di $y$ sulla sola $z$ stima

        $$\beta + \gamma\delta, \qquad \delta = \frac{\mathrm{Cov}(z, w)}{\mathrm{Var}(z)}.$$

        Il prodotto $\gamma\delta$ è la **distorsione da variabile omessa**, e $\delta$ è la
        pendenza di $w$ su $z$: qui, il divario di abilità media tra i lettori dei due libri.
        Abbiamo **simulato** due studi in cui il libro B vale davvero $\beta = {{ params.book }}$
        punti, e $\gamma = {{ params.ability }}$.

        # Uno studio osservazionale

        Nel primo studio {{ choice.n }} studenti scelgono da sé il libro, e i più capaci tendono a
        prendere B. I suoi lettori ottengono {{ choice.slope | round(2) }} punti in più, ma avevano
        già {{ choice_gap.slope | round(2) }} punti di abilità in più prima di aprirlo ([](#cloud)).
  - plot: cloud
  - bias: [choice, choice_net]
  - text:
      en: |
        # An experiment

        In the second, a coin assigns the book to each of {{ lottery.n }} other students. The coin
        knows nothing of ability, so $\mathrm{Cov}(z, w) = 0$ and the bias vanishes. In any one
        sample a chance gap remains, here {{ -lottery_gap.slope | round(2) }} points of ability in
        favour of A, but it could as easily have gone the other way.
      it: |
        # Un esperimento

        Nel secondo è una moneta ad assegnare il libro a ciascuno di altri {{ lottery.n }} studenti.
        La moneta non sa nulla dell’abilità, quindi $\mathrm{Cov}(z, w) = 0$ e la distorsione
        scompare. Nel singolo campione resta un divario dovuto al caso, qui di
        {{ -lottery_gap.slope | round(2) }} punti di abilità a favore di A, ma poteva benissimo
        capitare il contrario.
  - bias: [lottery, lottery_net]
  - plot: estimates
  - slide: {en: What the lottery spares us, it: Che cosa ci risparmia il sorteggio}
  - text:
      en: |
        - Only free choice without ability misses the true {{ params.book }} points.
        - Adding ability repairs it, because we made ability the only confounder. With real data one
          cannot know that.
        - The lottery needs no such knowledge: there, ability only sharpens the estimate.
      it: |
        - Solo la libera scelta senza l’abilità manca il valore vero di {{ params.book }} punti.
        - Aggiungere l’abilità la corregge, perché l’abbiamo resa noi l’unico fattore di
          confondimento. Con dati reali non lo si può sapere.
        - Con il sorteggio non occorre saperlo: l’abilità rende solo più precisa la stima.
    only: slides
  - text:
      en: |
        Of the four intervals in [](#estimates), only that of free choice without ability misses the
        true {{ params.book }} points. Adding ability repairs the observational study because we
        made it the only confounder; with real data one cannot know that. The lottery needs no such
        knowledge. There, ability serves only to sharpen the estimate, whose standard error falls
        from {{ lottery.coefficients["book[B]"].se | round(2) }} to
        {{ lottery_net.coefficients["book[B]"].se | round(2) }}.
      it: |
        Dei quattro intervalli della [](#estimates), solo quello della libera scelta senza l’abilità
        non contiene il valore vero di {{ params.book }} punti. Aggiungere l’abilità corregge lo
        studio osservazionale perché l’abbiamo resa noi l’unico fattore di confondimento; con dati
        reali non lo si può sapere. Con il sorteggio non occorre saperlo: l’abilità serve solo a
        rendere più precisa la stima, il cui errore standard scende da
        {{ lottery.coefficients["book[B]"].se | round(2) }} a
        {{ lottery_net.coefficients["book[B]"].se | round(2) }}.
    only: handout

# From R's lm and confint.
expect:
  choice.slope: 8.83808
  choice.coefficients["book[B]"].low: 6.87386
  choice_net.coefficients["book[B]"].estimate: 3.354325
  choice_gap.slope: 13.1635
  lottery.slope: 2.66383
  lottery.coefficients["book[B]"].se: 1.095798
  lottery_net.coefficients["book[B]"].estimate: 3.475576
  lottery_net.coefficients["book[B]"].se: 0.714586
  lottery_gap.slope: -1.99696

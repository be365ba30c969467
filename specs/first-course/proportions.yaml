title: {en: Proportions, it: Le proporzioni}
conventions: {proportion: wald}

analyses:
  poll:
    proportion: {en: in favour, it: favorevoli}
    against: 0.5
    given: {successes: 216, n: 400}
  reminder:
    proportion: {en: kept the appointment, it: presenti alla visita}
    given:
      SMS: {successes: 170, n: 200}
      E-mail: {successes: 150, n: 200}
plots:
  test: {kind: test, of: poll}

report:
  - slide: {en: 'Is there a majority?', it: 'C’è una maggioranza?'}
  - text:
      en: |
        - Of {{ poll.n }} residents drawn at random, 216 favour a new cycle lane.
        - A proportion is the mean of a variable that is 1 for yes and 0 for no.
        - Its standard error depends on the proportion itself: the interval uses the estimate, and
          the test the value in $H_0$.
      it: |
        - Su {{ poll.n }} residenti estratti a caso, 216 vogliono una nuova pista ciclabile.
        - Una proporzione è la media di una variabile che vale 1 per il sì e 0 per il no.
        - L’errore standard dipende dalla proporzione stessa: l’intervallo usa quella stimata, il
          test quella di $H_0$.
    only: slides
  - text:
      en: |
        Of {{ poll.n }} residents drawn at random, 216 favour a new cycle lane. Does the town have
        a majority one way or the other? A proportion is the mean of a variable that is 1 for yes
        and 0 for no, so the reasoning is that of the last chapter. One thing is new: the standard
        error depends on the proportion itself. The interval uses the estimate for it, and the test
        uses the value in $H_0$.
      it: |
        Su {{ poll.n }} residenti estratti a caso, 216 sono favorevoli a una nuova pista ciclabile.
        In città c’è una maggioranza, in un senso o nell’altro? Una proporzione è la media di una
        variabile che vale 1 per il sì e 0 per il no, quindi si ragiona come nel capitolo
        precedente. La novità è che l’errore standard dipende dalla proporzione stessa: l’intervallo
        usa quella stimata, il test quella di $H_0$.
  - steps: poll
  - plot: test
  - summary: poll
  - text:
      en: |
        # Two proportions

        A clinic draws lots to remind 200 patients of their appointment by text message and 200 by
        e-mail. The samples are independent, so the variances of the two estimates add up. Under
        $H_0$ there is one proportion for both, which the test estimates from all the patients.
      it: |
        # Due proporzioni

        Un ambulatorio ricorda la visita a 200 pazienti con un SMS e a 200 con un’e-mail, scegliendo
        a sorte. I campioni sono indipendenti, quindi le varianze delle due stime si sommano. Sotto
        $H_0$ la proporzione è una sola, e il test la stima da tutti i pazienti insieme.
  - worksheet: reminder
  - steps: reminder
  - summary: reminder

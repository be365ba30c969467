title: {en: Estimating and testing a mean, it: Stima e verifica di una media}
conventions: {variance: n-1}

analyses:
  flour:
    mean: {en: weight in grams, it: peso in grammi}
    sigma: 8
    given: {n: 16, mean: 497}
  battery:
    mean: life
    against: 10
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        life: [8, 9.5, 10, 8.5, 9, 10.5, 7.5, 9]
      columns:
        life:
          name: {en: battery life, it: durata della batteria}
          article: {it: la}
          unit: {en: hours, it: ore}
plots:
  test: {kind: test, of: battery}

report:
  - slide: {en: A confidence interval, it: Un intervallo di confidenza}
  - text:
      en: |
        - After a repair, {{ flour.n }} bags average {{ flour.estimate }} g, and $\sigma$ is still 8
          g. What is $\mu$?
        - In 95% of samples the mean falls within 1.96 standard errors of $\mu$.
        - So we go that far on each side of our mean.
      it: |
        - Dopo una riparazione, {{ flour.n }} sacchetti pesano in media {{ flour.estimate }} g, e
          $\sigma$ è ancora 8 g. Quanto vale $\mu$?
        - Nel 95% dei campioni la media dista da $\mu$ meno di 1,96 errori standard.
        - Ci spostiamo allora di altrettanto ai due lati della nostra media.
    only: slides
  - text:
      en: |
        Now we turn the question round: we have the sample, and want the population’s mean $\mu$.
        After a repair, {{ flour.n }} bags of flour average {{ flour.estimate }} g, and $\sigma$ is
        still 8 g. In 95% of samples the mean falls within 1.96 standard errors of $\mu$. So we
        go that far on each side of our mean, and get a *confidence interval*.
      it: |
        Ora rovesciamo la domanda: abbiamo il campione e cerchiamo la media $\mu$ della popolazione.
        Dopo una riparazione, {{ flour.n }} sacchetti di farina pesano in media
        {{ flour.estimate }} g, e $\sigma$ è ancora 8 g. Nel 95% dei campioni la media dista da
        $\mu$ meno di 1,96 errori standard. Ci spostiamo allora di altrettanto ai due lati della
        nostra media, e otteniamo un *intervallo di confidenza*.
  - steps: flour
  - text:
      en: |
        The interval holds 500, so the machine may still be set right. To halve its width we would
        need four times as many bags.

        # When the spread is unknown

        A maker claims that its batteries last 10 hours on average, and we try {{ battery.n }}.
        The spread must now be estimated, by $s$, which divides by $n - 1$. Student’s $t$, with
        heavier tails than the normal, allows for that further uncertainty.

        A *test* takes the claim as its *null hypothesis* $H_0$, and counts how many standard errors
        separate it from the sample’s mean. If so large a gap would be rare under $H_0$, we reject it.
      it: |
        L’intervallo contiene 500, quindi la macchina potrebbe essere ancora ben regolata. Per
        dimezzarne l’ampiezza servirebbe il quadruplo dei sacchetti.

        # Quando la dispersione è ignota

        Un produttore dichiara che le sue batterie durano in media 10 ore, e ne proviamo
        {{ battery.n }}. Ora la dispersione va stimata con $s$, che ha divisore $n - 1$. La $t$ di
        Student, con code più pesanti della normale, tiene conto di questa ulteriore incertezza.

        Un *test* assume la dichiarazione come *ipotesi nulla* $H_0$, e conta quanti errori standard
        la separano dalla media del campione. Se sotto $H_0$ una distanza così grande sarebbe rara,
        la rifiutiamo.
  - worksheet: battery
  - steps: battery
  - plot: test
  - summary: battery

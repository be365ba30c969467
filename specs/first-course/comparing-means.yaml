title: {en: Comparing means, it: Confrontare medie}
conventions: {variance: n-1}

analyses:
  typing:
    mean: after
    paired: before
    alternative: greater
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        before: [32, 45, 28, 51, 39, 36]
        after: [36, 47, 34, 52, 44, 36]
      columns:
        before: {name: {en: speed before, it: velocità iniziale}, article: {it: la}}
        after: {name: {en: speed after, it: velocità finale}, article: {it: la}}
  classes:
    mean: {en: marks, it: il voto}
    variances: equal
    given:
      A: {n: 12, mean: 25.5, sample_sd: 3}
      B: {n: 10, mean: 23.5, sample_sd: 3.4}
  seeds:
    mean: harvest
    by: seed
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        seed: [A, A, A, A, B, B, B, B, C, C, C, C]
        harvest: [18, 20, 21, 21, 22, 23, 25, 26, 19, 22, 23, 24]
      columns:
        seed: {name: {en: seed, it: semente}, article: {it: la}}
        harvest: {name: {en: harvest, it: raccolto}, article: {en: the, it: il}, unit: kg}
plots:
  f: {kind: test, of: seeds}

report:
  - text:
      en: |
        # The same units twice
      it: |
        # Le stesse unità due volte
  - slide: {en: Before and after a course, it: Prima e dopo un corso}
  - text:
      en: |
        - Six people type a page before and after, and we record their words per minute.
        - We take the differences, and treat them as one sample.
        - We decided in advance to look only for a gain: the test has one tail.
      it: |
        - Sei persone battono una pagina prima e dopo, e ne registriamo le parole al minuto.
        - Calcoliamo le differenze e le trattiamo come un unico campione.
        - Abbiamo deciso in anticipo di cercare solo un miglioramento: il test è a una coda.
    only: slides
  - text:
      en: |
        Six people type a page before and after a course, and we record their words per minute.
        They differ a great deal from one another, but each can be compared with themselves. So we
        take the differences, and treat them as one sample. We decided before seeing the data to
        look only for a gain, so the test has one tail.
      it: |
        Sei persone battono una pagina prima e dopo un corso, e ne registriamo le parole al minuto.
        Sono molto diverse tra loro, ma ciascuna si può confrontare con sé stessa: calcoliamo quindi
        le differenze e le trattiamo come un unico campione. Prima di vedere i dati abbiamo deciso
        di cercare solo un miglioramento, perciò il test è a una coda.
    only: handout
  - worksheet: typing
  - steps: typing
  - summary: typing
  - text:
      en: |
        # Two independent samples
      it: |
        # Due campioni indipendenti
  - slide: {en: Two teaching methods, it: Due metodi di insegnamento}
  - text:
      en: |
        - Students taught by methods A and B sit the same exam. Nobody is in both samples.
        - If the two populations have the same variance, we *pool* its two estimates.
        - Without that assumption, use Welch’s test.
      it: |
        - Studenti preparati con i metodi A e B sostengono lo stesso esame. Nessuno è in entrambi i
          campioni.
        - Se le due popolazioni hanno la stessa varianza, la stimiamo *congiuntamente*.
        - Senza questa ipotesi si usa il test di Welch.
    only: slides
  - text:
      en: |
        Samples of students taught by methods A and B sit the same exam. The 12 of A average
        25.5 with $s = 3$, and the 10 of B 23.5 with $s = 3.4$. Nobody is in both, so there are no
        pairs. If the two populations have the same variance, both samples estimate
        it, and we *pool* them. Without that assumption, Welch’s test is the one to use.
      it: |
        Due campioni di studenti, preparati con i metodi A e B, sostengono lo stesso esame. I 12 di
        A hanno media 25,5 e $s = 3$, i 10 di B media 23,5 e $s = 3{,}4$. Nessuno appartiene a
        entrambi, quindi non ci sono coppie. Se le due popolazioni hanno la stessa
        varianza, i due campioni la stimano *congiuntamente*. Senza questa ipotesi si usa il test di
        Welch.
  - steps: classes
  - summary: classes
  - text:
      en: |
        # More than two groups
      it: |
        # Più di due gruppi
  - slide: {en: One test for three seeds, it: Un solo test per tre sementi}
  - text:
      en: |
        - Each kind of seed is sown on four plots.
        - Testing every pair would multiply the chances of a false alarm.
        - If the population means are equal, both mean squares estimate the same variance, and their
          ratio $F$ tends to be near 1.
      it: |
        - Ogni semente è seminata in quattro parcelle.
        - Un test per ogni coppia moltiplicherebbe i falsi allarmi.
        - Se le medie delle popolazioni sono uguali, le varianze tra ed entro i gruppi stimano la
          stessa quantità, e il loro rapporto $F$ tende a essere vicino a 1.
    only: slides
  - text:
      en: |
        Three kinds of seed are each sown on four plots. Testing every pair would multiply the
        chances of a false alarm. The *analysis of variance* makes one test, from the two sums of
        squares that gave us $\eta^2$. If the population means are equal, both mean squares
        estimate the same variance, and their ratio $F$ tends to be near 1.
      it: |
        Tre sementi sono seminate ciascuna in quattro parcelle. Un test per ogni coppia
        moltiplicherebbe i falsi allarmi. L’*analisi della varianza* ne fa uno solo, con le due
        devianze che ci hanno dato $\eta^2$. Se le medie delle popolazioni sono uguali, le due
        varianze, tra i gruppi ed entro i gruppi, stimano la stessa quantità, e il loro rapporto $F$
        tende a essere vicino a 1.
    only: handout
  - worksheet: seeds
  - steps: seeds
  - plot: f
  - summary: seeds

title: {en: Random variables, it: Le variabili casuali}

analyses:
  prize: {probability: {values: [0, 2, 10], chances: [0.7, 0.25, 0.05]}}
  quiz: {probability: {binomial: {n: 6, p: 0.25}}, at_least: 4}
  calls: {probability: {poisson: {mean: 3}}, below: 2}
plots:
  guesses: {kind: distribution, of: quiz}

report:
  - text:
      en: |
        From here on the data are a sample, and chance has a hand in them. A *random variable*
        lists what may come out and with what probability. Its mean and variance are worked like
        those of a frequency table, with probabilities for shares. [](#prizes) is a raffle ticket
        that pays nothing, 2 euros or 10.
      it: |
        Da qui in poi i dati sono un campione, e dipendono anche dal caso. Una *variabile casuale*
        elenca i risultati possibili con le loro probabilità. Media e varianza si calcolano come in
        una tabella di frequenze, con le probabilità al posto delle frequenze relative. La
        [](#prizes) descrive un biglietto di lotteria che paga 0, 2 o 10 euro.
  - worksheet: {fit: prize, id: prizes}
  - steps: prize
  - text:
      en: |
        No ticket pays {{ prize.mean }} euro, but that is what many tickets pay on average.

        # Successes in a fixed number of trials

        A quiz has six questions with four options each, and four right answers pass. A student
        guesses them all. The trials are independent and have the same chance of success, so the
        number of right answers is *binomial*.
      it: |
        Nessun biglietto paga {{ prize.mean }} euro, ma è quanto pagano in media molti biglietti.

        # Successi in un numero fisso di prove

        Un quiz ha sei domande con quattro opzioni ciascuna, e si supera con quattro risposte
        esatte. Uno studente risponde a caso. Le prove sono indipendenti e hanno la stessa
        probabilità di successo, quindi il numero di risposte esatte è *binomiale*.
  - steps: quiz
  - plot: guesses
  - text:
      en: |
        Guessing passes {{ quiz.value | percent }} of the time.

        # Events in a stretch of time

        A help desk gets three calls an hour on average, independently and at a steady rate. Their
        number in one hour follows *Poisson’s* law. What is the chance of fewer than two? Mind the
        wording: “fewer than two” leaves out 2, and “at most two” would take it in.
      it: |
        Rispondendo a caso si supera il quiz nel {{ quiz.value | percent }} dei casi.

        # Eventi in un intervallo di tempo

        Un centralino riceve in media tre chiamate all’ora, indipendenti e a ritmo costante. Il loro
        numero in un’ora segue la legge di *Poisson*. Qual è la probabilità che siano meno di due?
        Attenzione alle parole: «meno di due» esclude il 2, «al più due» lo comprenderebbe.
  - steps: {fit: calls, figures: [chance_0, chance_1, value]}

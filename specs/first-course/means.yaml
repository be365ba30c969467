title: {en: Means and variance, it: Medie e varianza}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    wait: [1, 3, 4, 5, 7, 8, 9, 11]
  columns:
    wait:
      name: {en: waiting time, it: tempo di attesa}
      article: {en: the, it: il}
      unit: {en: minutes, it: minuti}

analyses:
  wait: {describe: wait}
  growth:
    describe: factor
    data:
      source: {en: Invented data, it: Dati inventati}
      values: {factor: [1.5, 0.6, 1.1]}
  speed:
    describe: speed
    data:
      source: {en: Invented data, it: Dati inventati}
      values: {speed: [10, 30]}

report:
  - text:
      en: |
        Eight customers waited at a counter for the minutes in [](#sums). The mean is their point
        of balance: the *deviations* from it add up to zero. To measure the spread we therefore
        square them first, and the mean of these squares is the *variance*. A shortcut spares the
        subtractions: the mean of the squares, less the square of the mean.
      it: |
        Otto clienti hanno atteso a uno sportello per i minuti della [](#sums). La media è il loro
        punto di equilibrio: gli *scarti* da essa hanno somma zero. Per misurare la dispersione li
        eleviamo quindi al quadrato, e la media di questi quadrati è la *varianza*. Una formula
        abbreviata risparmia le sottrazioni: la media dei quadrati meno il quadrato della media.
  - worksheet: {id: sums, columns: [rank, value, square, deviation, squared_deviation]}
  - steps: {figures: [mean, mean_squares, variance, from_deviations, sd, cv]}
  - text:
      en: |
        The variance is in squared minutes. Its root, the *standard deviation*, is in minutes
        again: a wait typically lies about {{ wait.sd | round(1) }} minutes from the mean. The
        *coefficient of variation* has no unit, so it can compare the spread of minutes with that
        of euros.

        # Other means

        A mean is the one value that could replace all the others and leave some total unchanged.
        Which mean is right depends on the total. A shop’s sales rise by 50%, fall by 40% and rise
        by 10%. The factors 1.5, 0.6 and 1.1 multiply, so they call for the *geometric* mean.
      it: |
        La varianza è in minuti al quadrato. La sua radice, lo *scarto quadratico medio* o *deviazione
        standard*, è di nuovo in minuti: un’attesa dista tipicamente dalla media circa {{ wait.sd | round(1) }} minuti. Il
        *coefficiente di variazione* non ha unità di misura, e permette di confrontare la
        dispersione dei minuti con quella degli euro.

        # Altre medie

        Una media è il valore che, sostituito a tutti gli altri, lascia invariato un certo totale:
        quale sia quella giusta dipende dal totale. Le vendite di un negozio crescono del 50%,
        calano del 40% e crescono del 10%. I tre fattori si moltiplicano (1,5 × 0,6 × 1,1), quindi serve
        la media *geometrica*.
  - steps: {fit: growth, figures: [geometric_mean]}
  - text:
      en: |
        It is just under 1, and indeed sales end below where they began. The arithmetic mean,
        {{ growth.mean }}, would have promised growth.

        A cyclist climbs a hill at 10 km/h and comes back down at 30. What adds up is time, which
        is inverse to speed, so the mean speed is the *harmonic* mean, and not {{ speed.mean }} km/h.
      it: |
        È poco meno di 1, e infatti le vendite finiscono sotto il livello di partenza. La media
        aritmetica, {{ growth.mean }}, avrebbe promesso una crescita.

        Un ciclista sale una collina a 10 km/h e ne ridiscende a 30. A sommarsi sono i tempi,
        inversamente proporzionali alle velocità: la velocità media è quindi la media *armonica*, e
        non {{ speed.mean }} km/h.
  - steps: {fit: speed, figures: [harmonic_mean]}

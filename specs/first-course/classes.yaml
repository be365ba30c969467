title: {en: Data in classes, it: Dati in classi}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    time: [0-10, 10-20, 20-40, 40-80]
    workers: [12, 24, 28, 16]
  frequency: workers
  columns:
    time:
      name: {en: journey time, it: tempo di viaggio}
      article: {en: the, it: il}
      unit: {en: minutes, it: minuti}

analyses:
  time: {describe: time}
plots:
  histogram: {kind: histogram, of: time}
  curve: {kind: cumulative, of: time}

report:
  - slide: {en: Classes of unequal width, it: Classi di ampiezza diversa}
  - text:
      en: |
        - The journey to work of {{ time.n }} people.
        - The third class has the most people, but is twice as wide as the second.
        - To compare them we need the share *per minute*: the *density*.
      it: |
        - Il tragitto casa-lavoro di {{ time.n }} persone.
        - La terza classe è la più numerosa, ma è ampia il doppio della seconda.
        - Per confrontarle serve la frequenza *per minuto*: la *densità*.
    only: slides
  - text:
      en: |
        [](#table) gives the journey to work of {{ time.n }} people, in classes of unequal width.
        The third class has the most people, but it is also twice as wide as the second. To compare
        them we need the share *per minute*, the *density*. It is the height of a bar in the
        histogram ([](#histogram)), and it makes the second class the modal one.
      it: |
        La [](#table) riporta il tragitto casa-lavoro di {{ time.n }} persone, in classi di ampiezza
        diversa. La terza classe è la più numerosa, ma è anche ampia il doppio della seconda. Per
        confrontarle serve la frequenza *per minuto*, la *densità*. È l’altezza delle barre
        dell’istogramma ([](#histogram)), e fa della seconda la classe modale.
    only: handout
  - frequencies: {id: table}
  - plot: histogram
  - text:
      en: |
        The single values are lost, so what follows is approximate. For the mean and the variance,
        every unit is put at the midpoint of its class.
      it: |
        I singoli valori sono perduti, quindi ciò che segue è approssimato. Per la media e la
        varianza si colloca ogni unità nel valore centrale della sua classe.
  - worksheet: {columns: [value, count, rank, product, square]}
  - steps: {figures: [mean, mean_squares, variance, sd]}
  - text:
      en: |
        For the median, the units are instead spread evenly over their class. The cumulative share
        then rises in straight lines ([](#curve)), and we find where it reaches one half.
      it: |
        Per la mediana, invece, si suppone che le unità siano distribuite uniformemente nella loro
        classe. La frequenza cumulata cresce allora per segmenti ([](#curve)), e si cerca dove
        raggiunge la metà.
  - steps: {figures: [median_position, median]}
  - plot: curve
  - summary

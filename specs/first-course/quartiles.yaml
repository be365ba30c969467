title: {en: Quartiles and the box plot, it: Quartili e diagramma a scatola}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    rent: [380, 300, 450, 340, 900, 320, 400, 360, 420, 350]
  columns:
    rent: {name: {en: rent, it: affitto}, article: {en: the, it: l’}, unit: €}

analyses:
  rent:
    title: {en: all ten rooms, it: tutte le stanze}
    describe: rent
  usual:
    title: {en: without the dearest, it: senza la più cara}
    describe: rent
    where: rent < 900
plots:
  box: {kind: box, of: rent}

report:
  - text:
      en: |
        Ten rooms are to let, and one is far dearer than the rest. The *quartiles* cut the rents
        into four parts of about the same number, and the second of them is the median. They are
        found by position, so first put the values in order ([](#sorted)).
      it: |
        Dieci stanze sono in affitto, e una è molto più cara delle altre. I *quartili* dividono gli
        affitti in quattro parti di numerosità circa uguale, e il secondo è la mediana. Si trovano
        in base alla posizione, quindi per prima cosa si ordinano i valori ([](#sorted)).
  - worksheet:
      id: sorted
      columns: [rank, value]
      caption: {en: The rents in ascending order, it: Gli affitti in ordine crescente}
  - steps:
      figures: [q1_position, q1, median_position, median, q3_position, q3, iqr, fence_low, fence_high]
  - plot: box
  - slide: {en: One extreme value, it: Un valore estremo}
  - text:
      en: |
        - A value beyond a fence deserves a second look, but need not be an error.
        - Without that room, the mean falls from {{ rent.mean | round(0) }} to
          {{ usual.mean | round(0) }} euros.
        - The median falls only from {{ rent.median }} to {{ usual.median }}.
      it: |
        - Un valore oltre le soglie merita un controllo, ma non è per forza un errore.
        - Senza quella stanza la media scende da {{ rent.mean | round(0) }} a
          {{ usual.mean | round(0) }} euro.
        - La mediana scende solo da {{ rent.median }} a {{ usual.median }}.
    only: slides
  - text:
      en: |
        A value beyond a fence is drawn by itself in [](#box). It deserves a second look, but it
        need not be an error. Without that room the mean would fall from {{ rent.mean | round(0) }}
        to {{ usual.mean | round(0) }} euros, and the median only from {{ rent.median }} to
        {{ usual.median }}. The standard deviation would fall from {{ rent.sd | round(0) }} to
        {{ usual.sd | round(0) }}. When a few values are extreme, the median and the quartiles say
        more about the ordinary unit.
      it: |
        Un valore oltre le soglie è disegnato a parte nella [](#box): merita un controllo, ma non è
        per forza un errore. Senza quella stanza la media scenderebbe da {{ rent.mean | round(0) }}
        a {{ usual.mean | round(0) }} euro, la mediana solo da {{ rent.median }} a
        {{ usual.median }}. La deviazione standard passerebbe da {{ rent.sd | round(0) }} a
        {{ usual.sd | round(0) }}. Quando pochi valori sono estremi, mediana e quartili descrivono
        meglio l’unità ordinaria.
    only: handout

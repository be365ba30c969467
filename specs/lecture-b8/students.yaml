title:
  en: "Corollary 3: a line from a two-way table"
  it: "Corollario 3: la retta da una tabella a doppia entrata"

data:
  file: ../data/students_table.csv
  two_way: mark
  source:
    en: A stand-in, constructed to give the moments of G. A. Micheli, lecture B.8
    it: Tabella fittizia, costruita per riprodurre i momenti di G. A. Micheli, lezione B.8
  columns:
    family:
      name: {en: family members, it: numero di familiari}
      singular: {en: family member, it: familiare}
    mark: {name: {en: essay mark, it: voto nei temi}, article: {it: il}}
formula: mark ~ family
notes: {means-r2: expected}

fits:
  students:
    title: {en: Students, it: Studenti}
  means:
    title: {en: Conditional means, it: Medie condizionate}
    on_means: true

plots:
  cloud:
    fits: students
    show: means
    caption:
      en: The cells, sized by their counts, with the conditional means and the line
      it: Le celle (più grandi se più frequenti), le medie condizionate e la retta

report:
  - slide: {en: Units that have been counted, it: Unità già contate}
  - text:
      en: |
        A two-way table is a list of units in which the equal ones have been counted. [](#counts)
        sorts {{ students.n }} students by their number of other family members $X$ and their
        median essay mark $Y$.

        > **These counts are a stand-in.** The text of the slides lacks the original table.
        > This one was constructed to have the same moments, so it leads to the same line, but it
        > is no evidence about real families or marks.
      it: |
        Una tabella a doppia entrata è un elenco di unità in cui quelle uguali sono state contate.
        La [](#counts) classifica {{ students.n }} studenti secondo il numero di altri familiari $X$
        e il voto mediano nei temi $Y$.

        > **Queste frequenze sono fittizie.** Nel testo delle diapositive manca la tabella
        > originale. Questa è stata costruita in modo da avere gli stessi momenti: porta quindi alla
        > stessa retta, ma non dice nulla su famiglie o voti reali.
  - slide: {en: The moments of a two-way table, it: I momenti di una tabella a doppia entrata}
  - text:
      en: |
        The margins give the mean and variance of each variable. Only $m_{XY}$ needs the inside of
        the table: multiply each count by the $x$ of its row and the $y$ of its column, add up, and
        divide by $n$. [](#counts-2) does all these sums, with one row for each cell that is not
        empty.
      it: |
        Dalle distribuzioni marginali si ricavano media e varianza di ciascuna variabile. Solo
        $m_{XY}$ richiede l’interno della tabella: si moltiplica ogni frequenza per la $x$ della sua
        riga e la $y$ della sua colonna, si somma e si divide per $n$. La [](#counts-2) svolge tutte
        queste somme, con una riga per ogni cella non vuota.
  - worksheet:
      fit: students
      id: counts
      columns: [x, y, n, xn, yn, yy, xx, xy]
      caption:
        en: Students by family members and essay mark (constructed counts)
        it: Studenti per numero di familiari e voto nei temi (frequenze fittizie)
  - steps: {fit: students, figures: [mean_x, mean_y, var_x, var_y, cov, slope, intercept, r, r2]}
  - plot: cloud
  - slide: {en: Reading the line, it: Come si legge la retta}
  - text:
      en: |
        Each further family member goes with {{ students.slope }} of a mark more, on average. In
        [](#cloud) the conditional means lie almost on the line, while the students are scattered
        widely above and below. By corollary 2, fitting the means must give the same line and a
        flattering $R^2$, and [](#both) confirms it.
      it: |
        A ogni familiare in più corrispondono in media {{ students.slope }} punti di voto in più.
        Nella [](#cloud) le medie condizionate stanno quasi sulla retta, mentre gli studenti sono
        ampiamente dispersi sopra e sotto. Per il corollario 2, la stima sulle medie deve dare la
        stessa retta e un $R^2$ lusinghiero: la [](#both) lo conferma.
  - compare:
      fits: [students, means]
      id: both
      figures: [slope, intercept, var_y, r, r2]
      caption:
        en: The line fitted to the students and to their conditional means
        it: La retta stimata sugli studenti e sulle loro medie condizionate
  - slide: {en: 'Individuals, or averages?', it: 'Individui o medie?'}
  - text:
      en: |
        The line accounts for {{ means.r2 | percent }} of the variance between the means, but only
        {{ students.r2 | percent }} of that between students. Whenever you meet a high $R^2$, ask
        what the points are: individuals, or averages of them.
      it: |
        La retta spiega il {{ means.r2 | percent }} della varianza tra le medie, ma solo il
        {{ students.r2 | percent }} di quella tra gli studenti. Davanti a un $R^2$ elevato
        chiedetevi sempre che cosa siano i punti: individui, oppure loro medie.

# The figures that the slides print.
expect:
  students.mean_x: 1.60
  students.mean_y: 6.44
  students.var_x: 1.44
  students.var_y:
    name: {en: Variance of Y, it: Varianza di Y}
    printed: 42.44
    misprint:
      en: It is the mean of the squares, before the squared mean is subtracted.
      it: È la media dei quadrati, senza sottrarre il quadrato della media.
  students.cov: 0.58
  students.slope: 0.4
  students.intercept: 5.8
  students.r:
    name: {en: Correlation, it: Correlazione}
    printed: 0.074
    misprint:
      en: It follows from the wrong variance.
      it: Deriva dalla varianza errata.
  students.r2:
    name: R²
    printed: 0.0055
    misprint:
      en: It follows from the wrong variance.
      it: Deriva dalla varianza errata.

  means.slope: 0.4
  means.intercept: 5.8
  means.var_y: 0.234
  means.r: 0.991
  means.r2:
    name: {en: R² on the means, it: R² sulle medie}
    printed: 0.982
    rounding: 0.991 ** 2

title: {en: Two-way tables, it: Le tabelle a doppia entrata}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  file: ../data/attendance.csv
  frequency: students
  columns:
    attendance:
      name: {en: attendance, it: presenza a lezione}
      article: {it: la}
      names:
        regular: {en: Regular, it: Regolare}
        occasional: {en: Occasional, it: Saltuaria}
        never: {en: None, it: Nulla}
    result:
      name: {en: exam result, it: esito dell’esame}
      article: {it: l’}
      names:
        passed: {en: Passed, it: Superato}
        failed: {en: Failed, it: Non superato}

analyses:
  exam: {cross: [attendance, result]}
plots:
  bars: {kind: bars, of: exam}

report:
  - text:
      en: |
        Does coming to class go with passing the exam? [](#counts) counts {{ exam.n }} students by
        both. Its *margins* describe each variable alone. The rows differ in size, so to compare
        them we divide each by its own total, which gives the *conditional* shares ([](#bars)).
      it: |
        Chi viene a lezione supera più spesso l’esame? La [](#counts) classifica {{ exam.n }}
        studenti secondo i due caratteri. I *margini* descrivono ciascun carattere da solo. Le righe
        hanno numerosità diverse: per confrontarle si divide ognuna per il suo totale, ottenendo le
        distribuzioni *condizionate* ([](#bars)).
  - worksheet: {id: counts, columns: [observed, row_shares]}
  - plot: bars
  - slide: {en: Independence, it: L’indipendenza}
  - text:
      en: |
        - The variables are *independent* if every row has the same shares.
        - Each cell then holds its *expected* count: row total times column total, over $n$.
        - $\chi^2$ adds up how far the cells are from that.
      it: |
        - I caratteri sono *indipendenti* se tutte le righe hanno la stessa distribuzione.
        - Ogni cella contiene allora la frequenza *teorica*: totale di riga per totale di colonna,
          diviso $n$.
        - $\chi^2$ somma le distanze delle celle da questa situazione.
    only: slides
  - text:
      en: |
        The two variables would be *independent* if every row had the same shares. Each cell would
        then hold its *expected* count: row total times column total, over $n$. The index $\chi^2$
        adds up how far the cells are from that. It grows with $n$ and with the size of the table,
        so it is then divided by the most that it could be.
      it: |
        I due caratteri sarebbero *indipendenti* se tutte le righe avessero la stessa distribuzione.
        Ogni cella conterrebbe allora la sua frequenza *teorica*: totale di riga per totale di
        colonna, diviso $n$. L’indice $\chi^2$ somma le distanze delle celle da questa situazione.
        Cresce con $n$ e con le dimensioni della tabella, perciò lo si divide poi per il suo massimo.
    only: handout
  - worksheet: {columns: [expected, parts]}
  - steps
  - summary
  - text:
      en: |
        Association is not cause. Those who come to class may also be those with more time to study.
      it: |
        Associazione non significa causa: chi viene a lezione potrebbe essere anche chi ha più tempo
        per studiare.

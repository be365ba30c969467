title: {en: Tests on counts, it: Test sulle frequenze}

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
  die:
    goodness_of_fit: face
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        face: [1, 2, 3, 4, 5, 6]
        throws: [7, 12, 9, 8, 10, 14]
      frequency: throws
      columns:
        face: {name: {en: face, it: faccia}, article: {en: the, it: la}}
  exam: {cross: [attendance, result]}
plots:
  faces: {kind: bars, of: die}

report:
  - text:
      en: |
        A die is thrown {{ die.n }} times. Even a fair one will seldom show each face exactly ten
        times ([](#faces)). Are these gaps larger than chance would leave? We measure them by
        $\chi^2$, as in a two-way table. If the die is fair, it follows approximately the $\chi^2$
        distribution, provided that no expected count is below about 5.
      it: |
        Un dado viene lanciato {{ die.n }} volte. Anche se è regolare, di rado ogni faccia uscirà
        esattamente dieci volte ([](#faces)). Questi scarti superano quelli dovuti al caso? Li
        misuriamo con il $\chi^2$, come in una tabella a doppia entrata. Se il dado è regolare,
        l’indice segue approssimativamente la distribuzione $\chi^2$, purché nessuna frequenza
        teorica sia sotto 5 circa.
  - plot: faces
  - worksheet: die
  - steps: die
  - summary: die
  - text:
      en: |
        # Independence

        Return to the students of [](#tables.counts), and suppose now that they are a random sample
        from a large university. The arithmetic is the same, but $\chi^2$ answers a new question:
        could chance alone give such a table, if attendance and result were independent there?
      it: |
        # L’indipendenza

        Torniamo agli studenti della [](#tables.counts), e supponiamo ora che siano un campione
        casuale di un grande ateneo. I calcoli sono gli stessi, ma il $\chi^2$ risponde a una nuova
        domanda: se nell’ateneo presenza ed esito fossero indipendenti, il solo caso potrebbe dare
        una tabella come questa?
  - steps: {fit: exam, figures: [chi2, df]}
  - summary: exam
  - text:
      en: |
        A small $p$ says that an association is hard to put down to chance. It does not say that
        it is strong: with enough units, the faintest one will be detected. Report its size too.
      it: |
        Un $p$ piccolo dice che l’associazione è difficile da attribuire al caso, non che sia forte:
        con abbastanza unità si rileva anche la più debole. Riportatene sempre anche l’intensità.

# reportgen exam specs/exams/final.yaml --copies 30 --seed june
# Its data are all invented.
title: {en: "Statistics: final exam", it: "Statistica: esame finale"}
lang: [en, it]
exam:
  story:
    en: >
      You may use a calculator and statistical tables. Write each result in its box: a number, or
      the letter of the one right option. All the data are invented.
    it: >
      Sono ammesse la calcolatrice e le tavole statistiche. Si scriva ogni risultato nella sua
      casella: un numero, oppure la lettera dell’unica risposta giusta. Tutti i dati sono inventati.
  parts:
    - final/classes.yaml
    - final/prices.yaml
    - final/association.yaml
    - final/line.yaml
    - final/chance.yaml
    - final/inference.yaml

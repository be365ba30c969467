title: {en: A distribution in classes, it: Una distribuzione in classi}
lang: [en, it]
data:
  columns:
    minutes: {name: {en: Journey time, it: Durata del viaggio}, unit: min}
analyses:
  time: {describe: minutes}
exam:
  story:
    en: Fifty employees said how long they take to reach work.
    it: Cinquanta dipendenti hanno detto quanto impiegano ad andare al lavoro.
  generate: {n: 50, columns: {minutes: [0–10, 10–20, 20–40, 40–60, 60–100]}}
  questions:
    - ask: {en: Find the mean., it: Calcolare la media.}
      answer: time.mean
    - ask: {en: Find the standard deviation., it: Calcolare lo scarto quadratico medio.}
      answer: time.sd
      points: 2
    - ask: {en: 'Which is the median?', it: 'Qual è la mediana?'}
      answer: time.median
      choices: 4

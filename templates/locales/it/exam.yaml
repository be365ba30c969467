exam:
  title: Esercizio
  copy: Copia {id}
  solution: "{copy} · Soluzione"
  key: Chiave di correzione · seme {seed}
  questions: Domande
  instructions: Nelle varianze e nella covarianza si divida per $n$. Non si arrotondi nulla prima di ottenerle; poi si tengano almeno due decimali e due cifre significative.
  question: Domanda
  points: Punti
  answer: Risposta
  tolerance: Tolleranza
  counts: Numero di unità per ogni coppia di valori
  worksheet: Prospetto per i calcoli
  grid: Griglia per i punti e la retta
  grid_alt: Foglio a quadretti vuoto, per {y} in funzione di {x}.
  mistakes: Se il risultato non torna
  wrong: Che cosa dà alla domanda
  cause: Errore frequente
  feedback: "Errore probabile: {cause}."
  made: I dati sono propri della copia {id}. Calcolato e composto da reportgen {version}.
  group: Gruppo
  divisor: Nelle varianze e nella covarianza si divida per $n$.
  divisor_as_asked: Nelle varianze e nella covarianza il divisore è $n - 1$ dove la domanda lo chiede, e $n$ altrove.
  digits: Non si arrotondi nulla prima di ottenerle; poi si tengano almeno {digits} decimali e {digits} cifre significative.
  extrapolation: "Il punto {point} cade fuori dall’intervallo dei dati, quindi si tratta di un’estrapolazione: si presuppone che la relazione valga anche lì."
  paper: Esame
  part: Esercizio {number}
  numbered: Domanda {number}
  worth: "Punti in tutto: {points}."
  below: sotto
  divisor_n_minus_1: Nelle varianze e nella covarianza si divida per $n - 1$.
  variance: Nella varianza si divida per $n$.
  variance_n_minus_1: Nella varianza si divida per $n - 1$.
  variance_as_asked: Nella varianza il divisore è $n - 1$ dove la domanda lo chiede, e $n$ altrove.
  keep: Non si arrotondi dentro una formula o una tabella. Nei risultati intermedi si tengano almeno {digits} decimali e {digits} cifre significative.
  midpoints: Per ogni classe si usi il valore centrale.
  even_spread: Per i quantili si suppongano le unità distribuite uniformemente in ogni classe, e si usi la posizione $np$.
  out_of_100: Si esprimano i numeri indice in base 100.
  mid_ranks: Ai valori uguali si assegni la media dei loro ranghi; il coefficiente di Spearman è allora l’$r$ di Pearson dei ranghi.
  welch: Non si suppongano uguali le due varianze (metodo di Welch).
  pooled: Si suppongano uguali le due varianze e si usi la varianza combinata.
  wald: Si usi l’intervallo di Wald, cioè la stima più o meno $z$ errori standard.
  wilson: Si usi l’intervallo di Wilson.
  yates: Per il $\chi^2$ si usi la correzione di Yates.
  no_yates: Non si usi la correzione di Yates.

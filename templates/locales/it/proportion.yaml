proportion:
  subject: Proporzione {trait}
  of_condition: di unità con {condition}
  of_name: di «{name}»
  found: La proporzione {trait} è {successes} su {n}, cioè {value}.
  found_two: La proporzione {trait} è {first} e {second}. La prima meno la seconda dà {gap}.
  parameter: la proporzione nella popolazione
  parameter_difference: la differenza tra le proporzioni delle popolazioni
  two_sided: le proporzioni delle due popolazioni siano diverse
  less: la proporzione nella popolazione sia più bassa per {first} che per {second}
  greater: la proporzione nella popolazione sia più alta per {first} che per {second}
  interval_wilson: L’intervallo è quello di Wilson, che resta tra 0 e 1 anche in un campione piccolo.
  interval_wald: "L’intervallo è quello di Wald: la stima, più o meno $z$ errori standard."
  no_width: "L’intervallo ha ampiezza nulla solo perché la formula di Wald non regge allo 0% e al 100%: la stima resta incerta."
  test_single: Il test $z$ ricava l’errore standard dall’ipotesi nulla, senza correzione di continuità.
  test_pooled: Il test $z$ ricava l’errore standard dai due campioni riuniti, senza correzione di continuità.
  test_apart: Il test $z$ usa l’errore standard dell’intervallo, senza correzione di continuità.
  assumes_sample: Si suppone che il campione sia casuale.
  assumes_samples: Si suppone che i campioni siano casuali e indipendenti.
  head_successes: Successi
  head_failures: Altri
  head_n: Totale
  head_estimate: Proporzione

proportion_figure:
  successes: Successi
  estimate: Stima
  centre: Centro dell’intervallo di Wilson
  pooled: Proporzione complessiva
  se_null: Errore standard sotto $H_0$

note_title:
  few_successes: Un’approssimazione grossolana
  one_outcome: Nessun test

note:
  few_successes: Un campione ha meno di {fewest} successi o insuccessi, osservati o attesi sotto l’ipotesi nulla. Con così pochi casi, un test o un intervallo di Wald basati sulla normale non sono affidabili.
  one_outcome: In ciascun gruppo tutte le unità hanno lo stesso esito. L’errore standard è zero, perciò la statistica non è definita.

mistake:
  wald_interval: "l’intervallo di Wald invece di quello di Wilson, come con «conventions: {proportion: wald}»"
  wilson_interval: l’intervallo di Wilson invece di quello di Wald
  error_of_estimate: nel test, l’errore standard della stima invece di quello sotto l’ipotesi nulla
  error_of_null: nell’intervallo, l’errore standard sotto l’ipotesi nulla
  failures: gli insuccessi invece dei successi

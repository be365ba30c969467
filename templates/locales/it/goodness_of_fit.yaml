goodness:
  subject: Bontà di adattamento per {x}
  equal: proporzioni uguali per le sue {k} modalità
  given: le proporzioni assegnate alle sue {k} modalità
  distance: In queste {n} unità, le frequenze di {x} distano $\chi^2$ = {chi2} da quelle teoriche, ottenute con {shares}.
  perfect: In queste {n} unità, le frequenze di {x} coincidono con quelle teoriche, ottenute con {shares}.
  undefined: L’adattamento di {x} non si può misurare, perché ha una sola modalità.
  rejected: Al livello di significatività di {alpha} si rifiuta l’ipotesi che la popolazione abbia quelle proporzioni ({test}).
  not_rejected: Al livello di significatività di {alpha} non si rifiuta l’ipotesi che la popolazione abbia quelle proporzioni ({test}), il che non dimostra che sia vera.
  caption: Frequenze osservate e teoriche di {x}
  note: $\hat n_i = n\, \pi_i$ e $c_i = (n_i - \hat n_i)^2 / \hat n_i$. I totali vengono dai valori non arrotondati.
  observed: Osservate $n_i$
  shares: Proporzione $\pi_i$
  expected: Teoriche $\hat n_i$
  gaps: $n_i - \hat n_i$
  parts: Contributo $c_i$
  n: Unità
  first_expected: Frequenza teorica, prima modalità
  first_part: Contributo di quella modalità
  chi2: $\chi^2$ di Pearson
  df: Gradi di libertà

mistake:
  df_of_levels: prendere come gradi di libertà il numero di modalità, senza togliere 1
  df_of_units: prendere come gradi di libertà n − 1, invece delle modalità meno 1
  equal_shares: usare frequenze teoriche uguali invece di quelle delle proporzioni assegnate

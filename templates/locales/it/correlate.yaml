correlate:
  title: Correlazione tra {columns}
  subject: "{x} e {y}"
  undefined: Su questi dati non è definita alcuna correlazione.
  strongest: "Nessuna coppia ha una correlazione lineare più forte di quella tra {x} e {y}: $r$ = {r}, su {n} unità."
  linear_up: "In queste {n} unità, la correlazione lineare tra {x} e {y} è positiva: $r$ = {r}, su una scala da −1 a 1."
  linear_down: "In queste {n} unità, la correlazione lineare tra {x} e {y} è negativa: $r$ = {r}, su una scala da −1 a 1."
  linear_none: "In queste {n} unità, tra {x} e {y} non c’è correlazione lineare: $r$ = 0. Può esserci comunque un legame di altro tipo."
  linear_up_perfect: "I {n} punti di {x} e di {y} stanno su una retta crescente: $r$ = 1."
  linear_down_perfect: "I {n} punti di {x} e di {y} stanno su una retta decrescente: $r$ = −1."
  rejected: Al livello di significatività di {alpha} si rifiuta l’ipotesi di correlazione nulla nella popolazione ({test}), il che non dimostra un rapporto di causa.
  not_rejected: Al livello di significatività di {alpha} non si rifiuta l’ipotesi di correlazione nulla nella popolazione ({test}), il che non dimostra che sia vera.
  no_scatter: Senza dispersione attorno alla retta, la statistica $t$ non è definita.
  assumes: Il test su $r$ presuppone unità indipendenti e valori dispersi in modo normale attorno a una retta.
  ranks_up: "Il coefficiente di Spearman, che usa solo l’ordine dei valori, è positivo: $r_S$ = {rho}, dove 1 vorrebbe dire che {x} e {y} danno la stessa graduatoria."
  ranks_down: "Il coefficiente di Spearman, che usa solo l’ordine dei valori, è negativo: $r_S$ = {rho}, dove −1 vorrebbe dire che {x} e {y} danno graduatorie opposte."
  ranks_none: "Il coefficiente di Spearman, che usa solo l’ordine dei valori, è 0: i ranghi di {x} e di {y} sono incorrelati."
  ranks_up_perfect: "Il coefficiente di Spearman è 1: {x} e {y} danno la stessa graduatoria."
  ranks_down_perfect: "Il coefficiente di Spearman è −1: {x} e {y} danno graduatorie opposte."
  matrix: "Correlazioni: di Pearson sotto la diagonale, di Spearman sopra"
  pairs: Le correlazioni, coppia per coppia
  pair: Coppia
  own_rows: Ogni coppia usa le unità che hanno entrambi i valori.
  own_tests: Ogni $p$ è quello del test bilaterale che confronta con 0 l’$r$ di Pearson, senza tener conto degli altri test.
  picture: Correlazioni di Pearson; più intenso è il colore, più forte è la correlazione
  scatter: Diagramma di dispersione di {x} e di {y}
  guides: Le linee grigie segnano le due medie.
  sizes: Un punto più grande rappresenta più unità.
  drawn: Il colore conta {sample} righe, estratte a caso da tutte le {count}.
  products: Quadrati e prodotti di {x} e di {y}
  ranks: Ranghi di {x} e di {y}
  x_and_y: "$X$: {x}; $Y$: {y}."
  ranks_note: $R_i$ e $S_i$ sono i ranghi di $x_i$ e $y_i$, a partire dal più piccolo, e $d_i = R_i - S_i$.
  ties_note: I valori a pari merito hanno la media dei loro ranghi; $\bar R = \bar S$ = {middle}.
  with_ties: Con valori a pari merito, il coefficiente di Spearman è l’$r$ di Pearson dei ranghi medi. $D_R$ e $D_S$ sono le loro devianze.
  too_long: Le {count} righe sono troppe per elencarle con i loro ranghi.
  first_pairs: Qui sono svolte solo le prime {count} coppie.
  n: Unità
  mean_x: Media di $X$
  mean_y: Media di $Y$
  var_x: Varianza di $X$ (divisore $n$)
  var_y: Varianza di $Y$ (divisore $n$)
  cov: Covarianza (divisore $n$)
  sample_var_x: Varianza di $X$ (divisore $n - 1$)
  sample_var_y: Varianza di $Y$ (divisore $n - 1$)
  sample_cov: Covarianza (divisore $n - 1$)
  pearson: $r$ di Pearson
  statistic: Statistica test
  p: Valore p
  sum_dd: Somma dei d²
  spearman: $r_S$ di Spearman

note_title:
  no_correlation: Correlazione non definita
  two_points: Solo due unità

note:
  no_correlation: "La correlazione tra {x} e {y} non è definita: servono due unità che abbiano entrambi i valori, e che ciascun carattere vari."
  two_points: Solo due unità hanno sia {x} sia {y}. Due punti stanno sempre su una retta, quindi la loro correlazione non dice nulla e non ha un test.

mistake:
  ties_ignored: usare 1 − 6Σd² / (n(n² − 1)), che vale solo senza pari merito
  ranks_for_values: scambiare il coefficiente di Pearson (dei valori) e quello di Spearman (dei ranghi)
  ranks_reversed: ordinare una colonna in senso crescente e l’altra in senso decrescente
  one_minus_left_out: non sottrarre 6Σd² / (n(n² − 1)) da 1
  covariance_for_r: dare la covarianza invece di r
  r_one_tail: prendere una coda invece di due

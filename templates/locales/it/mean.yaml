mean:
  subject: Media di {x}
  subject_by: Media di {x} per {by}
  found: Su {count} unità, la media di {x} è {value}.
  found_one: L’unico valore di {x} è {value}.
  found_two: La media di {x} è {first} e {second}. La prima meno la seconda dà {gap}.
  found_many: Nei {count} gruppi, la media di {x} va da {low} a {high}. Le differenze tra i gruppi spiegano {share} della varianza ($\eta^2$).
  found_same: In questi dati, la media di {x} è {value} in ciascuno dei {count} gruppi.
  parameter: la media nella popolazione
  parameter_difference: la differenza tra le medie delle popolazioni
  two_sided: le medie delle due popolazioni siano diverse
  less: la media della popolazione sia più bassa per {first} che per {second}
  greater: la media della popolazione sia più alta per {first} che per {second}
  some_differ: almeno due delle popolazioni abbiano medie diverse
  method_one_t: La deviazione standard della popolazione è stimata dal campione, perciò si usa la $t$ di Student. Si suppone un campione casuale, numeroso o tratto da una popolazione all’incirca normale.
  method_paired: Ogni unità dà una differenza, e a queste si applica la $t$ di Student. Si suppone un campione casuale di coppie, numeroso o con differenze all’incirca normali.
  method_one_z: La deviazione standard $\sigma$ della popolazione è nota, perciò si usa la $z$ normale. Si suppone un campione casuale, numeroso o tratto da una popolazione all’incirca normale.
  method_two_z: Le deviazioni standard delle popolazioni sono note, perciò si usa la $z$ normale. Si suppongono campioni casuali indipendenti, numerosi o tratti da popolazioni all’incirca normali.
  method_welch: Si usa la $t$ di Welch, che ammette varianze diverse. Si suppongono campioni casuali indipendenti, numerosi o tratti da popolazioni all’incirca normali.
  method_pooled: Si usa la $t$ di Student con la varianza combinata. Si suppongono popolazioni con la stessa varianza e campioni casuali indipendenti, numerosi o tratti da popolazioni all’incirca normali.
  method_anova: Il test $F$ confronta la variabilità tra i gruppi con quella entro i gruppi, e non dice quali gruppi differiscano. Si suppongono campioni casuali indipendenti, tratti da popolazioni all’incirca normali con la stessa varianza.
  x_is: $x_i$ indica {x}.
  d_is: $d_i$ indica {x}.
  f_is: $f_i$ è la frequenza assoluta della riga.
  sums_of_all: Le somme comprendono tutte le righe, anche quelle non mostrate.
  divisor_of_variance: La varianza $V$ ha divisore $n$.
  divisor_of_sd: $\hat\sigma$ è la deviazione standard con divisore $n$.
  divisor_of_s: La varianza corretta $s^2$ ha divisore $n - 1$.
  worksheet: Le somme per la media e la varianza di {x}
  parts: Le devianze di {x}, gruppo per gruppo
  groups: Media e deviazione standard di {x}
  spread: Dev. standard
  note_sd: Le deviazioni standard hanno divisore $n$.
  note_sample_sd: Le deviazioni standard hanno divisore $n - 1$.
  between: Tra i gruppi
  within: Entro i gruppi
  group_number: Numero del gruppo

mean_figure:
  sum: Somma
  sum_squares: Somma dei quadrati
  ss: Devianza
  mean: Media
  variance: Varianza
  sd: Deviazione standard
  sample_variance: Varianza corretta
  sample_sd: Deviazione standard corretta
  sigma: Deviazione standard della popolazione
  estimate: Stima
  pooled_variance: Varianza combinata
  variance_of_mean: Varianza della media
  k: Numero dei gruppi
  ss_between: Devianza tra i gruppi
  ss_within: Devianza entro i gruppi
  ss_total: Devianza totale
  eta2: Quota tra i gruppi
  df_between: Gradi di libertà tra i gruppi
  df_within: Gradi di libertà entro i gruppi
  ms_between: Quadrato medio tra i gruppi
  ms_within: Quadrato medio entro i gruppi

note_title:
  single_value: Troppo pochi valori
  no_spread: Nessuna variabilità

note:
  single_value: L’errore standard si stima dalla variabilità, e un campione di un solo valore non ne ha. Mancano quindi l’intervallo e il test.
  no_spread: I valori non variano all’interno di un campione, perciò l’errore stimato è zero. Non se ne può ricavare né un intervallo né un test.

mistake:
  n_for_df: n gradi di libertà invece di n − 1
  smaller_df: n − 1 del campione più piccolo invece dei gradi di libertà di Welch
  n_for_root_n: divisione per n invece che per √n
  pooling: "varianza combinata, come con «variances: equal»"
  no_pooling: varianze separate, come nel test di Welch
  sums_for_mean_squares: rapporto tra le devianze invece che tra i quadrati medi

probability:
  subject_normal: La distribuzione normale
  subject_binomial: La distribuzione binomiale
  subject_poisson: La distribuzione di Poisson
  subject_t: La distribuzione t di Student
  subject_chi2: La distribuzione χ²
  subject_values: Una distribuzione discreta
  law_normal: distribuzione normale con media {mean} e deviazione standard {sd}
  law_binomial: "distribuzione binomiale con $n$\u00A0=\u00A0{n} e $p$\u00A0=\u00A0{p}"
  law_poisson: distribuzione di Poisson con media {mean}
  law_t: distribuzione $t$ con {df} gradi di libertà
  law_t_one: distribuzione $t$ con un grado di libertà
  law_chi2: distribuzione $\chi^2$ con {df} gradi di libertà
  law_chi2_one: distribuzione $\chi^2$ con un grado di libertà
  law_values: distribuzione data, su {count} valori
  law_values_one: distribuzione data, su un solo valore
  has: $X$ ha la {law}.
  found: Se $X$ ha la {law}, la probabilità che sia {event} è {value}.
  quantile: Se $X$ ha la {law}, il suo quantile di ordine {share} è {value}, cioè $X$ resta sotto questo valore con probabilità {share}.
  quantile_discrete: Se $X$ ha la {law}, il suo quantile di ordine {share} è {value}, il più piccolo valore in cui la probabilità cumulata raggiunge {share}.
  equal: uguale a {low}
  below: minore di {high}
  at_most: al più {high}
  above: maggiore di {low}
  at_least: almeno {low}
  between: compresa tra {low} e {high} (estremi inclusi)
  between_continuous: compresa tra {low} e {high}
  practically: praticamente {value}
  moments: La media di $X$ è {mean}, la varianza è {variance} e la deviazione standard è {sd}.
  mean_alone: La media di $X$ è {mean}.
  no_single_value: In una distribuzione continua la probabilità è un’area, e un singolo valore non ne ha. Solo un intervallo di valori può avere probabilità maggiore di 0.
  label: Probabilità
  caption: La {law}
  shaded: "L’evento è in evidenza: {answer}."
  shaded_quantile: "È in evidenza la parte fino al quantile: {answer}."
  unseen: "A questa scala non c’è nulla da evidenziare: {answer}."
  not_all: I valori meno probabili non sono mostrati.
  spaced: Sono mostrati solo alcuni valori, a passi uguali.

probability_figure:
  value: Probabilità
  quantile: Quantile
  share: Probabilità cumulata
  mean: Media
  mean_square: Media dei quadrati
  variance: Varianza
  sd: Deviazione standard
  n: Prove
  p: Probabilità di successo
  df: Gradi di libertà
  chance: Singolo valore
  x: $x$
  x_low: $x_1$
  x_high: $x_2$
  z: Valore standardizzato
  z_low: Estremo inferiore standardizzato
  z_high: Estremo superiore standardizzato

note_title:
  no_mean: La media non esiste
  infinite_variance: Varianza infinita

note:
  no_mean: Con un grado di libertà, le code della $t$ sono così pesanti che non esistono né la media né la varianza.
  infinite_variance: Con al più due gradi di libertà, le code della $t$ sono così pesanti che la varianza è infinita.

mistake:
  end_left_out: "estremo escluso: < invece di ≤, o > invece di ≥"
  end_included: "estremo incluso: ≤ invece di <, o ≥ invece di >"
  low_end_left_out: "estremo inferiore escluso: < invece di ≤"
  high_end_left_out: "estremo superiore escluso: < invece di ≤"
  both_ends_left_out: "estremi esclusi: < invece di ≤"
  cumulative_for_point: P(X ≤ x) invece di P(X = x)
  complement: la probabilità dell’evento contrario

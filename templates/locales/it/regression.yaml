figure:
  n: Unità
  df_residual: Gradi di libertà residui
  intercept: Intercetta
  slope: Pendenza
  sum_x: Somma di $X$
  sum_y: Somma di $Y$
  mean_x: Media di $X$
  mean_y: Media di $Y$
  mean_xx: Media di $X^2$
  mean_yy: Media di $Y^2$
  mean_xy: Media di $XY$
  var_x: Varianza di $X$
  var_y: Varianza di $Y$
  cov: Covarianza
  sample_var_x: Varianza campionaria di $X$
  sample_var_y: Varianza campionaria di $Y$
  sample_cov: Covarianza campionaria
  r: Correlazione
  r2: Bontà di adattamento
  r2_adjusted: $R^2$ corretto
  r2_uncentred: $R^2$ non centrato
  eta2: Rapporto di correlazione
  var_means: Varianza delle medie
  var_explained: Varianza spiegata
  var_residual: Varianza residua
  sigma2: Varianza corretta degli errori
  sigma: Errore standard residuo
  se: Errore standard della pendenza
  log_likelihood: Log-verosimiglianza
  aic: AIC
  bic: BIC
  f: Test complessivo
  f_p: $p$ del test complessivo
  rho: Autocorrelazione

caption:
  of_fit: "{caption} ({fit})"
  data: I dati
  worksheet: La tavola di calcolo
  worksheets: Valori teorici e residui al quadrato di ogni stima
  two_way: Frequenze per {a} e {b}, con le medie condizionate
  means: Medie di {y} per ogni valore di {x}
  compare: I modelli a confronto
  groups: Una stima per ogni valore di {by}
  between: Medie e varianze entro ogni valore di {by}
  decomposition: La scomposizione della varianza di {y}
  decomposition_plot: Quota spiegata e quota residua della varianza di {y}
  predictions: Previsioni di {y}
  forecasts: Previsioni di {y} nei periodi successivi
  coefficients: Coefficienti del modello per {y}
  tests: Verifica di ipotesi
  anova: Analisi della varianza di {y}
  influential: Le righe più influenti
  hat: La matrice di proiezione $H$
  hat_checks: Proprietà della matrice di proiezione e dei residui
  bias: Che cosa il coefficiente di {x} assorbe dai termini omessi
  bias_one: Che cosa il coefficiente di {x} assorbe dal termine omesso
  scatter: "{response} in funzione di {x}"
  observed_fitted: Valori osservati e valori teorici di {y}
  residuals: Residui e valori teorici
  qq: Residui studentizzati e quantili della normale
  influence: Residui studentizzati e leva
  autocorrelation: Correlazione dei residui con il loro passato
  coefficients_plot: Coefficienti, con gli intervalli di confidenza al {level}
  partial: "{y} in funzione di {x}, al netto degli altri termini"
  in_time: I residui in ordine di tempo

table:
  row: Riga
  count: Frequenza
  sum: Somma
  mean: Media
  subtotal: Subtotale
  total: Totale
  total_weight: Peso totale
  all: Insieme
  response: Risposta
  more_rows: Altre {count} righe non sono mostrate
  more_rows_one: Un’altra riga non è mostrata
  rows_skipped: "{count} righe non sono mostrate"
  rows_skipped_one: Una riga non è mostrata
  sums_of_all: Somme e medie riguardano tutte le righe, mostrate o no.
  counts: $n_i$ conta le unità di una riga; ogni media è la sua somma divisa per la somma delle frequenze.
  weights: $w_i$ è il peso di una riga, per l’eventuale frequenza; ogni media è la sua somma divisa per la somma dei pesi.
  y_is_mean: $y_i$ è la media di $Y$ in $x_i$.
  pooled_fit: $\hat y_i$ viene dalla stima unica su tutti i gruppi.
  conditional_mean: Media di {y}
  too_small: Se un gruppo ha troppo poche righe, o troppo pochi valori diversi, i suoi coefficienti non si possono stimare.
  dagger: "†\u00A0Fuori dall’intervallo osservato: è un’estrapolazione."
  no_prediction: Il trattino indica un punto in cui questa stima non può prevedere.
  prediction_at: Previsione per {point}
  interval: Intervallo di confidenza al {level}
  new_interval: Intervallo al {level} per una nuova unità
  confidence: Intervallo al {level}
  unit_weight: Si suppone che una nuova unità abbia peso 1.
  from: da
  to: a
  median: Mediana di {y}
  forecast: Previsione
  forecast_note: La previsione a $h$ passi aggiunge $\hat\rho^h$ volte l’ultimo residuo; qui $\hat\rho$ = {rho} ed $e_n$ = {last}.
  between: $m_g$ e $V_g$ sono media e varianza nel gruppo $g$. Nell’ultima riga sono quelle di tutte le unità, e i prodotti sono sommati.
  between_squares: $m_g$, $s_g^2$ e $D_g$ sono media, varianza (con divisore $n_g - 1$) e devianza nel gruppo $g$. L’ultima riga riporta media e varianza di tutte le unità, e la somma delle $D_g$.
  means: $m_j$ è la media di $Y$ tra le unità che hanno il $j$-esimo valore di $X$.
  variance: Varianza
  share: Quota
  explained: Spiegata
  residual: Residua
  line: Retta
  model: Modello
  broken_line: Spezzata
  r2_below_eta2: Nessuna funzione di $X$ si adatta meglio della spezzata che unisce le medie di $Y$, quindi $R^2 \le \eta^2$.
  no_split: Con un vincolo la varianza non si scompone in una parte spiegata e una residua.
  no_var_y: Senza la varianza di $Y$ la bontà di adattamento non è nota.
  estimate: Stima
  se: Errore std.
  se_below: errore std.
  df: g.d.l.
  ss: Devianza
  ms: Quadrato medio
  hypothesis: Ipotesi
  reference: "Le modalità di riferimento sono {levels}."
  reference_one: "La modalità di riferimento è {levels}."
  sequential: A ogni termine è attribuito ciò che aggiunge ai precedenti, quindi l’ordine conta.
  about_zero: Senza intercetta, i quadrati sono calcolati attorno allo zero.
  wald_f: Ogni $F$ è quella di Wald, ricavata dagli errori standard del modello, e quindi non è un rapporto tra quadrati medi.
  residual_value: Residuo
  studentized: Studentizzato
  leverage: Leva
  cook: Distanza di Cook
  stored: I coefficienti sono valori fissi; valori teorici e residui seguono i dati.
  own_units: "{y}: la mediana, nelle unità dei dati"

step:
  notation: $m$ indica una media; nelle varianze si divide per $n$.
  sample: $m$ indica una media; nelle varianze si divide per $n - 1$.
  weighted_sample: $m$ indica una media ponderata; le varianze sono corrette con il fattore $n / (n - 1)$.
  ss_between_of: "{name}: devianza tra i gruppi"
  given: I momenti sono {moments}.
  held_both: "Non si stima nulla: $a$ = {a} e $b$ = {b} sono dati."
  held_intercept: L’intercetta è vincolata ad $a$ = {a}.
  held_slope: La pendenza è vincolata a $b$ = {b}.
  held_point: Il vincolo fa passare la retta per $x_0$ = {x}, $y_0$ = {y}.
  var_within_of: "{name}: varianza entro i gruppi"
  eta2_of: "{name}: quota tra i gruppi"
  weighted: $m$ indica una media ponderata; nelle varianze si divide per la somma dei pesi.
  var_between_of: "{name}: varianza tra i gruppi"

errors:
  classical: Gli errori standard sono quelli classici.
  robust: Gli errori standard sono robusti all’eteroschedasticità ({kind}).
  cluster: Gli errori standard sono robusti per grappoli (cluster) di {by}.
  newey_west: Gli errori standard sono di Newey–West, con {count} ritardi.
  newey_west_one: Gli errori standard sono di Newey–West, con un ritardo.
  on_means: Le medie nascondono la dispersione delle unità, quindi una stima sulle medie non ha errori standard.
  no_n: Per gli errori standard servono $n$ e la varianza di $Y$.
  no_freedom: Con tanti coefficienti quante righe non resta nulla per misurare l’errore.
  perfect: Un adattamento perfetto non lascia errore su cui fare un test.
  fixed: Il trattino indica un coefficiente fissato dai vincoli.
  not_estimable: Queste righe non permettono di calcolare errori standard di questo tipo.
  overall: Con {n} osservazioni e {count} gradi di libertà residui, $R^2$ = {r2} (corretto, {r2_adjusted}) e l’errore standard residuo è {sigma}.
  overall_one: Con {n} osservazioni e un solo grado di libertà residuo, $R^2$ = {r2} (corretto, {r2_adjusted}) e l’errore standard residuo è {sigma}.
  variances: La stima corretta della varianza degli errori $\sigma^2$ è {sigma2}; quella di massima verosimiglianza è {ml}.
  f: Rispetto a un modello senza regressori, {test}.
  likelihood: La log-verosimiglianza è {log_likelihood}, l’AIC {aic} e il BIC {bic}.

matrix:
  opening: Le colonne di $X$ sono {columns}, e $y$ contiene {y}.
  weighted: Ogni riga è moltiplicata per la radice del suo peso o della sua frequenza.
  normal: Le stime risolvono le equazioni normali $X'X \hat\beta = X'y$, nelle quali
  solve: $X$ ha rango pieno di colonna, quindi $X'X$ è invertibile, e
  hat: La matrice di proiezione $H = X (X'X)^{-1} X'$ trasforma le osservazioni nei valori teorici, $\hat y = H y$, e $I - H$ le trasforma nei residui $e$.
  property: Proprietà
  computed: Calcolo
  value: Valore
  symmetric: $H$ è simmetrica
  idempotent: $H$ è idempotente
  trace: La sua traccia conta i coefficienti
  trace_residual: La traccia di $I - H$ dà i gradi di libertà residui
  orthogonal_x: I residui sono ortogonali a ogni colonna di $X$
  orthogonal_fit: Sono ortogonali ai valori teorici
  zero_sum: Hanno somma zero

bias:
  opening: Il modello esteso, {long}, aggiunge {omitted} al modello ridotto, {short}.
  omitted: Termine omesso
  gamma: Coefficiente $\hat\gamma$
  delta: Pendenza su {x}, $\hat\delta$
  identity: Coefficiente di {x}
  above: Omettere {omitted} fa salire il coefficiente di {x} da {long} a {short} (+{gap}).
  below: Omettere {omitted} fa scendere il coefficiente di {x} da {long} a {short} (−{gap}).
  none: Omettere {omitted} non sposta il coefficiente di {x}, che resta {long}.
  rule: Ogni coefficiente del modello ridotto, $\tilde\beta$, è uguale a quello del modello esteso, $\hat\beta$, più il prodotto tra il coefficiente $\hat\gamma$ del termine omesso e la pendenza $\hat\delta$ di quel termine sul regressore.

chart:
  fitted: Valore teorico
  residual: Residuo
  weighted_residual: Residuo ponderato
  studentized: Residuo studentizzato
  leverage: Leva
  normal_quantile: Quantile della normale
  lag: Ritardo
  autocorrelation: Autocorrelazione
  noise: Limiti al 95% per puro rumore
  cook: Distanza di Cook 1
  net: "{name}, al netto degli altri termini"
  slope: Pendenza {b}
  variance_of: Varianza di {y}
  squares_of: Devianza di {y}
  band: Banda di confidenza al {level}
  predictions: Previsioni
  excluded: Punti esclusi
  centre: Punto delle medie
  quadrants: Medie di X e di Y
  ellipse: Ellisse al {level}
  means: Medie condizionate
  dashed: Il tratteggio fitto indica dove una linea va oltre i suoi dati.
  area: L’area di un punto segue la sua frequenza.
  lifted: Una curva stimata sui logaritmi è tracciata nelle unità dei dati, dove segue la mediana.
  many_curves: Delle {total} linee stimate, ne sono tracciate {count}, in grigio.
  grey_curves: Le {count} linee stimate sono in grigio.
  grey_curves_one: L’unica linea stimata è in grigio.
  density: Più intenso è il colore di una cella, maggiore è la parte delle {count} righe che contiene.
  density_of_sample: Più intenso è il colore di una cella, più righe contiene, in un campione di {sample} su {count}.
  quantiles: Sono tracciati {count} quantili.
  first_terms: Sono tracciati solo i primi {count} termini.
  period: Periodo
  curve: Modello

alt:
  scatter: Diagramma di dispersione di {y} in funzione di {x}.
  line: "Retta {fit}: intercetta {a}, pendenza {b}."
  decomposition: Grafico a barre della varianza di {y}; la quota spiegata è {share}.
  residuals: Diagramma dei residui di {y} rispetto ai valori teorici, attorno a una linea sullo zero.
  qq: Residui ordinati di {y} rispetto ai quantili della normale; errori normali seguirebbero la diagonale.
  influence: Diagramma dei residui studentizzati di {y} rispetto alla leva.
  autocorrelation: Autocorrelazione dei residui a ogni ritardo; la prima è {rho}.
  coefficients: Ogni coefficiente è un punto, con una barra per l’intervallo di confidenza al {level}.
  partial: Diagramma di {y} in funzione di {x}, al netto degli altri termini, con la retta stimata.
  in_time: I residui di {y}, periodo per periodo, attorno a una linea sullo zero.

mistake:
  n_minus_1: dividere per n − 1 anziché per n
  n_for_n_minus_1: dividere per n anziché per n − 1
  n_minus_1_variances: dividere le varianze per n − 1 ma la covarianza per n
  n_minus_1_covariance: dividere la covarianza per n − 1 ma le varianze per n
  r_for_r2: dare r al posto di R²
  r2_for_r: dare R² al posto di r
  a_b_swapped: scambiare l’intercetta a con la pendenza b
  x_y_swapped: scambiare x e y
  mean_square: prendere la media dei quadrati per entrambe le varianze
  mean_square_y: prendere la media dei quadrati per la varianza di y
  mean_square_x: prendere la media dei quadrati per la varianza di x
  mean_product: prendere la media dei prodotti per la covarianza
  eta_for_eta2: dare η al posto di η²
  early_rounding: un arrotondamento intermedio, trascinato nel risultato
  cut_off: ultima cifra troncata, non arrotondata

heading:
  title: "{y} in funzione di {x}"
  overview: I modelli a confronto
  result: Il risultato
  groups: Gruppo per gruppo
  working: I calcoli
  decomposition: Quanto si adatta la retta
  predictions: Previsioni
  coefficients: Quanto sono precise le stime
  diagnostics: Verifica delle ipotesi
  errata: Errata corrige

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
  stars: "Tra parentesi gli errori standard. *\u00A0$p$\u00A0<\u00A0{a}; **\u00A0$p$\u00A0<\u00A0{b}; ***\u00A0$p$\u00A0<\u00A0{c}."
  errors_differ: Le stime usano errori standard di tipo diverso.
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
  df: g.d.l.
  ss: Devianza
  ms: Quadrato medio
  hypothesis: Ipotesi
  reference: "Le modalità di riferimento sono {levels}."
  reference_one: "La modalità di riferimento è {levels}."
  sequential: A ogni termine è attribuito ciò che aggiunge ai precedenti, quindi l’ordine conta.
  about_zero: Senza intercetta, i quadrati sono calcolati attorno allo zero.
  classical_f: Questi test suppongono varianza costante, qualunque sia il tipo di errori standard.
  residual_value: Residuo
  studentized: Studentizzato
  leverage: Leva
  cook: Distanza di Cook
  stored: I coefficienti sono valori fissi; valori teorici e residui seguono i dati.
  own_units: "{y}: la mediana, nelle unità dei dati"

step:
  notation: $m$ indica una media; nelle varianze si divide per $n$.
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
  overall: Con {n} unità e {count} gradi di libertà residui, $R^2$ = {r2} (corretto, {r2_adjusted}) e l’errore standard residuo è {sigma}.
  overall_one: Con {n} unità e un solo grado di libertà residuo, $R^2$ = {r2} (corretto, {r2_adjusted}) e l’errore standard residuo è {sigma}.
  variances: La stima corretta della varianza degli errori $\sigma^2$ è {sigma2}; quella di massima verosimiglianza è {ml}.
  f: Rispetto a un modello senza regressori, {test}.
  likelihood: La log-verosimiglianza è {log_likelihood}, l’AIC {aic} e il BIC {bic}.

summary:
  line: La retta dei minimi quadrati{name}, stimata usando {basis}, è
  model: Il modello{name}, stimato con i minimi quadrati usando {basis}, è
  given_line: La retta assegnata{name}, valutata usando {basis}, è
  given_model: Il modello assegnato{name}, valutato usando {basis}, è
  from_units: "{count} unità"
  from_units_one: una sola unità
  from_means: le {count} medie condizionate di {n} unità
  from_moments: i momenti dati
  where: con {condition}
  without: escludendo {rows}
  weighted: con pesi {by}
  constrained: sotto il vincolo {constraints}
  more_terms: La tabella dei coefficienti ne riporta altri {count}.
  share: "Quota spiegata della varianza di {y}: {share} ($R^2$ = {r2})."
  constrained_fit: La varianza residua è {residual}, mentre la varianza di {y} è {total}.
  worse_than_mean: "La varianza residua è {residual}, mentre la varianza di {y} è {total}: la semplice media si adatterebbe meglio."
  constant_y: Non c’è varianza di {y} da spiegare.
  slopes: Distinguendo per {by}, la pendenza va da {least} ({low}) a {most} ({high}).
  reversal: In ogni gruppo ha segno opposto a quella complessiva.
  groups_differ: "Le stime dei gruppi differiscono più di quanto il caso spiegherebbe (test di Chow: {test})."
  groups_alike: "Le differenze tra le stime dei gruppi potrebbero essere dovute al caso (test di Chow: {test})."
  association: Si tratta di un’associazione, che da sola non dice nulla sulle cause.
  same_slope: Distinguendo per {by}, la pendenza è {least} in ogni gruppo.

reading_of:
  effect: "{comparison}{held}, {difference}."
  one_higher: Dove il valore di {x} è più alto di {amount}
  percent_higher: Dove il valore di {x} è più alto dell’1%
  against: Dove {level} anziché {reference}
  is: "{x} è {value}"
  others_equal: a parità delle altre variabili
  at_base: posto che {bases}
  on_average: la media di {y} è {how}
  typically: il valore tipico di {y} è {how}
  higher: superiore di {amount}
  lower: inferiore di {amount}
  same: uguale
  interval: L’intervallo di confidenza al {level} per questa differenza va da {low} a {high}.
  could_be_zero: Comprende lo zero, quindi i dati non ne stabiliscono il segno.
  elasticity: L’elasticità è {b}.
  falls_towards: Al crescere di {x}, la media di {y} scende sempre più lentamente verso {a}.
  rises_towards: Al crescere di {x}, la media di {y} sale sempre più lentamente verso {a}.
  own_intercept: Dove {level}, l’intercetta è {b}.
  own_slope: Dove {level}, la pendenza rispetto a {x} è {b}.
  slope_against: Dove {level}, la pendenza rispetto a {x} è {b}, contro {base} per {reference}; la differenza è {gap}.
  slope_changes: Dove {other} vale 1 in più, la pendenza rispetto a {x} differisce di {b}.
  joint: Il termine {term} aggiunge {b} a quanto le sue parti danno separatamente.
  curve: "Il modello è una curva in {x}, quindi nessuno di questi coefficienti è da solo una pendenza: conviene leggere il grafico."
  peak: "Il modello è una parabola{held}: sale fino a un massimo per {x} = {turn}, poi scende."
  trough: "Il modello è una parabola{held}: scende fino a un minimo per {x} = {turn}, poi risale."
  turn_outside: I dati vanno da {low} a {high}, quindi mostrano un solo lato del vertice.
  from_to: Quando il valore di {x} passa da {low} a {high}

check:
  impossible: Le ipotesi sugli errori si possono verificare solo sui residui delle singole righe, e se l’adattamento non è perfetto.
  untestable: Queste righe e questi termini non permettono di verificarlo.
  reset: Forma funzionale
  reset_assumed: Gli errori dovrebbero avere media zero per ogni valore teorico.
  reset_holds: "Il test RESET non trova curvature trascurate ({test})."
  reset_fails: Il test RESET trova una curvatura che sfugge al modello ({test}). Conviene guardare il grafico dei residui e provare un’altra trasformazione, un quadrato o un’interazione.
  breusch_pagan: Varianza costante
  breusch_pagan_assumed: Gli errori dovrebbero avere ovunque la stessa dispersione.
  breusch_pagan_holds: Il test di Breusch–Pagan non trova differenze ({test}).
  breusch_pagan_fails: "Il test di Breusch–Pagan indica che non è così ({test}). Le stime restano valide, i loro errori standard no: conviene usare quelli robusti (HC3), dei pesi o una trasformazione della risposta."
  breusch_pagan_allowed_for: "Il test di Breusch–Pagan indica che non è così ({test}). Gli errori standard robusti ne tengono conto, l’intervallo per una nuova unità no."
  breusch_godfrey: Incorrelazione
  breusch_godfrey_assumed: L’errore di una riga non dovrebbe dire nulla su quello di un’altra.
  breusch_godfrey_holds: "Il test di Breusch–Godfrey non trova legami tra periodi vicini ({test})."
  breusch_godfrey_fails: "Il test di Breusch–Godfrey trova un legame tra periodi vicini ({test}). Conviene usare gli errori standard di Newey–West e tener conto dell’ultimo residuo nelle previsioni."
  breusch_godfrey_allowed_for: "Il test di Breusch–Godfrey trova un legame tra periodi vicini ({test}). Gli errori standard di Newey–West ne tengono conto."
  rho: La prima autocorrelazione è $\hat\rho$ = {rho}; la statistica di Durbin–Watson, vicina a 2 quando non ce n’è, vale {dw}.
  no_order: Le righe non hanno un ordine nel tempo, quindi l’ipotesi dipende da come i dati sono stati raccolti. Se sono a grappoli, conviene usare errori standard robusti per grappoli (cluster).
  clustered: Gli errori standard robusti per grappoli ammettono qualunque correlazione entro un grappolo, e nessuna tra grappoli.
  shared_times: I gruppi hanno gli stessi periodi, quindi la verifica si fa entro ogni gruppo e non sulla stima complessiva.
  jarque_bera: Normalità
  jarque_bera_assumed: In un campione piccolo, intervalli e test richiedono errori normali.
  jarque_bera_holds: Il test di Jarque–Bera non trova né asimmetria né code pesanti ({test}).
  jarque_bera_fails: "Il test di Jarque–Bera trova asimmetria o code pesanti ({test}). Conviene cercare valori anomali, provare una trasformazione e leggere i valori $p$ come approssimati."
  jarque_bera_allowed_for: "Il test di Jarque–Bera trova asimmetria o code pesanti ({test}). Con tante unità conta poco per i coefficienti, ma conta per l’intervallo di una nuova unità."
  exogeneity: Esogeneità
  exogeneity_unchecked: I residui non possono mostrarlo, perché la stima assorbe ciò che è legato ai regressori. Bisogna chiedersi se manca una variabile legata sia a un regressore sia alla risposta.
  exogeneity_assumed: Gli errori dovrebbero essere incorrelati con i regressori.
  influence: Stabilità
  influence_assumed: Nessuna riga dovrebbe dominare la stima.
  influential: La distanza di Cook supera 1 per {rows}.
  outlying: Il residuo studentizzato è oltre ±{bound} per {rows}.
  influence_holds: Nessuna distanza di Cook supera 1, e nessun residuo è troppo grande per essere dovuto al caso.
  influence_fails: Conviene controllare quei dati e ripetere la stima escludendoli.
  few_units: Con così poche unità questi test hanno poca potenza, quindi superarli è una prova debole.
  many_units: Con così tante unità questi test rilevano anche scostamenti trascurabili, quindi conviene giudicare anche dai grafici.
  lead: "**{topic}: {verdict}.**"
  holds: nessun segnale contrario
  fails: in dubbio
  allowed_for: in dubbio, ma se ne tiene conto
  unchecked: non controllabile qui
  harmless: in dubbio, ma qui conta poco
  decisive: "Il modello è costretto a passare per {rows}, qualunque sia la risposta: la leva è 1."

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
  many_curves: Le linee grigie sono {count} delle {total} stime separate.
  density: Le celle più scure contengono una parte maggiore delle {count} righe.
  density_of_sample: Le celle più scure contengono più righe, in un campione di {sample} su {count}.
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

note_title:
  missing_rows: Valori mancanti
  extrapolation: Estrapolazione
  narrow_x: X varia pochissimo
  fragile: Una sola riga decide
  means_r2: Un R² di cui diffidare
  constrained_r2: R² con un vincolo
  sparse_means: Un η² ingannevole
  different_rows: Un confronto non alla pari
  small_group: Dati insufficienti
  perfect_fit: Un adattamento perfetto
  collinear: Regressori che si muovono insieme

note:
  missing_rows: "{count} righe hanno un valore mancante e sono escluse: {rows}."
  missing_rows_one: "Una riga ha un valore mancante ed è esclusa: {rows}."
  extrapolation: I punti {points} cadono fuori dai dati. Le previsioni presuppongono che la relazione valga anche lì.
  extrapolation_one: Il punto {points} cade fuori dai dati. La previsione presuppone che la relazione valga anche lì.
  narrow_x: I valori di {x} vanno solo da {low} a {high}. La pendenza si ottiene dividendo per la loro minuscola varianza, quindi un piccolo cambiamento in una riga la sposterebbe di molto.
  fragile: Se si esclude {row}, il coefficiente di {x} passa da {before} a {after}, e $R^2$ da {r2_before} a {r2_after}. La conclusione dipende da quella sola riga.
  means_r2: Passando alle medie si perde la dispersione di {y} per ogni $x$. I coefficienti sono quelli delle singole unità, ma $R^2$ descrive le medie e di regola sopravvaluta l’adattamento alle unità.
  constrained_r2: Qui $R^2$ è uno meno il rapporto tra varianza residua e varianza di {y}. Non è il quadrato di $r$, ed è negativo se la semplice media si adatta meglio. I modelli vanno confrontati in base alla varianza residua.
  sparse_means: "{single} dei {distinct} valori di $x$ compaiono una sola volta. La spezzata passa esattamente per quei punti, quindi un $\\eta^2$ alto dice poco."
  different_rows: "Questi modelli sono stimati su dati diversi: {sizes}. La loro bontà di adattamento non è misurata sulle stesse righe."
  different_rows_responses: "Questi modelli hanno risposte diverse: {sizes}. I loro $R^2$, errori residui e AIC non sono confrontabili."
  small_group: Le {count} unità di questo gruppo sono troppo poche, o troppo simili, per determinarne i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  small_group_one: L’unica unità di questo gruppo non basta a determinarne i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  perfect_fit: Il modello passa esattamente per tutti i punti, quindi non resta errore per intervalli o test. Forse i valori di {y} derivano da un calcolo sui regressori.
  perfect_fit_constant: Ogni riga ha lo stesso valore di {y}, quindi non resta errore per intervalli o test.
  perfect_fit_saturated: Con tanti coefficienti quanti sono i punti, il modello passa per tutti, quali che siano. Non resta errore per intervalli o test.
  collinear: "Gli altri regressori determinano quasi del tutto {terms} (inflazione della varianza fino a {vif}). Il modello nel complesso regge, ma i singoli coefficienti sono imprecisi."
  more: Lo stesso vale per altre {count} stime.
  more_one: Lo stesso vale per un’altra stima.

mistake:
  n_minus_1: dividere per n − 1 anziché per n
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

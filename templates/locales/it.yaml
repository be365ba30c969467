number:
  decimal: ","
  thousands: "\u202F"

page:
  and: e
  contents: Indice
  table: Tabella {number}
  figure: Figura {number}
  continued: segue
  footnotes: Note
  index: Rapporti
  downloads: File da scaricare

name:
  intercept: Intercetta
  rows: le righe {rows}
  rows_one: la riga {rows}
  more: "{count} ancora"
  none: nessuno
  "yes": sì
  "no": "no"
  variables: "{count} variabili"
  y_is: $Y$ è {y}.
  x_and_y_are: $X$ è {x} e $Y$ è {y}.

heading:
  title: "{y} in funzione di {x}"
  overview: Le stime a confronto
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
  r2_adjusted: Adattamento corretto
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
  compare: Le stime a confronto
  groups: Una stima per ogni valore di {by}
  between: Medie e varianze entro ogni valore di {by}
  decomposition: La scomposizione della varianza di {y}
  decomposition_plot: Quota spiegata e quota residua della varianza di {y}
  predictions: Previsioni di {y}
  forecasts: Previsioni di {y} nei periodi successivi
  coefficients: Coefficienti per {y}
  tests: Verifica di ipotesi
  anova: Analisi della varianza di {y}
  influential: Le righe più influenti
  hat: La matrice di proiezione $H$
  hat_checks: Proprietà della matrice di proiezione e dei residui
  bias: Che cosa il coefficiente di {x} assorbe dai termini omessi
  scatter: "{response} in funzione di {x}"
  observed_fitted: Valori osservati e valori teorici di {y}
  residuals: Residui e valori teorici
  qq: Residui studentizzati e quantili della normale
  influence: Residui studentizzati e leva
  autocorrelation: Correlazione dei residui con il loro passato
  coefficients_plot: Coefficienti, con gli intervalli di confidenza al {level}
  partial: "{y} in funzione di {x}, al netto degli altri termini"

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
  stars: Tra parentesi gli errori standard. * $p$ < {a}; ** $p$ < {b}; *** $p$ < {c}.
  errors_differ: Le stime usano errori standard di tipo diverso.
  dagger: "† Fuori dal campo dei dati: un’estrapolazione."
  no_prediction: Il trattino indica un punto in cui questa stima non può prevedere.
  prediction_at: Previsione per {point}
  interval: Intervallo al {level}, media
  new_interval: Intervallo al {level}, nuova unità
  confidence: Intervallo al {level}
  unit_weight: Si suppone che una nuova unità abbia peso 1.
  from: da
  to: a
  median: Mediana di {y}
  forecast: Previsione
  forecast_note: La previsione a $h$ passi aggiunge $\rho^h$ volte l’ultimo residuo; qui $\rho$ = {rho} ed $e_n$ = {last}.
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

step:
  notation: $m$ indica una media, e le varianze si dividono per $n$.
  given: I momenti sono {moments}.
  held_both: "Non si stima nulla: $a$ = {a} e $b$ = {b} sono dati."
  held_intercept: L’intercetta è vincolata ad $a$ = {a}.
  held_slope: La pendenza è vincolata a $b$ = {b}.
  held_point: Il vincolo fa passare la retta per $x_0$ = {x}, $y_0$ = {y}.
  var_within_of: "{name}: varianza entro i gruppi"
  eta2_of: "{name}: quota tra i gruppi"

errors:
  classical: Gli errori standard sono quelli classici.
  robust: Gli errori standard sono robusti all’eteroschedasticità ({kind}).
  cluster: Gli errori standard sono raggruppati per {by}.
  newey_west: Gli errori standard sono di Newey–West, con {count} ritardi.
  newey_west_one: Gli errori standard sono di Newey–West, con un ritardo.
  on_means: Le medie nascondono la dispersione delle unità, quindi una stima sulle medie non ha errori standard.
  no_n: Per gli errori standard servono $n$ e la varianza di $Y$.
  no_freedom: Con tanti coefficienti quante righe non resta nulla per misurare l’errore.
  perfect: Un adattamento perfetto non lascia errore su cui fare un test.
  fixed: Il trattino indica un coefficiente fissato dai vincoli.
  not_estimable: Queste righe non permettono di calcolare errori standard di questo tipo.
  overall: Con {n} unità e {df} gradi di libertà residui, $R^2$ = {r2} (corretto, {r2_adjusted}) e l’errore standard residuo è {sigma}.
  variances: La stima corretta della varianza degli errori $\sigma^2$ è {sigma2}; quella di massima verosimiglianza è {ml}.
  f: Rispetto a un modello senza regressori, {test}; {p}.
  likelihood: La log-verosimiglianza è {log_likelihood}, l’AIC {aic} e il BIC {bic}.

summary:
  line: "La retta dei minimi quadrati, stimata usando {basis}, è"
  model: "Il modello dei minimi quadrati, stimato usando {basis}, è"
  given_line: "La retta assegnata, valutata usando {basis}, è"
  given_model: "Il modello assegnato, valutato usando {basis}, è"
  from_units: "{count} unità"
  from_units_one: una sola unità
  from_means: le {count} medie condizionate di {n} unità
  from_moments: i momenti dati
  where: con {condition}
  without: escludendo {rows}
  weighted: con pesi {by}
  constrained: sotto il vincolo {constraints}
  more_terms: La tabella dei coefficienti ne riporta altri {count}.
  share: La quota spiegata della varianza di {y} è {share} ($R^2$ = {r2}).
  share_of_means: La quota spiegata della varianza delle medie di {y} è {share} ($R^2$ = {r2}).
  constrained_fit: La varianza residua è {residual}, mentre la varianza di {y} è {total}.
  worse_than_mean: "La varianza residua è {residual}, mentre la varianza di {y} è {total}: la semplice media si adatterebbe meglio."
  constant_y: "{y} ha lo stesso valore in ogni riga, quindi non c’è varianza da spiegare."
  slopes: Distinguendo per {by}, la pendenza va da {least} ({low}) a {most} ({high}).
  reversal: In ogni gruppo ha segno opposto a quella complessiva.
  groups_differ: "Le stime dei gruppi differiscono più di quanto il caso spiegherebbe (test di Chow: {test})."
  groups_alike: "Le differenze tra le stime dei gruppi potrebbero essere dovute al caso (test di Chow: {test})."
  association: Si tratta di un’associazione, che da sola non dice nulla sulle cause.

reading_of:
  effect: "{comparison}{held}, {difference}."
  one_higher: Dove {x} vale 1 in più
  percent_higher: Dove {x} vale l’1% in più
  against: Dove {level} anziché {reference}
  is: "{x} è {value}"
  others_equal: a parità del resto
  at_base: posto che {bases}
  on_average: "{y} vale in media {how}"
  typically: "{y} vale tipicamente {how}"
  higher: "{amount} in più"
  lower: "{amount} in meno"
  same: lo stesso
  interval: L’intervallo di confidenza al {level} per questa differenza va da {low} a {high}.
  could_be_zero: Comprende lo zero, quindi i dati non ne stabiliscono il segno.
  elasticity: L’elasticità è {b}.
  falls_towards: Al crescere di {x}, {y} scende sempre più lentamente verso {a}.
  rises_towards: Al crescere di {x}, {y} sale sempre più lentamente verso {a}.
  own_intercept: Dove {level}, l’intercetta è {b}.
  own_slope: Dove {level}, la pendenza rispetto a {x} è {b}.
  slope_against: Dove {level}, la pendenza rispetto a {x} è {b}, contro {base} per {reference}; la differenza è {gap}.
  slope_changes: Dove {other} vale 1 in più, la pendenza rispetto a {x} differisce di {b}.
  joint: Il termine {term} aggiunge {b} a quanto le sue parti danno separatamente.
  curve: "{y} segue una curva in {x}, quindi nessuno di questi coefficienti è da solo una pendenza: conviene leggere il grafico."
  peak: "{y} segue una parabola in {x}{held}: sale fino a un massimo dove {x} è {turn}, poi scende."
  trough: "{y} segue una parabola in {x}{held}: scende fino a un minimo dove {x} è {turn}, poi risale."
  turn_outside: I dati vanno da {low} a {high}, quindi mostrano un solo lato del vertice.

check:
  impossible: Le ipotesi sugli errori si possono verificare solo sui residui delle singole righe, e se l’adattamento non è perfetto.
  untestable: Queste righe e questi termini non permettono di verificarlo.
  reset: "**La forma giusta.** Gli errori dovrebbero avere media zero per ogni valore teorico."
  reset_holds: "Il test RESET non trova curvature trascurate ({test})."
  reset_fails: "Il test RESET trova una curvatura che sfugge al modello ({test}). Conviene guardare il grafico dei residui e provare un logaritmo, un quadrato o un’interazione."
  breusch_pagan: "**Varianza costante.** Gli errori dovrebbero avere ovunque la stessa dispersione."
  breusch_pagan_holds: "Il test di Breusch–Pagan non dà segnali contrari ({test})."
  breusch_pagan_fails: "Il test di Breusch–Pagan indica che non è così ({test}). Le stime restano valide, i loro errori standard no: conviene usare quelli robusti (HC3), dei pesi o il logaritmo della risposta."
  breusch_pagan_allowed_for: "Il test di Breusch–Pagan indica che non è così ({test}). Gli errori standard robusti ne tengono conto, l’intervallo per una nuova unità no."
  breusch_godfrey: "**Errori incorrelati.** L’errore di una riga non dovrebbe dire nulla su quello di un’altra."
  breusch_godfrey_holds: "Il test di Breusch–Godfrey non trova legami tra periodi vicini ({test})."
  breusch_godfrey_fails: "Il test di Breusch–Godfrey trova un legame tra periodi vicini ({test}). Conviene usare gli errori standard di Newey–West e tener conto dell’ultimo residuo nelle previsioni."
  breusch_godfrey_allowed_for: "Il test di Breusch–Godfrey trova un legame tra periodi vicini ({test}). Gli errori standard di Newey–West ne tengono conto."
  rho: La prima autocorrelazione è $\rho$ = {rho}; la statistica di Durbin–Watson, vicina a 2 quando non ce n’è, vale {dw}.
  no_order: Le righe non hanno un ordine nel tempo, quindi l’ipotesi dipende da come i dati sono stati raccolti. Se sono a grappoli, conviene raggruppare gli errori standard.
  clustered: Gli errori standard raggruppati ammettono qualunque correlazione entro un grappolo, e nessuna tra grappoli.
  shared_times: I gruppi hanno gli stessi periodi, quindi la verifica si fa entro ogni gruppo e non sulla stima complessiva.
  jarque_bera: "**Errori normali.** In un campione piccolo, intervalli e test poggiano su questa ipotesi."
  jarque_bera_holds: "Il test di Jarque–Bera non dà segnali contrari ({test})."
  jarque_bera_fails: "Il test di Jarque–Bera trova asimmetria o code pesanti ({test}). Conviene cercare valori anomali, provare una trasformazione e leggere i valori $p$ come approssimati."
  jarque_bera_allowed_for: "Il test di Jarque–Bera trova asimmetria o code pesanti ({test}). Con tante unità conta poco per i coefficienti, ma conta per l’intervallo di una nuova unità."
  exogeneity: "**Errori slegati dai regressori.** I residui non possono mostrarlo, perché i minimi quadrati li rendono incorrelati con ogni regressore. Bisogna chiedersi che cosa è stato omesso che sia legato sia a un regressore sia alla risposta."
  influence: "**Nessuna riga domina.**"
  influential: La distanza di Cook supera 1 per {rows}.
  outlying: Il residuo studentizzato è oltre ±{bound} per {rows}.
  influence_holds: Nessuna distanza di Cook supera 1, e nessun residuo è più grande di quanto il caso darebbe con queste righe.
  influence_fails: Conviene controllare quei dati e confrontare la stima con e senza di essi.
  few_units: Con così poche unità questi test hanno poca potenza, quindi superarli è una prova debole.
  many_units: Con così tante unità questi test rilevano anche scostamenti trascurabili, quindi conviene giudicare anche dai grafici.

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
  trace_residual: Il resto sono i gradi di libertà residui
  orthogonal_x: I residui sono ortogonali a ogni colonna di $X$
  orthogonal_fit: Sono ortogonali ai valori teorici
  zero_sum: Hanno somma zero

bias:
  opening: Il modello ridotto ({short}) omette {omitted}, che il modello esteso ({long}) include. Ogni coefficiente ridotto $\tilde\beta$ è allora quello esteso, $\hat\beta$, più il coefficiente $\hat\gamma$ del termine omesso per la pendenza $\hat\delta$ di quel termine sul regressore.
  omitted: Termine omesso
  gamma: Coefficiente $\hat\gamma$
  delta: Pendenza su {x}, $\hat\delta$
  identity: Coefficiente di {x}
  above: Omettere {omitted} alza il coefficiente di {x} di {gap}, da {long} a {short}.
  below: Omettere {omitted} abbassa il coefficiente di {x} di {gap}, da {long} a {short}.
  none: Omettere {omitted} non sposta il coefficiente di {x}, che resta {long}.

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

note_title:
  missing_rows: Valori mancanti
  extrapolation: Estrapolazione
  narrow_x: X varia pochissimo
  fragile: Una sola riga decide
  means_r2: Un R² di cui diffidare
  constrained_r2: R² con un vincolo
  sparse_means: Un η² ingannevole
  different_rows: Un confronto non alla pari
  small_group: Un gruppo troppo piccolo
  perfect_fit: Un adattamento perfetto
  collinear: Regressori che si muovono insieme

note:
  missing_rows: "{count} righe hanno un valore mancante e sono escluse: {rows}."
  missing_rows_one: "Una riga ha un valore mancante ed è esclusa: {rows}."
  extrapolation: "{points} cadono fuori dai dati. Lì le previsioni suppongono che la relazione continui uguale."
  extrapolation_one: "{points} cade fuori dai dati. Lì la previsione suppone che la relazione continui uguale."
  narrow_x: "{x} va solo da {low} a {high}. La pendenza si ottiene dividendo per la sua minuscola varianza, quindi un piccolo cambiamento in una riga la sposterebbe di molto."
  fragile: Senza {row}, il coefficiente di {x} passa da {before} a {after}, e $R^2$ da {r2_before} a {r2_after}. La conclusione dipende da quella sola riga.
  means_r2: Fare le medie toglie la dispersione di {y} per ogni $x$. I coefficienti sono quelli delle singole unità, ma $R^2$ descrive le medie e sopravvaluta l’adattamento alle unità.
  constrained_r2: Qui $R^2$ è uno meno il rapporto tra varianza residua e varianza di {y}. Non è il quadrato di $r$, ed è negativo se la semplice media si adatta meglio. Le stime vanno confrontate con la varianza residua.
  sparse_means: "{single} dei {distinct} valori di $x$ compaiono una sola volta. La spezzata passa esattamente per quei punti, quindi un $\\eta^2$ alto dice poco."
  different_rows: "Queste stime usano righe diverse: {sizes}. La loro bontà di adattamento non è misurata sugli stessi dati."
  different_rows_responses: "Queste stime hanno risposte diverse: {sizes}. I loro $R^2$, errori residui e AIC non sono confrontabili."
  small_group: Le {count} unità di questo gruppo non bastano a determinarne i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  small_group_one: L’unica unità di questo gruppo non basta a determinarne i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  perfect_fit: Ogni punto giace esattamente sul modello, quindi non resta errore per intervalli o test. O i coefficienti sono tanti quanti i punti, o {y} deriva da un calcolo sui regressori.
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
  mean_square: prendere la media dei quadrati per la varianza
  mean_product: prendere la media dei prodotti per la covarianza
  eta_for_eta2: dare η al posto di η²
  early_rounding: un arrotondamento intermedio, trascinato nel risultato
  cut_off: ultima cifra troncata, non arrotondata

errata:
  tally: Delle {count} cifre controllate, {agrees} concordano con i valori esatti, {rounding} differiscono per arrotondamenti intermedi e {misprint} sono refusi.
  misprint: Refusi, con i valori corretti
  rounding: Differenze dovute ad arrotondamenti intermedi
  figure: Grandezza
  of_fit: "{figure}, {fit}"
  printed: Stampato
  right: Esatto
  why_misprint: Osservazione
  why_rounding: Come nasce la cifra stampata

source:
  file: "Dati: {file}, {size}, SHA-256 {checksum}."
  typed: "Dati: {size}, dalla specifica."
  generated: "Dati: {size}, da una copia di prova dell’esame."
  frame: "Dati: {size}, da un data frame."
  moments: "Dati: momenti indicati nella specifica, senza righe."
  credit: "Fonte: {credit}."
  rows: "{count} righe"
  rows_one: una riga
  cells: "{count} celle"
  cells_one: una cella
  totals: "Escluse perché totali o medie di altre righe: {rows}."
  total_row: "{label} (riga {row})"
  each: "Questo rapporto riguarda le righe in cui {by} è {value}: {count} in tutto."
  used: "In uso: {used}."
  used_by: "In uso per {fits}: {used}."
  left_out: "{used}; ne restano fuori {reasons}"
  filtered: "{count} che non soddisfano {condition}"
  filtered_one: una che non soddisfa {condition}
  weightless: "{count} con frequenza o peso zero"
  dropped: "{count} con valori mancanti ({rows})"
  dropped_one: una con un valore mancante ({rows})
  excluded: "{count} per esclusione ({rows})"
  more_fits: Altre {count} selezioni non sono elencate.
  version: Calcolato e composto da reportgen {version}.

reading:
  sheet: Il foglio letto è «{sheet}».
  skipped_above: "Righe sopra l’intestazione, non lette come dati: {count}."
  skipped_below: "Righe sotto la tabella, non lette come dati: {count}."
  units_row: La riga {line} del file indica le unità di misura e non è letta come dato.
  repeated_header: Le righe che ripetono l’intestazione non sono lette come dati.
  margins: I margini della tabella non sono contati come celle.
  midpoints: Le classi di {column} sono prese al valore centrale.
  percent: Le percentuali di {column} sono lette come scritte, quindi 12% vale 12.
  merged: In {column}, {spellings} sono considerati uno solo, «{kept}».
  na_label: In {column}, NA è letto come etichetta, non come valore mancante.
  missing_marks: "In {column}, questi segni sono letti come mancanti: {marks}."
  total_kept: La riga {row} si chiama «{label}», ma non è un totale né una media delle altre, ed è usata.

exam:
  title: Esercizio
  copy: Copia {id}
  solution: "{copy} · Soluzione"
  key: Chiave di correzione · seme {seed}
  questions: Domande
  instructions: Nelle varianze e nella covarianza si divida per $n$. Si tengano almeno due decimali e almeno due cifre significative.
  question: Domanda
  points: Punti
  answer: Risposta
  tolerance: Tolleranza
  counts: Numero di unità per ogni coppia di valori
  worksheet: Prospetto per i calcoli
  grid: Griglia per i punti e la retta
  grid_alt: Foglio a quadretti vuoto, per {y} in funzione di {x}.
  mistakes: Se il risultato non torna
  wrong: Risposta errata
  cause: Errore più probabile
  feedback: "Errore probabile: {cause}."
  made: I dati sono propri della copia {id}. Calcolato e composto da reportgen {version}.

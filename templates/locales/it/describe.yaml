describe_heading:
  columns: Variabile per variabile
  frequencies: Le frequenze
  moments: Medie e varianza
  quantiles: Mediana e quartili
  between: Entro i gruppi e tra i gruppi
  concentration: La concentrazione
  heterogeneity: L’eterogeneità

describe:
  data: Descrizione dei dati
  distribution: Distribuzione della variabile {x}
  distribution_by: Distribuzione della variabile {x} secondo {by}
  units: "{count} unità"
  units_one: una sola unità
  where: Sono descritte solo le righe con {condition}.
  group: Questo è il gruppo {level} della variabile {by}.
  columns: I dati riguardano {units} e {count} variabili.
  columns_one: I dati riguardano {units} e una variabile.
  median: La mediana della variabile {x} è {median}.
  category: La variabile {x}, rilevata su {units}, presenta {count} modalità diverse.
  category_one: La variabile {x}, rilevata su {units}, presenta una sola modalità.
  level_modes: Le modalità più frequenti della variabile {x} sono {modes}, ciascuna con {units} ({share}).
  level_modes_one: La moda della variabile {x}, cioè la modalità più frequente, è {modes}, con {units} ({share}).
  levels_even: "Nessuna modalità della variabile {x} è più frequente delle altre: ciascuna conta {units} ({share})."
  heterogeneity: L’indice di eterogeneità di Gini normalizzato vale {index}, su una scala che va da 0 (tutte le unità in una modalità) a 1 (unità ripartite in parti uguali).
  range: La variabile {x}, rilevata su {units}, va da {min} a {max}.
  constant: "La variabile {x} è costante: vale {value} in ognuna delle {count} unità."
  constant_one: La variabile {x} è rilevata su una sola unità, in cui vale {value}.
  grouped: La variabile {x}, rilevata su {units}, è suddivisa in {count} classi.
  grouped_one: La variabile {x}, rilevata su {units}, ha una sola classe.
  mean_of_values: La media è {mean} e lo scarto quadratico medio {sd}.
  mean_of_classes: Dai valori centrali, la media è circa {mean} e lo scarto quadratico medio circa {sd}.
  quartiles_of_values: La mediana è {median}; il primo e il terzo quartile sono {q1} e {q3}.
  quartiles_of_classes: Per interpolazione, la mediana è circa {median} e la metà centrale delle unità sta all’incirca tra {q1} e {q3}.
  median_of_classes: Per interpolazione, la mediana è circa {median}.
  modes: Le mode, cioè i valori più frequenti, sono {modes}, ciascuna con {units}.
  modes_one: La moda, cioè il valore più frequente, è {modes}, con {units}.
  values_even: Nessun valore è più frequente degli altri, quindi non emerge una moda.
  densest: Le classi modali, cioè quelle con la densità più alta, sono {classes}.
  densest_one: La classe modale, cioè quella con la densità più alta, è {classes}.
  densest_closed: Tra le classi chiuse, la densità più alta è quella di {classes}.
  densest_closed_one: Tra le classi chiuse, la densità più alta è quella di {classes}.
  skewed_right: La distribuzione è asimmetrica a destra, verso i valori alti (indice di asimmetria {skewness}).
  skewed_left: La distribuzione è asimmetrica a sinistra, verso i valori bassi (indice di asimmetria {skewness}).
  outliers: I valori di {count} unità cadono fuori dalle soglie {low} e {high}, poste a 1,5 differenze interquartili oltre i quartili.
  outliers_one: Un valore cade fuori dalle soglie {low} e {high}, poste a 1,5 differenze interquartili oltre i quartili.
  group_means: Nei gruppi della variabile {by} la media va da {low} ({lowest}) a {high} ({highest}); le differenze tra le medie dei gruppi spiegano {share} della varianza.
  same_means: In questi dati tutti i gruppi della variabile {by} hanno la stessa media.
  anova: Se i gruppi sono campioni casuali indipendenti da popolazioni normali con la stessa varianza, il test di uguaglianza delle medie delle popolazioni dà {test}.
  between: Gli ultimi due totali sono la devianza entro i gruppi, $D_W$, e la devianza tra i gruppi, $D_B$.
  gini: "L’indice di Gini della variabile {x} vale {gini}: è 0 quando tutte le unità hanno lo stesso ammontare e si avvicina a 1 quando una sola, tra molte, ha tutto. Ha senso per i caratteri trasferibili, come il reddito."
  concentration: $F_i$ è la quota delle unità fino a questa riga e $q_i$ la loro quota del totale; $F_0 = q_0 = 0$. L’ultima colonna è il doppio dell’area di ogni trapezio sotto la curva di Lorenz.
  worksheet: $n_i$ è la frequenza di ogni riga e $N_i$ la frequenza cumulata.
  counts: $n_i$ è la frequenza di ogni riga.
  midpoints: $x_i$ è il valore centrale della classe.
  density: La densità di una classe è la frequenza relativa divisa per l’ampiezza.
  entropy: $f_i = n_i / n$ e $k$ è il numero delle modalità. L’ultimo totale è l’entropia, $H$.
  steps_of: "Per la variabile {x}:"
  level_shares: Per ogni modalità sono indicate la frequenza e la percentuale sulle unità che hanno un valore.
  first_groups: Solo i primi {shown} gruppi su {count} hanno una colonna.
  skipped: "Colonne tralasciate perché contengono nomi, codici, date o valori misti: {columns}."
  dash_open_class: Il trattino indica un valore che una classe aperta non permette di calcolare.
  dash_one_unit: Con una sola unità questo scarto quadratico medio non è definito.

describe_convention:
  variance_n: La varianza ha divisore $n$.
  variance_n_minus_1: La varianza ha divisore $n - 1$.
  sd_n: S.q.m. è lo scarto quadratico medio, con divisore $n$.
  sd_n_minus_1: S.q.m. è lo scarto quadratico medio, con divisore $n - 1$.
  average: I quantili occupano la posizione $np$, arrotondata per eccesso; se è intera si fa la media con il valore successivo (tipo 2 di R).
  halves: I quartili sono le mediane delle due metà, escluso il valore centrale.
  linear: I quantili sono interpolati nella posizione $(n - 1)p + 1$, come in R ed Excel.
  weibull: I quantili sono interpolati nella posizione $(n + 1)p$, come in SPSS e Minitab.
  classes: Per i dati in classi, le medie usano i valori centrali e i quantili sono interpolati.

describe_rule:
  average: Ordinati i valori in senso crescente, $x_{(1)}, \ldots, x_{(n)}$, il quantile di ordine $p$ ha posizione $h = np$. Se $h$ è intero si fa la media tra quel valore e il successivo; altrimenti si arrotonda $h$ per eccesso.
  halves: 'Ordinati i valori in senso crescente, $x_{(1)}, \ldots, x_{(n)}$, ogni metà ne contiene $m$: se $n$ è dispari, quello centrale resta escluso. I quartili sono le mediane delle due metà. Se la posizione $h$ cade a metà tra due valori, se ne fa la media. Ogni altro quantile occupa la posizione $np$, arrotondata per eccesso; se è intera si fa la media con il valore successivo.'
  linear: Ordinati i valori in senso crescente, $x_{(1)}, \ldots, x_{(n)}$, il quantile di ordine $p$ ha posizione $h = (n - 1)p + 1$. Se $h$ non è intero, la parte decimale dice di quanto avanzare verso il valore successivo.
  weibull: Ordinati i valori in senso crescente, $x_{(1)}, \ldots, x_{(n)}$, il quantile di ordine $p$ ha posizione $h = (n + 1)p$, limitata tra 1 e $n$. Se $h$ non è intero, la parte decimale dice di quanto avanzare verso il valore successivo.
  classes: Il quantile di ordine $p$ ha posizione $h = np$ e cade nella prima classe la cui frequenza cumulata raggiunge $h$. Quella classe va da $a$ a $b$, contiene $n_j$ unità, che si suppongono distribuite in modo uniforme, ed è preceduta da $N_{j-1}$ unità.

describe_figure:
  n: Unità
  sum: Somma
  ss: Devianza
  mean: Media aritmetica
  geometric_mean: Media geometrica
  harmonic_mean: Media armonica
  mean_squares: Media dei quadrati
  variance: Varianza
  by_shortcut: Varianza, con la formula abbreviata
  from_deviations: Varianza, dagli scarti
  sd: Scarto quadratico medio
  cv: Coefficiente di variazione
  sample_variance: Varianza campionaria
  sample_sd: Scarto quadratico medio campionario
  sample_cv: Coefficiente di variazione
  skewness: Indice di asimmetria
  min: Minimo
  q1: Primo quartile
  median: Mediana
  q3: Terzo quartile
  max: Massimo
  percentile: Percentile {percent}
  position: "{of}: posizione"
  range: Campo di variazione
  iqr: Differenza interquartile
  fence_low: Soglia inferiore
  fence_high: Soglia superiore
  gini: Indice di Gini
  gini_corrected: Indice di Gini corretto
  eta2: Quota di varianza tra i gruppi
  heterogeneity: Eterogeneità di Gini
  heterogeneity_normalised: Eterogeneità normalizzata
  entropy: Entropia
  entropy_normalised: Entropia normalizzata

describe_head:
  ones: Pari a 1
  count: Frequenza
  share: Frequenza relativa
  cumulative: Relativa cumulata
  figure: Indice
  value: Valore
  width: Ampiezza
  density: Densità
  mean: Media
  sd: S.q.m.
  min: Min.
  q1: $Q_1$
  q3: $Q_3$
  max: Max.
  units: Unità
  missing: Mancanti
  mean_sd: Media (s.q.m.)
  median_quartiles: Mediana [$Q_1$; $Q_3$]
  min_max: Minimo; massimo
  other_levels: Altre {count} modalità
  other_levels_one: Un’altra modalità
  low: Da
  high: A
  below: Unità precedenti

describe_cell:
  one: "{a}"
  mean_sd: "{a} ({b})"
  median_quartiles: "{a} [{b}; {c}]"
  min_max: "{a}; {b}"
  count_share: "{a} ({b})"

describe_caption:
  figures: "{x}: indici di posizione, variabilità e forma"
  by_group: "{x} secondo {by}"
  table_one: Sintesi delle variabili
  table_one_by: Sintesi secondo {by}
  frequencies: "{x}: distribuzione di frequenza"
  worksheet: "{x}: le somme per le medie e la varianza"
  heterogeneity: "{x}: le somme per l’eterogeneità e l’entropia"
  concentration: "{x}: quote cumulate delle unità e del totale"
  between: "{x}: scomposizione della devianza secondo {by}"
  histogram: "{x}: istogramma"
  areas: L’area di ogni rettangolo è la frequenza relativa della classe.
  open_class: Una classe aperta non ha ampiezza e non è disegnata.
  bars: "{x}: diagramma a barre"
  bars_by: "{x}: percentuali in ogni gruppo secondo {by}"
  commonest: Sono disegnate solo le {count} modalità più frequenti.
  box: "{x}: diagramma a scatola"
  box_by: "{x}: diagrammi a scatola secondo {by}"
  whiskers: La scatola va dal primo al terzo quartile, con una linea sulla mediana. I baffi arrivano ai valori più lontani entro 1,5 differenze interquartili dalla scatola; gli eventuali valori esterni sono cerchi.
  whiskers_of_classes: La scatola va dal primo al terzo quartile, con una linea sulla mediana. I baffi arrivano agli estremi delle classi esterne.
  cumulative: "{x}: funzione di ripartizione"
  cumulative_by: "{x}: funzione di ripartizione secondo {by}"
  lorenz: "{x}: curva di Lorenz"
  lorenz_by: "{x}: curve di Lorenz secondo {by}"

describe_axis:
  count: Frequenza
  density: Densità
  within_group: "% del gruppo"
  cumulative: Frequenza relativa cumulata
  units: Quota cumulata delle unità
  held: Quota cumulata del totale
  equality: Equidistribuzione

describe_undefined:
  no_values: La variabile {x} non ha valori in queste righe.
  one_level: Con una sola modalità, l’eterogeneità e l’entropia della variabile {x} non si possono normalizzare.
  open_class: "Una classe aperta della variabile {x} non ha valore centrale né ampiezza: non si possono calcolare le medie, la varianza, la concentrazione e i quantili che vi cadono."
  one_unit: Con una sola unità, per la variabile {x} non sono definiti l’asimmetria e gli indici con divisore $n - 1$.
  constant: La varianza della variabile {x} è 0, quindi l’asimmetria non è definita.
  zero_mean: La media della variabile {x} è 0, quindi il coefficiente di variazione non è definito.
  negative: Con valori negativi, per la variabile {x} non sono definiti la media geometrica, la media armonica e l’indice di Gini.
  zero: Con un valore pari a 0, per la variabile {x} non sono definite la media geometrica e la media armonica.
  all_zero: Con valori tutti nulli, per la variabile {x} non sono definiti la media geometrica, la media armonica e l’indice di Gini.

note_title:
  undefined_figures: Indici non definiti

mistake:
  root_not_taken: usare la varianza al posto dello scarto quadratico medio
  root_taken: usare lo scarto quadratico medio al posto della varianza
  mean_not_subtracted: dare la media dei quadrati al posto della varianza
  not_divided: dare la devianza al posto della varianza
  quantiles_average: "usare un’altra regola per i quartili, la posizione np arrotondata per eccesso (quantiles: average)"
  quantiles_halves: "usare un’altra regola per i quartili, le mediane delle due metà (quantiles: halves)"
  quantiles_linear: "usare un’altra regola per i quartili, quella di R ed Excel (quantiles: linear)"
  quantiles_weibull: "usare un’altra regola per i quartili, quella di SPSS e Minitab (quantiles: weibull)"
  unsorted: cercare la posizione tra i valori non ordinati
  counts_ignored: ignorare le frequenze, come se ogni riga fosse una sola unità
  repeats_ignored: ignorare le frequenze, come se ogni valore comparisse una volta
  count_for_density: dare la frequenza al posto della densità
  share_for_density: dare la frequenza relativa al posto della densità
  density_of_counts: dividere per l’ampiezza la frequenza assoluta anziché quella relativa
  not_interpolated: prendere il valore centrale della classe anziché interpolare
  position_n_plus_1: interpolare in (n + 1)p anziché in np
  gini_corrected: dare l’indice di Gini corretto con n / (n − 1)
  gini_not_corrected: omettere la correzione n / (n − 1)
  index_not_normalised: non dividere l’indice per il suo massimo
  index_normalised: dare l’indice normalizzato al posto di quello assoluto
  sum_of_squared_shares: non sottrarre da 1 la somma dei quadrati delle frequenze relative
  log_base_2: usare i logaritmi in base 2 al posto di quelli naturali
  log_base_10: usare i logaritmi in base 10 al posto di quelli naturali

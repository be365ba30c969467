heading:
  title: "{y} in funzione di {x}"
  findings: In sintesi
  overview: I modelli a confronto
  result: Il risultato
  groups: Gruppo per gruppo
  working: I calcoli
  decomposition: Quanto si adatta la retta
  predictions: Previsioni
  coefficients: Quanto sono precise le stime
  diagnostics: Verifica delle ipotesi
  errata: Errata corrige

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
  weighted: con pesi dati da {by}
  constrained: sotto i vincoli {constraints}
  more_terms: La tabella dei coefficienti ne riporta altri {count}.
  more_terms_one: La tabella dei coefficienti ne riporta un altro.
  share: Il modello spiega {share} della varianza di {y} ($R^2$ = {r2}).
  constrained_fit: La varianza residua è {residual}, mentre la varianza di {y} è {total}.
  worse_than_mean: "La varianza residua è {residual}, mentre la varianza di {y} è {total}: la semplice media si adatterebbe meglio."
  constrained_fit_squares: La devianza residua è {residual}, mentre la devianza di {y} è {total}.
  worse_than_mean_squares: "La devianza residua è {residual}, mentre la devianza di {y} è {total}: la semplice media si adatterebbe meglio."
  constant_y: Non c’è varianza di {y} da spiegare.
  reversal: In ogni gruppo la stima ha segno opposto a quella complessiva.
  groups_differ: "Le stime dei gruppi differiscono più di quanto il caso spiegherebbe (test di Chow: {test})."
  groups_alike: "Le differenze tra le stime dei gruppi potrebbero essere dovute al caso (test di Chow: {test})."
  association: Si tratta di un’associazione, che da sola non dice nulla sulle cause.
  gaps: Distinguendo per {by}, {gap} va da {least} per {low} a {most} per {high}.
  no_spare_rows: Per {groups} le osservazioni sono tante quanti i coefficienti, e i dati non dicono quanto di ciò si debba al caso.
  pooled: per tutti i gruppi insieme
  pooled_caption: "{caption}, per tutti i gruppi insieme"
  together: considerando tutti i gruppi insieme
  means_article: le
  more_below: Gli altri {count} termini sono commentati più avanti.
  more_below_one: L’altro termine è commentato più avanti.
  some_below: Degli altri {count} termini, {shown} sono commentati più avanti.
  constrained_one: sotto il vincolo {constraints}
  intercept: intercetta
  slope: pendenza
  coefficient: coefficiente di {term}

reading_of:
  is: "{x} = {value}"
  others_equal: a parità delle altre variabili
  at_base: con {bases}
  elasticity: L’elasticità è {b}.
  curve: "Il modello è una curva in {x}, quindi nessuno dei suoi coefficienti è da solo una pendenza: l’andamento di {y} si legge meglio su un grafico."
  turn_outside: I dati però vanno da {low} a {high}, quindi mostrano un solo lato del vertice.

meaning:
  on_average: a {step} corrispondono in media {change}{interval}.
  on_average_one: a {step} corrisponde in media {change}{interval}.
  typically: a {step} corrisponde tipicamente {change}{interval}.
  groups_on_average: rispetto al gruppo con {x} = {reference}, quello con {x} = {level} presenta in media {change}{interval}.
  groups_typically: rispetto al gruppo con {x} = {reference}, quello con {x} = {level} presenta tipicamente {change}{interval}.
  open: L’intervallo comprende lo zero, quindi i dati non stabiliscono il segno della differenza.
  fixed: (valore imposto, non stimato)
  zero_outside: 0 (valore esterno ai dati)
  mean: la media di {y}
  typical_value: il valore tipico di {y}
  level: si stima che {centre} sia {value}.
  rest_at_zero: se ogni altro termine vale zero
  gap_with: la differenza di {y} che corrisponde a {step}
  gap_between: la differenza di {y} tra {x} = {level} e {x} = {reference}
  for: per {step}
  rather_than: con {x} = {level} anziché {reference}
  changes: "{gap} cambia di {amount}."
  against: Lo scarto dalla stima per {reference} è di {amount}.
  joint: Il termine {term} aggiunge {amount} a quanto le sue parti danno separatamente.
  no_interaction: Questo intervallo comprende lo zero, quindi la differenza potrebbe essere dovuta al caso.
  tangled: Il coefficiente di {term} è {value}. Da solo non è una pendenza, perché la stessa variabile compare anche in altri termini.
  falls_to: Al crescere di {x}, {centre} scende sempre più lentamente verso {limit}.
  rises_to: Al crescere di {x}, {centre} sale sempre più lentamente verso {limit}.
  peak: al crescere di {x}, {centre} prima sale e poi scende. Il massimo cade a {turn}.
  trough: al crescere di {x}, {centre} prima scende e poi risale. Il minimo cade a {turn}.
  doubtful_peak: secondo la parabola stimata in funzione di {x}, {centre} toccherebbe il massimo a {turn}.
  doubtful_trough: secondo la parabola stimata in funzione di {x}, {centre} toccherebbe il minimo a {turn}.
  unbounded: "La curvatura però potrebbe essere dovuta al caso: l’intervallo di confidenza per quel punto è illimitato, e il vertice potrebbe non esserci affatto."
  turn_may_be_outside: L’intervallo esce dai dati, che vanno da {low} a {high}, quindi al loro interno la curva potrebbe non cambiare direzione.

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
  panel: Un panel contiene una serie per ogni unità, mentre i test consueti ne richiedono una sola. Gli errori di una stessa unità sono spesso correlati, quindi conviene usare errori standard robusti per grappoli (cluster), uno per unità.
  panel_newey_west: Un panel contiene una serie per ogni unità, mentre i test consueti ne richiedono una sola. Gli errori standard di Newey–West ammettono correlazione entro un’unità, fino ai ritardi indicati, e nessuna tra unità.
  shared_times: I gruppi hanno gli stessi periodi, quindi la verifica si fa entro ogni gruppo e non sulla stima complessiva.
  jarque_bera: Normalità
  jarque_bera_assumed: In un campione piccolo, intervalli e test richiedono errori normali.
  jarque_bera_holds: Il test di Jarque–Bera non trova scostamenti né nell’asimmetria né nelle code ({test}).
  jarque_bera_fails: "Il test di Jarque–Bera trova asimmetria, oppure code più pesanti o più leggere di quelle della normale ({test}). Conviene cercare valori anomali, provare una trasformazione e leggere i valori $p$ come approssimati."
  jarque_bera_allowed_for: "Il test di Jarque–Bera trova asimmetria, oppure code più pesanti o più leggere di quelle della normale ({test}). Con tante unità conta poco per i coefficienti, ma conta per l’intervallo di una nuova unità."
  exogeneity: Esogeneità
  exogeneity_unchecked: I residui non possono mostrarlo, perché la stima assorbe ciò che è legato ai regressori. Bisogna chiedersi se manca una variabile legata sia a un regressore sia alla risposta.
  exogeneity_assumed: Gli errori dovrebbero essere incorrelati con i regressori.
  influence: Stabilità
  influence_assumed: Nessuna riga dovrebbe dominare la stima.
  influential: La distanza di Cook supera 1 per {rows}.
  outlying: Il residuo studentizzato è oltre ±{bound} per {rows}.
  influence_holds: Nessuna distanza di Cook supera 1, e nessun residuo è troppo grande per essere dovuto al caso.
  influence_fails: Conviene controllare quei dati e ripetere la stima escludendoli.
  few_units: Con così poche osservazioni questi test hanno poca potenza, quindi superarli è una prova debole.
  many_units: Con così tante osservazioni questi test rilevano anche scostamenti trascurabili, quindi conviene giudicare anche dai grafici.
  lead: "**{topic}: {verdict}.**"
  holds: nessun segnale contrario
  fails: in dubbio
  allowed_for: in dubbio, ma se ne tiene conto
  unchecked: nessun controllo qui
  harmless: in dubbio, ma qui conta poco
  decisive: "Il modello è costretto a passare per {rows}, qualunque sia la risposta: la leva è 1."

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
  lost_groups: Non resta alcuna riga nei gruppi {groups}.
  lost_groups_one: Non resta alcuna riga nel gruppo {groups}.
  extrapolation: I punti {points} cadono fuori dai dati. Le previsioni presuppongono che la relazione valga anche lì.
  extrapolation_one: Il punto {points} cade fuori dai dati. La previsione presuppone che la relazione valga anche lì.
  narrow_x: I valori di {x} vanno solo da {low} a {high}. La pendenza si ottiene dividendo per la loro minuscola varianza, quindi un piccolo cambiamento in una riga la sposterebbe di molto.
  fragile: Se si esclude {row}, il coefficiente di {x} passa da {before} a {after}, e $R^2$ da {r2_before} a {r2_after}. La conclusione dipende da quella sola riga.
  means_r2: Passando alle medie si perde la dispersione di {y} per ogni $x$. I coefficienti sono quelli delle singole unità, ma $R^2$ descrive le medie e di regola sopravvaluta l’adattamento alle unità.
  constrained_r2: Qui $R^2$ è uno meno il rapporto tra devianza residua e devianza di {y}. Non è il quadrato di $r$, ed è negativo se la semplice media si adatta meglio. I modelli vanno confrontati in base alla grandezza dei residui.
  sparse_means: "{single} dei {distinct} valori di $x$ compaiono una sola volta. La spezzata passa esattamente per quei punti, quindi un $\\eta^2$ alto dice poco."
  different_rows: "Questi modelli sono stimati su dati diversi: {sizes}. La loro bontà di adattamento non è misurata sulle stesse righe."
  different_rows_responses: "Questi modelli hanno risposte diverse: {sizes}. I loro $R^2$, errori residui e AIC non sono confrontabili."
  small_group: Le {count} osservazioni sono troppo poche, o troppo simili, per determinare i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  small_group_one: Una sola osservazione non basta a determinare i coefficienti, che restano in bianco. Gli altri gruppi non ne risentono.
  perfect_fit: Il modello passa esattamente per tutti i punti, quindi non resta errore per intervalli o test. Forse i valori di {y} derivano da un calcolo sui regressori.
  perfect_fit_constant: Ogni riga ha lo stesso valore di {y}, quindi non resta errore per intervalli o test.
  perfect_fit_saturated: Con tanti coefficienti quanti sono i punti, il modello passa per tutti, quali che siano. Non resta errore per intervalli o test.
  collinear: "Gli altri regressori determinano quasi del tutto {terms} (inflazione della varianza fino a {vif}). Il modello nel complesso regge, ma i singoli coefficienti sono imprecisi."
  more: Un’avvertenza analoga vale per altre {count} stime.
  more_one: Un’avvertenza analoga vale per un’altra stima.

family:
  logit: logit
  probit: probit
  poisson: di Poisson
  model: Modello
  least_squares: minimi quadrati
  opening: Il modello {model}{name}, stimato con la massima verosimiglianza usando {basis}, è
  score: predittore lineare
  logit_score: Il predittore è il logaritmo degli odds di {event}, cioè del rapporto tra la probabilità di questo evento e quella del suo contrario.
  probit_score: La probabilità di {event} è l’area sotto la curva normale standard a sinistra del predittore.
  poisson_score: Il predittore è il logaritmo del valore atteso di {y}.
  rate_score: Il predittore è il logaritmo del valore atteso di {y} per unità di {exposure}.
  odds_times: gli odds si moltiplicano per {ratio}.
  count_times: il valore atteso si moltiplica per {ratio}.
  varies: È una media sulle osservazioni, che tiene conto di tutti i termini in cui compare {x}.
  no_effect: La pendenza rispetto a {x} non è finita per tutte le osservazioni, quindi non ha una media.
  more_effects: La tabella degli effetti medi ne riporta altri {count}.
  more_effects_one: La tabella degli effetti medi ne riporta un altro.
  share: nel complesso, {share} delle osservazioni ha {event}.
  mean: nel complesso, la media di {y} è {mean}.
  with_weights: tenendo conto dei pesi
  pseudo_r2: Lo pseudo-$R^2$ di McFadden, che vale 0 se i regressori non aggiungono nulla, è {value}.
  no_estimate: Un gruppo non ha stime se le sue righe sono troppo poche o troppo simili, o se i regressori ne separano gli esiti.
  event_is: L’evento è {event}.
  odds_ratio: Odds ratio
  rate_ratio: Rapporto tra tassi
  odds_ratio_of: Odds ratio di {term}
  rate_ratio_of: Rapporto tra tassi per {term}
  odds_note: Le stime sono sulla scala del logaritmo degli odds. L’odds ratio è $e$ elevato alla stima, e l’intervallo si riferisce a esso.
  rate_note: Le stime sono in scala logaritmica. Il rapporto tra tassi è $e$ elevato alla stima, e l’intervallo si riferisce a esso.
  probit_note: Le stime sono sulla scala del predittore lineare, in deviazioni standard della curva normale.
  deviance: Con {n} osservazioni, la devianza residua è {deviance}, contro {null_deviance} senza i regressori.
  likelihood_ratio: "il test del rapporto di verosimiglianza dà {test}"
  wald: "il test di Wald dà {test}"
  groups_differ: "Le stime dei gruppi differiscono più di quanto il caso spiegherebbe: {test}."
  groups_alike: "Le differenze tra le stime dei gruppi potrebbero essere dovute al caso: {test}."
  worked_at: La previsione per {point}, passo per passo.
  linear_score: Predittore lineare
  odds: Odds
  probability: Probabilità
  expected: Valore atteso
  observed: Valori osservati
  gap: Osservato meno atteso
  rate_of: "{y} per unità di {exposure}"
  shares: Ogni punto è la quota rilevata tra osservazioni vicine sull’asse orizzontale.
  means: Ogni punto è il valore rilevato in un insieme di osservazioni vicine sull’asse orizzontale.
  score_axis: Il predittore lineare riassume tutti i regressori di un’osservazione.
  residual_bars: Ogni barra si estende per due errori standard da ciascun lato, quindi se il modello è corretto quasi tutte attraversano lo zero.
  sampled: I punti vengono da un campione di {sample} righe su {count}.
  first_curves: Sono disegnate solo le prime {count} curve.
  stored: I coefficienti sono valori fissi; predittori, valori teorici e devianza seguono i dati.

family_check:
  link: Forma funzionale
  link_assumed: Al predittore lineare non dovrebbe sfuggire alcuna curvatura.
  link_holds: Aggiungere il suo quadrato non porta un chiaro miglioramento ({test}).
  link_fails: Aggiungere il suo quadrato migliora l’adattamento ({test}). Conviene provare una trasformazione, un quadrato o un’interazione.
  events: Numero di eventi
  events_assumed: Stime e intervalli sono affidabili con circa dieci casi dell’esito più raro per ogni pendenza.
  events_holds: Qui sono {rarer}, per {count} pendenze.
  events_holds_one: Qui sono {rarer}, per una sola pendenza.
  events_fails: "Qui quell’esito ne conta solo {rarer}, per {count} pendenze: le stime potrebbero essere troppo lontane da zero, e gli intervalli sono approssimativi."
  events_fails_one: "Qui quell’esito ne conta solo {rarer}, per una sola pendenza: la stima potrebbe essere troppo lontana da zero, e il suo intervallo è approssimativo."
  dispersion: Dispersione
  dispersion_assumed: Per la legge di Poisson, la varianza di un conteggio è uguale alla sua media.
  dispersion_holds: Qui è {dispersion} volte la media, senza un chiaro eccesso ({test}).
  dispersion_fails: Qui è {dispersion} volte la media ({test}). Le stime restano valide, ma gli errori standard classici sono troppo piccoli. Conviene usare quelli robusti (HC0).
  dispersion_allowed_for: Qui è {dispersion} volte la media ({test}). Gli errori standard robusti ne tengono conto; la log-verosimiglianza, l’AIC e il BIC no.
  influence: Stabilità
  influence_assumed: Nessuna riga dovrebbe dominare da sola la stima.
  influence_holds: Nessuna distanza di Cook supera 1.
  influence_fails: La distanza di Cook vale {cook} per {row}. Conviene controllare quel dato e confrontare con una stima che lo escluda.
  independence: Indipendenza
  independence_assumed: L’esito di una riga non dovrebbe dire nulla di più su quello di un’altra.
  independence_unchecked: L’ipotesi dipende da come i dati sono stati raccolti. Se le righe sono a grappoli, conviene usare errori standard robusti per grappoli.
  newey_west: Gli errori standard di Newey–West ammettono un legame tra periodi vicini.
  omitted: Variabili omesse
  omitted_assumed: Nulla di ciò che è omesso dovrebbe essere legato sia a un regressore sia all’esito.
  omitted_unchecked: I dati del modello non permettono di verificarlo.
  weights: Per gli errori standard classici un peso 2 vale due righe. Se questi sono pesi campionari, conviene usare quelli robusti (HC0).

figure:
  deviance: Devianza residua
  null_deviance: Devianza senza regressori
  pseudo_r2: Pseudo-$R^2$
  dispersion: Dispersione

caption:
  probabilities: Probabilità previste di {of}
  family_curve: "{y}: valori teorici e osservati"
  binned_residuals: Residui medi per gruppi con predittore lineare simile

alt:
  family_curve: "{y} in funzione di {x}: la curva stimata, con i valori osservati come punti."
  binned_residuals: Residui medi in funzione del predittore lineare, ciascuno con una barra, attorno a una linea sullo zero.

note_title:
  no_estimate: Nessuna stima

note:
  no_estimate: Le righe sono troppo poche o troppo simili per dare delle stime, oppure i regressori separano gli esiti.

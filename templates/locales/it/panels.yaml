heading:
  first_stage: Il primo stadio

caption:
  first_stage: Il primo stadio per {x}
  projected: "{y} in funzione di {x}"

alt:
  projected: Diagramma di dispersione di {y} in funzione di {x}, al netto del resto del modello, con la retta stimata.

summary:
  two_stages: Il modello{name}, stimato con i minimi quadrati a due stadi usando {basis}, è
  from_observations: "{count} osservazioni"
  from_observations_one: una sola osservazione
  in_clusters: "{observations} in {clusters}"

errors:
  clusters: "{count} grappoli di {by}"
  clusters_one: un solo grappolo di {by}
  counted: "{by} ({count} grappoli)"
  counted_one: "{by} (un solo grappolo)"
  nested: Per ciò che dipende dal livello di un singolo grappolo questo metodo non dà errori standard, e quindi nemmeno test.

figure:
  observations: Osservazioni
  r2_within: $R^2$ within

projected:
  overall: Con {n} osservazioni e {count} gradi di libertà residui, l’errore standard residuo è {sigma}.
  overall_one: Con {n} osservazioni e un solo grado di libertà residuo, l’errore standard residuo è {sigma}.
  slopes: Per l’ipotesi che tutte le pendenze siano nulle, {test}.
  axis: "{name} (al netto)"
  net_of: Da entrambe le variabili si sono tolti {what}, quindi la pendenza della retta è il coefficiente.
  other_terms: i contributi degli altri termini
  means: i valori medi
  errors: Errori standard
  classical: Gli errori standard classici presuppongono errori incorrelati e con la stessa varianza.
  robust: Gli errori standard robusti ammettono varianze diverse, ma presuppongono errori incorrelati.
  newey_west: Gli errori standard di Newey–West ammettono varianze diverse e correlazione tra periodi vicini.
  few_clusters: Richiedono però molti grappoli, e con solo {count} gli intervalli rischiano di essere troppo stretti.
  few_clusters_one: Richiedono però molti grappoli, e con uno solo non si possono calcolare.

absorb:
  effects: gli effetti fissi di {of}
  in_equation: effetti fissi
  levels: "{of} ({count} livelli)"
  levels_one: "{of} (un solo livello)"
  not_printed: C’è un effetto fisso per ogni livello di {levels}. Questi effetti prendono il posto dell’intercetta e non sono riportati.
  within: all’interno di ogni {first}
  within_and_net: all’interno di ogni {first} e al netto degli effetti di {others}
  shares: I regressori spiegano {within} della varianza di {y} che resta tolti gli effetti fissi ($R^2$ within = {r2_within}). Insieme a questi effetti spiegano {share} della varianza totale ($R^2$ = {r2}).
  nothing_left: Tolti {effects}, non resta varianza di {y} da spiegare.
  association: Gli effetti fissi eliminano ciò che è costante entro un livello, ma non ciò che varia insieme ai regressori. Si tratta quindi ancora di un’associazione, che da sola non dimostra un nesso causale.
  freedom: Per stimare {effects} si spendono {count} gradi di libertà.
  freedom_one: Per stimare {effects} si spende un grado di libertà.
  variation: "**Variabilità utilizzata.** Le stime si basano solo sulla parte della varianza di ogni regressore che resta tolti gli effetti fissi: {shares}."
  share_of: "{share} per {x}"
  alone: "{count} livelli hanno una sola osservazione, che viene contata ma non dice nulla sulle pendenze."
  alone_one: Un livello ha una sola osservazione, che viene contata ma non dice nulla sulle pendenze.
  exogeneity: Gli errori dovrebbero essere incorrelati con i regressori, e i residui non possono mostrarlo. Bisogna chiedersi se qualcosa che varia entro un livello è legato sia a un regressore sia alla risposta, e se la risposta influisce sui valori successivi di un regressore.
  cluster_advice: Le osservazioni con lo stesso valore di {first} restano spesso correlate anche al netto dell’effetto fisso; gli errori standard robusti per grappoli (cluster) di {first} ne tengono conto.
  no_intervals: Queste previsioni non hanno intervalli, perché solo gli errori standard classici misurano l’errore dell’effetto di un singolo livello.

instruments:
  if_valid: se gli strumenti sono validi
  if_valid_one: se lo strumento è valido
  used: Gli strumenti per {x} sono {z}.
  used_one: Lo strumento per {x} è {z}.
  strong: "Il primo stadio per {x} soddisfa la consueta regola pratica, che chiede una $F$ di almeno {least}: {f}."
  weak: "Il primo stadio per {x} è debole secondo la consueta regola pratica, che chiede una $F$ di almeno {least}: {f}."
  unjudged: Queste righe non permettono di calcolare la $F$ del primo stadio per {x}.
  several: "Con più termini strumentati non basta una $F$ alta per ciascuno: gli strumenti devono anche farli variare in modi diversi."
  assumptions: "Per leggere il risultato come effetto di {x} su {y} servono tre condizioni. Gli strumenti devono far variare {x} (rilevanza). Devono essere slegati da tutto ciò che per altra via determina {y}{given} (indipendenza). E devono agire su {y} solo attraverso {x} (esclusione). Il primo stadio misura la prima condizione; nessun test può dimostrare le altre due, che vanno argomentate in base all’origine dei dati. Se l’effetto cambia da caso a caso, la stima è una media sui casi che reagiscono agli strumenti, purché nessuno reagisca in senso opposto."
  assumptions_one: "Per leggere il risultato come effetto di {x} su {y} servono tre condizioni. Lo strumento deve far variare {x} (rilevanza). Deve essere slegato da tutto ciò che per altra via determina {y}{given} (indipendenza). E deve agire su {y} solo attraverso {x} (esclusione). Il primo stadio misura la prima condizione; nessun test può dimostrare le altre due, che vanno argomentate in base all’origine dei dati. Se l’effetto cambia da caso a caso, la stima è una media sui casi che reagiscono allo strumento, purché nessuno reagisca in senso opposto."
  given: a parità del resto del modello
  instrument: Strumento
  rest_not_shown: Il primo stadio comprende anche gli altri termini del modello, qui non riportati.
  f: Per l’ipotesi che i coefficienti riportati siano tutti nulli, {test}.
  predicted: "{x} secondo il primo stadio"
  predictions: Sono i valori da attendersi fissando {x} dall’esterno, se gli strumenti sono validi. Non sono le medie dei casi in cui quei valori si osservano.
  relevance: Forza degli strumenti
  validity: Validità degli strumenti
  no_spare: Con tanti strumenti quanti sono i termini strumentati, i dati non permettono di verificarla.
  sargan_holds: "Il test di Sargan non trova disaccordo tra gli strumenti ({test}). Ciò non ne prova la validità: potrebbero sbagliare tutti allo stesso modo."
  sargan_fails: Il test di Sargan trova che gli strumenti sono in disaccordo ({test}). Almeno uno non è valido, oppure individuano casi con effetti diversi.
  sargan_is_classical: A differenza degli errori standard, questo test presuppone errori incorrelati e con la stessa varianza.
  sargan_with_effects: Con così poche osservazioni per ogni effetto fisso, rifiuta più spesso del dovuto.
  need: "**Confronto con i minimi quadrati ordinari.**"
  differs: Secondo il test di Wu–Hausman le due stime differiscono più di quanto il caso spiegherebbe ({test}). Se gli strumenti sono validi, è un indizio contro l’esogeneità di {x}.
  agrees: Secondo il test di Wu–Hausman la differenza tra le due stime potrebbe essere dovuta al caso ({test}). Non ci sono quindi indizi contro l’esogeneità di {x}, ma il test ha poca potenza quando la stima a due stadi è imprecisa.

note_title:
  weak_instruments: Strumenti deboli

note:
  impossible_probability_alone: Le previsioni per {points} non sono comprese tra 0 e 1, quindi non possono essere probabilità.
  impossible_probability_alone_one: La previsione per {points} non è compresa tra 0 e 1, quindi non può essere una probabilità.
  weak_instruments: La $F$ del primo stadio è sotto {least} per {x}. Con strumenti deboli la stima è distorta verso quella dei minimi quadrati ordinari, e né il suo intervallo né il suo valore $p$ sono affidabili.

compare:
  parentheses: Tra parentesi gli errori standard.
  star: "{stars}\u00A0$p$\u00A0<\u00A0{limit}"
  not_shown: "Termini non riportati: {terms}."
  two_stages: 2SLS
  absorbed: "Effetti fissi: {of}"
  "yes": sì
  "no": "no"
  errors: Errori standard
  classical: classici
  robust: robusti ({kind})
  clustered: per grappoli
  newey_west: Newey–West, {count} ritardi
  newey_west_one: Newey–West, un ritardo
  clusters: "Grappoli: {by}"
  first_stage: "$F$ del primo stadio: {x}"

cross:
  subject: Connessione tra {a} e {b}
  strength: In queste {n} unità, la connessione tra {a} e {b} vale $V$ = {v} sulla scala di Cramér, da 0 (indipendenza) a 1 (connessione massima).
  independent: "In queste {n} unità, {a} e {b} sono indipendenti: tutte le righe hanno la stessa distribuzione condizionata."
  undefined: La connessione tra {a} e {b} non si può misurare, perché uno dei due caratteri non varia.
  rejected: "Al livello di significatività di {alpha} si rifiuta l’ipotesi di indipendenza ({test}): i dati indicano una connessione nella popolazione, che da sola non dimostra un rapporto di causa."
  not_rejected: Al livello di significatività di {alpha} non si rifiuta l’ipotesi di indipendenza nella popolazione ({test}), il che non dimostra che sia vera.
  by_fisher: test esatto di Fisher, {p}
  exact: Il test esatto di Fisher dà {p}.
  approximate: Il test approssimato dà {test}; con frequenze teoriche così piccole, la decisione segue quello di Fisher.
  table_is_rough: Con frequenze teoriche così piccole, non è la tavola a decidere.
  cell: «{row}» con «{column}»
  two_shares: La quota di «{column}» è {first} nella riga «{row1}» e {second} nella riga «{row2}».
  odds: Gli odds di «{column}» nella prima riga sono {ratio} volte quelli della seconda.
  indices: Il $\chi^2$ di Pearson è {chi2}. Diviso per il numero di unità dà $\Phi^2$ = {phi2}, e diviso per il suo massimo dà {chi2_normalised}.
  corrected: Con la correzione di Yates, il $\chi^2$ è {chi2}; gli indici non la usano.
  with_yates: Il χ² ha la correzione di Yates; gli indici non la usano.
  observed: Frequenze congiunte di {a} e di {b}
  row_shares: Distribuzioni percentuali di {b} per ogni modalità di {a}
  column_shares: Distribuzioni percentuali di {a} per ogni modalità di {b}
  expected: Frequenze teoriche in caso di indipendenza tra {a} e {b}
  expected_note: $\hat n_{ij} = n_{i\cdot}\, n_{\cdot j} / n$ è il totale di riga per quello di colonna, diviso per il numero di unità.
  parts: Contributo di ogni cella al $\chi^2$
  parts_note: $c_{ij} = (n_{ij} - \hat n_{ij})^2 / \hat n_{ij}$. I totali vengono dai contributi non arrotondati.
  residuals: Residui di Pearson
  residuals_note: $(n_{ij} - \hat n_{ij}) / \sqrt{\hat n_{ij}}$ è positivo dove una cella ha più unità che in caso di indipendenza, e negativo dove ne ha meno.
  bars: Distribuzioni di {b} per ogni modalità di {a}; in caso di indipendenza le barre sarebbero tutte uguali
  bars_axis: "{b} (%)"
  n: Unità
  first_expected: Frequenza teorica, prima cella
  first_part: Contributo di quella cella
  chi2: $\chi^2$ di Pearson
  chi2_uncorrected: $\chi^2$ di Pearson
  chi2_yates: Con la correzione di Yates
  phi2: Contingenza quadratica media
  chi2_normalised: $\chi^2$ normalizzato
  cramers_v: $V$ di Cramér
  df: Gradi di libertà
  odds_ratio: Odds ratio

note_title:
  no_odds_ratio: Odds ratio non definito
  no_exact_test: Test esatto non calcolato

note:
  no_odds_ratio: L’odds ratio non è definito, perché si dividerebbe per la frequenza di una cella vuota.
  no_exact_test: Il test esatto di Fisher non viene calcolato oltre un miliardo di unità.

mistake:
  yates: applicare la correzione di Yates
  no_yates: omettere la correzione di Yates
  df_of_cells: prendere come gradi di libertà il numero di celle meno 1
  df_rows_by_columns: prendere come gradi di libertà righe × colonne, senza togliere 1 a ciascuna
  v_squared: dare V² invece della V di Cramér
  v_for_its_square: dare la V di Cramér invece del suo quadrato
  not_normalised: non dividere Φ² per min(r, s) − 1
  larger_side: normalizzare con il lato maggiore della tabella invece che con il minore
  other_shares: scambiare le distribuzioni condizionate di riga e di colonna
  joint_shares: dividere per tutte le unità invece che per il totale di riga o di colonna
  odds_inverted: capovolgere l’odds ratio
  risk_for_odds: dare il rapporto tra le quote invece dell’odds ratio

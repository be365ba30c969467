chi2:
  leading: I contributi maggiori al $\chi^2$ vengono da {cells}.
  leading_one: Il contributo maggiore al $\chi^2$ viene da {cells}.
  cell_above: "{cell} (frequenza {observed}, più alta di quella teorica, che è {expected}: {share} del $\\chi^2$)"
  cell_below: "{cell} (frequenza {observed}, più bassa di quella teorica, che è {expected}: {share} del $\\chi^2$)"
  rough: Alcune frequenze teoriche sono piccole, quindi la decisione poggia su un’approssimazione grossolana.
  degrees: "{count} gradi di libertà"
  degrees_one: 1 grado di libertà
  above_table: Con {df}, la tavola del $\chi^2$ dà {critical} per una coda destra di {alpha}. La statistica, {statistic}, supera questo valore critico.
  within_table: Con {df}, la tavola del $\chi^2$ dà {critical} per una coda destra di {alpha}. La statistica, {statistic}, non supera questo valore critico.
  observed: Osservate
  expected: Teoriche
  share: Proporzione
  row_total: Totale di riga
  column_total: Totale di colonna
  part: Contributo al χ²
  residual: Residuo
  level: 1 − α
  critical: Valore critico
  p: Valore p

note_title:
  small_expected: Frequenze teoriche piccole
  one_level: Una sola modalità

note:
  small_expected: "{count} delle {cells} frequenze teoriche sono minori di 5, quindi la distribuzione $\\chi^2$ dà solo un valore $p$ approssimativo."
  small_expected_one: Una delle {cells} frequenze teoriche è minore di 5, quindi la distribuzione $\chi^2$ dà solo un valore $p$ approssimativo.
  one_level: Tutte queste unità hanno la stessa modalità di {column}. Senza nulla da confrontare, i valori che richiedono due modalità non sono definiti.

mistake:
  whole_expected: arrotondare all’intero le frequenze teoriche
  over_observed: dividere per le frequenze osservate invece che per quelle teoriche
  shares_for_counts: calcolare il χ² sulle frequenze relative invece che su quelle assolute
  percentages_for_counts: calcolare il χ² sulle percentuali invece che sulle frequenze assolute
  chi2_left_tail: leggere la coda sinistra del χ² invece della destra
  chi2_two_tails: prendere due code del χ², mentre il test ne ha una
  chi2_table_2: usare il valore critico di una tavola, arrotondato a due decimali
  chi2_table_3: usare il valore critico di una tavola, arrotondato a tre decimali

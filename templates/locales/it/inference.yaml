inference:
  evidence: Al livello di significatività di {level}, i dati portano a ritenere che {claim} ({test}).
  no_evidence: Al livello di significatività di {level}, i dati non bastano per concludere che {claim} ({test}).
  two_sided: "{parameter} sia diversa da {value}"
  less: "{parameter} sia inferiore a {value}"
  greater: "{parameter} sia superiore a {value}"
  scope: Si considerano le sole unità con {condition}.
  in_group: "{value} per {group}"
  points: punti percentuali
  interval_means: Un intervallo costruito così contiene il valore della popolazione per circa {level} dei campioni.
  p_means: Il valore $p$ è la probabilità di una statistica almeno altrettanto estrema, se l’ipotesi nulla è vera.
  no_proof: Non poter rifiutare l’ipotesi nulla non dimostra che sia vera.
  other_sides: Intervallo e test sembrano in disaccordo perché l’intervallo è bilaterale e il test è unilaterale.
  other_direction: L’intervallo esclude il valore dell’ipotesi nulla, ma la stima se ne allontana nel verso opposto a quello dell’ipotesi alternativa.
  other_error: "Intervallo e test sono in disaccordo perché usano errori standard diversi."
  subscripts: I pedici sono {groups}.
  subscript: "{number} per {group}"
  hypotheses: Ipotesi
  table: Dalla tavola
  region: Regione di rifiuto
  rejected: "Il valore $p$ è minore di $\\alpha$\u00A0=\u00A0{alpha}, quindi si rifiuta $H_0$."
  not_rejected: "Il valore $p$ non è minore di $\\alpha$\u00A0=\u00A0{alpha}, quindi non si rifiuta $H_0$."
  low_head: IC {level} da
  high_head: a
  law_z: La distribuzione normale standard
  law_t: La $t$ di Student con {df} gradi di libertà
  law_t_one: La $t$ di Student con un grado di libertà
  law_f: La distribuzione $F$ con {first} e {second} gradi di libertà
  test_caption: "{law}, con cui si confronta la statistica"
  interval_caption: "{law}, con {level} dell’area in evidenza"
  rejects_two_sided: L’ipotesi nulla si rifiuta all’esterno delle linee tratteggiate.
  rejects_less: L’ipotesi nulla si rifiuta a sinistra della linea tratteggiata.
  rejects_greater: L’ipotesi nulla si rifiuta a destra della linea tratteggiata.
  off_scale: Il valore osservato, {value}, è fuori scala.
  no_picture: Senza gradi di libertà non c’è una distribuzione da disegnare.
  density: Densità
  area: Area {share}
  critical: Valori critici {value}
  critical_one: Valore critico {value}
  observed: Valore osservato {symbol} = {value}

inference_figure:
  n: Numerosità
  level: Livello di confidenza
  against: Valore sotto l’ipotesi nulla
  se: Errore standard
  df: Gradi di libertà
  critical: Valore critico
  threshold: Valore critico del test
  margin: Margine di errore
  low: Estremo inferiore
  high: Estremo superiore
  statistic: Statistica test
  p: Valore $p$

mistake:
  table_two_decimals: z o t della tavola, arrotondato a due decimali
  table_three_decimals: z o t della tavola, arrotondato a tre decimali
  table_next_entry: z della tavola, arrotondato per eccesso
  table_midway: z della tavola, preso a metà tra due valori
  table_statistic: z o t arrotondato a due decimali, per usare la tavola
  table_areas: aree della tavola, a quattro decimali, per uno z arrotondato
  whole_df: gradi di libertà arrotondati per difetto, per usare la tavola
  one_tail: una coda invece di due
  two_tails: due code invece di una
  other_tail: la coda opposta
  z_for_t: la z normale invece della t di Student
  t_for_z: la t di Student invece della z normale
  sd_for_se: usare la deviazione standard come errore standard, senza dividere per √n
  reversed_difference: la differenza nell’ordine opposto

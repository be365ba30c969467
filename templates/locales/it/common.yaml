name:
  intercept: Intercetta
  rows: le righe {rows}
  rows_one: la riga {rows}
  more: altri {count}
  more_feminine: altre {count}
  none: nessuno
  undefined: (non definito)
  "yes": sì
  "no": "no"
  variables: "{count} variabili"
  y_is: "$Y$: {y}."
  x_and_y_are: "$X$: {x}; $Y$: {y}."
  quoted: «{name}»
  against: "{term} rispetto a {reference}"
  means_of: medie di {y}
  points: "{number} punti percentuali"
  points_one: "{number} punto percentuale"
  lead: "**{title}.**"
  report: Rapporto statistico
  more_results: Seguono altri {count} risultati.
  more_results_one: Segue un altro risultato.
  see_warning: Si vedano però più avanti le avvertenze {titles}.
  see_warning_one: Si veda però più avanti l’avvertenza {titles}.
  singulars: >-
    anni/anno, mesi/mese, settimane/settimana, giorni/giorno, ore/ora, minuti/minuto,
    secondi/secondo, metri/metro, metri quadri/metro quadro, metri quadrati/metro quadrato,
    chilometri/chilometro, centimetri/centimetro, grammi/grammo, chili/chilo, quintali/quintale,
    tonnellate/tonnellata, ettari/ettaro, litri/litro, gradi/grado, punti/punto, punti
    percentuali/punto percentuale, euro/euro, dollari/dollaro, franchi/franco,
    centinaia/centinaio, migliaia/migliaio, milioni/milione, miliardi/miliardo, unità/unità,
    persone/persona, figli/figlio, componenti/componente, abitanti/abitante, addetti/addetto,
    dipendenti/dipendente, studenti/studente, stanze/stanza

grammar:
  rates: per, ogni
  number_of: numero di
  number_article: il
  periods: anno, mese, settimana, giorno
  prepositions: di, d, a, al, all, alla, per, in, da, l
  contractions: >-
    a il/al, a lo/allo, a la/alla, a l’/all’, a i/ai, a gli/agli, a le/alle, da il/dal, da
    lo/dallo, da la/dalla, da l’/dall’, da i/dai, da gli/dagli, da le/dalle, di il/del, di
    lo/dello, di la/della, di l’/dell’, di i/dei, di gli/degli, di le/delle, in il/nel, in
    lo/nello, in la/nella, in l’/nell’, in i/nei, in gli/negli, in le/nelle, su il/sul, su
    lo/sullo, su la/sulla, su l’/sull’, su i/sui, su gli/sugli, su le/sulle
  percent_articles: "0/lo, 1/l’, 11/l’, 8/l’, 8?/l’, 8??/l’, */il"

change:
  each: ogni {unit} in più di {x}
  each_of_them: ogni {thing} in più{rate}
  by: un aumento di {amount} di {x}
  by_percent: un aumento dell’1% di {x}
  from_to: un aumento di {x} da {low} a {high}
  unit: unità
  point: punto percentuale
  units: "{number} unità"
  units_one: "{number} unità"
  more: "{amount} in più di {y}"
  less: "{amount} in meno di {y}"
  more_of_them: "{number} {things} in più{rate}"
  less_of_them: "{number} {things} in meno{rate}"
  none: una differenza nulla di {y}

interval:
  in_full: intervallo di confidenza a {level}
  in_short: IC a {level}
  plain: "({name}: da {low} a {high})"
  more: "({name}: da {low} a {high} in più)"
  less: "({name}: da {low} a {high} in meno)"
  across: "({name}: da {low} in meno a {high} in più)"

condition:
  level: "{x} {value}"
  equal: "{x} pari a {value}"
  other: un valore di {x} diverso da {value}
  below: "{x} inferiore a {value}"
  above: "{x} superiore a {value}"
  at_most: "{x} non superiore a {value}"
  at_least: "{x} non inferiore a {value}"
  or: o

errata:
  tally: Dei {count} valori controllati, {agrees} concordano con quelli esatti, {rounding} differiscono per arrotondamenti intermedi e {misprint} sono refusi.
  tally_listed: "Valori controllati: {count}. In accordo con quelli esatti: {agrees}; diversi per arrotondamenti intermedi: {rounding}; refusi: {misprint}."
  misprint: Refusi, con i valori corretti
  rounding: Differenze dovute ad arrotondamenti intermedi
  figure: Grandezza
  of_fit: "{figure} ({fit})"
  printed: Stampato
  right: Esatto
  why_misprint: Osservazione
  why_rounding: Come nasce il valore stampato

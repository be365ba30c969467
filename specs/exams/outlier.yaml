title: {en: One odd shop, it: Un negozio anomalo}
lang: [en, it]
data:
  columns:
    price: {name: {en: Price, it: Prezzo}, unit: €}
    sold: {name: {en: Items sold, it: Pezzi venduti}}
formula: sold ~ price
notes: {fragile: expected}

fits:
  all:
    title: {en: Every shop, it: Tutti i negozi}
  rest:
    title: {en: Without the outlier, it: Senza il dato anomalo}
    exclude: outlier

exam:
  story:
    en: Six shops sell the same item at different prices. Plot them first. One lies far from the rest.
    it: Sei negozi vendono lo stesso articolo a prezzi diversi. Dal grafico si vede che uno è anomalo.
  generate: {n: 6, x: [2, 15], y: [1, 50], r2: [0.45, 0.97], slope: negative, outlier: true}
  questions:
    - ask: {en: "Which row is the outlier?", it: "Quale riga è il dato anomalo?"}
      answer: rest.excluded[0]
    - ask: {en: Find $R^2$ for all the shops., it: Calcolare $R^2$ per tutti i negozi.}
      answer: all.r2
      points: 2
    - ask: {en: Find the slope without the outlier., it: Calcolare la pendenza senza il dato anomalo.}
      answer: rest.slope
      points: 2
    - ask: {en: Find $R^2$ without it., it: Calcolare $R^2$ senza di esso.}
      answer: rest.r2
      points: 2

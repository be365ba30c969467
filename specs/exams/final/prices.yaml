title: {en: Index numbers, it: Numeri indice}
lang: [en, it]
data:
  columns:
    good:
      name: {en: Good, it: Bene}
      names:
        coffee: {en: Coffee, it: Caffè}
        cheese: {en: Cheese, it: Formaggio}
        fish: {en: Fish, it: Pesce}
    year: {name: {en: Year, it: Anno}}
    price: {name: {en: Price, it: Prezzo}, unit: €/kg}
    bought: {name: {en: Quantity, it: Quantità}, unit: kg}
analyses:
  basket: {index: price, order: year, item: good, quantity: bought}
exam:
  story:
    en: A family noted what it paid for three goods, and how much it bought. The base is 2023.
    it: Una famiglia ha annotato i prezzi di tre beni e le quantità acquistate. La base è il 2023.
  generate:
    columns: {good: [coffee, cheese, fish], year: [2023, 2024], price: [10, 20], bought: [2, 12]}
  questions:
    - ask:
        en: Find Laspeyres’s price index for 2024.
        it: Calcolare l’indice dei prezzi di Laspeyres per il 2024.
      answer: basket.periods.2024.laspeyres
    - ask:
        en: Find Paasche’s price index for 2024.
        it: Calcolare l’indice dei prezzi di Paasche per il 2024.
      answer: basket.periods.2024.paasche

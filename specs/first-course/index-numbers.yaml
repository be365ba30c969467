title: {en: Index numbers, it: I numeri indici}
inference: false

analyses:
  ticket:
    index: price
    order: year
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        year: [2020, 2021, 2022, 2023]
        price: [40, 44, 55, 52]
      columns:
        year: {name: {en: year, it: anno}, article: {it: l’}}
        price:
          name: {en: price of a season ticket, it: prezzo dell’abbonamento}
          article: {en: the, it: il}
          unit: €
  basket:
    index: price
    order: year
    item: good
    quantity: quantity
    data:
      source: {en: Invented data, it: Dati inventati}
      values:
        year: [2020, 2020, 2020, 2023, 2023, 2023]
        good: [bread, milk, coffee, bread, milk, coffee]
        price: [3, 1, 10, 4, 1, 16]
        quantity: [20, 40, 5, 18, 50, 3]
      columns:
        year: {name: {en: year, it: anno}, article: {it: l’}}
        price: {name: {en: price, it: prezzo}, article: {en: the, it: il}, unit: €}
        quantity: {name: {en: quantity, it: quantità}, article: {it: la}}
        good:
          name: {en: good, it: bene}
          names:
            bread: {en: Bread, it: Pane}
            milk: {en: Milk, it: Latte}
            coffee: {en: Coffee, it: Caffè}

report:
  - text:
      en: |
        An index number is a ratio, multiplied by 100. A *fixed-base* index compares every year
        with the same one, and a *chain* index with the year before. [](#series) has both for the
        price of a season ticket.
      it: |
        Un numero indice è un rapporto moltiplicato per 100. Quello *a base fissa* confronta ogni
        anno sempre con lo stesso, quello *a base mobile* con l’anno precedente. La [](#series) li
        riporta entrambi per il prezzo di un abbonamento.
  - worksheet: {fit: ticket, id: series}
  - steps: ticket
  - summary: ticket
  - text:
      en: |
        Percentage changes do not add up: rises of 10% and 25% make one of
        {{ ticket.periods["2022"].fixed - 100 | round(1) }}%, because the second starts from a
        higher price.

        # A basket of goods

        A family buys several goods, so each price must be weighted by how much it buys.
        *Laspeyres* prices the basket of the base year in both years, and *Paasche* that of the
        current year. *Fisher* takes the geometric mean of the two.
      it: |
        Le variazioni percentuali non si sommano: due aumenti del 10% e del 25% ne fanno uno del
        {{ ticket.periods["2022"].fixed - 100 | round(1) }}%, perché il secondo parte da un prezzo
        più alto.

        # Un paniere di beni

        Una famiglia compra più beni, quindi ogni prezzo va pesato con la quantità. *Laspeyres*
        valuta nei due anni il paniere dell’anno base, *Paasche* quello dell’anno corrente.
        *Fisher* è la media geometrica dei due.
  - worksheet: basket
  - steps: basket
  - text:
      en: |
        Laspeyres is the higher here, as it usually is. The family has moved from coffee, which
        rose most, to milk, which did not rise, and the old basket takes no account of that.
      it: |
        Qui, come di solito, Laspeyres è il più alto. La famiglia si è spostata dal caffè, che è
        rincarato di più, al latte, che non è rincarato, e il vecchio paniere non ne tiene conto.

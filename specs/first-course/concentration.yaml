title: {en: Concentration, it: La concentrazione}
inference: false

data:
  source: {en: Invented data, it: Dati inventati}
  values:
    income: [10, 15, 25, 50, 100]
  columns:
    income:
      name: {en: income, it: reddito}
      article: {it: il}
      unit: {en: thousand euros, it: migliaia di euro}

analyses:
  income: {describe: income}
plots:
  lorenz: {kind: lorenz, of: income, size: medium}

report:
  - slide: {en: 'How much is in a few hands?', it: 'Quanto è in poche mani?'}
  - text:
      en: |
        - Five partners share {{ income.sum }} thousand euros.
        - Line them up from the poorest, and set each cumulative share of the people beside their
          share of the money.
        - Were all paid alike, the *Lorenz curve* would be the diagonal.
      it: |
        - Cinque soci si dividono {{ income.sum }} mila euro.
        - Ordiniamoli dal più povero, e affianchiamo a ogni quota cumulata di persone la sua quota
          di denaro.
        - Se tutti ricevessero lo stesso, la *curva di Lorenz* sarebbe la diagonale.
    only: slides
  - text:
      en: |
        Five partners share {{ income.sum }} thousand euros. Income can pass from one to another,
        so it makes sense to ask how far it is *concentrated* in a few hands. Line them up from the
        poorest, and set each cumulative share of the people beside the share of the money that
        they hold ([](#shares)). Were all paid alike, the two would be equal, and the *Lorenz
        curve* of [](#lorenz) would be the diagonal.
      it: |
        Cinque soci si dividono {{ income.sum }} mila euro. Il reddito è trasferibile, quindi ha
        senso chiedersi quanto sia *concentrato* in poche mani. Ordiniamoli dal più povero, e
        affianchiamo a ogni quota cumulata di persone la quota di denaro che possiede
        ([](#shares)). Se tutti ricevessero lo stesso le due quote sarebbero uguali, e la *curva di
        Lorenz* della [](#lorenz) sarebbe la diagonale.
    only: handout
  - concentration: {id: shares}
  - plot: lorenz
  - text:
      en: |
        Gini’s index is twice the area between the diagonal and the curve. Even if one partner took
        everything it would reach only $(n - 1)/n$, so many books divide it by that maximum.
      it: |
        L’indice di Gini è il doppio dell’area tra la diagonale e la curva. Anche se un socio
        prendesse tutto arriverebbe solo a $(n - 1)/n$: per questo molti manuali lo dividono per
        quel massimo.
  - steps: {figures: [gini, gini_corrected]}
  - text:
      en: |
        Doubling every income would leave the index as it is. Giving everyone the same extra sum
        would lower it.
      it: |
        Raddoppiare tutti i redditi lascerebbe l’indice com’è. Dare a tutti la stessa somma in più
        lo farebbe diminuire.

title: {en: Probability, it: Probabilità}
lang: [en, it]
analyses:
  weight:
    title: {en: The weight of a bag, it: Il peso di un sacchetto}
    probability: {normal: {mean: 500, sd: 10}}
    below: 490
  torn:
    title: {en: The torn bags, it: I sacchetti rotti}
    probability: {binomial: {n: 8, p: 0.1}}
    at_least: 2
exam:
  story:
    en: >
      The weight of a bag of rice is normal, with mean {{ weight.mean }} g and standard deviation
      {{ weight.sd }} g. Each bag is torn with probability {{ torn.p }}, independently of the others.
    it: >
      Il peso di un sacchetto di riso è normale, con media {{ weight.mean }} g e scarto quadratico
      medio {{ weight.sd }} g. Ogni sacchetto è rotto con probabilità {{ torn.p }},
      indipendentemente dagli altri.
  vary:
    weight.probability.normal.mean: [500, 508]
    weight.probability.normal.sd: [10, 20, 25]
    weight.below: [490, 499]
    torn.probability.binomial.n: [5, 12]
    torn.probability.binomial.p: [0.1, 0.15, 0.2, 0.25, 0.3]
  questions:
    - ask:
        en: Find the probability that a bag weighs less than {{ weight.x }} g.
        it: Calcolare la probabilità che un sacchetto pesi meno di {{ weight.x }} g.
      answer: weight.value
      points: 2
    - ask:
        en: Find the probability that at least two of {{ torn.n }} bags are torn.
        it: Calcolare la probabilità che su {{ torn.n }} sacchetti almeno due siano rotti.
      answer: torn.value
      points: 2

title: Does a price keep people from the doctor?
subtitle: The first year of the RAND Health Insurance Experiment

data:
  file: data/rand.csv
  source: RAND Health Insurance Experiment, as used by Cameron & Trivedi (2005), Microeconometrics
  where: deductible == 0
  derive:
    seen: visits > 0
    unwell: health >= 3
  columns:
    coinsurance: {name: coinsurance, names: {0: none, 25: 25%, 50: 50%, 95: 95%}}
    visits: {name: visits}
    seen: {name: any visit}
    age: {name: age, unit: years}
    female: {name: female}
    unwell: {name: fair or poor health}

analyses:
  people: {describe: [visits, seen, age, female, unwell], by: coinsurance}

fits:
  raw:
    title: (1)
    formula: visits ~ C(coinsurance)
    se: {cluster: family}
  within:
    title: (2)
    formula: visits ~ C(coinsurance) + poly(age, 2) + female + unwell
    absorb: site
    se: {cluster: family}
  counts:
    title: (3)
    formula: visits ~ C(coinsurance) + poly(age, 2) + female + unwell + C(site)
    family: poisson
    se: {cluster: family}
    test: &rates_alike
      alike: ["coinsurance[25] = coinsurance[50]", "coinsurance[25] = coinsurance[95]"]
  chance:
    title: (4)
    formula: seen ~ C(coinsurance) + poly(age, 2) + female + unwell + C(site)
    family: logit
    se: {cluster: family}
    test: *rates_alike

plots:
  points:
    kind: effects
    fits: chance
    term: [coinsurance, female, unwell]
    caption: Average effects on the chance of any visit, from model (4), with 95% intervals

# The table of models prints no R², so their different responses mislead nobody.
notes: {different-rows: hidden}

report:
  - text: |
      **It does.** Among {{ within.n }} people whose health insurance was assigned at random, those
      who paid a quarter of their bills made
      {{ -counts.effects["coinsurance[25]"].estimate | round(2) }} fewer visits to a doctor in a
      year, on average, than those with free care. That is a fall of
      {{ 1 - counts.coefficients["coinsurance[25]"].ratio | percent(0) }} (95% confidence interval:
      {{ 1 - counts.coefficients["coinsurance[25]"].ratio_high | percent(0) }} to
      {{ 1 - counts.coefficients["coinsurance[25]"].ratio_low | percent(0) }}). Those who paid nearly
      everything made {{ 1 - counts.coefficients["coinsurance[95]"].ratio | percent(0) }} fewer, and
      were {{ -100 * chance.effects["coinsurance[95]"].estimate | round(0) }} percentage points less
      likely to see a doctor at all.

      # The experiment

      People who expect to need care buy generous insurance, so comparing those who chose their
      plans says little about prices. In the 1970s the RAND Corporation instead assigned families
      at {{ within.absorbed.site }} sites in the United States to plans that differed in their
      *coinsurance*, the share of each bill that the family paid, up to a yearly cap of at most
      $1,000.

      We follow {{ within.clusters.family }} families through their first year, and leave out the
      plans that the data mark as having an individual deductible. The groups are much alike in
      age, sex and self-rated health, as random assignment should make them ([](#sample)). They
      differ in their use of care, from
      {{ people.columns.visits.groups["0"].mean | round(1) }} visits a year when it is free to
      {{ people.columns.visits.groups["95"].mean | round(1) }} at the highest rate.
  - descriptives: {of: people, id: sample, caption: "The people, by the coinsurance of their plan"}
  - text: |
      # Four models

      Model (1) of [](#models) compares the plain means. But not every plan was offered at every
      site, and sites differ in their use of care, so model (2) compares people within a site, and
      also holds age, sex and health fixed. Model (3) treats visits as counts, whose effects are
      proportional, and model (4) asks who saw a doctor at all. Families were assigned whole, so
      we cluster the standard errors by family.[^family]

      [^family]: The source names no families. We take as one family those who share a site, a
          plan, an income and a family size, which may join a few that are distinct.
  - compare:
      fits: [raw, within, counts, chance]
      id: models
      caption: Use of care in the first year, against the plan with free care
      terms: [coinsurance, female, unwell]
      figures: [n]
  - text: |
      Every rate of coinsurance lowers the use of care, in every model. The order of the rates is
      less secure: the plain mean of visits falls at each step, but within sites it is nearly the
      same at 50% as at 95%.

      # How large the effects are

      The coefficients of models (3) and (4) are logarithms of ratios. [](#visits) turns those of
      model (3) back into visits, and they are close to those of least squares in model (2). The
      first quarter of the bill brings about
      {{ counts.effects["coinsurance[25]"].estimate / counts.effects["coinsurance[95]"].estimate | percent(0) }}
      of the fall that is estimated at 95%, and the data cannot tell the three rates apart
      ($p = {{ counts.tests.alike.p | round(2) }}$).
  - effects:
      fit: counts
      id: visits
      terms: [coinsurance, female, unwell]
      caption: Average effects on the number of visits in the year, from model (3)
  - text: |
      For the chance of any visit, the rate does matter
      ($p = {{ chance.tests.alike.p | round(3) }}$). With free care,
      {{ people.columns.seen.groups["0"].mean | percent(0) }} of people saw a doctor. Paying a
      quarter lowers that chance by
      {{ -100 * chance.effects["coinsurance[25]"].estimate | round(0) }} percentage points, and
      paying 95% by {{ -100 * chance.effects["coinsurance[95]"].estimate | round(0) }}
      ([](#points)). People in fair or poor health make more visits than others, yet are not
      clearly more likely to make the first one. Health and sex were not assigned, so their rows
      describe differences and not causes.
  - plot: points
  - text: |
      # What this does not show

      The data hold only those who accepted their plan. If families who expected large bills
      refused the dearer plans more often, these estimates overstate the effect of price, and the
      likeness of the groups in [](#sample) cannot rule that out. Because of the cap, a rate is the
      price of the year’s first visits and not of all of them. Nor can a count of visits say whether
      the care that people went without would have done them good.

# From statsmodels: OLS with dummies, and GLM, clustered by family.
expect:
  raw.coefficients["coinsurance[95]"].estimate: -1.264914
  raw.coefficients["coinsurance[95]"].se: 0.225241
  within.coefficients["coinsurance[50]"].estimate: -1.082076
  within.coefficients["coinsurance[95]"].estimate: -1.003683
  within.coefficients["coinsurance[95]"].se: 0.213546
  counts.coefficients["coinsurance[25]"].estimate: -0.208818
  counts.effects["coinsurance[25]"].estimate: -0.646155
  counts.effects["coinsurance[95]"].estimate: -1.068794
  counts.tests.alike.p: {min: 0.05}
  chance.coefficients["coinsurance[95]"].estimate: -1.008396
  chance.effects["coinsurance[25]"].estimate: -0.106025
  chance.effects["coinsurance[95]"].estimate: -0.191105
  chance.tests.alike.p: {max: 0.05}

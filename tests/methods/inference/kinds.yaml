lang: [en, it]
data:
  values:
    after: [71.5, 64, 80.2, 58, 69, 75.5, 62, 77, 66.4, 70]
    before: [73, 66.5, 81, 57.5, 72, 79, 63, 80.5, 66, 73.5]
    sex: [F, F, M, F, M, M, F, M, F, M]
    area: [north, south, north, centre, south, north, centre, centre, south, north]
    count: [1, 2, 1, 3, 1, 1, 2, 1, 1, 2]
  frequency: count
  columns: {after: {unit: kg}, before: {unit: kg}}
analyses:
  one: {mean: after, against: 65, alternative: greater, where: before > 60}
  pairs: {mean: after, paired: before}
  welch: {mean: after, by: sex}
  pooled: {mean: after, by: sex, variances: equal, against: -10, alternative: less}
  anova: {mean: after, by: area}
  swim: {mean: {en: time, it: tempo}, sigma: 0.8, given: {n: 15, mean: 16}}
  sports: {mean: hours, given: {A: {n: 9, mean: 2, sample_sd: 0.866}, B: {n: 16, mean: 3.2, sd: 1}}}
  share: {proportion: after >= 70, against: 0.4}
  hives: {proportion: hives, given: {A: {successes: 20, n: 200}, B: {successes: 12, n: 200}}}
  tall: {probability: {normal: {mean: 170, sd: 8}}, between: [165, 185]}
  mark: {probability: {normal: {mean: 63, sd: 5}}, quantile: 0.9}
  sixes: {probability: {binomial: {n: 10, p: 1/6}}, at_least: 2}
  calls: {probability: {poisson: {mean: 30}}, below: 25}
  stock: {probability: {poisson: {mean: 3}}, quantile: 0.95}
  prize: {probability: {values: [-1, 0, 5], chances: [0.6, 0.3, 0.1]}, above: -1}
  t: {probability: {t: {df: 7.5}}, at_most: -1.2}
  t_point: {probability: {t: {df: 7}}, quantile: 0.1}
  chi2: {probability: {chi2: {df: 1}}, above: 3.84}

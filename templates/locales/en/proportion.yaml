proportion:
  subject: Proportion {trait}
  of_condition: of units with {condition}
  of_name: of “{name}”
  found: The proportion {trait} is {successes} out of {n}, or {value}.
  found_two: The proportion {trait} is {first} and {second}. The first less the second is {gap}.
  parameter: the proportion in the population
  parameter_difference: the difference between the population proportions
  two_sided: the two population proportions differ
  less: the population proportion is lower for {first} than for {second}
  greater: the population proportion is higher for {first} than for {second}
  interval_wilson: The interval is Wilson’s, which stays between 0 and 1 even in a small sample.
  interval_wald: "The interval is Wald’s: the estimate, plus or minus $z$ standard errors."
  no_width: "The interval has no width only because Wald’s formula fails at 0% and 100%: the estimate is still uncertain."
  test_single: The $z$ test takes its standard error from the null hypothesis, and has no continuity correction.
  test_pooled: The $z$ test pools the two samples for its standard error, and has no continuity correction.
  test_apart: The $z$ test uses the interval’s standard error, and has no continuity correction.
  assumes_sample: The sample is assumed to be random.
  assumes_samples: The samples are assumed to be random and independent.
  head_successes: Successes
  head_failures: Others
  head_n: Total
  head_estimate: Proportion

proportion_figure:
  successes: Successes
  estimate: Estimate
  centre: Centre of Wilson’s interval
  pooled: Pooled proportion
  se_null: Standard error under $H_0$

note_title:
  few_successes: A rough approximation
  one_outcome: No test

note:
  few_successes: A sample has fewer than {fewest} successes or failures, observed or expected under the null hypothesis. With so few, a test or a Wald interval based on the normal distribution is unreliable.
  one_outcome: Within each group every unit has the same outcome. The standard error is zero, so the statistic is undefined.

mistake:
  wald_interval: "taking Wald’s interval instead of Wilson’s, as “conventions: {proportion: wald}” does"
  wilson_interval: taking Wilson’s interval instead of Wald’s
  error_of_estimate: testing with the estimate’s standard error instead of that under the null hypothesis
  error_of_null: taking the standard error under the null hypothesis for the interval
  failures: counting the failures instead of the successes

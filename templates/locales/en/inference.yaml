inference:
  evidence: At the {level} significance level, the data give evidence that {claim} ({test}).
  no_evidence: At the {level} significance level, the data do not give enough evidence that {claim} ({test}).
  two_sided: "{parameter} differs from {value}"
  less: "{parameter} is below {value}"
  greater: "{parameter} is above {value}"
  scope: This is for the units with {condition}.
  in_group: "{value} for {group}"
  points: percentage points
  interval_means: An interval made in this way contains the population’s value in about {level} of samples.
  p_means: The $p$-value is the probability of a statistic at least this extreme if the null hypothesis is true.
  no_proof: A lack of evidence against the null hypothesis does not show that it is true.
  other_sides: The interval and the test seem to disagree because the interval has two sides and the test has one.
  other_direction: The interval excludes the value of the null hypothesis, but the estimate departs from it in the direction opposite to the one tested.
  other_error: The interval and the test disagree because they use different standard errors.
  subscripts: The subscripts are {groups}.
  subscript: "{number} for {group}"
  hypotheses: Hypotheses
  table: From the table
  region: Rejection region
  rejected: "The $p$-value is below $\\alpha$\u00A0=\u00A0{alpha}, so $H_0$ is rejected."
  not_rejected: "The $p$-value is not below $\\alpha$\u00A0=\u00A0{alpha}, so $H_0$ is not rejected."
  low_head: "{level} CI from"
  high_head: to
  law_z: The standard normal distribution
  law_t: Student’s $t$ with {df} degrees of freedom
  law_t_one: Student’s $t$ with one degree of freedom
  law_f: The $F$ distribution with {first} and {second} degrees of freedom
  test_caption: "{law}, against which the statistic is read"
  interval_caption: "{law}, with {level} of its area shaded"
  rejects_two_sided: The null hypothesis is rejected outside the dashed lines.
  rejects_less: The null hypothesis is rejected to the left of the dashed line.
  rejects_greater: The null hypothesis is rejected to the right of the dashed line.
  off_scale: The observed value, {value}, is off the scale.
  no_picture: There are no degrees of freedom, so there is no distribution to draw.
  density: Density
  area: Area {share}
  critical: Critical values {value}
  critical_one: Critical value {value}
  observed: Observed {symbol} = {value}

inference_figure:
  n: Sample size
  level: Confidence level
  against: Value under the null hypothesis
  se: Standard error
  df: Degrees of freedom
  critical: Critical value
  threshold: Critical value of the test
  margin: Margin of error
  low: Lower limit
  high: Upper limit
  statistic: Test statistic
  p: $p$-value

mistake:
  table_two_decimals: a table’s z or t, rounded to two decimals
  table_three_decimals: a table’s z or t, rounded to three decimals
  table_next_entry: a table’s z, rounded up to the next entry
  table_midway: a table’s z, rounded to midway between two entries
  table_statistic: z or t rounded to two decimals, to enter a table
  table_areas: a table’s areas, rounded to four decimals, at a rounded z
  whole_df: the degrees of freedom rounded down, to enter a table
  one_tail: taking one tail instead of two
  two_tails: taking two tails instead of one
  other_tail: taking the other tail
  z_for_t: using the normal z instead of Student’s t
  t_for_z: using Student’s t instead of the normal z
  sd_for_se: taking the standard deviation for the standard error, without dividing by √n
  reversed_difference: subtracting in the other order

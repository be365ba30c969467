probability:
  subject_normal: The normal distribution
  subject_binomial: The binomial distribution
  subject_poisson: The Poisson distribution
  subject_t: Student’s t distribution
  subject_chi2: The χ² distribution
  subject_values: A discrete distribution
  law_normal: normal distribution with mean {mean} and standard deviation {sd}
  law_binomial: "binomial distribution with $n$\u00A0=\u00A0{n} and $p$\u00A0=\u00A0{p}"
  law_poisson: Poisson distribution with mean {mean}
  law_t: $t$ distribution with {df} degrees of freedom
  law_t_one: $t$ distribution with one degree of freedom
  law_chi2: $\chi^2$ distribution with {df} degrees of freedom
  law_chi2_one: $\chi^2$ distribution with one degree of freedom
  law_values: given distribution on {count} values
  law_values_one: given distribution on one value
  has: $X$ has the {law}.
  found: If $X$ has the {law}, the probability that it is {event} is {value}.
  quantile: If $X$ has the {law}, its {share} quantile is {value}, so $X$ falls below that value with probability {share}.
  quantile_discrete: If $X$ has the {law}, its {share} quantile is {value}, the least value at which the cumulative probability reaches {share}.
  equal: exactly {low}
  below: less than {high}
  at_most: at most {high}
  above: more than {low}
  at_least: at least {low}
  between: between {low} and {high} inclusive
  between_continuous: between {low} and {high}
  practically: practically {value}
  moments: The mean of $X$ is {mean}, its variance is {variance} and its standard deviation is {sd}.
  mean_alone: The mean of $X$ is {mean}.
  no_single_value: In a continuous distribution a probability is an area, and a single value has none. Only a range of values has a probability above 0.
  label: Probability
  caption: The {law}
  shaded: "The event is shaded: {answer}."
  shaded_quantile: "It is shaded up to the quantile: {answer}."
  unseen: "There is nothing to shade on this scale: {answer}."
  not_all: The least likely values are not shown.
  spaced: Only some values are shown, at equal steps.

probability_figure:
  value: Probability
  quantile: Quantile
  share: Cumulative probability
  mean: Mean
  mean_square: Mean of squares
  variance: Variance
  sd: Standard deviation
  n: Trials
  p: Probability of a success
  df: Degrees of freedom
  chance: One value
  x: $x$
  x_low: $x_1$
  x_high: $x_2$
  z: Standardised value
  z_low: Lower end, standardised
  z_high: Upper end, standardised

note_title:
  no_mean: No mean
  infinite_variance: No finite variance

note:
  no_mean: With one degree of freedom, the tails of $t$ are so heavy that it has neither a mean nor a variance.
  infinite_variance: With at most two degrees of freedom, the tails of $t$ are so heavy that its variance is infinite.

mistake:
  end_left_out: "leaving out the end value: < for ≤, or > for ≥"
  end_included: "including the end value: ≤ for <, or ≥ for >"
  low_end_left_out: "leaving out the lower end: < for ≤"
  high_end_left_out: "leaving out the upper end: < for ≤"
  both_ends_left_out: "leaving out both ends: < for ≤"
  cumulative_for_point: giving P(X ≤ x) instead of P(X = x)
  complement: giving the probability of the opposite event

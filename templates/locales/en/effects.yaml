effects:
  change: Change
  effect: Average effect
  points: Average effect (percentage points)
  in_points: "{y}, in percentage points"
  per: per {unit}
  against: "{x}: {end} vs {start}"
  from_to: from {start} to {end}
  note: Each effect is worked out for every observation, at its own values of the other variables, and then averaged. For a numeric variable it is the slope, through all the terms that the variable enters.
  undefined: A dash marks a variable for which some observation has no finite effect.
  bars: The bars are {level} confidence intervals.
  difference: Difference
  difference_of_differences: Difference of differences
  cell_counts: Row by row, the four means come from {counts} observations.
  is_coefficient: This is the coefficient of the interaction.
  is_rounded_coefficient: But for the rounding of the means, this is the coefficient of the interaction.
  weighted_means: They are weighted as the fit is.
  is_not_coefficient: These are the raw means. The coefficient of the interaction differs, since the fit does not come down to these four means.
  other_scale: These are the raw means. The coefficient of the interaction makes its comparison on the scale of the linear score, so it may differ even in sign.

probability:
  of: probability of {event}
  article: the
  higher: a probability of {event} that is {amount} higher
  lower: a probability of {event} that is {amount} lower

binary_check:
  breusch_pagan_fails: "With an outcome of 0 or 1 they cannot, since its variance, $p(1 - p)$, changes with its probability. Use robust standard errors (HC3)."
  breusch_pagan_allowed_for: "With an outcome of 0 or 1 they cannot, since its variance, $p(1 - p)$, changes with its probability. The robust standard errors allow for this."
  jarque_bera_fails: "With an outcome of 0 or 1 each error has only two possible values, so read the $p$-values as approximate."
  jarque_bera_allowed_for: With an outcome of 0 or 1 each error has only two possible values. With this many observations that matters little.

heading:
  effects: Average effects

caption:
  effects: Average marginal effects on {on}
  two_by_two: The means of {y} in the four groups

alt:
  effects: Each average effect as a point, beside a line at zero.

note_title:
  linear_probability: A linear model of a probability
  impossible_probability: Not a probability

note:
  linear_probability: "Since {y} is 0 or 1, the fitted values are probabilities. Least squares does not keep them between 0 and 1; a logit or a probit does (add {field} to the fit)."
  fitted_outside: Here {count} of the {n} observations have a fitted value outside that range.
  fitted_outside_one: Here one of the {n} observations has a fitted value outside that range.
  impossible_probability: The predictions at {points} fall outside 0 to 1, so they cannot be probabilities. A logit would keep them inside (add {field} to the fit).
  impossible_probability_one: The prediction at {points} falls outside 0 to 1, so it cannot be a probability. A logit would keep it inside (add {field} to the fit).

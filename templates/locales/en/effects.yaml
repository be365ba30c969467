effects:
  change: Change
  effect: Average effect
  points: Average effect (percentage points)
  in_points: "{y}, in percentage points"
  per: per {unit}
  from_to: from {start} to {end}
  note: Each effect is worked out for every unit, at its own values of the other variables, and then averaged. For a numeric variable it is the slope, through all the terms that the variable enters.
  undefined: A dash marks a variable for which some unit has no finite effect.
  bars: The bars are {level} confidence intervals.
  difference: Difference
  difference_of_differences: Difference of differences
  cell_counts: Row by row, the four means come from {counts} units.
  is_coefficient: This is the coefficient of the interaction.
  is_not_coefficient: These are the raw means. The coefficient of the interaction differs, since the fit does not come down to these four means.
  other_scale: These are the raw means. The coefficient of the interaction makes its comparison on the scale of the linear score, so it may differ even in sign.

probability:
  of: probability of {event}
  article: the
  higher: a probability of {event} that is {amount} higher
  lower: a probability of {event} that is {amount} lower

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
  fitted_outside: Here {count} of the {n} units have a fitted value outside that range.
  fitted_outside_one: Here one of the {n} units has a fitted value outside that range.
  impossible_probability: The predictions at {points} fall outside 0 to 1, so they cannot be probabilities. A logit would keep them inside (add {field} to the fit).
  impossible_probability_one: The prediction at {points} falls outside 0 to 1, so it cannot be a probability. A logit would keep it inside (add {field} to the fit).

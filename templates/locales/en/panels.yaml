heading:
  first_stage: The first stage

caption:
  first_stage: The first stage for {x}
  projected: "{y} against {x}"

alt:
  projected: Scatter plot of {y} against {x}, both net of the rest of the model, with the fitted line.

summary:
  two_stages: The two-stage least-squares fit{name}, from {basis}, is
  from_observations: "{count} observations"
  from_observations_one: one observation
  in_clusters: "{observations} in {clusters}"

errors:
  clusters: "{count} clusters by {by}"
  clusters_one: one cluster by {by}
  counted: "{by} ({count} clusters)"
  counted_one: "{by} (one cluster)"
  nested: Clustering gives no standard error, and so no test, for what rests on the level of a single cluster.

figure:
  observations: Observations
  r2_within: Within $R^2$

projected:
  overall: With {n} observations and {count} residual degrees of freedom, the residual standard error is {sigma}.
  overall_one: With {n} observations and one residual degree of freedom, the residual standard error is {sigma}.
  slopes: For the hypothesis that all the slopes are zero, {test}.
  axis: "{name} (net)"
  net_of: Both are net of {what}, so the slope of the line is the coefficient.
  other_terms: the other terms
  means: their means
  errors: Standard errors
  classical: Classical standard errors assume that the errors spread equally and are uncorrelated.
  robust: Robust standard errors allow for unequal variances, and assume that the errors are uncorrelated.
  newey_west: Newey–West standard errors allow for unequal variances, and for correlation between neighbours in time.
  few_clusters: They need many clusters, and with only {count} the intervals may well be too narrow.
  few_clusters_one: They need many clusters, and one alone gives none.

absorb:
  effects: the fixed effects of {of}
  in_equation: fixed effects
  levels: "{of} ({count} levels)"
  levels_one: "{of} (one level)"
  not_printed: There is a fixed effect for each level of {levels}. These effects take the place of the intercept, and are not printed.
  within: within each {first}
  within_and_net: within each {first} and net of the effects of {others}
  shares: The regressors account for {within} of the variance of {y} that the fixed effects leave (within $R^2$ = {r2_within}). Together with those effects, they account for {share} of all its variance ($R^2$ = {r2}).
  nothing_left: No variance of {y} is left to account for beyond {effects}.
  association: The fixed effects remove whatever is constant within a level, but not what changes along with the regressors. So this is still an association, which by itself does not establish a cause.
  freedom: Estimating {effects} takes {count} degrees of freedom.
  freedom_one: Estimating {effects} takes one degree of freedom.
  variation: "**Variation in use.** The estimates rest only on what the fixed effects leave of each regressor’s variance: {shares}."
  share_of: "{share} for {x}"
  alone: "{count} levels have a single observation, which is counted but says nothing of the slopes."
  alone_one: One level has a single observation, which is counted but says nothing of the slopes.
  exogeneity: The errors should be unrelated to the regressors, and residuals cannot show whether they are. Ask whether something that changes within a level goes with both a regressor and the response, and whether the response feeds back on later values of a regressor.
  cluster_advice: Observations of the same {first} often stay correlated even net of its effect; clustering by {first} allows for that.
  no_intervals: These predictions have no intervals, since only classical standard errors measure the error of a single level’s effect.

instruments:
  if_valid: if the instruments are valid
  if_valid_one: if the instrument is valid
  used: The instruments for {x} are {z}.
  used_one: The instrument for {x} is {z}.
  strong: "The first stage for {x} passes the usual rule of thumb for strength, an $F$ of at least {least}: {f}."
  weak: "The first stage for {x} is weak by the usual rule of thumb, which asks for an $F$ of at least {least}: {f}."
  unjudged: These rows give no first-stage $F$ for {x}.
  several: "With several instrumented terms, a large $F$ for each is not enough: the instruments must also move them in different ways."
  assumptions: "To read this as the effect of {x} on {y}, three things must hold. The instruments must move {x} (relevance). They must be unrelated to whatever else determines {y}{given} (independence). And they must act on {y} only through {x} (exclusion). The first stage measures the first; no test can establish the other two, which must be argued from how the data arose. If the effect differs from case to case, the estimate is an average over the cases that respond to the instruments, provided that none responds in the opposite direction."
  assumptions_one: "To read this as the effect of {x} on {y}, three things must hold. The instrument must move {x} (relevance). It must be unrelated to whatever else determines {y}{given} (independence). And it must act on {y} only through {x} (exclusion). The first stage measures the first; no test can establish the other two, which must be argued from how the data arose. If the effect differs from case to case, the estimate is an average over the cases that respond to the instrument, provided that none responds in the opposite direction."
  given: once the rest of the model is held fixed
  instrument: Instrument
  rest_not_shown: The first stage also holds the model’s other terms, which are not shown.
  f: For the hypothesis that the coefficients shown are all zero, {test}.
  predicted: "{x} as the first stage predicts it"
  predictions: These are the values to expect if {x} were set from outside, and if the instruments are valid. They are not the means of the cases that happen to have such values.
  relevance: Strength of the instruments
  validity: Validity of the instruments
  no_spare: With no more instruments than instrumented terms, the data cannot test it.
  sargan_holds: "Sargan’s test finds no disagreement among the instruments ({test}). That does not prove them valid: they could all be wrong in the same way."
  sargan_fails: Sargan’s test finds that the instruments disagree ({test}). At least one is invalid, or else they pick out cases with different effects.
  sargan_is_classical: Unlike the standard errors, this test assumes errors that spread equally and are uncorrelated.
  sargan_with_effects: With so few observations for each fixed effect, it rejects more often than it should.
  need: "**Against plain least squares.**"
  differs: The Wu–Hausman test finds that the two estimates differ by more than chance would explain ({test}). If the instruments are valid, that is evidence against treating {x} as exogenous.
  agrees: The Wu–Hausman test finds a difference that could be due to chance ({test}). That is no evidence against treating {x} as exogenous, but the test has little power when the two-stage estimate is imprecise.

note_title:
  weak_instruments: Weak instruments

note:
  impossible_probability_alone: The predictions at {points} fall outside 0 to 1, so they cannot be probabilities.
  impossible_probability_alone_one: The prediction at {points} falls outside 0 to 1, so it cannot be a probability.
  weak_instruments: The first-stage $F$ is under {least} for {x}. With weak instruments the estimate leans towards that of plain least squares, and neither its interval nor its $p$-value can be trusted.

compare:
  parentheses: Standard errors are in parentheses.
  star: "{stars}\u00A0$p$\u00A0<\u00A0{limit}"
  not_shown: "Not shown: {terms}."
  two_stages: 2SLS
  absorbed: "Fixed effects: {of}"
  "yes": "yes"
  "no": "no"
  errors: Standard errors
  classical: classical
  robust: robust ({kind})
  clustered: clustered
  newey_west: Newey–West, {count} lags
  newey_west_one: Newey–West, one lag
  clusters: "Clusters: {by}"
  first_stage: "First-stage $F$: {x}"

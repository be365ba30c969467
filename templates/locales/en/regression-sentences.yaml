heading:
  title: "{y} against {x}"
  findings: In brief
  overview: The fits side by side
  result: The result
  groups: Group by group
  working: The working
  decomposition: How well the line fits
  predictions: Predictions
  coefficients: How precise the estimates are
  diagnostics: Checking the assumptions
  errata: Errata

summary:
  line: The least-squares line{name}, from {basis}, is
  model: The least-squares fit{name}, from {basis}, is
  given_line: The given line{name}, set against {basis}, is
  given_model: The given model{name}, set against {basis}, is
  from_units: "{count} units"
  from_units_one: one unit
  from_means: the {count} conditional means of {n} units
  from_moments: the given moments
  where: with {condition}
  without: leaving out {rows}
  weighted: weighted by {by}
  constrained: subject to {constraints}
  more_terms: The table of coefficients has {count} more.
  more_terms_one: The table of coefficients has one more.
  share: The fit accounts for {share} of the variance of {y} ($R^2$ = {r2}).
  constrained_fit: The residual variance is {residual}, against a variance of {total} for {y}.
  worse_than_mean: "The residual variance is {residual}, against a variance of {total} for {y}: the plain mean would fit better."
  constrained_fit_squares: The residual sum of squares is {residual}, against a total of {total} for {y}.
  worse_than_mean_squares: "The residual sum of squares is {residual}, against a total of {total} for {y}: the plain mean would fit better."
  constant_y: There is no variance of {y} to account for.
  reversal: In every group the estimate has the opposite sign to the overall one.
  groups_differ: "The groups’ fits differ by more than chance would explain (Chow’s test: {test})."
  groups_alike: "The differences between the groups’ fits could be due to chance (Chow’s test: {test})."
  association: This describes an association; by itself it says nothing of cause.
  gaps: Taken separately by {by}, {gap} runs from {least} for {low} to {most} for {high}.
  no_spare_rows: For {groups} there are only as many observations as coefficients, so the data cannot say how much of that is chance.
  pooled: for all the groups together
  pooled_caption: "{caption}, all groups together"
  together: taking all the groups together
  means_article: ""
  more_below: The other {count} terms are described below.
  more_below_one: The other term is described below.
  some_below: Of the other {count} terms, {shown} are described below.
  constrained_one: subject to {constraints}
  intercept: intercept
  slope: slope
  coefficient: coefficient of {term}

reading_of:
  is: "{x} is {value}"
  others_equal: other things equal
  at_base: when {bases}
  elasticity: The elasticity is {b}.
  curve: "The fit is a curve in {x}, so none of its coefficients is a slope by itself: how {y} varies along it is best read from a plot."
  turn_outside: But the data run from {low} to {high}, so they show only one side of that turning point.

meaning:
  on_average: "{step} goes with {change} on average{interval}."
  on_average_one: "{step} goes with {change} on average{interval}."
  typically: "{step} typically goes with {change}{interval}."
  groups_on_average: compared with the group where {x} is {reference}, the group where it is {level} shows {change} on average{interval}.
  groups_typically: compared with the group where {x} is {reference}, the group where it is {level} typically shows {change}{interval}.
  open: The interval includes zero, so the data leave the direction open.
  fixed: (imposed, not estimated)
  zero_outside: 0 (which is outside the data)
  mean: the mean of {y}
  typical_value: the typical value of {y}
  level: "{centre} is estimated at {value}."
  rest_at_zero: with every other term at zero
  gap_with: the difference in {y} that goes with {step}
  gap_between: the gap in {y} between the groups where {x} is {level} and {reference}
  for: for {step}
  rather_than: when {x} is {level} rather than {reference}
  changes: "{gap} changes by {amount}."
  against: That differs by {amount} from the figure when {reference}.
  joint: The term {term} adds {amount} to what its parts give separately.
  no_interaction: This interval includes zero, so the difference could be due to chance.
  tangled: The coefficient of {term} is {value}. It is not a slope by itself, since the same variable enters other terms too.
  falls_to: As {x} grows, {centre} falls ever more slowly towards {limit}.
  rises_to: As {x} grows, {centre} rises ever more slowly towards {limit}.
  peak: as {x} grows, {centre} first rises and then falls. It peaks at {turn}.
  trough: as {x} grows, {centre} first falls and then rises. It is lowest at {turn}.
  doubtful_peak: on the fitted parabola in {x}, {centre} would peak at {turn}.
  doubtful_trough: on the fitted parabola in {x}, {centre} would be lowest at {turn}.
  unbounded: "But the curvature could be due to chance: the confidence interval for that point is unbounded, and there may be no turning point at all."
  turn_may_be_outside: That interval reaches beyond the data, which run from {low} to {high}, so the curve may not turn within them.

check:
  impossible: The assumptions about the errors can be checked only on the residuals of single rows, from a fit that is not perfect.
  untestable: These rows and terms leave nothing to test it with.
  reset: Shape
  reset_assumed: The errors should average zero at every fitted value.
  reset_holds: "RESET finds no missed curve ({test})."
  reset_fails: RESET finds a curve that the model misses ({test}). Look at the residual plot, and try another transformation, a square or an interaction.
  breusch_pagan: Constant variance
  breusch_pagan_assumed: The errors should spread equally everywhere.
  breusch_pagan_holds: The Breusch–Pagan test finds no change in their spread ({test}).
  breusch_pagan_fails: "The Breusch–Pagan test finds that they do not ({test}). The estimates stand, but their standard errors do not: use robust ones (HC3), weights, or a transformed response."
  breusch_pagan_allowed_for: "The Breusch–Pagan test finds that they do not ({test}). The robust standard errors allow for this, but an interval for a new unit does not."
  breusch_godfrey: Uncorrelated errors
  breusch_godfrey_assumed: One row’s error should say nothing of another’s.
  breusch_godfrey_holds: "The Breusch–Godfrey test finds no link between neighbours in time ({test})."
  breusch_godfrey_fails: "The Breusch–Godfrey test finds that neighbours in time are linked ({test}). Use Newey–West standard errors, and let forecasts carry the last residual."
  breusch_godfrey_allowed_for: "The Breusch–Godfrey test finds that neighbours in time are linked ({test}). The Newey–West standard errors allow for this."
  rho: The first autocorrelation is $\hat\rho$ = {rho}; the Durbin–Watson statistic, near 2 when there is none, is {dw}.
  no_order: The rows have no order in time, so this rests on how the data were collected. If they come in clusters, cluster the standard errors.
  clustered: The clustered standard errors allow for any correlation within a cluster, and assume none between clusters.
  panel: A panel holds one series for each unit, and the usual tests need a single one. A unit’s errors are often correlated, so cluster the standard errors by unit.
  panel_newey_west: A panel holds one series for each unit, and the usual tests need a single one. The Newey–West standard errors allow for correlation within a unit, up to their lags, and assume none between units.
  shared_times: The groups share their times, so this is checked within each group, not for the pooled fit.
  jarque_bera: Normality
  jarque_bera_assumed: In a small sample, intervals and tests need normal errors.
  jarque_bera_holds: The Jarque–Bera test finds no departure in their skewness or their tails ({test}).
  jarque_bera_fails: "The Jarque–Bera test finds that they are skewed, or that their tails are heavier or lighter than normal ({test}). Look for outliers, try a transformation, and read the $p$-values as approximate."
  jarque_bera_allowed_for: "The Jarque–Bera test finds that they are skewed, or that their tails are heavier or lighter than normal ({test}). With this many observations it matters little for the coefficients, but it does for an interval for a new unit."
  exogeneity: Exogeneity
  exogeneity_unchecked: Residuals cannot show this, since the fit takes up whatever goes with the regressors. Ask whether a variable is missing that goes with both a regressor and the response.
  exogeneity_assumed: The errors should be unrelated to the regressors.
  influence: Stability
  influence_assumed: No single row should dominate the fit.
  influential: Cook’s distance is above 1 for {rows}.
  outlying: The studentized residual is beyond ±{bound} for {rows}.
  influence_holds: No Cook’s distance is above 1, and no residual is too large to be chance.
  influence_fails: Check the data there, and compare with a fit that leaves out what is doubtful.
  few_units: With so few observations these tests have little power, so passing them is weak evidence.
  many_units: With so many observations these tests detect departures too small to matter, so judge by the plots too.
  lead: "**{topic}: {verdict}.**"
  holds: no cause for doubt
  fails: in doubt
  allowed_for: in doubt, but allowed for
  unchecked: not checked
  harmless: in doubt, which matters little here
  decisive: "The fit must pass through {rows}, whatever the response there: the leverage is 1."

note_title:
  missing_rows: Missing values
  extrapolation: Extrapolation
  narrow_x: X hardly varies
  fragile: One row decides
  means_r2: Do not trust this R²
  constrained_r2: R² under a constraint
  sparse_means: A flattering η²
  different_rows: Not like for like
  small_group: Too little to go on
  perfect_fit: A perfect fit
  collinear: Regressors that move together

note:
  missing_rows: "{count} rows lack a value and are left out: {rows}."
  missing_rows_one: "One row lacks a value and is left out: {rows}."
  lost_groups: No row is left in the groups {groups}.
  lost_groups_one: No row is left in the group {groups}.
  extrapolation: The points {points} lie outside the data. The predictions assume that the relation holds there too.
  extrapolation_one: The point {points} lies outside the data. The prediction assumes that the relation holds there too.
  narrow_x: The values of {x} run only from {low} to {high}. The slope divides by their tiny variance, so a small change in one row would move it a long way.
  fragile: Leave out {row}, and the coefficient of {x} goes from {before} to {after}, and $R^2$ from {r2_before} to {r2_after}. The conclusion hangs on that one row.
  means_r2: Averaging removes the spread of {y} at each $x$. The coefficients are those of the single units, but $R^2$ describes the means, and as a rule overstates how well the units are fitted.
  constrained_r2: Here $R^2$ is one minus the residuals’ share of the variation of {y}. It is not the square of $r$, and it is negative if the plain mean fits better. Compare fits by the size of their residuals.
  sparse_means: "{single} of the {distinct} values of $x$ occur only once. The line of means passes through those points exactly, so a high $\\eta^2$ says little."
  different_rows: "These fits use different data: {sizes}. Their goodness of fit is not measured on the same rows."
  different_rows_responses: "These fits have different responses: {sizes}. Their $R^2$, residual error and AIC cannot be compared."
  small_group: The {count} observations are too few, or too much alike, to determine the coefficients, which are left blank. The other groups stand.
  small_group_one: One observation cannot determine the coefficients, which are left blank. The other groups stand.
  perfect_fit: Every point lies exactly on the fit, so no error is left to give intervals or tests. Was {y} computed from the regressors?
  perfect_fit_constant: Every row has the same value of {y}, so no error is left to give intervals or tests.
  perfect_fit_saturated: With as many coefficients as points, the fit passes through them all, whatever they are. No error is left to give intervals or tests.
  collinear: "The other regressors nearly determine {terms} (variance inflation up to {vif}). The fit as a whole stands, but the single coefficients are imprecise."
  more: A similar note applies to {count} more fits.
  more_one: A similar note applies to one more fit.

figure:
  n: Units
  df_residual: Residual degrees of freedom
  intercept: Intercept
  slope: Slope
  sum_x: Sum of $X$
  sum_y: Sum of $Y$
  mean_x: Mean of $X$
  mean_y: Mean of $Y$
  mean_xx: Mean of $X^2$
  mean_yy: Mean of $Y^2$
  mean_xy: Mean of $XY$
  var_x: Variance of $X$
  var_y: Variance of $Y$
  cov: Covariance
  sample_var_x: Sample variance of $X$
  sample_var_y: Sample variance of $Y$
  sample_cov: Sample covariance
  r: Correlation
  r2: Goodness of fit
  r2_adjusted: Adjusted $R^2$
  r2_uncentred: Uncentred $R^2$
  eta2: Correlation ratio
  var_means: Variance of the means
  var_explained: Explained variance
  var_residual: Residual variance
  sigma2: Unbiased error variance
  sigma: Residual standard error
  se: Standard error of the slope
  log_likelihood: Log-likelihood
  aic: AIC
  bic: BIC
  f: Overall test
  f_p: $p$ of the overall test
  rho: Autocorrelation

caption:
  of_fit: "{caption} ({fit})"
  data: The data
  worksheet: The worked table
  worksheets: Fitted values and squared residuals of each fit
  two_way: Counts by {a} and {b}, with the conditional means
  means: The mean of {y} at each value of {x}
  compare: The fits side by side
  groups: One fit for each value of {by}
  between: Means and variances within each value of {by}
  decomposition: The variance of {y}, taken apart
  decomposition_plot: Explained and residual shares of the variance of {y}
  predictions: Predictions of {y}
  forecasts: Forecasts of {y}
  coefficients: Coefficients for {y}
  tests: Tests of hypotheses
  anova: Analysis of variance of {y}
  influential: The most influential rows
  hat: The hat matrix $H$
  hat_checks: Properties of the hat matrix and the residuals
  bias: What the coefficient of {x} takes up from the omitted terms
  bias_one: What the coefficient of {x} takes up from the omitted term
  scatter: "{response} against {x}"
  observed_fitted: Observed against fitted values of {y}
  residuals: Residuals against fitted values
  qq: Studentized residuals against normal quantiles
  influence: Studentized residuals against leverage
  autocorrelation: Correlation of the residuals with their own past
  coefficients_plot: Coefficients, with their {level} confidence intervals
  partial: "{y} against {x}, both net of the other terms"
  in_time: The residuals in time order

table:
  row: Row
  count: Count
  sum: Sum
  mean: Mean
  subtotal: Subtotal
  total: Total
  total_weight: Total weight
  all: All
  response: Response
  more_rows: "{count} more rows are not shown"
  more_rows_one: One more row is not shown
  rows_skipped: "{count} rows are not shown"
  rows_skipped_one: One row is not shown
  sums_of_all: Sums and means cover all the rows, shown or not.
  counts: $n_i$ counts the units of a row; each mean is its sum divided by the sum of the counts.
  weights: $w_i$ is the weight of a row, times any count; each mean is its sum divided by the sum of the weights.
  y_is_mean: $y_i$ is the mean of $Y$ at $x_i$.
  pooled_fit: $\hat y_i$ comes from the one fit to all the groups.
  conditional_mean: Mean of {y}
  too_small: Where a group has too few rows, or too few different values, its coefficients cannot be found.
  dagger: "†\u00A0Outside the range of the data: an extrapolation."
  no_prediction: A dash marks a point at which this fit cannot predict.
  prediction_at: Prediction at {point}
  interval: "{level} confidence interval"
  new_interval: "{level} interval for a new unit"
  confidence: "{level} interval"
  unit_weight: A new unit is taken to have weight 1.
  from: from
  to: to
  median: Median of {y}
  forecast: Forecast
  forecast_note: The forecast $h$ steps ahead adds $\hat\rho^h$ times the last residual; here $\hat\rho$ = {rho} and $e_n$ = {last}.
  between: $m_g$ and $V_g$ are the mean and the variance in group $g$. In the last row they are those of all the units, and the products are summed.
  between_squares: $m_g$, $s_g^2$ and $D_g$ are the mean, the variance (divided by $n_g - 1$) and the sum of squared deviations in group $g$. The last row has the mean and the variance of all the units, and the total of the $D_g$.
  means: $m_j$ is the mean of $Y$ over the units that share the $j$th value of $X$.
  variance: Variance
  share: Share
  explained: Explained
  residual: Residual
  line: Straight line
  model: Model
  broken_line: Broken line
  r2_below_eta2: No function of $X$ fits better than the broken line through the means of $Y$, so $R^2 \le \eta^2$.
  no_split: Under a constraint the variance does not split into an explained and a residual part.
  no_var_y: Without the variance of $Y$, the goodness of fit is unknown.
  estimate: Estimate
  se: Std. error
  se_below: std. error
  df: df
  ss: Sum of squares
  ms: Mean square
  hypothesis: Hypothesis
  reference: "The reference levels are {levels}."
  reference_one: "The reference level is {levels}."
  sequential: Each term is credited with what it adds to those above it, so the order matters.
  about_zero: With no intercept, squares are taken about zero.
  wald_f: Each $F$ is Wald’s, from the fit’s own standard errors, and so is not a ratio of mean squares.
  residual_value: Residual
  studentized: Studentized
  leverage: Leverage
  cook: Cook’s distance
  stored: The coefficients are stored values; fitted values and residuals follow the data.
  own_units: "{y}: the median, in the data’s own units"

step:
  notation: $m$ is a mean, and variances divide by $n$.
  sample: $m$ is a mean, and variances divide by $n - 1$.
  weighted_sample: $m$ is a weighted mean, and variances are corrected by $n / (n - 1)$.
  ss_between_of: "{name}: sum of squares between groups"
  given: The moments are {moments}.
  held_both: "Nothing is estimated: $a$ = {a} and $b$ = {b} are given."
  held_intercept: The intercept is held at $a$ = {a}.
  held_slope: The slope is held at $b$ = {b}.
  held_point: The constraint makes the line pass through $x_0$ = {x}, $y_0$ = {y}.
  var_within_of: "{name}: variance within groups"
  eta2_of: "{name}: share between groups"
  weighted: $m$ is a weighted mean, and variances divide by the sum of the weights.
  var_between_of: "{name}: variance between groups"

errors:
  classical: Standard errors are classical.
  robust: Standard errors are robust to unequal variances ({kind}).
  cluster: Standard errors are clustered by {by}.
  newey_west: Standard errors are Newey–West, with {count} lags.
  newey_west_one: Standard errors are Newey–West, with one lag.
  on_means: Means hide the spread of the units, so a fit to them has no standard errors.
  no_n: Standard errors need $n$ and the variance of $Y$.
  no_freedom: With as many coefficients as rows, nothing is left to measure the error with.
  perfect: A perfect fit leaves no error to test against.
  fixed: A dash marks a coefficient that the constraints fix.
  not_estimable: These rows cannot give this kind of standard error.
  overall: With {n} observations and {count} residual degrees of freedom, $R^2$ = {r2} (adjusted, {r2_adjusted}) and the residual standard error is {sigma}.
  overall_one: With {n} observations and one residual degree of freedom, $R^2$ = {r2} (adjusted, {r2_adjusted}) and the residual standard error is {sigma}.
  variances: The error variance $\sigma^2$ is estimated as {sigma2} without bias, and as {ml} by maximum likelihood.
  f: Against a model with no regressors, {test}.
  likelihood: The log-likelihood is {log_likelihood}, AIC {aic} and BIC {bic}.

matrix:
  opening: The columns of $X$ are {columns}, and $y$ holds {y}.
  weighted: Each row is multiplied by the square root of its weight or count.
  normal: The estimates solve the normal equations $X'X \hat\beta = X'y$, in which
  solve: $X$ has full column rank, so $X'X$ has an inverse, and
  hat: The hat matrix $H = X (X'X)^{-1} X'$ turns the observations into the fitted values, $\hat y = H y$, and $I - H$ turns them into the residuals $e$.
  property: Property
  computed: Computed as
  value: Value
  symmetric: $H$ is symmetric
  idempotent: $H$ is idempotent
  trace: Its trace counts the coefficients
  trace_residual: The trace of $I - H$ gives the residual degrees of freedom
  orthogonal_x: The residuals are orthogonal to each column of $X$
  orthogonal_fit: They are orthogonal to the fitted values
  zero_sum: They sum to zero

bias:
  opening: The long fit, {long}, adds {omitted} to the short fit, {short}.
  omitted: Omitted term
  gamma: Its coefficient $\hat\gamma$
  delta: Its slope on {x}, $\hat\delta$
  identity: Coefficient of {x}
  above: Leaving out {omitted} raises the coefficient of {x} by {gap}, from {long} to {short}.
  below: Leaving out {omitted} lowers the coefficient of {x} by {gap}, from {long} to {short}.
  none: Leaving out {omitted} does not move the coefficient of {x}, which stays {long}.
  rule: A coefficient of the short fit, $\tilde\beta$, is that of the long fit, $\hat\beta$, plus the omitted term’s coefficient $\hat\gamma$ times the slope $\hat\delta$ of that term on the regressor.

chart:
  fitted: Fitted value
  residual: Residual
  weighted_residual: Weighted residual
  studentized: Studentized residual
  leverage: Leverage
  normal_quantile: Normal quantile
  lag: Lag
  autocorrelation: Autocorrelation
  noise: 95% limits for pure noise
  cook: Cook’s distance 1
  net: "{name}, net of the other terms"
  slope: Slope {b}
  variance_of: Variance of {y}
  squares_of: Sum of squares of {y}
  band: "{level} confidence band"
  predictions: Predictions
  excluded: Left out
  centre: Point of means
  quadrants: Means of X and Y
  ellipse: "{level} ellipse"
  means: Conditional means
  dashed: Short dashes mark where a line runs beyond its data.
  area: A point’s area follows its count.
  lifted: A curve fitted to logarithms is drawn in the data’s own units, where it follows the median.
  many_curves: Of the {total} fitted lines, {count} are drawn, in grey.
  grey_curves: The {count} fitted lines are grey.
  grey_curves_one: The one fitted line is grey.
  density: The stronger a cell’s colour, the more of the {count} rows it holds.
  density_of_sample: The stronger a cell’s colour, the more rows it holds, in a sample of {sample} of the {count}.
  quantiles: "{count} quantiles are drawn."
  first_terms: Only the first {count} terms are drawn.
  period: Period
  curve: Fit

alt:
  scatter: Scatter plot of {y} against {x}.
  line: "Line {fit}: intercept {a}, slope {b}."
  decomposition: Bar chart of the variance of {y}, of which the fit explains {share}.
  residuals: Scatter plot of the residuals of {y} against the fitted values, about a line at zero.
  qq: Ordered residuals of {y} against normal quantiles; normal errors would follow the diagonal.
  influence: Scatter plot of the studentized residuals of {y} against leverage.
  autocorrelation: Autocorrelation of the residuals at each lag; the first is {rho}.
  coefficients: Each coefficient as a point, with a bar for its {level} confidence interval.
  partial: Scatter plot of {y} against {x}, both net of the other terms, with the fitted line.
  in_time: The residuals of {y}, period by period, about a line at zero.

mistake:
  n_minus_1: dividing by n − 1 instead of n
  n_for_n_minus_1: dividing by n instead of n − 1
  n_minus_1_variances: dividing the variances by n − 1 but the covariance by n
  n_minus_1_covariance: dividing the covariance by n − 1 but the variances by n
  r_for_r2: giving r instead of R²
  r2_for_r: giving R² instead of r
  a_b_swapped: swapping the intercept a and the slope b
  x_y_swapped: swapping x and y
  mean_square: taking the mean of squares for both variances
  mean_square_y: taking the mean of squares for the variance of y
  mean_square_x: taking the mean of squares for the variance of x
  mean_product: taking the mean of products for the covariance
  eta_for_eta2: giving η instead of η²
  early_rounding: early rounding of a step, carried into the result
  cut_off: the last digit cut off, not rounded

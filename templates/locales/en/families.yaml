family:
  logit: logit
  probit: probit
  poisson: Poisson
  model: Model
  least_squares: least squares
  opening: The {model} model{name}, fitted by maximum likelihood to {basis}, is
  score: linear score
  logit_score: The score is the logarithm of the odds of {event}, and the odds are that probability divided by the probability of the opposite.
  probit_score: The probability of {event} is the area under the standard normal curve to the left of the score.
  poisson_score: The score is the logarithm of the expected value of {y}.
  rate_score: The score is the logarithm of the expected value of {y} per unit of {exposure}.
  odds_times: the odds are multiplied by {ratio}.
  count_times: the expected value is multiplied by {ratio}.
  varies: That is an average over the observations, through all the terms that {x} enters.
  no_effect: The slope in {x} is not finite for every observation, so it has no average.
  more_effects: The table of average effects has {count} more.
  more_effects_one: The table of average effects has one more.
  share: overall, {share} of the observations have {event}.
  mean: overall, the mean of {y} is {mean}.
  with_weights: with the weights
  pseudo_r2: McFadden’s pseudo-$R^2$, which is 0 when the regressors add nothing, is {value}.
  no_estimate: A group has no estimates if its rows are too few or too alike, or if the regressors separate its outcomes.
  event_is: The event is {event}.
  odds_ratio: Odds ratio
  rate_ratio: Rate ratio
  odds_ratio_of: Odds ratio of {term}
  rate_ratio_of: Rate ratio of {term}
  odds_note: Estimates are on the scale of log odds. The odds ratio is $e$ to the estimate, and the interval is the ratio’s.
  rate_note: Estimates are on the scale of logarithms. The rate ratio is $e$ to the estimate, and the interval is the ratio’s.
  probit_note: Estimates are on the scale of the linear score, in standard deviations of the normal curve.
  deviance: With {n} observations, the deviance is {deviance}, against {null_deviance} without the regressors.
  likelihood_ratio: "the likelihood-ratio test gives {test}"
  wald: "Wald’s test gives {test}"
  groups_differ: "The groups’ fits differ by more than chance would explain: {test}."
  groups_alike: "The differences between the groups’ fits could be due to chance: {test}."
  worked_at: The prediction at {point}, step by step.
  linear_score: Linear score
  odds: Odds
  probability: Probability
  expected: Expected value
  observed: Observed
  gap: Observed less expected
  rate_of: "{y} per unit of {exposure}"
  shares: Each point is the observed share among observations that lie close together on the horizontal axis.
  means: Each point is the observed value for observations that lie close together on the horizontal axis, taken together.
  score_axis: The linear score sums up all the regressors of an observation.
  residual_bars: Each bar reaches two standard errors either way, so if the model is right nearly all cross zero.
  sampled: The points come from a sample of {sample} of the {count} rows.
  first_curves: Only the first {count} curves are drawn.
  stored: The coefficients are stored values; scores, fitted values and the deviance follow the data.

family_check:
  link: Shape
  link_assumed: The linear score should leave no curve out.
  link_holds: Adding its square brings no clear gain ({test}).
  link_fails: Adding its square improves the fit ({test}). Try a transformation, a square or an interaction.
  events: Enough events
  events_assumed: Estimates and intervals are trustworthy with about ten cases of the rarer outcome for each slope.
  events_holds: Here there are {rarer}, for {count} slopes.
  events_holds_one: Here there are {rarer}, for one slope.
  events_fails: "Here it has only {rarer}, for {count} slopes: the estimates may be too far from zero, and the intervals are rough."
  events_fails_one: "Here it has only {rarer}, for one slope: the estimate may be too far from zero, and its interval is rough."
  dispersion: Dispersion
  dispersion_assumed: By Poisson’s law, the variance of a count equals its mean.
  dispersion_holds: Here it is {dispersion} times the mean, which is no clear excess ({test}).
  dispersion_fails: Here it is {dispersion} times the mean ({test}). The estimates stand, but classical standard errors are too small. Use robust ones (HC0).
  dispersion_allowed_for: Here it is {dispersion} times the mean ({test}). The robust standard errors allow for this, but the log-likelihood, AIC and BIC do not.
  influence: Stability
  influence_assumed: No single row should dominate the fit.
  influence_holds: No Cook’s distance is above 1.
  influence_fails: Cook’s distance is {cook} for {row}. Check the data there, and compare with a fit that leaves it out.
  independence: Independence
  independence_assumed: One row’s outcome should say nothing more of another’s.
  independence_unchecked: This rests on how the data were collected. If the rows come in clusters, cluster the standard errors.
  newey_west: The Newey–West standard errors allow for a link between neighbours in time.
  omitted: Omitted variables
  omitted_assumed: Nothing that is left out should go with both a regressor and the outcome.
  omitted_unchecked: The data in the fit cannot show this.
  weights: Classical standard errors take a weight of 2 to be worth two rows. If these are sampling weights, use robust ones (HC0).

figure:
  deviance: Deviance
  null_deviance: Deviance without regressors
  pseudo_r2: Pseudo-$R^2$
  dispersion: Dispersion

caption:
  probabilities: Predicted probabilities of {of}
  family_curve: "{y}, fitted and observed"
  binned_residuals: Residuals averaged in groups of similar linear score

alt:
  family_curve: "{y} against {x}: the fitted curve, with the observed values as points."
  binned_residuals: Mean residuals against the linear score, each with a bar, about a line at zero.

note_title:
  no_estimate: No estimates

note:
  no_estimate: The rows are too few or too alike to give estimates, or the regressors separate the outcomes.

describe_heading:
  columns: Variable by variable
  frequencies: Frequencies
  moments: Means and variance
  quantiles: Median and quartiles
  between: Within and between the groups
  concentration: Concentration
  heterogeneity: Heterogeneity

describe:
  data: The data, described
  distribution: Distribution of {x}
  distribution_by: Distribution of {x} by {by}
  units: "{count} units"
  units_one: one unit
  where: Only the rows with {condition} are described.
  group: This is the group {level} of {by}.
  columns: The data cover {units} and {count} variables.
  columns_one: The data cover {units} and one variable.
  median: The median of {x} is {median}.
  category: The variable {x}, observed on {units}, takes {count} different levels.
  category_one: The variable {x}, observed on {units}, takes only one level.
  level_modes: The most frequent levels of {x} are {modes}, with {units} each ({share}).
  level_modes_one: The most frequent level of {x}, its mode, is {modes}, with {units} ({share}).
  levels_even: "No level of {x} is more frequent than another: each has {units} ({share})."
  heterogeneity: Gini’s normalised index of heterogeneity is {index}, on a scale from 0 (all units in one level) to 1 (as many in each).
  range: The variable {x}, observed on {units}, ranges from {min} to {max}.
  constant: "The variable {x} does not vary: it is {value} in all {count} units."
  constant_one: The variable {x} is observed on one unit, where it is {value}.
  grouped: The variable {x}, observed on {units}, is grouped in {count} classes.
  grouped_one: The variable {x}, observed on {units}, is known only as one class.
  mean_of_values: Its mean is {mean} and its standard deviation {sd}.
  mean_of_classes: From their midpoints, its mean is about {mean} and its standard deviation about {sd}.
  quartiles_of_values: The median is {median}, and the first and third quartiles are {q1} and {q3}.
  quartiles_of_classes: By interpolation, the median is about {median}, and the middle half of the units lies between about {q1} and {q3}.
  median_of_classes: By interpolation, the median is about {median}.
  modes: The most frequent values, the modes, are {modes}, with {units} each.
  modes_one: The most frequent value, the mode, is {modes}, with {units}.
  values_even: No value is more frequent than another, so no mode stands out.
  densest: The modal classes, those with the highest density, are {classes}.
  densest_one: The modal class, the one with the highest density, is {classes}.
  densest_closed: Among the closed classes, {classes} have the highest density.
  densest_closed_one: Among the closed classes, {classes} has the highest density.
  skewed_right: The distribution is skewed to the right, towards high values (skewness {skewness}).
  skewed_left: The distribution is skewed to the left, towards low values (skewness {skewness}).
  outliers: The values of {count} units lie outside the fences, {low} and {high}, which stand 1.5 interquartile ranges beyond the quartiles.
  outliers_one: One value lies outside the fences, {low} and {high}, which stand 1.5 interquartile ranges beyond the quartiles.
  group_means: Across the groups of {by}, the mean goes from {low} ({lowest}) to {high} ({highest}); the differences between the groups’ means account for {share} of the variance.
  same_means: In these data, every group of {by} has the same mean.
  anova: If the groups are independent random samples from normal populations with one variance, the test of equal population means gives {test}.
  between: The last two totals are the sums of squares within the groups, $D_W$, and between them, $D_B$.
  gini: "Gini’s index of {x} is {gini}: it is 0 when all units have the same amount, and nears 1 when one of many has it all. It suits amounts that could be shared out, such as income."
  concentration: $F_i$ is the share of the units up to this row, and $q_i$ their share of the total; $F_0 = q_0 = 0$. The last column is twice the area of each trapezoid under the Lorenz curve.
  worksheet: $n_i$ is the count of each row, and $N_i$ the count up to and including it.
  counts: $n_i$ is the count of each row.
  midpoints: $x_i$ is the midpoint of the class.
  density: The density of a class is its share divided by its width.
  entropy: $f_i = n_i / n$, and $k$ is the number of levels. The last total is the entropy, $H$.
  steps_of: "For {x}:"
  level_shares: A level shows its count, and its share of the units that have a value.
  first_groups: Only the first {shown} of the {count} groups have a column.
  skipped: "Passed over as names, codes, dates or mixed entries: {columns}."
  dash_open_class: A dash stands where an open class leaves a figure unknown.
  dash_one_unit: One unit alone has no such standard deviation.

describe_convention:
  variance_n: The variance divides by $n$.
  variance_n_minus_1: The variance divides by $n - 1$.
  sd_n: SD is the standard deviation, with divisor $n$.
  sd_n_minus_1: SD is the standard deviation, with divisor $n - 1$.
  average: Quantiles stand at position $np$, rounded up, or halfway to the next value if it is whole (R’s type 2).
  halves: The quartiles are the medians of the two halves, without the middle value.
  linear: Quantiles are interpolated at position $(n - 1)p + 1$, as in R and Excel.
  weibull: Quantiles are interpolated at position $(n + 1)p$, as in SPSS and Minitab.
  classes: For data in classes, means come from the midpoints and quantiles are interpolated.

describe_rule:
  average: With the values in ascending order, $x_{(1)}, \ldots, x_{(n)}$, the quantile of a share $p$ has the position $h = np$. If $h$ is whole, take the mean of that value and the next; if not, round $h$ up.
  halves: 'With the values in ascending order, $x_{(1)}, \ldots, x_{(n)}$, each half has $m$ of them: if $n$ is odd, the middle one is in neither. The quartiles are the medians of the halves. A position $h$ that ends in a half means the mean of its two neighbours. Any other quantile stands at $np$, rounded up, or halfway to the next value if that is whole.'
  linear: With the values in ascending order, $x_{(1)}, \ldots, x_{(n)}$, the quantile of a share $p$ has the position $h = (n - 1)p + 1$. If $h$ is not whole, its decimals say how far to go towards the next value.
  weibull: With the values in ascending order, $x_{(1)}, \ldots, x_{(n)}$, the quantile of a share $p$ has the position $h = (n + 1)p$, kept between 1 and $n$. If $h$ is not whole, its decimals say how far to go towards the next value.
  classes: The quantile of a share $p$ has the position $h = np$. It lies in the first class whose cumulative count reaches $h$. That class goes from $a$ to $b$, has $n_j$ units, taken as evenly spread, and has $N_{j-1}$ units before it.

describe_figure:
  n: Units
  sum: Sum
  ss: Sum of squared deviations
  mean: Mean
  geometric_mean: Geometric mean
  harmonic_mean: Harmonic mean
  mean_squares: Mean of the squares
  variance: Variance
  by_shortcut: Variance, by the shortcut
  from_deviations: Variance, from the deviations
  sd: Standard deviation
  cv: Coefficient of variation
  sample_variance: Sample variance
  sample_sd: Sample standard deviation
  sample_cv: Coefficient of variation
  skewness: Skewness
  min: Minimum
  q1: First quartile
  median: Median
  q3: Third quartile
  max: Maximum
  percentile: Percentile {percent}
  position: "{of}: position"
  range: Range
  iqr: Interquartile range
  fence_low: Lower fence
  fence_high: Upper fence
  gini: Gini’s index
  gini_corrected: Gini’s index, corrected
  eta2: Share of the variance between the groups
  heterogeneity: Gini’s heterogeneity
  heterogeneity_normalised: Heterogeneity, normalised
  entropy: Entropy
  entropy_normalised: Entropy, normalised

describe_head:
  count: Count
  share: Share
  cumulative: Cumulative share
  figure: Measure
  value: Value
  width: Width
  density: Density
  mean: Mean
  sd: SD
  min: Min.
  q1: $Q_1$
  q3: $Q_3$
  max: Max.
  units: Units
  missing: Missing
  mean_sd: Mean (SD)
  median_quartiles: Median [$Q_1$, $Q_3$]
  ones: Equal to 1
  min_max: Min. to max.
  other_levels: "{count} other levels"
  other_levels_one: One other level
  low: From
  high: To
  below: Units below

describe_cell:
  one: "{a}"
  mean_sd: "{a} ({b})"
  median_quartiles: "{a} [{b}, {c}]"
  min_max: "{a} to {b}"
  count_share: "{a} ({b})"

describe_caption:
  figures: "{x}: position, spread and shape"
  by_group: "{x} by {by}"
  table_one: Summary of the variables
  table_one_by: Summary by {by}
  frequencies: "{x}: frequency table"
  worksheet: "{x}: the sums for the means and the variance"
  heterogeneity: "{x}: the sums for heterogeneity and entropy"
  concentration: "{x}: cumulative shares of the units and of the total"
  between: "{x}: sums of squares by {by}"
  histogram: "{x}: histogram"
  areas: The area of each bar is its class’s share of the units.
  open_class: An open class has no width, and is not drawn.
  bars: "{x}: bar chart"
  bars_by: "{x}: shares within each group of {by}"
  commonest: Only the {count} most frequent levels are drawn.
  box: "{x}: box plot"
  box_by: "{x}: box plots by {by}"
  whiskers: A box spans the quartiles, with a line at the median. Whiskers reach the furthest values within 1.5 interquartile ranges of it; any beyond are circles.
  whiskers_of_classes: A box spans the quartiles, with a line at the median. Whiskers reach the ends of the outer classes.
  cumulative: "{x}: cumulative distribution"
  cumulative_by: "{x}: cumulative distribution by {by}"
  lorenz: "{x}: Lorenz curve"
  lorenz_by: "{x}: Lorenz curves by {by}"

describe_axis:
  count: Count
  density: Density
  within_group: "% of the group"
  cumulative: Cumulative share
  units: Cumulative share of the units
  held: Cumulative share of the total
  equality: Equal shares

describe_undefined:
  no_values: The variable {x} has no value in these rows.
  one_level: With only one level, {x} has no normalised heterogeneity or entropy.
  open_class: An open class of {x} has no midpoint or width, so the means, the variance, the concentration and any quantile inside it are unknown.
  one_unit: With one unit, {x} has no skewness, and nothing that divides by $n - 1$.
  constant: The variance of {x} is 0, so it has no skewness.
  zero_mean: The mean of {x} is 0, so it has no coefficient of variation.
  negative: With negative values, {x} has no geometric or harmonic mean and no Gini’s index.
  zero: With a value of 0, {x} has no geometric or harmonic mean.
  all_zero: With only zeros, {x} has no geometric or harmonic mean and no Gini’s index.

note_title:
  undefined_figures: Undefined figures

mistake:
  root_not_taken: using the variance instead of the standard deviation
  root_taken: using the standard deviation instead of the variance
  mean_not_subtracted: taking the mean of the squares for the variance
  not_divided: taking the sum of squared deviations for the variance
  quantiles_average: "using another quartile rule, position np rounded up (quantiles: average)"
  quantiles_halves: "using another quartile rule, the medians of the halves (quantiles: halves)"
  quantiles_linear: "using another quartile rule, that of R and Excel (quantiles: linear)"
  quantiles_weibull: "using another quartile rule, that of SPSS and Minitab (quantiles: weibull)"
  unsorted: reading the position among unsorted values
  counts_ignored: ignoring the counts, as if each row were one unit
  repeats_ignored: ignoring the counts, as if each value occurred once
  count_for_density: giving the count instead of the density
  share_for_density: giving the share instead of the density
  density_of_counts: dividing the count, not the share, by the width
  not_interpolated: taking the midpoint of the class instead of interpolating
  position_n_plus_1: interpolating at (n + 1)p instead of np
  gini_corrected: giving Gini’s index corrected by n / (n − 1)
  gini_not_corrected: leaving out the correction n / (n − 1)
  index_not_normalised: not dividing the index by its maximum
  index_normalised: giving the normalised index
  sum_of_squared_shares: not subtracting the sum of squared shares from 1
  log_base_2: using logarithms to base 2 instead of natural ones
  log_base_10: using logarithms to base 10 instead of natural ones

mean:
  subject: Mean of {x}
  subject_by: Mean of {x} by {by}
  found: Over {count} units, the mean of {x} is {value}.
  found_one: The single value of {x} is {value}.
  found_two: The mean of {x} is {first} and {second}. The first less the second is {gap}.
  found_many: Across the {count} groups, the mean of {x} runs from {low} to {high}. The differences between the groups account for {share} of its variance ($\eta^2$).
  found_same: In these data, the mean of {x} is {value} in each of the {count} groups.
  parameter: its mean in the population
  parameter_difference: the difference between the population means
  two_sided: the two population means differ
  less: the population mean is lower for {first} than for {second}
  greater: the population mean is higher for {first} than for {second}
  some_differ: at least two of the population means differ
  method_one_t: The population’s standard deviation is estimated from the sample, so Student’s $t$ is used. It assumes a random sample that is large or comes from a roughly normal population.
  method_paired: Each unit gives one difference, and Student’s $t$ is used on these. It assumes a random sample of pairs that is large or has roughly normal differences.
  method_one_z: The population’s standard deviation $\sigma$ is known, so the normal $z$ is used. It assumes a random sample that is large or comes from a roughly normal population.
  method_two_z: The populations’ standard deviations are known, so the normal $z$ is used. It assumes independent random samples that are large or come from roughly normal populations.
  method_welch: Welch’s $t$ is used, which lets the two variances differ. It assumes independent random samples that are large or come from roughly normal populations.
  method_pooled: Student’s $t$ is used, with a pooled variance. It assumes that the populations have the same variance, and independent random samples that are large or come from roughly normal populations.
  method_anova: The $F$ test sets the variation between the groups against that within them, and does not say which groups differ. It assumes independent random samples from roughly normal populations with the same variance.
  x_is: $x_i$ is {x}.
  d_is: $d_i$ is {x}.
  f_is: $f_i$ counts the units of a row.
  sums_of_all: The sums cover all the rows, shown or not.
  divisor_of_variance: The variance $V$ divides by $n$.
  divisor_of_sd: $\hat\sigma$ is the standard deviation with divisor $n$.
  divisor_of_s: The sample variance $s^2$ divides by $n - 1$.
  worksheet: Sums for the mean and the variance of {x}
  parts: Sums of squares of {x}, group by group
  groups: Mean and standard deviation of {x}
  spread: Std. deviation
  note_sd: Standard deviations have the divisor $n$.
  note_sample_sd: Standard deviations have the divisor $n - 1$.
  between: Between groups
  within: Within groups
  group_number: Group number

mean_figure:
  sum: Sum
  sum_squares: Sum of squares
  ss: Sum of squared deviations
  mean: Mean
  variance: Variance
  sd: Standard deviation
  sample_variance: Sample variance
  sample_sd: Sample standard deviation
  sigma: Population standard deviation
  estimate: Estimate
  pooled_variance: Pooled variance
  variance_of_mean: Variance of the mean
  k: Number of groups
  ss_between: Sum of squares between
  ss_within: Sum of squares within
  ss_total: Total sum of squares
  eta2: Share between groups
  df_between: Degrees of freedom between
  df_within: Degrees of freedom within
  ms_between: Mean square between
  ms_within: Mean square within

note_title:
  single_value: Too few values
  no_spread: No variation

note:
  single_value: A standard error needs a spread, and a sample of one value has none. So there is no interval and no test.
  no_spread: The values do not vary within a sample, so the estimated error is zero. No interval or test can be based on it.

mistake:
  n_for_df: taking n degrees of freedom instead of n − 1
  smaller_df: taking the smaller sample’s n − 1 instead of Welch’s degrees of freedom
  n_for_root_n: dividing by n instead of √n
  pooling: "pooling the variances, as “variances: equal” does"
  no_pooling: keeping the variances apart, as Welch’s test does
  sums_for_mean_squares: dividing the sums of squares instead of the mean squares

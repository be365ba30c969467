correlate:
  title: Correlation of {columns}
  subject: "{x} and {y}"
  undefined: No correlation is defined on these data.
  strongest: "No pair has a stronger linear correlation than {x} and {y}: $r$ = {r}, from {n} units."
  linear_up: "Among these {n} units, the linear correlation of {x} and {y} is positive: $r$ = {r}, on a scale from −1 to 1."
  linear_down: "Among these {n} units, the linear correlation of {x} and {y} is negative: $r$ = {r}, on a scale from −1 to 1."
  linear_none: "Among these {n} units, {x} and {y} have no linear correlation: $r$ = 0. They may still be related in another way."
  linear_up_perfect: "The {n} points of {x} and {y} lie on a rising line: $r$ = 1."
  linear_down_perfect: "The {n} points of {x} and {y} lie on a falling line: $r$ = −1."
  rejected: At the {alpha} level, the hypothesis of no correlation in the population is rejected ({test}), which does not show that one causes the other.
  not_rejected: At the {alpha} level, the hypothesis of no correlation in the population is not rejected ({test}), which does not prove that it holds.
  no_scatter: With no scatter about the line, the $t$ statistic is undefined.
  assumes: The test of $r$ assumes independent units, and values that scatter normally about a line.
  ranks_up: "Spearman’s coefficient, which uses only the order of the values, is positive: $r_S$ = {rho}, where 1 would mean that {x} and {y} rank the units alike."
  ranks_down: "Spearman’s coefficient, which uses only the order of the values, is negative: $r_S$ = {rho}, where −1 would mean that {x} and {y} rank the units in opposite orders."
  ranks_none: "Spearman’s coefficient, which uses only the order of the values, is 0: the ranks of {x} and {y} are uncorrelated."
  ranks_up_perfect: "Spearman’s coefficient is 1: {x} and {y} rank the units in the same order."
  ranks_down_perfect: "Spearman’s coefficient is −1: {x} and {y} rank the units in opposite orders."
  matrix: "Correlations: Pearson’s below the diagonal, and Spearman’s above it"
  pairs: The correlations, pair by pair
  pair: Pair
  own_rows: Each pair uses the units that have both values.
  own_tests: Each $p$ tests Pearson’s $r$ against 0, on two sides, with no allowance for the other tests.
  picture: Pearson’s correlations; the deeper the colour, the stronger the correlation
  scatter: "{y} against {x}"
  guides: The grey lines mark the two means.
  sizes: A larger point stands for more units.
  drawn: The shading counts {sample} rows, drawn by chance from all {count}.
  products: Squares and products of {x} and {y}
  ranks: Ranks of {x} and {y}
  x_and_y: "$X$: {x}; $Y$: {y}."
  ranks_note: $R_i$ and $S_i$ are the ranks of $x_i$ and $y_i$, from the smallest, and $d_i = R_i - S_i$.
  ties_note: Tied values share the mean of their ranks; $\bar R = \bar S$ = {middle}.
  with_ties: With ties, Spearman’s coefficient is Pearson’s $r$ of the mid-ranks. $D_R$ and $D_S$ are the sums of their squared deviations from the mean rank.
  too_long: The {count} rows are too many to list with their ranks.
  first_pairs: Only the first {count} pairs are worked here.
  n: Units
  mean_x: Mean of $X$
  mean_y: Mean of $Y$
  var_x: Variance of $X$ (divisor $n$)
  var_y: Variance of $Y$ (divisor $n$)
  cov: Covariance (divisor $n$)
  sample_var_x: Variance of $X$ (divisor $n - 1$)
  sample_var_y: Variance of $Y$ (divisor $n - 1$)
  sample_cov: Covariance (divisor $n - 1$)
  pearson: Pearson’s $r$
  statistic: Test statistic
  p: p-value
  sum_dd: Sum of d²
  spearman: Spearman’s $r_S$

note_title:
  no_correlation: No correlation to measure
  two_points: Only two units

note:
  no_correlation: "The correlation of {x} and {y} is undefined: it needs two units that have both, and values that vary in each."
  two_points: Only two units have both {x} and {y}. Two points always lie on a line, so their correlation says nothing, and has no test.

mistake:
  ties_ignored: using 1 − 6Σd² / (n(n² − 1)), which holds only without ties
  ranks_for_values: swapping Pearson’s coefficient (of the values) and Spearman’s (of the ranks)
  ranks_reversed: ranking one column upwards and the other downwards
  one_minus_left_out: not subtracting 6Σd² / (n(n² − 1)) from 1
  covariance_for_r: giving the covariance instead of r
  r_one_tail: taking one tail instead of two

chi2:
  leading: The largest parts of $\chi^2$ come from {cells}.
  leading_one: The largest part of $\chi^2$ comes from {cells}.
  cell_above: "{cell} ({observed} observed, above the {expected} expected: {share} of $\\chi^2$)"
  cell_below: "{cell} ({observed} observed, below the {expected} expected: {share} of $\\chi^2$)"
  rough: Some expected counts are small, so this decision rests on a rough approximation.
  degrees: "{count} degrees of freedom"
  degrees_one: 1 degree of freedom
  above_table: With {df}, the table of $\chi^2$ leaves {alpha} to the right of {critical}. The statistic, {statistic}, is above this critical value.
  within_table: With {df}, the table of $\chi^2$ leaves {alpha} to the right of {critical}. The statistic, {statistic}, is not above this critical value.
  observed: Observed
  expected: Expected
  share: Share
  row_total: Row total
  column_total: Column total
  part: Part of χ²
  residual: Residual
  level: 1 − α
  critical: Critical value
  p: p-value

note_title:
  small_expected: Small expected counts
  one_level: Only one level

note:
  small_expected: "{count} of the {cells} expected counts are below 5, so the $\\chi^2$ distribution gives only a rough p-value."
  small_expected_one: One of the {cells} expected counts is below 5, so the $\chi^2$ distribution gives only a rough p-value.
  one_level: All these units have the same level of {column}. With nothing to compare, the figures that need two levels are undefined.

mistake:
  whole_expected: rounding the expected counts to whole numbers
  over_observed: dividing by the observed counts instead of the expected ones
  shares_for_counts: working χ² on shares instead of counts
  percentages_for_counts: working χ² on percentages instead of counts
  chi2_left_tail: reading the left tail of χ² instead of the right one
  chi2_two_tails: taking two tails of χ², where the test has one
  chi2_table_2: using a table’s critical value, rounded to two decimals
  chi2_table_3: using a table’s critical value, rounded to three decimals

cross:
  subject: Association of {a} and {b}
  strength: Among these {n} units, the association between {a} and {b} measures $V$ = {v} on Cramér’s scale, from 0 (independence) to 1 (perfect association).
  independent: "Among these {n} units, {a} and {b} are independent: every row has the same shares."
  undefined: The association between {a} and {b} cannot be measured, since one of them does not vary.
  rejected: "At the {alpha} level, independence is rejected ({test}): the data are evidence of an association in the population, which alone does not show a cause."
  not_rejected: At the {alpha} level, independence in the population is not rejected ({test}), which does not prove that it holds.
  by_fisher: Fisher’s exact test, {p}
  exact: Fisher’s exact test gives {p}.
  approximate: The approximate test gives {test}; with expected counts this small, the decision follows Fisher’s.
  table_is_rough: With expected counts this small, the table does not decide.
  cell: “{row}” with “{column}”
  two_shares: The share of “{column}” is {first} in the row “{row1}” and {second} in the row “{row2}”.
  odds: The odds of “{column}” in the first row are {ratio} times those in the second.
  indices: Pearson’s $\chi^2$ is {chi2}. Divided by the number of units it is $\Phi^2$ = {phi2}, and divided by its maximum it is {chi2_normalised}.
  corrected: With Yates’s correction, $\chi^2$ is {chi2}; the indices do not take it.
  with_yates: χ² has Yates’s correction; the indices do not take it.
  observed: Joint counts of {a} and {b}
  row_shares: Percentages of {b} within each level of {a}
  column_shares: Percentages of {a} within each level of {b}
  expected: Counts expected if {a} and {b} were independent
  expected_note: $\hat n_{ij} = n_{i\cdot}\, n_{\cdot j} / n$ is the row’s total times the column’s, divided by the number of units.
  parts: Each cell’s part of $\chi^2$
  parts_note: $c_{ij} = (n_{ij} - \hat n_{ij})^2 / \hat n_{ij}$. Totals come from the unrounded parts.
  residuals: Pearson’s residuals
  residuals_note: $(n_{ij} - \hat n_{ij}) / \sqrt{\hat n_{ij}}$ is positive where a cell has more units than independence would give it, and negative where it has fewer.
  bars: Shares of {b} within each level of {a}; under independence, all bars would be alike
  bars_axis: "{b} (%)"
  n: Units
  first_expected: Expected count, first cell
  first_part: That cell’s part
  chi2: Pearson’s $\chi^2$
  chi2_uncorrected: Pearson’s $\chi^2$
  chi2_yates: With Yates’s correction
  phi2: Mean square contingency
  chi2_normalised: Normalised $\chi^2$
  cramers_v: Cramér’s $V$
  df: Degrees of freedom
  odds_ratio: Odds ratio

note_title:
  no_odds_ratio: No odds ratio
  no_exact_test: No exact test

note:
  no_odds_ratio: The odds ratio is undefined, since it would divide by the count of an empty cell.
  no_exact_test: Fisher’s exact test is not computed for more than a thousand million units.

mistake:
  yates: applying Yates’s correction
  no_yates: leaving out Yates’s correction
  df_of_cells: taking the number of cells less 1 for the degrees of freedom
  df_rows_by_columns: taking rows × columns for the degrees of freedom, without subtracting 1 from each
  v_squared: giving V² instead of Cramér’s V
  v_for_its_square: giving Cramér’s V instead of its square
  not_normalised: not dividing Φ² by min(r, s) − 1
  larger_side: normalising by the larger side of the table instead of the smaller
  other_shares: swapping shares within rows and shares within columns
  joint_shares: dividing by all the units instead of the row’s or the column’s total
  odds_inverted: turning the odds ratio upside down
  risk_for_odds: giving the ratio of the shares instead of the odds ratio

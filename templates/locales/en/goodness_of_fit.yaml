goodness:
  subject: Goodness of fit for {x}
  equal: equal shares for its {k} levels
  given: the shares given for its {k} levels
  distance: The counts of {x} among these {n} units are at a distance $\chi^2$ = {chi2} from {shares}.
  perfect: The counts of {x} among these {n} units are exactly those expected from {shares}.
  undefined: The fit of {x} cannot be measured, since it has only one level.
  rejected: At the {alpha} level, the hypothesis that the population has those shares is rejected ({test}).
  not_rejected: At the {alpha} level, the hypothesis that the population has those shares is not rejected ({test}), which does not prove that it holds.
  caption: Observed and expected counts of {x}
  note: $\hat n_i = n\, \pi_i$ and $c_i = (n_i - \hat n_i)^2 / \hat n_i$. Totals come from the unrounded values.
  observed: Observed $n_i$
  shares: Share $\pi_i$
  expected: Expected $\hat n_i$
  gaps: $n_i - \hat n_i$
  parts: Part $c_i$
  n: Units
  first_expected: Expected count, first level
  first_part: That level’s part
  chi2: Pearson’s $\chi^2$
  df: Degrees of freedom

mistake:
  df_of_levels: taking the number of levels for the degrees of freedom, without subtracting 1
  df_of_units: taking n − 1 for the degrees of freedom, instead of the levels less 1
  equal_shares: expecting equal counts instead of those of the given shares

exam:
  title: Exercise
  copy: Copy {id}
  solution: "{copy} · Solution"
  key: Key · seed {seed}
  questions: Questions
  instructions: Divide variances and the covariance by $n$. Round nothing before them; from there on, keep at least two decimals and two significant digits.
  question: Question
  points: Points
  answer: Answer
  tolerance: Tolerance
  counts: The number of units with each pair of values
  worksheet: A table for your sums
  grid: A grid for the points and the line
  grid_alt: Empty squared paper, for {y} against {x}.
  mistakes: If your answer differs
  wrong: What it gives in question
  cause: A usual mistake
  feedback: This value comes from {cause}.
  made: The data are those of copy {id} alone. Computed and typeset by reportgen {version}.
  group: Group
  divisor: Divide variances and the covariance by $n$.
  divisor_as_asked: In variances and the covariance, the divisor is $n - 1$ where a question asks for it, and $n$ elsewhere.
  digits: Round nothing before them; from there on, keep at least {digits} decimals and {digits} significant digits.
  extrapolation: "The point {point} lies outside the range of the data, so this is an extrapolation: it assumes that the relation holds there too."
  paper: Exam
  part: Exercise {number}
  numbered: Question {number}
  worth: "Points in all: {points}."
  below: below
  divisor_n_minus_1: Divide variances and the covariance by $n - 1$.
  variance: Divide the variance by $n$.
  variance_n_minus_1: Divide the variance by $n - 1$.
  variance_as_asked: The variance has the divisor $n - 1$ where a question asks for it, and $n$ elsewhere.
  keep: Round nothing inside a formula or a table. In a result that you go on with, keep at least {digits} decimals and {digits} significant digits.
  midpoints: Take each class at its midpoint.
  even_spread: For quantiles, take the units as evenly spread within each class, and the position as $np$.
  out_of_100: Give index numbers with the base as 100.
  mid_ranks: Tied values share the mean of their ranks; Spearman’s coefficient is then Pearson’s $r$ of the ranks.
  welch: Do not take the two variances as equal (Welch’s method).
  pooled: Take the two variances as equal, and pool them.
  wald: Use Wald’s interval, the estimate plus or minus $z$ standard errors.
  wilson: Use Wilson’s interval.
  yates: Use Yates’s correction for $\chi^2$.
  no_yates: Do not use Yates’s correction.

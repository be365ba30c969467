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
  keep: At every step, keep at least {digits} decimals and {digits} significant digits.

mistake:
  n_for_n_minus_1: dividing by n instead of n − 1

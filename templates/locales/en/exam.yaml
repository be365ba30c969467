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

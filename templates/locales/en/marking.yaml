marks:
  title: Marks
  id: Id
  name: Name
  line: Line
  given: Written
  why: Why
  students: Students
  mean: Mean
  share: Share of the points (%)
  state: Note
  provisional: provisional
  absent: absent
  absent_sheet: Absent
  to_check: To check
  to_check_text: Mend these in the answer sheet if they need it, and mark again.
  pending: "{count} answers have no points yet, so the totals that lack them are provisional."
  pending_one: One answer has no points yet, so that student’s total is provisional.
  summary: "{count} papers were marked. Out of {most}, the mean is {mean} and the median {median}; the totals go from {low} to {high}."
  summary_one: One paper was marked. Its total is {mean} out of {most}.
  absentees: "{count} students have no answers, and so no mark: {ids}."
  absentees_one: "One student has no answers, and so no mark: {ids}."
  questions: How each question went
  questions_sheet: Questions
  questions_note: The counts are of students. “Carried” is wrong, but follows rightly from that student’s own earlier wrong answers.
  questions_live: Where a question’s figures differ by copy, they are those of copy {id}.
  parts: Exercise
  questions_alt: The share of each question’s points that the class earned.
  earned: earned outright
  earned_carried: carried from an earlier error
  mistakes: The commonest mistakes
  mistakes_sheet: Mistakes
  no_mistakes: No answer shows one of the usual mistakes.
  in_questions: In questions
  totals: Totals
  totals_alt: How many students have each total.
  answers: Answers
  verdicts: Verdicts
  live: The totals follow if you change a mark here. The pages of feedback follow only the answer sheet.

verdict:
  right: Right
  carried: Carried
  mistake: Usual mistake
  wrong: Wrong
  blank: Blank
  open: Marked by the teacher
  unreadable: Pending

feedback:
  title: "{whose} · Feedback"
  total: "**Your total is {total} out of {most}.**"
  provisional: It is provisional, since not every answer has been marked yet.
  points: "{verdict} · {points} of {most}"
  carried_title: Right method
  given: You answered {given}.
  answer: The right answer is {answer}.
  carried: Yours follows rightly from your answer to question {sources}, which was wrong.
  carried_many: Yours follows rightly from your answers to questions {sources}, which were wrong.
  mistake: Yours is what one gets by {cause}.
  essay: This question has still to be marked.
  unreadable: What was recorded, {given}, could not be read. Your teacher will look at it.

doubt:
  date: "it looks like a date or a time, which a spreadsheet makes of 1/2 or 1.5: type it again in a cell that is formatted as text"
  grouped: "it has a thousands mark: write the digits without it"
  no_number: it is not a number or a fraction
  no_option: it is not the letter of one of the options
  no_points: an open question takes the points that you gave, from 0 to what it is worth
  unmarked: "this open question has no points: write 0, or a dash if it was left blank"
  thousands: it was read as a decimal and is wrong, but would be right if its mark stood for thousands
  lost_mark: it is wrong, but would be right if a spreadsheet had taken its decimal mark for thousands
  percent: it is wrong, but would be right with a percent sign
  day: it is wrong, and may be a date that a spreadsheet shows as a number
  essay: "add a column headed “Points {number}” to the report, with the points that you gave"
  name: the key has the name {name} for this id

practice:
  title: Practice
  how: Type an answer, and press Enter to check it. A decimal point, a decimal comma or a fraction will do.
  check: Check
  working: Show the working
  again: New numbers
  variant: Set {number} of {count}
  score: "{right} of {count} right"
  points: "{count} points"
  points_one: 1 point
  right: Right.
  wrong: Not yet. Try again, or open the working.
  mistake: "Not yet. {feedback}"
  unreadable: Write a number such as 2.5, 2,5 or 5/2, with no thousands mark.
  answer: "Answer: {answer}"
  model: A model answer
  no_script: This page needs JavaScript, and a browser of 2023 or later.

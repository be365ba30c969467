"""The copies of a practice page. Neither their data nor their answers are those of a paper."""

from collections.abc import Iterable, Iterator, Sequence

from reportgen.exam.examiner import Copy, Examiner, Posed, Student
from reportgen.problems import refusal
from reportgen.sample.drawn import DrawnTable
from reportgen.study.spec import Spec
from reportgen.working.mistakes import results_in

VARIANTS, _MOST_DRAWS = 30, 90
SEED = "practice"


def fixed_questions(examiner: Examiner) -> list[int]:
    """The numbers of those that have the same answer on every paper."""
    return [one.number for one in examiner.posed(examiner.specimen()) if _is_fixed(one, examiner)]


def without(numbers: Sequence[int], examiner: Examiner) -> Spec:
    specs, number = [], 1
    for part in examiner.parts:
        kept = [q for n, q in enumerate(part.exam.questions, number) if n not in numbers]
        number += len(part.exam.questions)
        if kept:
            exam = part.exam.model_copy(update={"questions": tuple(kept)})
            specs.append(part.spec.model_copy(update={"exam": exam}))
    if not specs:
        message = "every answer is the same on each paper, so a practice page would give it away"
        raise refusal(message, examiner.exam.place, 'deal the data with "generate" or "sample"')
    if examiner.has_parts:
        return examiner.spec.model_copy(update={"chapters": tuple(specs)})
    return specs[0]


def variants(examiner: Examiner, dealt: Iterable[DrawnTable]) -> Iterator[Copy]:
    """Data that were `dealt` to a student may come up again by chance, and are passed over."""
    taken = {frozenset((*data.rows, *data.varied.items())) for data in dealt}
    fairness, seen = examiner.fairness([examiner.trials(0)]), set()
    for draw in range(_MOST_DRAWS):
        # No student's id starts with a space, so these draws differ even from those of this seed.
        copy = examiner.deal(Student(f" {draw}"), fairness)
        if copy.rows not in seen and taken.isdisjoint(map(frozenset, copy.rows)):
            seen.add(copy.rows)
            yield copy
        if len(seen) == VARIANTS:
            return


def _is_fixed(posed: Posed, examiner: Examiner) -> bool:
    part = examiner.parts[posed.part]
    if not part.differs:
        return True
    if posed.spec.open:
        return not any("{{" in text for text in posed.spec.open.versions.values())
    assert posed.tree
    same = part.shared.keys() - {path.partition(".")[0] for path in part.exam.vary}
    return all(result.plan.name in same for result in results_in(posed.tree, posed.study.scope))

"""A copy in the key beside the spec that it was made from, which knows how its figures follow."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from reportgen.exam.answers import stated_tolerance
from reportgen.exam.examiner import Copy, Examiner
from reportgen.exam.stored_key import StoredCopy
from reportgen.formula.tree import Tree, names_in
from reportgen.formula.values import evaluate_float
from reportgen.language.digits import as_decimal
from reportgen.marking.key import KeyCopy
from reportgen.problems import Place, Problems, ReportError, refusal
from reportgen.spec.exam import QuestionSpec
from reportgen.working.carrying import Carrier, Earlier, Followed

_RENEW = (
    "give the spec that the key was made from; or, to mark by this one, renew the key of the "
    'same papers with "reportgen exam SPEC --key KEY --to json"'
)


@dataclass(frozen=True)
class _Posed:
    part: int
    spec: QuestionSpec
    tree: Tree | None


class Paper:
    """It refuses a copy on which the spec and the key disagree."""

    def __init__(
        self, examiner: Examiner, stored: StoredCopy, copy: KeyCopy, place: Place | None
    ) -> None:
        self.examiner, self.copy, self.place = examiner, copy, place
        dealt = zip(examiner.parts, stored.drawn(examiner, place), strict=True)
        self._carriers = [Carrier(part.study(data).scope) for part, data in dealt]
        self._posed = [
            _Posed(at, spec, tree)
            for at, part in enumerate(examiner.parts)
            for spec, tree in zip(part.exam.questions, part.trees, strict=True)
        ]
        if len(self._posed) != len(copy.questions):
            counts = f"{len(copy.questions)} questions, and the spec has {len(self._posed)}"
            raise refusal(f"the key has {counts}", examiner.exam.place, _RENEW)
        problems = Problems()
        for number in range(1, len(self._posed) + 1):
            with problems.gathered():
                self._check_terms(number)
                self._check_answer(number)
        problems.stop_if_any()

    def check_choices(self, restored: Copy) -> None:
        """Texts that have changed places in the spec change no condition's value."""
        answers = (answer for part in restored.parts for answer in part.answers)
        for number, (answer, kept) in enumerate(zip(answers, self.copy.questions, strict=True), 1):
            if self._posed[number - 1].spec.conditions and list(answer.options) != kept.options:
                raise self._mismatch(number, "has other choices", "those of the key")

    def figure(self, number: int) -> Tree | None:
        """What a question asks for, if it is a figure."""
        posed = self._posed[number - 1]
        return None if posed.spec.conditions else posed.tree

    def carried(self, number: int) -> Decimal:
        """The paper's own `carried` outranks that of its parts."""
        paper, part = self.examiner.exam, self.examiner.parts[self._posed[number - 1].part].exam
        return (paper if "carried" in paper.model_fields_set else part).carried

    def follow(
        self, number: int, given: float, earlier: Sequence[Earlier], near: Callable[[float], float]
    ) -> Followed | None:
        posed = self._posed[number - 1]
        if posed.tree is None:
            return None
        named = set(names_in(posed.tree))
        own = [one for one in earlier if self._posed[one.number - 1].part == posed.part]
        own = [one for one in own if not one.is_right or named.intersection(names_in(one.tree))]
        if all(one.is_right for one in own):
            return None
        nearness = (lambda value: 0) if posed.spec.conditions else near
        return self._carriers[posed.part].follow(posed.tree, given, own, nearness)

    def _check_terms(self, number: int) -> None:
        spec, kept = self._posed[number - 1].spec, self.copy.questions[number - 1]
        if spec.kind != kept.kind:
            raise self._mismatch(number, f'is of the kind "{spec.kind}"', f'"{kept.kind}"')
        if spec.points != kept.points:
            raise self._mismatch(number, f"has {spec.points} points", str(kept.points))
        if spec.tolerance:
            stated = stated_tolerance(spec.tolerance, as_decimal(kept.value))
            if not math.isclose(stated, kept.tolerance or 0):
                now = f"has the tolerance {spec.tolerance}"
                raise self._mismatch(number, now, str(kept.tolerance))
        elif kept.tolerance_stated:
            raise self._mismatch(number, "has the default tolerance", str(kept.tolerance))

    def _check_answer(self, number: int) -> None:
        posed, kept = self._posed[number - 1], self.copy.questions[number - 1]
        if posed.tree is None:
            return
        try:
            value = evaluate_float(posed.tree, self._carriers[posed.part].scope)
        except ReportError:
            value = None
        if value is None or not math.isclose(value, kept.value, rel_tol=1e-6, abs_tol=1e-9):
            now = "no answer" if value is None else f"the answer {value:.8g}"
            then = f"{kept.value:.8g}"
            if posed.spec.conditions:
                now, then = "another answer", str(kept.answer)
            raise self._mismatch(number, f'has {now} on the copy "{self.copy.id}"', then)

    def _mismatch(self, number: int, now: str, then: str) -> ReportError:
        spec = self._posed[number - 1].spec
        message = f"the key no longer matches the spec: question {number} {now}, not {then}"
        return refusal(message, spec.answer.place if spec.answer else spec.place, _RENEW)

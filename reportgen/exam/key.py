"""A question's answer on one copy, how near is near enough, and what the usual mistakes give."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_UP, Context, Decimal
from typing import Any

from reportgen.formula.parser import parse
from reportgen.formula.tree import Name, Tree
from reportgen.formula.values import evaluate_number
from reportgen.language.digits import as_decimal
from reportgen.methods.regression.computing.fit import Fit
from reportgen.problems import refusal
from reportgen.result import Rounding
from reportgen.spec.exam import QuestionSpec
from reportgen.spec.located import Scalar
from reportgen.working.mistakes import Mistake, carried_values, usual_mistakes
from reportgen.working.scope import ResultScope

_SENSIBLE = [Rounding(2, 2, sensible=True), Rounding(3, 3, sensible=True)]
_USUAL_QUESTIONS = [Name(Scalar(name)) for name in ("var_x", "cov", "slope", "intercept", "r2")]
# Fixed, since stored seeds depend on it: a mistake added later plays no part in choosing the data.
_TO_TELL_APART = ("n_minus_1", "r_for_r2", "a_b_swapped", "x_y_swapped", "mean_square_x")


@dataclass(frozen=True)
class Answer:
    value: float
    tolerance: float
    mistakes: tuple[Mistake, ...]
    """Only those outside the tolerance."""


def answer_to(question: QuestionSpec, scope: Mapping[str, Any]) -> Answer:
    source = question.answer
    tree = parse(source, paths=True)
    exact = evaluate_number(tree, scope, source.place)
    if exact is None:
        raise refusal(f"{source} is undefined on the exam's data", source.place)
    if question.tolerance is None:
        tolerance = _rounding_allowance(tree, scope, exact)
    else:
        tolerance = Decimal(question.tolerance.rstrip(" %"))
        tolerance *= abs(exact) / 100 if question.tolerance.endswith("%") else 1
    wrong = (m for m in usual_mistakes(tree, scope) if abs(as_decimal(m.value) - exact) > tolerance)
    return Answer(float(exact), float(tolerance), tuple(wrong))


def mistakes_told_apart(fit: Fit) -> int:
    """How many usual mistakes, in the usual questions, give a value plainly not the right one.

    The spec's own questions play no part, so that rewording a paper never changes its data.
    """
    scope, count = ResultScope(fit), 0
    for tree in _USUAL_QUESTIONS:
        if (exact := evaluate_number(tree, scope)) is not None:
            near = max(Decimal("0.03"), abs(exact) / 100)
            wrong = usual_mistakes(tree, scope, _TO_TELL_APART)
            count += sum(abs(as_decimal(mistake.value) - exact) > near for mistake in wrong)
    return count


def _rounding_allowance(tree: Tree, scope: Mapping[str, Any], exact: Decimal) -> Decimal:
    """As far as sensibly rounded steps carry the answer, and then its own rounding."""
    last_digit = Decimal(1).scaleb(exact.adjusted() - 1 if 0 < abs(exact) < 0.1 else -2)
    drifts = (abs(as_decimal(value) - exact) for value in carried_values(tree, scope, _SENSIBLE))
    allowance = max(last_digit, max(drifts, default=0) + last_digit / 2)
    return Context(prec=2, rounding=ROUND_UP).plus(Context(prec=8).plus(allowance))

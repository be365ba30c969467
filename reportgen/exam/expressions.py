"""The last line of working: an answer that is arithmetic on figures, or a choice's condition."""

from collections.abc import Iterator, Mapping
from typing import Any

from reportgen.blocks.maths import operand, to_tex
from reportgen.exam.asked import asked_in
from reportgen.formula.tree import (
    COMPARISONS,
    Apply,
    Call,
    Constant,
    Member,
    Name,
    Tree,
    with_operands,
    write,
)
from reportgen.formula.values import evaluate, evaluate_float
from reportgen.language import Language
from reportgen.language.digits import figure, lengthened, printed
from reportgen.methods.catalogue import method_of
from reportgen.result import Rule
from reportgen.spec.located import Scalar
from reportgen.working.steps import work_out

_Scope = Mapping[str, Any]


def is_arithmetic(tree: Tree) -> bool:
    """As opposed to a figure, which its method works out."""
    return isinstance(tree, Apply) or (isinstance(tree, Call) and isinstance(tree.function, Name))


def worked(tree: Tree, scope: _Scope, decimals: int, language: Language) -> list[str]:
    """The sides of an equation in TeX: with symbols, with numbers, and the result."""
    figures: dict[Tree, str] = {}
    flat = _flattened(tree, figures)
    known = {name: evaluate_float(one, scope) for one, name in figures.items()}
    result = lengthened(figure(evaluate_float(tree, scope)), decimals)
    symbols = {name: _symbol(one, scope) for one, name in figures.items()}
    sides = []
    # One symbol for two figures, such as the slopes of two fits, would say nothing.
    if all(symbols.values()) and len(set(symbols.values())) == len(symbols):
        sides.append(to_tex(flat, symbols.__getitem__, language))
    if is_arithmetic(tree):
        rule = Rule("answer", (write(flat),))
        step = work_out(rule, known | {"answer": result.value}, result.decimals)
        numbers = step.operands if step else {name: figure(v) for name, v in known.items()}
        sides.append(to_tex(flat, lambda name: operand(numbers[name], language), language))
        result = step.result if step else result
    return list(dict.fromkeys([*sides, language.tex(result)]))


def comparisons(condition: Tree, scope: _Scope, language: Language) -> Iterator[str]:
    """How the two sides of each comparison in a condition stand on this copy, in TeX."""
    match condition:
        case Apply("and" | "or" | "not", operands):
            for one in operands:
                yield from comparisons(one, scope, language)
        case Apply(operator, sides) if operator in COMPARISONS:
            if any(isinstance(evaluate(side, scope), str | None) for side in sides):
                return
            left, right = (evaluate_float(side, scope) or 0 for side in sides)
            decimals = next((d for d in range(12) if _differ(left, right, d)), None)
            sign = "<" if left < right else ">"
            if decimals is None:
                sign = "="
            first, second = (worked(side, scope, decimals or 0, language) for side in sides)
            yield f"{' = '.join(first)} {sign} {' = '.join(reversed(second))}"


def _differ(left: float, right: float, decimals: int) -> bool:
    first, second = (float(printed(lengthened(figure(v), decimals))) for v in (left, right))
    return first != second


def _flattened(tree: Tree, figures: dict[Tree, str]) -> Tree:
    """With a plain name for each figure, as a rule has."""
    match tree:
        case Constant() | Apply() | Call(Name()):
            return with_operands(tree, lambda operand: _flattened(operand, figures))
    return Name(Scalar(figures.setdefault(tree, f"figure{len(figures)}")))


def _symbol(tree: Tree, scope: _Scope) -> str:
    asked = next(asked_in(tree, scope), None) if isinstance(tree, Member) else None
    return method_of(asked.result.plan.spec).examining.symbol(asked) if asked else ""

"""The working that a solution shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from reportgen.blocks.capitals import capitalised
from reportgen.blocks.examining import Asked
from reportgen.blocks.kinds import Item
from reportgen.blocks.maths import operand, to_tex
from reportgen.blocks.names import Names
from reportgen.document.nodes import Equation, Heading, Node
from reportgen.document.text import Text
from reportgen.exam.asked import asked_in
from reportgen.exam.examiner import Posed
from reportgen.exam.tables import shown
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
from reportgen.methods.method import Method
from reportgen.report.writer import ReportWriter
from reportgen.result import Result, Rule
from reportgen.spec.layout import PlotBlock, StepsBlock
from reportgen.spec.located import Scalar
from reportgen.working.steps import work_out

_Scope = Mapping[str, Any]
_PLAIN_DECIMALS = 3
"""What a step shows unasked."""


def working(
    asked: Sequence[Asked], decimals: int, writer: ReportWriter, level: int
) -> Iterator[Node]:
    """The spec's `report`; or the pictures, then each result as the questions come to it."""
    spec = writer.study.spec
    grouped = by_result(asked)
    if spec.report is None:
        yield from writer.write(_pictures(asked, writer))
    else:
        yield from writer.write(spec.report, top_level=level)
    for result, own in grouped.items():
        method = method_of(result.plan.spec)
        items: list[Item | Node] = []
        if spec.report is None:
            if len(grouped) > 1:
                items.append(Heading(level, (_title(result, list(grouped), writer.names),)))
            blocks = {view.kind: view for view in method.blocks}
            items += method.examining.working(own, blocks, writer.names)
        for item in [*items, *method.examining.cautions(own, writer.names)]:
            if isinstance(item, Node):
                yield writer.labels.numbered(item)
            else:
                yield from writer.write([_with_decimals(item, result, decimals)], level + 1)


def by_result(asked: Sequence[Asked]) -> dict[Result, list[Asked]]:
    found: dict[Result, list[Asked]] = {}
    for one in asked:
        found.setdefault(one.result, []).append(one)
    return found


def _title(result: Result, among: Sequence[Result], names: Names) -> str:
    """Its subject says more than its name in the spec, unless another has the same one."""
    subjects = [method_of(one.plan.spec).subject(one, names) for one in among]
    own = subjects[among.index(result)]
    is_named = result.plan.spec.title or result.group is not None
    return names.title(result) if is_named or subjects.count(own) > 1 else capitalised(own)


def _pictures(asked: Sequence[Asked], writer: ReportWriter) -> list[Item]:
    if plots := writer.study.spec.plots:
        return [PlotBlock(kind="plot", plot=name) for name in plots]
    by_method: dict[Method, list[Asked]] = {}
    for one in asked:
        by_method.setdefault(method_of(one.result.plan.spec), []).append(one)
    return [item for method, own in by_method.items() for item in method.examining.pictures(own)]


def _with_decimals(item: Item, result: Result, decimals: int) -> Item:
    """Steps show the decimals that the key needs, and never fewer than they would unasked."""
    if not isinstance(item, StepsBlock) or decimals <= _PLAIN_DECIMALS:
        return item
    known = result.quantities()
    usual = (figure(known.get(rule.name)).decimals for rule in result.rules())
    return item.model_copy(update={"decimals": max([decimals, *usual])})


def last_lines(posed: Posed, label: Text, language: Language) -> Iterator[Equation]:
    """For an answer that is arithmetic on figures, or a choice's condition."""
    tree, scope, value = posed.tree, posed.study.scope, posed.answer.value or 0
    if posed.spec.conditions and isinstance(tree, Apply):
        for tex in _comparisons(tree.operands[int(value)], scope, language):
            yield Equation((tex,), label)
    elif tree and _is_arithmetic(tree):
        decimals = shown(value, posed.answer.tolerance).decimals
        first, *others = _worked(tree, scope, decimals, language)
        yield Equation((first, *(f"= {side}" for side in others)), label)


def _is_arithmetic(tree: Tree) -> bool:
    """As opposed to a figure, which its method works out."""
    return isinstance(tree, Apply) or (isinstance(tree, Call) and isinstance(tree.function, Name))


def _worked(tree: Tree, scope: _Scope, decimals: int, language: Language) -> list[str]:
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
    if _is_arithmetic(tree):
        rule = Rule("answer", (write(flat),))
        step = work_out(rule, known | {"answer": result.value}, result.decimals)
        numbers = step.operands if step else {name: figure(v) for name, v in known.items()}
        sides.append(to_tex(flat, lambda name: operand(numbers[name], language), language))
        result = step.result if step else result
    return list(dict.fromkeys([*sides, language.tex(result)]))


def _comparisons(condition: Tree, scope: _Scope, language: Language) -> Iterator[str]:
    """How the two sides of each comparison in a condition stand on this copy, in TeX."""
    match condition:
        case Apply("and" | "or" | "not", operands):
            for one in operands:
                yield from _comparisons(one, scope, language)
        case Apply(operator, sides) if operator in COMPARISONS:
            if any(isinstance(evaluate(side, scope), str | None) for side in sides):
                return
            left, right = (evaluate_float(side, scope) or 0 for side in sides)
            decimals = next((d for d in range(12) if _differ(left, right, d)), None)
            sign = "<" if left < right else ">"
            if decimals is None:  # they print alike at any length
                sign = "="
            first, second = (_worked(side, scope, decimals or 0, language) for side in sides)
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

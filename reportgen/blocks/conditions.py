"""`where` in words: `age >= 18 and area == "Nord"` is "age at least 18 and area “Nord”"."""

import re
from dataclasses import dataclass

from reportgen.blocks.names import Names
from reportgen.document.text import Inline, Number, Text
from reportgen.formula.parser import parse
from reportgen.formula.tree import COMPARISONS, Apply, Constant, Name, Quoted, Tree, names_in, write
from reportgen.language.digits import as_typed
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.spec.located import Scalar

_RELATIONS = {
    "==": "equal",
    "!=": "other",
    "<": "below",
    "<=": "at_most",
    ">": "above",
    ">=": "at_least",
    "in": "equal",
    "not in": "other",
}
_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "and": "or"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def condition_text(result: Result, names: Names) -> Text:
    """It has no verb, so that it suits any column's name. Empty without a `where`."""
    source = result.plan.spec.where
    return worded_condition(source, result.dataset, names) if source else ()


def worded_condition(source: Scalar, dataset: Dataset, names: Names) -> Text:
    return _Writer(dataset, names).condition(_simplified(parse(source)))


def _simplified(tree: Tree, negated: bool = False) -> Apply:
    """Without `not` or chains such as 1 < x < 5; `and` and `or` take any number of operands."""
    match tree:
        case Apply("not", (inner,)):
            return _simplified(inner, not negated)
        case Apply("|", operands):
            return _simplified(Apply("or", operands), negated)
        case Apply("and" | "or" as typed, operands):
            joint = _OPPOSITE[typed] if negated else typed
            parts: list[Tree] = []
            for operand in operands:
                part = _simplified(operand, negated)
                parts += part.operands if part.operator == joint else [part]
            return Apply(joint, tuple(parts))
        case Apply(operator, (Apply(link, (_, middle)) as start, end)) if link in COMPARISONS:
            return _simplified(Apply("and", (start, Apply(operator, (middle, end)))), negated)
    assert isinstance(tree, Apply)
    operator = _OPPOSITE[tree.operator] if negated else tree.operator
    left, right = tree.operands
    if _has_columns(right) and not _has_columns(left):
        return Apply(_MIRRORED.get(operator, operator), (right, left))
    return Apply(operator, (left, right))


def _has_columns(tree: Tree) -> bool:
    return any(not name.startswith("params.") for name in names_in(tree))


@dataclass(frozen=True)
class _Writer:
    dataset: Dataset
    names: Names

    def condition(self, tree: Tree, nested: bool = False) -> Text:
        assert isinstance(tree, Apply)
        if tree.operator not in ("and", "or"):
            return self.comparison(tree.operator, *tree.operands)
        parts = [self.condition(part, nested=True) for part in tree.operands]
        text = self.names.language.listing(parts, _joint(tree.operator))
        return ("(", *text, ")") if nested else text

    def comparison(self, operator: str, left: Tree, right: Tree) -> Text:
        column = left.text if isinstance(left, Name) else ""
        is_list = isinstance(right, Apply) and right.operator == "list"
        items = right.operands if isinstance(right, Apply) and is_list else (right,)
        values = [self.side(item, column) for item in items]
        relation = _RELATIONS[operator]
        if relation == "equal" and isinstance(items[0], Quoted):
            relation = "level"
        listed = self.names.language.listing(values, _joint("and" if relation == "other" else "or"))
        return self.names.say(f"condition.{relation}", x=self.side(left, ""), value=listed)

    def side(self, tree: Tree, column: str) -> Text:
        """`column` is the one that it is compared with, if any."""
        names = self.names
        match tree:
            case Quoted(text):
                return names.say("name.quoted", name=names.label(self.dataset, column, text))
            case Name(name) if not _has_columns(tree):
                value = self.word(name)
                if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", value):
                    return self.number(as_typed(float(value)), column)
                return names.say("name.quoted", name=names.label(self.dataset, column, value))
            case Constant(value):
                return self.number(as_typed(float(value)), column)
            case Apply("-", (Constant(value),)):
                return self.number(as_typed(-float(value)), column)
        return (self.arithmetic(tree),)

    def number(self, number: Number, column: str) -> Text:
        return self.names.amount(number, self.names.column_unit(self.dataset, column))

    def arithmetic(self, tree: Tree) -> Inline:
        text = write(tree, self.word).replace(" * ", " × ").replace(" - ", " − ")
        mark = self.names.language.phrases["number.decimal"]
        return self.names.stressed(re.sub(r"(?<=\d)\.(?=\d)", lambda _: mark, text))

    def word(self, name: str) -> str:
        if name.startswith("params."):
            return str(self.names.params.get(name.removeprefix("params."), name))
        return self.names.variable(self.dataset, name)


def _joint(operator: str) -> str:
    return "page.and" if operator == "and" else "condition.or"

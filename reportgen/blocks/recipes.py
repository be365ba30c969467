"""Conditions and derived columns in words: `age >= 18` is "age at least 18"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.document.text import Inline, Text
from reportgen.formula.arithmetic import FUNCTIONS
from reportgen.formula.computed import Computed
from reportgen.formula.recipes import NO_VALUE, cut_points, is_condition, number_in
from reportgen.formula.tree import COMPARISONS, Apply, Call, Name, Quoted, Tree, names_in, write
from reportgen.language.digits import as_typed, figure
from reportgen.sample.dataset import Dataset
from reportgen.spec.located import Scalar

if TYPE_CHECKING:
    from reportgen.blocks.names import Names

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
_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "and": "or", "missing": "known"}
_OPPOSITE |= {second: first for first, second in _OPPOSITE.items()}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


_SIGNS = {
    r" \* ": " × ",
    " - ": " − ",
    r"\^2(?![\d.])": "²",
    r"\^3(?![\d.])": "³",
    r"\bsqrt\(": "√(",
}


@dataclass(frozen=True)
class RecipeWriter:
    """Its trees have the values of `params` in place."""

    dataset: Dataset
    names: Names

    def condition(self, tree: Tree) -> Text:
        """It has no verb, so that it suits any column's name."""
        return self._joined(_simplified(tree))

    def value(self, tree: Tree, column: str = "") -> Text:
        """`column` is the one that it is a value of, if any."""
        names = self.names
        if (number := number_in(tree)) is not None:
            return names.amount(as_typed(number), names.column_unit(self.dataset, column))
        if is_condition(tree):
            return names.say("derived.indicator", condition=self.condition(tree))
        match tree:
            case Quoted(text):
                return names.say("name.quoted", name=names.label(self.dataset, column, text))
            case Name(name):
                return (names.stressed_variable(self.dataset, name),)
            case Call(Name(function), arguments) if function not in FUNCTIONS:
                return self._function(function, arguments, column)
        return (self._arithmetic(tree),)

    def computed_name(self, column: Computed) -> str:
        tree, shift = column.recipe.tree, column.shift
        if shift is None:
            return self.names.language.plain(self.condition(tree))
        key = "change" if shift.is_difference else "lag"
        return self.names.word(f"derived.{key}", x=self._operand(tree), count=shift.periods)

    def _function(self, name: str, arguments: Sequence[Tree], column: str) -> Text:
        names, first = self.names, arguments[0]
        if name == "if":
            then, otherwise = arguments[1:]
            if isinstance(otherwise, Call) and otherwise.function == Name(Scalar("if")):
                key, rest = "derived.if_chain", self.value(otherwise, column)
            else:
                key, rest = "derived.if", self._branch(otherwise, column)
            condition, branch = self.condition(first), self._branch(then, column)
            return names.say(key, condition=condition, then=branch, otherwise=rest)
        x = self._operand(first)
        match name:
            case "cut":
                cuts = names.language.listing([as_typed(cut) for cut in cut_points(arguments[1])])
                return names.say("derived.cut", x=x, cuts=cuts)
            case "scale":
                assert self.dataset.derived is not None
                mean, sd = self.dataset.derived.deriver.moments[first]
                return names.say("derived.scale", x=x, mean=figure(mean), sd=figure(sd))
            case "round":
                decimals = int(number_in(arguments[-1]) or 0) if len(arguments) > 1 else 0
                if decimals > 0:
                    return names.say("derived.round", x=x, count=decimals)
                if decimals < 0:
                    return names.say("derived.round_to", x=x, unit=as_typed(10.0**-decimals))
                return names.say("derived.round_whole", x=x)
            case "min" | "max":
                x = names.language.listing([self._operand(one) for one in arguments])
        return names.say(f"derived.{name}", x=x)

    def _branch(self, tree: Tree, column: str) -> Text:
        if tree == NO_VALUE:
            return self.names.say("derived.no_value")
        return self._operand(tree, column)

    def _operand(self, tree: Tree, column: str = "") -> Text:
        """In brackets, if it is a phrase whose end could be mistaken."""
        text = self.value(tree, column)
        match tree:
            case Call(Name("year" | "month"), _):
                return text
        return ("(", *text, ")") if _is_phrase(tree) else text

    def _joined(self, tree: Tree, nested: bool = False) -> Text:
        assert isinstance(tree, Apply)
        if tree.operator in ("missing", "known"):
            return self.names.say(f"derived.{tree.operator}", x=self._operand(tree.operands[0]))
        if tree.operator not in ("and", "or"):
            return self._comparison(tree.operator, *tree.operands)
        parts = [self._joined(part, nested=True) for part in tree.operands]
        text = self.names.language.listing(parts, _joint(tree.operator))
        return ("(", *text, ")") if nested else text

    def _comparison(self, operator: str, left: Tree, right: Tree) -> Text:
        column = left.text if isinstance(left, Name) else ""
        items = (
            right.operands if isinstance(right, Apply) and right.operator == "list" else (right,)
        )
        values = [self._operand(item, column) for item in items]
        relation = _RELATIONS[operator]
        if relation == "equal" and isinstance(items[0], Quoted):
            relation = "level"
        listed = self.names.language.listing(values, _joint("and" if relation == "other" else "or"))
        return self.names.say(f"condition.{relation}", x=self._operand(left), value=listed)

    def _arithmetic(self, tree: Tree) -> Inline:
        words: list[str] = []

        def slotted(part: Tree) -> Tree:
            """Words wait in numbered slots, so that no sign inside them is touched."""
            match part:
                case Name(name):
                    words.append(self.names.operand(self.dataset, name))
                case _ if _is_phrase(part):
                    words.append(f"({self.names.language.plain(self.value(part))})")
                case Call(Name("I"), (inside,)):
                    return slotted(inside)
                case Call(function, arguments):
                    return Call(function, tuple(map(slotted, arguments)))
                case Apply(operator, operands):
                    return Apply(operator, tuple(map(slotted, operands)))
                case _:
                    return part
            return Name(Scalar(f"{{{len(words) - 1}}}"))

        text = write(slotted(tree), tight="^")
        for typed, sign in _SIGNS.items():
            text = re.sub(typed, sign, text)
        mark = self.names.language.phrases["number.decimal"]
        return self.names.stressed(text.replace(".", mark).format(*words))


def _is_phrase(tree: Tree) -> bool:
    match tree:
        case Call(Name(function), _):
            return function not in FUNCTIONS
    return is_condition(tree)


def _simplified(tree: Tree, negated: bool = False) -> Apply:
    """Without `not` or chains such as 1 < x < 5; `and` and `or` take any number of operands."""
    match tree:
        case Apply("not", (inner,)):
            return _simplified(inner, not negated)
        case Call(Name("missing"), arguments):
            return Apply("known" if negated else "missing", arguments)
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
    if any(names_in(right)) and not any(names_in(left)):
        return Apply(_MIRRORED.get(operator, operator), (right, left))
    return Apply(operator, (left, right))


def _joint(operator: str) -> str:
    return "page.and" if operator == "and" else "condition.or"

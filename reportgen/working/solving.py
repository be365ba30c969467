"""Figures found by their own rules, so that the steps and the result cannot disagree."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from reportgen.formula.tree import Tree, names_in
from reportgen.formula.values import evaluate_number
from reportgen.result import Figures, Rule
from reportgen.stats.exact import defined
from reportgen.working.steps import formula


def solved(rules: Iterable[Rule], known: Mapping[str, Any]) -> Figures:
    """What is known, and what the rules add to it. Decimals keep their digits until the end."""
    values = dict(known)
    for rule in rules:
        if rule.name not in values:
            form = usable_form(rule, values)
            values[rule.name] = evaluate_number(form, values | dict(rule.given)) if form else None
    return {name: defined(v) if isinstance(v, Decimal) else v for name, v in values.items()}


def usable_form(rule: Rule, known: Mapping[str, Any]) -> Tree | None:
    """The first whose operands are all defined."""
    values = {**known, **dict(rule.given)}
    for tree in map(formula, rule.forms):
        if all(values.get(name) is not None for name in names_in(tree)):
            return tree
    return None

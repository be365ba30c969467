"""A step of working as TeX."""

import re
from collections.abc import Callable, Iterator, Mapping

from reportgen.document.nodes import Equation
from reportgen.document.text import Number, Text
from reportgen.formula.tree import BINDING, Apply, Call, Constant, Name, Tree, binding
from reportgen.language import Language
from reportgen.result import Result
from reportgen.spec.layout import StepsBlock
from reportgen.spec.messages import require_known
from reportgen.working.steps import Step, steps


def equation(step: Step, symbols: Mapping[str, str], label: Text, language: Language) -> Equation:
    """The symbol, the rule, the rule with its numbers, and the result."""
    rule = to_tex(step.tree, lambda name: symbols[name], language, r"\,")
    filled = to_tex(step.tree, lambda name: operand(step.operands[name], language), language)
    if isinstance(step.tree, Name):  # a value that is only read off
        filled = rule
    sides = list(dict.fromkeys([rule, filled, language.tex(step.result)]))
    # Where the rule looks just like its symbol, as for s², it is not written twice.
    if re.sub("[{}]", "", rule) == re.sub("[{}]", "", symbols[step.name]):
        sides.remove(rule)
    first, *others = (f"= {side}" for side in sides)
    return Equation((f"{symbols[step.name]} {first}", *others), label)


def operand(number: Number, language: Language) -> str:
    tex = language.tex(number)
    return f"({tex})" if tex.startswith("-") or number.scientific else tex


def to_tex(
    tree: Tree,
    name: Callable[[str], str],
    language: Language,
    times: str = r"\times",
    inline: bool = False,
) -> str:
    """Arithmetic as TeX. `inline` keeps a division on one line."""

    def inner(child: Tree, least: int = 0) -> str:
        tex = to_tex(child, name, language, times, inline)
        return _bracketed(tex) if binding(child) < least else tex

    def alone(child: Tree) -> str:
        """A negative number needs no brackets where nothing stands beside it."""
        tex = inner(child)
        return re.sub(r"^\((.*)\)$", r"\1", tex) if isinstance(child, Name) else tex

    match tree:
        case Name(text):
            return name(text)
        case Constant(value):
            return language.tex(Number(float(value), max(0, -int(value.as_tuple().exponent))))
        case Call(Name("sqrt"), (inside,)) | Apply("^", (inside, Constant(0.5))):
            return rf"\sqrt{{{inner(inside)}}}"
        case Call(Name("choose"), (n, k)):
            return rf"\binom{{{inner(n)}}}{{{inner(k)}}}"
        case Call(Name("abs"), (inside,)):
            return rf"\left|{alone(inside)}\right|"
        case Apply("/", (top, bottom)) if not inline:
            return rf"\frac{{{alone(top)}}}{{{alone(bottom)}}}"
        case Apply("^", (base, power)):
            return f"{inner(base, 99)}^{{{inner(power)}}}"
        case Apply(operator, (only,)):
            return operator + inner(only, BINDING["*"])
        case Apply(operator, (left, right)):
            sign = times if operator == "*" else operator
            return f"{inner(left, binding(tree))} {sign} {inner(right, binding(tree) + 1)}"
    assert isinstance(tree, Call) and isinstance(tree.function, Name)
    return rf"\operatorname{{{tree.function.text}}}\left({alone(tree.arguments[0])}\right)"


def _bracketed(tex: str) -> str:
    return rf"\left({tex}\right)" if r"\frac" in tex else f"({tex})"


def worked_steps(
    result: Result, block: StepsBlock, symbols: Mapping[str, str], section: str, language: Language
) -> Iterator[Equation]:
    """The steps that a block asks for, each labelled with the phrase `SECTION.FIGURE`."""
    for step in chosen_steps(result, block):
        yield equation(step, symbols, language.say(f"{section}.{step.name}"), language)


def chosen_steps(result: Result, block: StepsBlock) -> Iterator[Step]:
    """A step named `FIGURE__3`, one of several for that figure, is chosen by `FIGURE`."""
    known = dict.fromkeys(rule.name.partition("__")[0] for rule in result.rules())
    require_known(block.figures, list(known), "no step")
    for step in steps(result, block.decimals):
        if step.name.partition("__")[0] in block.figures or not block.figures:
            yield step


def with_rule(worked: Equation, tex: str) -> Equation:
    """With this in place of its symbol and rule, as Σ stands for a sum that is written out."""
    return Equation((tex, *worked.parts[1:]), worked.label)

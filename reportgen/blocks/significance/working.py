"""The steps of an interval and a test, with the readings of the table between them."""

import re
from collections.abc import Iterable, Iterator, Mapping

from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value
from reportgen.blocks.significance.words import degrees_tex, symbol_of
from reportgen.document.nodes import Equation, Node, Paragraph
from reportgen.document.text import Number, Text
from reportgen.formula.tree import Name
from reportgen.language.digits import as_typed, figure
from reportgen.result import Result
from reportgen.spec.layout import StepsBlock
from reportgen.spec.messages import require_known
from reportgen.stats.laws import FisherLaw, StudentLaw
from reportgen.stats.significance import Significance
from reportgen.working.steps import Step, steps

_SIGNS = {"two-sided": r"\ne", "less": "<", "greater": ">"}


def label_of(result: Result, name: str, section: str, names: Names) -> Text:
    """A figure in words: the method's own phrase, or else the common one. Empty without either."""
    of_group = re.fullmatch(r"(.+)_(\d+)", name)  # `mean_2` is the mean of the second group
    base = of_group[1] if of_group else name
    keys = [f"{section}_figure.{base}", f"inference_figure.{base}"]
    key = next((key for key in keys if key in names.language.phrases), None)
    if key is None:
        return ()
    if not of_group:
        return names.say(key)
    title = names.title(list(result.groups.values())[int(of_group[2]) - 1])
    return names.say("caption.of_fit", caption=names.say(key), fit=title)


def group_key(result: Result, names: Names) -> Text:
    """Which group each subscript stands for."""
    entries = [
        names.say("inference.subscript", number=at, group=names.quoted(group))
        for at, group in enumerate(result.groups.values(), 1)
    ]
    return names.say("inference.subscripts", groups=names.language.listing(entries))


def hypotheses(result: Result, parameter: str, names: Names) -> tuple[str, str]:
    figures = result.figures()
    value = names.language.tex(as_typed(figures["against"]))
    return f"{parameter} = {value}", f"{parameter} {_SIGNS[figures['alternative']]} {value}"


def worked(
    result: Result,
    block: StepsBlock,
    section: str,
    symbols: Mapping[str, str],
    stated: tuple[str, str] | None,
    names: Names,
) -> Iterator[Node]:
    """`stated` are the null and the alternative hypothesis, in TeX."""
    rules = [rule.name for rule in result.rules()]
    require_known(block.figures, [*rules, "critical", "p"], "no step")
    test = Significance.of(result.figures())
    if test:
        symbols = {**symbols, "statistic": symbol_of(test), "critical": _entry(test, 2, names)}
    found = {step.name: step for step in steps(result, block.decimals)}
    wanted = list(block.figures) or _usual(result, rules)
    interval_starts = next((name for name in rules if name in ("centre", "margin")), None)
    if not block.figures and test and test.statistic is not None and "p" in wanted and stated:
        parts = (rf"H_0\!: {stated[0]}", rf"\qquad H_1\!: {stated[1]}")
        yield Equation(parts, names.say("inference.hypotheses"))
    for name in rules:
        if test and name == interval_starts and "critical" in wanted:
            value = names.language.tex(_as_used(test.critical, found.values()))
            yield Equation((f"{symbols['critical']} = {value}",), names.say("inference.table"))
        # A rule that only gives a figure another name is nothing to show.
        if name in wanted and name in found and not isinstance(found[name].tree, Name):
            label = label_of(result, name, section, names)
            yield equation(found[name], symbols, label, names.language)
    if test and test.statistic is not None and "p" in wanted:
        yield from _verdict(test, names)


def _as_used(critical: float, worked: Iterable[Step]) -> Number:
    """A reading of the table, with all the digits that a step takes from it."""
    uses = (step.operands["critical"] for step in worked if "critical" in step.operands)
    return max((figure(critical), *uses), key=lambda number: number.decimals)


def _usual(result: Result, rules: list[str]) -> list[str]:
    if result.plan.settings.inference:
        return [*rules, "critical", "p"]
    last = "eta2" if "eta2" in rules else "estimate"
    return rules[: rules.index(last) + 1]


def _entry(test: Significance, tails: int, names: Names) -> str:
    """A value of the table, named by the area to its right."""
    area = names.language.tex(as_typed(test.alpha / tails))
    return f"{symbol_of(test)}_{{{degrees_tex(test, names, area)}}}"


def _verdict(test: Significance, names: Names) -> Iterator[Node]:
    assert test.statistic is not None
    tex, symbol = names.language.tex, symbol_of(test)
    variable, degrees = symbol.upper(), degrees_tex(test, names)
    if degrees:
        variable += f"_{{{degrees}}}"
    if test.alternative == "two-sided":
        region = f"|{symbol}| > {_entry(test, 2, names)}"
        tail = rf"2\,P({variable} \ge {tex(figure(abs(test.statistic)))})"
    elif test.alternative == "less":
        region = f"{symbol} < -{_entry(test, 1, names)}"
        tail = rf"P({variable} \le {tex(figure(test.statistic))})"
    else:
        region = f"{symbol} > {_entry(test, 1, names)}"
        tail = rf"P({variable} \ge {tex(figure(test.statistic))})"
    yield Equation((region, f"= {tex(figure(test.threshold))}"), names.say("inference.region"))
    *below, p = p_value(test.p, test.level)
    assert isinstance(p, Number)
    sign = "<" if below else "="
    yield Equation((f"p = {tail}", f"{sign} {tex(p)}"), names.say("inference_figure.p"))
    key = "inference.rejected" if test.rejects else "inference.not_rejected"
    yield Paragraph(names.say(key, alpha=as_typed(test.alpha)))


def table_formulas(result: Result, whole_df: bool = True) -> dict[str, str]:
    """The readings of the table, for a spreadsheet. Its TINV and TDIST drop a fraction of df."""
    test = Significance.of(result.figures())
    if test is None:
        return {}
    if isinstance(test.law, FisherLaw):
        degrees = "{df_between},{df_within}"
        return {"critical": f"FINV(1-{{level}},{degrees})", "p": f"FDIST({{statistic}},{degrees})"}
    if not isinstance(test.law, StudentLaw):
        critical, tails = "NORMSINV((1+{level})/2)", "2*NORMSDIST(-ABS({statistic}))"
    elif whole_df:
        critical, tails = "TINV(1-{level},{df})", "TDIST(ABS({statistic}),{df},2)"
    else:
        critical = "SQRT({df}*(1/BETAINV(1-{level},{df}/2,0.5)-1))"
        tails = "BETADIST({df}/({df}+{statistic}^2),{df}/2,0.5)"
    if test.alternative == "two-sided":
        return {"critical": critical, "p": tails}
    on_its_side = f"{{statistic}}{_SIGNS[test.alternative]}0"
    return {"critical": critical, "p": f"IF({on_its_side},{tails}/2,1-{tails}/2)"}

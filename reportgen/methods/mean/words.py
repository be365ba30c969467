"""`summary` and `steps` of a mean."""

import re
from collections.abc import Iterator

from reportgen.blocks.estimates import Estimates, visible
from reportgen.blocks.grammar import Noun
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.blocks.significance import words, working
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Number, Text
from reportgen.language.digits import as_typed, figure
from reportgen.methods.mean.computing import Mean
from reportgen.methods.mean.tables import anova_table, groups_table, nouns, quantity
from reportgen.spec.layout import ResultBlock, StepsBlock
from reportgen.stats.intervals import Interval

_SYMBOLS = {
    "n": "n",
    "k": "k",
    "sigma": r"\sigma",
    "se": r"\mathrm{se}",
    "df": r"\nu",
    "margin": "E",
    "low": "L",
    "high": "U",
    "pooled_variance": "s_p^2",
    "ss_between": r"\mathrm{SS}_B",
    "ss_within": r"\mathrm{SS}_W",
    "ss_total": r"\mathrm{SS}_T",
    "ms_between": r"\mathrm{MS}_B",
    "ms_within": r"\mathrm{MS}_W",
    "df_between": r"\nu_B",
    "df_within": r"\nu_W",
    "eta2": r"\eta^2",
}


def subject(result: Mean, names: Names) -> str:
    x = quantity(result, names)
    if result.plan.by:
        by = names.noun(result.dataset, result.plan.by.name)
        return names.word("mean.subject_by", x=x, by=by.bare)
    return names.word("mean.subject", x=x)


def _decision(result: Mean, names: Names) -> Text:
    test = words.shown_test(result)
    if test is None:
        return ()
    if result.calculation.kind == "anova":
        return words.decision(test, names.say("mean.some_differ"), names)
    against = _amount(result, as_typed(result.figures()["against"]), names)
    return words.decision(test, words.claim_of(result, "mean", against, names), names)


def _unit(result: Mean, names: Names) -> Noun:
    """A difference of percentages is in points."""
    noun = nouns(result, names)[0]
    if noun.unit == "%" and (result.groups or result.plan.spec.paired):
        return Noun("", unit=names.word("inference.points"), singular=names.word("change.point"))
    return noun


def _amount(result: Mean, number: Number, names: Names) -> Text:
    noun = _unit(result, names)
    return names.amount(number, "" if noun.is_count else noun.unit, noun.singular)


def _estimate(result: Mean, names: Names) -> Text:
    figures, x = result.figures(), quantity(result, names)
    estimates = Estimates(_unit(result, names), figures["level"], names)
    if not result.groups:
        value = estimates.value(words.interval_of(result))
        return names.say("mean.found", x=x, count=figures["n"], value=value)
    groups = list(result.groups.values())
    if len(groups) > 2:
        groups.sort(key=lambda group: group.figures()["mean"])
    first, last = (_group_mean(group, figures["se"], names) for group in (groups[0], groups[-1]))
    if len(groups) == 2:
        gap = estimates.value(words.interval_of(result))
        return names.say("mean.found_two", x=x, first=first, second=last, gap=gap)
    if not figures["ss_between"]:
        of_group = Estimates(_unit(groups[0], names), figures["level"], names)
        same = of_group.value(Interval(figures["mean"]))
        return names.say("mean.found_same", x=x, count=len(groups), value=same)
    share = names.with_article(names.percent(figures["eta2"]))
    return names.say("mean.found_many", x=x, count=len(groups), low=first, high=last, share=share)


def _group_mean(group: Mean, se: float | None, names: Names) -> Text:
    figures = group.figures()
    if not group.plan.settings.inference:
        number = figure(figures["mean"])
    else:
        number = visible(figures["mean"], se or figures["se"])
    value = _amount(group, number, names)
    return names.say("inference.in_group", value=value, group=names.quoted(group))


opening = Opening(_estimate, _decision)


@view(ResultBlock)
def summary(result: Mean, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(result, names))
    kind, figures = result.calculation.kind, result.figures()
    if result.groups:
        yield groups_table(result, names)
    if kind == "anova":
        yield anova_table(result, names)
    is_defined = figures["low"] is not None or figures["p"] is not None
    if result.plan.settings.inference and is_defined:
        method = "paired" if kind == "one_t" and result.plan.spec.paired else kind
        said = [names.say(f"mean.method_{method}"), words.cautions(result, names)]
        yield Paragraph(sentences(said))


@view(StepsBlock)
def steps(result: Mean, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    if not block.figures and (notation := _notation(result, names)):
        yield Paragraph(notation)
    stated = _hypotheses(result, names)
    yield from working.worked(result, block, "mean", _symbols(result), stated, names)


def _notation(result: Mean, names: Names) -> Text:
    calculation, said = result.calculation, []
    if result.groups and calculation.worked:
        said.append(working.group_key(result, names))
    if result.plan.spec.paired:
        said.append(names.once(names.say("mean.d_is", x=quantity(result, names))))
    if not result.plan.spec.sigma:
        operands = " ".join(rule.forms[0] for rule in result.rules())
        for name in ("variance", "sd"):
            if re.search(rf"\b{name}(_\d+)?\b", operands):
                said.append(names.once(names.say(f"mean.divisor_of_{name}")))
        if "sample_" in operands:
            said.append(names.once(names.say("mean.divisor_of_s")))
    return sentences(said)


def _hypotheses(result: Mean, names: Names) -> tuple[str, str] | None:
    count = len(result.groups)
    if count > 2:
        middle = r"\mu_2" if count == 3 else r"\cdots"
        return rf"\mu_1 = {middle} = \mu_{{{count}}}", r"\exists\, i, j\!: \mu_i \ne \mu_j"
    if result.figures()["against"] is None:
        return None
    one = r"\mu_d" if result.plan.spec.paired else r"\mu"
    return working.hypotheses(result, r"\mu_1 - \mu_2" if count else one, names)


def _symbols(result: Mean) -> dict[str, str]:
    x = "d" if result.plan.spec.paired else "x"
    counts = r"\,f_i" if result.uncounted else ""
    symbols = _SYMBOLS | {"mean": rf"\bar {x}", "estimate": rf"\bar {x}", "against": r"\mu_0"}
    if result.groups:
        symbols |= {"estimate": "D", "against": r"\delta_0"}
    for j in result.calculation.worked:
        own = {
            "n": f"n{j}",
            "sum": rf"\sum {x}_{{{j[1:]}i}}{counts}",
            "sum_squares": rf"\sum {x}_{{{j[1:]}i}}^2{counts}",
            "ss": rf"\sum ({x}_{{{j[1:]}i}} - \bar {x}{j})^2{counts}",
            "mean": rf"\bar {x}{j}",
            "variance": f"V{j}",
            "sd": rf"\hat\sigma{j}",
            "sample_variance": f"s{j}^2",
            "sample_sd": f"s{j}",
            "sigma": rf"\sigma{j}",
            "variance_of_mean": f"v{j}",
        }
        symbols |= {name + j: symbol for name, symbol in own.items()}
    return symbols

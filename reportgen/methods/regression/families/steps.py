"""`steps`: one prediction from its linear score, and the ratios from the coefficients."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import NormalDist

from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.document.nodes import Equation, Node, Paragraph
from reportgen.document.text import Number
from reportgen.language.digits import figure, printed
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.names import term_name
from reportgen.methods.regression.tables.predictions import point_text
from reportgen.spec.layout import StepsBlock
from reportgen.spec.messages import require_known
from reportgen.working.steps import steps as steps_of

_MOST_DECIMALS = 10


@view(StepsBlock)
def steps(fit: FamilyFit, block: StepsBlock, names: Names) -> Iterator[Node]:
    known = ("predictions", "ratio") if fit.family.ratio else ("predictions",)
    require_known(block.figures, known, "no step")
    if not fit.solved:
        yield Paragraph(names.say("family.no_estimate"))
        return
    if "predictions" in (block.figures or known):
        yield from worked_prediction(fit, names, block.decimals)
    if "ratio" in (block.figures or known):
        for step in steps_of(fit, block.decimals):
            if step.name.startswith("ratio"):
                term = term_name(names, fit, fit.design.names[int(step.name.removeprefix("ratio"))])
                label = names.say(f"family.{fit.family.ratio}_ratio_of", term=names.stressed(term))
                yield equation(step, _symbols(fit), label, names.language)


def worked_prediction(fit: FamilyFit, names: Names, decimals: int | None = None) -> Iterator[Node]:
    if not fit.solved:
        return
    if fit.working.at:
        point = point_text(fit, Prediction(fit.working.at), names)
        yield Paragraph(names.say("family.worked_at", point=point))
    labels = {"score": "linear_score", "odds": "odds"}
    labels["prediction"] = "probability" if fit.event else "expected"
    for step in steps_of(fit, decimals):
        if step.name in labels:
            label = names.say(f"family.{labels[step.name]}")
            yield equation(step, _symbols(fit), label, names.language)
    if not fit.family.ratio:
        yield _normal_share(fit, names, decimals)


def _normal_share(fit: FamilyFit, names: Names, decimals: int | None) -> Equation:
    """A probit's last step is read from a table, so no rule holds it."""
    known, tex = fit.working.quantities, names.language.tex
    share = figure(known["prediction"])
    if decimals is not None:
        share = Number(share.value, decimals)
    score = figure(known["score"])
    while score.decimals < _MOST_DECIMALS and _table_entry(score, share) != printed(share):
        score = replace(score, decimals=score.decimals + 1)
    parts = (r"p = \Phi(\eta)", rf"= \Phi({tex(score)})", f"= {tex(share)}")
    return Equation(parts, names.say("family.probability"))


def _table_entry(score: Number, like: Number) -> str:
    return printed(replace(like, value=NormalDist().cdf(float(printed(score)))))


def _symbols(fit: FamilyFit) -> dict[str, str]:
    ratio = "OR" if fit.event else "RR"
    symbols = {"score": r"\eta", "odds": "o", "exposure": "t"}
    symbols["prediction"] = "p" if fit.event else r"\mu"
    for k in range(len(fit.design.names)):
        symbols |= {f"b{k}": f"b_{{{k}}}", f"x{k}": f"x_{{{k}}}"}
        symbols[f"ratio{k}"] = rf"\mathrm{{{ratio}}}_{{{k}}}"
    return symbols

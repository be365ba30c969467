"""`bias`: the omitted-variable identity, worked through."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Node, Paragraph, Table
from reportgen.document.text import Math
from reportgen.language.digits import figure
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import notes_on_comparison
from reportgen.methods.regression.names import term_name
from reportgen.problems import Problem, refusal
from reportgen.result import Rule
from reportgen.spec.layout import Block, TableBlock
from reportgen.stats.solver import least_squares
from reportgen.stats.summary import Summary
from reportgen.working.steps import work_out

MOST_OMITTED = 12


class BiasBlock(TableBlock):
    def mistakes(self) -> Iterator[Problem]:
        if len(self.fits) != 2:
            yield Problem('"bias" takes two fits', self.place, 'write "- bias: [short, long]"')


@view(BiasBlock, together=True)
def bias(fits: Sequence[Fit], block: BiasBlock, names: Names) -> Iterator[Node]:
    """The omitted-variable identity of two fits: [short, long]."""
    short, long = fits
    omitted = _omitted(short, long, block)
    deltas = {name: _auxiliary(short, long, name) for name in omitted}
    left_out = names.language.listing(
        names.stressed(term_name(names, long, name)) for name in omitted
    )
    titles = {"short": names.quoted(short), "long": names.quoted(long)}
    opening = names.say("bias.opening", omitted=left_out, **titles)
    yield Paragraph(sentences([opening, names.once(names.say("bias.rule"))]))
    for index, term in enumerate(short.design.names[1:], 1):
        x = names.stressed(term_name(names, short, term))
        b_short, b_long = (fit.coefficients[term].estimate or 0 for fit in fits)
        known = {"short": b_short, "long": b_long}
        symbols = {"short": r"\tilde\beta", "long": r"\hat\beta"}
        for k, name in enumerate(omitted, 1):
            gamma, delta = long.coefficients[name].estimate or 0, deltas[name][index]
            known |= {f"gamma{k}": gamma, f"delta{k}": delta}
            mark = f"_{{{k}}}" * (len(omitted) > 1)
            symbols |= {f"gamma{k}": rf"\hat\gamma{mark}", f"delta{k}": rf"\hat\delta{mark}"}
        products = Math(r"\hat\gamma \, \hat\delta")
        head = row(
            names.say("bias.omitted"),
            names.say("bias.gamma"),
            names.say("bias.delta", x=x),
            products,
        )
        form = " + ".join(["long", *(f"gamma{k} * delta{k}" for k in range(1, len(omitted) + 1))])
        step = work_out(Rule("short", (form,)), known)
        # The table has the digits that the step goes on to use.
        shown = {name: figure(value) for name, value in known.items()} | dict(
            step.operands if step else {}
        )
        rows = (
            row(
                term_name(names, long, name),
                shown[f"gamma{k}"],
                shown[f"delta{k}"],
                known[f"gamma{k}"] * known[f"delta{k}"],
            )
            for k, name in enumerate(omitted, 1)
        )
        yield Table((head,), tuple(rows), names.say("caption.bias", x=x, count=len(omitted)))
        if step:
            yield equation(step, symbols, names.say("bias.identity", x=x), names.language)
        verdict = "none" if b_short == b_long else "above" if b_short > b_long else "below"
        sizes = {
            "short": figure(b_short),
            "long": figure(b_long),
            "gap": figure(abs(b_short - b_long)),
        }
        yield Paragraph(names.say(f"bias.{verdict}", x=x, omitted=left_out, **sizes))


def _omitted(short: Fit, long: Fit, block: Block) -> list[str]:
    """The long fit's further terms, once it is sure that the identity holds."""
    omitted = [name for name in long.coefficients if name not in short.coefficients]
    faults = {
        "the second fit must have all the terms of the first, and more": not omitted
        or not short.coefficients.keys() <= long.coefficients.keys(),
        "both must have an intercept, or neither": "intercept" in omitted,
        "both must use the same rows, weights and response": any(notes_on_comparison([short, long]))
        or short.plan.weights != long.plan.weights,
        "neither may be constrained or too small": any(
            f.estimate.constraints or not f.solved for f in (short, long)
        ),
        f"at most {MOST_OMITTED} terms may be left out": len(omitted) > MOST_OMITTED,
    }
    if fault := next((fault for fault, applies in faults.items() if applies), None):
        raise refusal(f"`bias` compares a short fit with a long one: {fault}", block.place)
    return omitted


def _auxiliary(short: Fit, long: Fit, omitted: str) -> list[float]:
    """The coefficients of an omitted column on the short fit's columns."""
    at = [long.design.names.index(name) for name in (*short.design.names, omitted)]
    summary = Summary(long.estimate.summary.products[np.ix_(at, at)], long.estimate.summary.n)
    return [float(b) for b in least_squares(summary, short.estimate.implied).coefficients]

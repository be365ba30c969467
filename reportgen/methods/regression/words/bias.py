"""`bias`: the omitted-variable identity, worked through."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Math, Styled
from reportgen.language.digits import figure
from reportgen.methods.regression.computing.bias import Bias, bias_figures, omitted_variable_bias
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import term_name
from reportgen.problems import Problem
from reportgen.spec.layout import TableBlock
from reportgen.working.steps import work_out


class BiasBlock(TableBlock):
    def mistakes(self) -> Iterator[Problem]:
        if len(self.fits) != 2:
            yield Problem('"bias" takes two fits', self.place, 'write "- bias: [short, long]"')


@view(BiasBlock, together=True, figures=bias_figures)
def bias(fits: Sequence[Fit], block: BiasBlock, names: Names) -> Iterator[Node]:
    """The omitted-variable identity of two fits: [short, long]."""
    short, long = fits
    omitted, biases = omitted_variable_bias(short, long, block.place)
    titles = [term_name(names, long, term) for term in omitted]
    left_out = names.language.listing(map(names.stressed, titles))
    opening = names.say(
        "bias.opening", omitted=left_out, short=names.quoted(short), long=names.quoted(long)
    )
    yield Paragraph(sentences([opening, names.once(names.say("bias.rule"))]))
    for term, found in biases.items():
        x = names.stressed(term_name(names, short, term))
        yield from _identity(found, titles, x, names)
        verdict = "none"
        if found.bias:
            verdict = "above" if found.bias > 0 else "below"
        # Part of the working, so with the digits of the step above.
        sizes = {"short": found.short, "long": found.long, "gap": abs(found.bias)}
        numbers = {slot: figure(size) for slot, size in sizes.items()}
        yield Paragraph(names.say(f"bias.{verdict}", x=x, omitted=left_out, **numbers))


def _identity(found: Bias, titles: list[str], x: Styled, names: Names) -> Iterator[Node]:
    """The table has the digits that the step goes on to use."""
    quantities = found.quantities()
    step = work_out(found.rule(), quantities)
    shown = {name: figure(value) for name, value in quantities.items()}
    if step:
        shown |= step.operands
    symbols, rows = {"short": r"\tilde\beta", "long": r"\hat\beta"}, []
    for k, (title, path) in enumerate(zip(titles, found.omitted.values(), strict=True), 1):
        mark = f"_{{{k}}}" if len(titles) > 1 else ""
        symbols |= {f"gamma{k}": rf"\hat\gamma{mark}", f"delta{k}": rf"\hat\delta{mark}"}
        rows.append(row(title, shown[f"gamma{k}"], shown[f"delta{k}"], path.product))
    words = (names.say("bias.omitted"), names.say("bias.gamma"), names.say("bias.delta", x=x))
    head = row(*words, Math(r"\hat\gamma \, \hat\delta"))
    yield TableNode((head,), tuple(rows), names.say("caption.bias", x=x, count=len(titles)))
    if step:
        yield equation(step, symbols, names.say("bias.identity", x=x), names.language)

"""`matrices`: least squares in matrix form, and the properties of the hat matrix."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Equation, Node, Paragraph, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import column, figure, printed, significant
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.matrices import (
    Matrices,
    Matrix,
    matrix_figures,
    matrix_form,
)
from reportgen.methods.regression.computing.sums import is_weighted
from reportgen.methods.regression.names import caption_of, response_name, term_name
from reportgen.spec.layout import TableBlock
from reportgen.stats.exact import precisely

_CHECKS = {
    "symmetric": r"\max |H - H'|",
    "idempotent": r"\max |HH - H|",
    "trace": r"\operatorname{tr}(H)",
    "trace_residual": r"\operatorname{tr}(I - H)",
    "orthogonal_x": r"\max |X'e|",
    "orthogonal_fit": r"\hat y' e",
    "zero_sum": r"\sum e_i",
}


@view(TableBlock, figures=matrix_figures)
def matrices(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The fit in matrix form, for small data."""
    found = matrix_form(fit, block.place)

    def tex(lines: Iterable[Iterable[Number]]) -> str:
        body = r" \\ ".join(" & ".join(map(names.language.tex, line)) for line in lines)
        return rf"\begin{{bmatrix}}{body}\end{{bmatrix}}"

    def vector(numbers: Iterable[Number]) -> str:
        return tex([number] for number in numbers)

    def matrix(lines: Matrix) -> str:
        return tex(zip(*map(column, zip(*lines, strict=True)), strict=True))

    beta = [figure(entry.estimate) for entry in fit.coefficients.values()]
    inverse, xty = _operands(found, beta)
    yield Paragraph(_opening(fit, names))
    yield Equation((f"X = {matrix(found.x)}", rf"\qquad y = {vector(column(found.y))}"))
    yield Paragraph(names.say("matrix.normal"))
    yield Equation((f"X'X = {matrix(found.xtx)}", rf"\qquad X'y = {vector(xty)}"))
    yield Paragraph(names.say("matrix.solve"))
    product = f"= {tex(inverse)} {vector(xty)}"
    yield Equation((r"\hat\beta = (X'X)^{-1} X'y", product, f"= {vector(beta)}"))
    yield Paragraph(names.say("matrix.hat"))
    yield _hat(fit, found.hat, names)
    head = row(*(names.say(f"matrix.{key}") for key in ("property", "computed", "value")))
    checks = (row(names.say(f"matrix.{k}"), Math(_CHECKS[k]), v) for k, v in found.checks.items())
    yield TableNode((head,), tuple(checks), caption_of(names, "hat_checks", fit))


def _opening(fit: Fit, names: Names) -> Text:
    terms = (names.stressed(term_name(names, fit, term)) for term in fit.coefficients)
    y = names.stressed(response_name(names, fit))
    said = [names.say("matrix.opening", columns=names.language.listing(terms), y=y)]
    if is_weighted(fit):
        said.append(names.say("matrix.weighted"))
    return sentences(said)


def _hat(fit: Fit, hat: Matrix, names: Names) -> TableNode:
    assert fit.points is not None
    numbers = fit.points.rows.numbers.tolist()
    labels = list(map(str, numbers)) if fit.plan.spec.on_means else names.rows(fit.dataset, numbers)
    lines = zip(labels, hat, strict=True)
    rows = tuple(row(label, *(Number(h, 3) for h in line)) for label, line in lines)
    return TableNode((row("", *labels),), rows, caption_of(names, "hat", fit))


def _operands(found: Matrices, beta: list[Number]) -> tuple[list[list[Number]], list[Number]]:
    """As few digits as make the printed product give the printed estimates."""
    for digits in range(4, 16):
        inverse = [[significant(value, digits) for value in line] for line in found.inverse]
        xty = [significant(value, max(digits, 7)) for value in found.xty]
        if all(_gives(line, xty, b) for line, b in zip(inverse, beta, strict=True)):
            break
    return inverse, xty


@precisely
def _gives(left: Sequence[Number], right: Sequence[Number], result: Number) -> bool:
    """Whether a calculator, given the printed digits, finds the printed result."""
    pairs = zip(left, right, strict=True)
    found = float(sum(Decimal(printed(a)) * Decimal(printed(b)) for a, b in pairs))
    exact = result.value or 0
    is_near = abs(found - exact) < 5e-4 * (abs(exact) or 1)
    return is_near and printed(replace(result, value=found)) == printed(result)

"""`matrices`: least squares in matrix form, with every claim about the hat matrix computed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Equation, Node, Paragraph, Table
from reportgen.document.text import Math, Number
from reportgen.language.digits import column, figure, printed, significant
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import caption_of, response_name, term_name
from reportgen.methods.regression.tables.sums import is_weighted
from reportgen.methods.regression.tables.worksheet import require_rows
from reportgen.problems import refusal
from reportgen.spec.layout import TableBlock
from reportgen.stats.exact import ONE, Decimals, Exact, chop, precisely

MOST_ROWS, MOST_COLUMNS = 20, 6


@view(TableBlock)
def matrices(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The fit in matrix form, for small data."""
    points = require_rows(fit, block)
    if fit.estimate.constraints or not fit.solved:
        raise refusal("`matrices` shows unconstrained least squares only", block.place)
    if points.total > MOST_ROWS or len(fit.coefficients) > MOST_COLUMNS:
        message = f"`matrices` has a limit of {MOST_ROWS} rows and {MOST_COLUMNS} coefficients"
        raise refusal(message, block.place, "use it on a few rows, chosen with `where`")
    yield from _working(fit, names)


@precisely
def _working(fit: Fit, names: Names) -> list[Node]:
    assert fit.points is not None
    rows, solution = fit.points.rows, fit.estimate.solution
    kept = slice(not fit.plan.formula.has_intercept, None)
    scale = np.array(
        [w.sqrt() for w in (Exact.of(rows.counts) * Exact.of(rows.weights)).decimals()]
    )
    columns = fit.design.exact_columns(rows.values, len(rows))[kept]
    x = np.array([one.decimals() * scale for one in columns]).T
    y = fit.design.response.exact(rows.values).decimals() * scale
    inverse = solution.root[kept] @ solution.root[kept].T
    beta, hat = solution.coefficients[kept], x @ inverse @ x.T
    residuals = y - hat @ y

    def matrix(numbers: Sequence[Sequence[Number]]) -> str:
        lines = (" & ".join(map(names.language.tex, line)) for line in numbers)
        return r"\begin{bmatrix}" + r" \\ ".join(lines) + r"\end{bmatrix}"

    def exactly(values: Decimals) -> str:
        cells = (column(one.astype(float).tolist()) for one in values.reshape(len(values), -1).T)
        return matrix(list(zip(*cells, strict=True)))

    inverse_shown, cross_shown = _operands(inverse, x.T @ y, beta)
    terms = names.language.listing(
        names.stressed(term_name(names, fit, term)) for term in fit.coefficients
    )
    opening = names.say(
        "matrix.opening", columns=terms, y=names.stressed(response_name(names, fit))
    )
    result = matrix([[figure(float(b))] for b in beta])
    labels = (
        names.rows(fit.dataset, rows.numbers.tolist())
        if not fit.plan.spec.on_means
        else list(map(str, rows.numbers))
    )
    entries = [
        row(label, *(Number(float(h), 3) for h in line))
        for label, line in zip(labels, hat, strict=True)
    ]
    return [
        Paragraph(sentences([opening, names.say("matrix.weighted") * is_weighted(fit)])),
        Equation((f"X = {exactly(x)}", rf"\qquad y = {exactly(y)}")),
        Paragraph(names.say("matrix.normal")),
        Equation((f"X'X = {exactly(x.T @ x)}", rf"\qquad X'y = {matrix(cross_shown)}")),
        Paragraph(names.say("matrix.solve")),
        Equation(
            (
                r"\hat\beta = (X'X)^{-1} X'y",
                f"= {matrix(inverse_shown)} {matrix(cross_shown)}",
                f"= {result}",
            )
        ),
        Paragraph(names.say("matrix.hat")),
        Table((row("", *labels),), tuple(entries), caption_of(names, "hat", fit)),
        _checks(fit, x, y, hat, residuals, names),
    ]


def _operands(
    inverse: Decimals, cross: Decimals, beta: Decimals
) -> tuple[list[list[Number]], list[list[Number]]]:
    """As few digits as make the printed product give the printed estimates."""
    scale = np.abs(inverse).max()
    wanted = [figure(float(b)) for b in beta]
    for digits in range(4, 16):
        left = [[significant(float(chop(v, scale)), digits) for v in line] for line in inverse]
        right = [[significant(float(v), max(digits, 7))] for v in cross]
        a, b = (
            np.array([[Decimal(printed(n)) for n in line] for line in side])
            for side in (left, right)
        )
        found = (replace(n, value=float(v)) for n, v in zip(wanted, (a @ b).flat, strict=True))
        if all(_agree(n, target) for n, target in zip(found, wanted, strict=True)):
            break
    return left, right


def _agree(found: Number, wanted: Number) -> bool:
    assert found.value is not None and wanted.value is not None
    return printed(found) == printed(wanted) and abs(found.value - wanted.value) < 5e-4 * (
        abs(wanted.value) or 1
    )


def _checks(fit: Fit, x: Decimals, y: Decimals, hat: Decimals, e: Decimals, names: Names) -> Table:
    size = (y * y).sum().sqrt()
    lines = [
        ("symmetric", r"\max |H - H'|", np.abs(hat - hat.T).max(), ONE),
        ("idempotent", r"\max |HH - H|", np.abs(hat @ hat - hat).max(), ONE),
        ("trace", r"\operatorname{tr}(H)", hat.trace(), ONE),
        ("trace_residual", r"\operatorname{tr}(I - H)", len(hat) - hat.trace(), ONE),
        ("orthogonal_x", r"\max |X'e|", np.abs(x.T @ e).max(), size * np.abs(x).max()),
        ("orthogonal_fit", r"\hat y' e", (hat @ y) @ e, size**2),
    ]
    if fit.plan.formula.has_intercept and not is_weighted(fit):
        lines.append(("zero_sum", r"\sum e_i", e.sum(), size))
    rows = (
        row(names.say(f"matrix.{key}"), Math(tex), float(chop(v, scale)))
        for key, tex, v, scale in lines
    )
    head = row(*(names.say(f"matrix.{key}") for key in ("property", "computed", "value")))
    return Table((head,), tuple(rows), caption_of(names, "hat_checks", fit))

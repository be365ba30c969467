"""Each fit as a calculation that a spreadsheet can redo when a datum changes."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.blocks.live_cells import counts_variable, rows_of
from reportgen.blocks.names import Names
from reportgen.data.names import fold
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.formula.tree import names_in, write
from reportgen.methods.regression.computing.entries import SECOND_MOMENTS
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.rules import line_rules
from reportgen.methods.regression.computing.sums import is_weighted, terms
from reportgen.methods.regression.names import response_name, term_name, variables_line
from reportgen.methods.regression.sheet_terms import Pieces, Terms, term_columns, variable_of
from reportgen.sample.dataset import Dataset
from reportgen.stats.exact import Floats
from reportgen.working.steps import formula


def sheet(fit: Fit, names: Names) -> Sheet:
    assert fit.points is not None
    results, remark = (_line_results(fit, names), "") if fit.is_line else _model_results(fit, names)
    variables = _variables(fit, names)
    columns = tuple(_columns(fit, variables, names))
    sums = ["w", "xw", "yw"] if is_weighted(fit) else [*variables, "fitted"]
    return Sheet(
        names.title(fit),
        columns,
        tuple(results),
        f"{names.language.plain(variables_line(names, fit))} {remark}".strip(),
        sums=tuple(column.key for column in columns if column.key in (*sums, "yy")),
        chart=_chart(fit, names),
        rows=() if fit.plan.spec.on_means else rows_of(fit.dataset, fit.points.rows.numbers),
    )


def _chart(fit: Fit, names: Names) -> SheetChart | None:
    """The points and their line; with several regressors, y against ŷ."""
    if not fit.design.regressors:
        return None
    series = (SheetSeries("y", "points"), SheetSeries("fitted", "line"))
    x = term_name(names, fit, fit.design.names[1]) if fit.is_line else "ŷ"
    return SheetChart(("x1" if fit.is_line else "fitted",), series, x, response_name(names, fit))


def _variables(fit: Fit, names: Names) -> Terms:
    def head(letter: str, name: str, pieces: Pieces) -> str:
        """A derived column is named in full, since the data beside it may be called x or y."""
        return letter if variable_of(pieces) else f"{letter.upper()} = {name}"

    found: dict[str, tuple[str, Pieces]] = {}
    for index, term in enumerate(fit.design.regressors, 1):
        name = term_name(names, fit, term.name)
        found[f"x{index}"] = head("x", name, term.pieces) if fit.is_line else name, term.pieces
    y = [fit.design.response]
    return found | {"y": (head("y", response_name(names, fit), y), y)}


def _columns(fit: Fit, variables: Terms, names: Names) -> Iterator[SheetColumn]:
    points = fit.points
    assert points is not None

    def column(key: str, head: str, values: Floats, rule: str = "") -> SheetColumn:
        return SheetColumn(key, head, tuple(values.tolist()), rule)

    if fit.plan.spec.on_means:
        for key, values in zip(variables, [*points.x, points.y], strict=True):
            yield column(key, variables[key][0], values)
    else:
        labels = tuple(names.rows(fit.dataset, points.rows.numbers.tolist()))
        yield SheetColumn("label", names.word("table.row"), labels)
        yield from term_columns(variables, points.rows, fit.dataset, names)
    letters = {key: head[0] for key, (head, _) in variables.items()}  # a capital if it is derived
    x, y = letters.get("x1"), letters["y"]
    times = head = ""
    if is_weighted(fit):
        weight = "w" if fit.plan.weights else "n"
        times, head = "*{w}", f"·{weight}"
        amounts = column("w", weight, terms(fit, points, "n"))
        yield replace(amounts, variable=amounts_variable(fit.plan.spec.weights, fit.dataset))
        if fit.is_line:
            yield column("xw", f"{x}{head}", terms(fit, points, "x"), "{x1}*{w}")
        yield column("yw", f"{y}{head}", terms(fit, points, "y"), "{y}*{w}")
    if fit.is_line:
        yield column("yy", f"{y}²{head}", terms(fit, points, "yy"), "{y}^2" + times)
        yield column("xx", f"{x}²{head}", terms(fit, points, "xx"), "{x1}^2" + times)
        yield column("xy", f"{x}{y}{head}", terms(fit, points, "xy"), "{x1}*{y}" + times)
    slopes = [f"{{b{k}}}*{{x{k}}}" for k in range(1, len(points.x) + 1)]
    if fit.is_line:
        slopes = ["{slope}*{x1}"]
    yield column("fitted", "ŷ", points.fitted, "+".join(["{intercept}", *slopes]))
    squares = terms(fit, points, "residual_sq")
    yield column("ee", f"({y} − ŷ)²{head}", squares, "({y}-{fitted})^2" + times)


def amounts_variable(weights: str | None, dataset: Dataset) -> str:
    """Of the column of counts, weights or their products."""
    return fold(weights or "") + counts_variable(dataset)


def _result(fit: Fit, name: str, rule: str, names: Names) -> SheetResult:
    return SheetResult(name, names.word(f"figure.{name}"), fit.figure(name), rule)


def _mean(fit: Fit, *factors: str) -> str:
    if is_weighted(fit):
        factors = (*factors, "{w:all}")
    return f"SUMPRODUCT({'*'.join(factors)})/{{weight}}"


def _common(fit: Fit, names: Names) -> dict[str, SheetResult]:
    """Variances come from deviations: a spreadsheet's mean of squares would lose digits."""
    size = "SUM({w:all})" if is_weighted(fit) else "COUNT({y:all})"
    label = names.word("table.total_weight" if fit.plan.weights else "figure.n")
    found = {"weight": SheetResult("weight", label, float(fit.estimate.summary.weight), size)}
    live = {
        "mean_y": "SUM({yw:all})/{weight}" if is_weighted(fit) else "SUM({y:all})/{weight}",
        "var_y": _mean(fit, "({y:all}-{mean_y})^2"),
        "var_residual": "SUM({ee:all})/{weight}",
        "r2": 'IFERROR(1-{var_residual}/{var_y},"")',
    }
    return found | {name: _result(fit, name, rule, names) for name, rule in live.items()}


def _line_results(fit: Fit, names: Names) -> list[SheetResult]:
    """The slope and the intercept follow the same rules as the printed steps."""
    live = {
        "mean_x": "SUM({xw:all})/{weight}" if is_weighted(fit) else "SUM({x1:all})/{weight}",
        "var_x": _mean(fit, "({x1:all}-{mean_x})^2"),
        "cov": _mean(fit, "({x1:all}-{mean_x})", "({y:all}-{mean_y})"),
        "mean_xx": "SUM({xx:all})/{weight}",
        "mean_xy": "SUM({xy:all})/{weight}",
        "r": 'IFERROR({cov}/SQRT({var_x}*{var_y}),"")',
        "slope": "",
        "intercept": "",
    }
    for rule in line_rules(fit, by_n_minus_1=False):
        if rule.name in ("slope", "intercept"):
            tree = formula(rule.forms[0])
            cells = {str(name): f"{{{name}}}" for name in names_in(tree)}
            cells |= {name: f"({value!r})" for name, value in rule.given}
            live[rule.name] = write(tree, cells.__getitem__, tight="+-*/^")
    found = _common(fit, names)
    found |= {name: _result(fit, name, rule, names) for name, rule in live.items()}
    order = "weight mean_x mean_y mean_xx mean_xy var_x var_y cov slope intercept r var_residual r2"
    results = [found[name] for name in order.split()]
    if fit.shows_sample_variances:
        n = str(fit.n) if fit.plan.weights else "{weight}"
        for name in SECOND_MOMENTS:
            results.append(_result(fit, f"sample_{name}", f"{{{name}}}*{n}/({n}-1)", names))
    return results


def _model_results(fit: Fit, names: Names) -> tuple[list[SheetResult], str]:
    """LINEST knows neither weights nor constraints: such coefficients are stored, not live."""
    count = len(fit.design.regressors)
    live = count > 0 and not (is_weighted(fit) or fit.estimate.constraints)
    constant = str(fit.plan.formula.has_intercept).upper()
    solve = f"LINEST({{y:all}},{{x1:all}}:{{x{count}:all}},{constant})"
    found = [
        SheetResult(
            f"b{index}" if index else "intercept",
            term_name(names, fit, name),
            float(fit.estimate.solution.coefficients[index]),
            f"INDEX({solve},1,{count + 1 - index})" if live else "",
        )
        for index, name in enumerate(fit.design.names)
    ]
    return [*found, *_common(fit, names).values()], "" if live else names.word("table.stored")

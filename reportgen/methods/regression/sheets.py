"""Each fit as a calculation that a spreadsheet can redo when a datum changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reportgen.blocks.live_cells import counts_variable, rows_of
from reportgen.blocks.names import Names
from reportgen.data.names import fold
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.formula.expressions import Product, Quantity
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree, names_in, write
from reportgen.methods.regression.computing.entries import SECOND_MOMENTS
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.rules import line_rules
from reportgen.methods.regression.computing.sums import is_weighted, terms
from reportgen.methods.regression.names import response_name, term_name, variables_line
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats
from reportgen.working.steps import formula

Pieces = Sequence[Quantity | Indicator]
Terms = Mapping[str, tuple[str, Pieces]]
"""The head and the pieces of each column, by its key."""
_FUNCTIONS = {
    "log": "LN({})",
    "log10": "LOG10({})",
    "log2": "LOG({},2)",
    "sqrt": "SQRT({})",
    "exp": "EXP({})",
    "abs": "ABS({})",
    "I": "({})",
}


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
        return letter if _variable_of(pieces) else f"{letter.upper()} = {name}"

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
    times, head = "", ""  # how a formula and a head end, where rows have weights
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


def term_columns(
    variables: Terms, rows: Chunk, dataset: Dataset, names: Names
) -> list[SheetColumn]:
    """A column for each term, after the further data that they need."""
    key_of = {_variable_of(pieces): key for key, (_, pieces) in variables.items()}
    further: list[SheetColumn] = []

    def column(key: str, head: str, pieces: Pieces, formula: str = "") -> SheetColumn:
        values = tuple(Product(tuple(pieces)).floats(rows.values).tolist())
        return SheetColumn(key, head, values, formula, "" if formula else _variable_of(pieces))

    def cell(datum: Quantity | Indicator) -> str:
        if (variable := _variable_of([datum])) not in key_of:
            key_of[variable] = f"datum{len(further)}"
            head = names.variable(dataset, datum.requests[0].name)
            level = f" = {datum.level}" if isinstance(datum, Indicator) else ""
            further.append(column(key_of[variable], head + level, [datum]))
        return f"{{{key_of[variable]}}}"

    def written(piece: Quantity | Indicator) -> str:
        if isinstance(piece, Indicator):
            return cell(piece)
        cells = {str(r.name): cell(Quantity(Name(r.name), (r,))) for r in piece.requests}
        return _arithmetic(piece.tree, cells, is_operand=True)

    own = [
        column(key, head, pieces, "" if _variable_of(pieces) else "*".join(map(written, pieces)))
        for key, (head, pieces) in variables.items()
    ]
    return [*further, *own]


def _variable_of(pieces: Pieces) -> str:
    """Empty unless it is one column of the data, or one of its levels."""
    match pieces:
        case [Indicator() as level]:
            return f"{fold(level.request.name)}\0{level.level}"
        case [Quantity(Name(name) | Call(Name("I"), (Name(name),)))]:
            return fold(name)
    return ""


def _arithmetic(tree: Tree, cells: Mapping[str, str], is_operand: bool = False) -> str:
    """Every operand is in brackets, since a spreadsheet takes -x^2 for (-x)^2."""
    match tree:
        case Name(name):
            return cells[name]
        case Constant(value):
            return f"({value})" if value < 0 else str(value)
        case Call(Name(function), (argument,)):
            return _FUNCTIONS[function].format(_arithmetic(argument, cells))
        case Apply(operator, operands):
            parts = [_arithmetic(operand, cells, is_operand=True) for operand in operands]
            text = operator + parts[0] if len(parts) == 1 else operator.join(parts)
            return f"({text})" if is_operand else text
    raise ValueError(f"{tree} is no arithmetic")


def amounts_variable(weights: str | None, dataset: Dataset) -> str:
    """Of the column of counts, weights or their products."""
    return fold(weights or "") + counts_variable(dataset)


def _mean(fit: Fit, *factors: str) -> str:
    if is_weighted(fit):
        factors = (*factors, "{w:all}")
    return f"SUMPRODUCT({'*'.join(factors)})/{{weight}}"


def _results(fit: Fit, formulas: Mapping[str, str], names: Names) -> list[SheetResult]:
    """These figures, after the total weight that their formulas divide by."""
    size = "SUM({w:all})" if is_weighted(fit) else "COUNT({y:all})"
    label = names.word("table.total_weight" if fit.plan.weights else "figure.n")
    found = [SheetResult("weight", label, float(fit.estimate.summary.weight), size)]
    for name, rule in formulas.items():
        found.append(SheetResult(name, names.word(f"figure.{name}"), fit.figure(name), rule))
    return found


def _formulas(fit: Fit) -> dict[str, str]:
    """Variances come from deviations: a spreadsheet's mean of squares would lose digits."""
    return {
        "mean_x": "SUM({xw:all})/{weight}" if is_weighted(fit) else "SUM({x1:all})/{weight}",
        "mean_y": "SUM({yw:all})/{weight}" if is_weighted(fit) else "SUM({y:all})/{weight}",
        "mean_xx": "SUM({xx:all})/{weight}",
        "mean_xy": "SUM({xy:all})/{weight}",
        "var_x": _mean(fit, "({x1:all}-{mean_x})^2"),
        "var_y": _mean(fit, "({y:all}-{mean_y})^2"),
        "cov": _mean(fit, "({x1:all}-{mean_x})", "({y:all}-{mean_y})"),
        "slope": "",
        "intercept": "",
        "r": 'IFERROR({cov}/SQRT({var_x}*{var_y}),"")',
        "var_residual": "SUM({ee:all})/{weight}",
        "r2": 'IFERROR(1-{var_residual}/{var_y},"")',
    }


def _line_results(fit: Fit, names: Names) -> list[SheetResult]:
    """The slope and the intercept follow the same rules as the printed steps."""
    live = _formulas(fit)
    for rule in line_rules(fit, by_n_minus_1=False):
        if rule.name in ("slope", "intercept"):
            tree = formula(rule.forms[0])
            cells = {str(name): f"{{{name}}}" for name in names_in(tree)}
            cells |= {name: f"({value!r})" for name, value in rule.given}
            live[rule.name] = write(tree, cells.__getitem__, tight="+-*/^")
    if fit.shows_sample_variances:
        n = str(fit.n) if fit.plan.weights else "{weight}"
        live |= {f"sample_{name}": f"{{{name}}}*{n}/({n}-1)" for name in SECOND_MOMENTS}
    return _results(fit, live, names)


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
    of_y = {name: _formulas(fit)[name] for name in ("mean_y", "var_y", "var_residual", "r2")}
    return found + _results(fit, of_y, names), "" if live else names.word("table.stored")

"""Each description as a calculation that a spreadsheet can redo when a datum changes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from reportgen.blocks.live_cells import live_cells, without_rows
from reportgen.blocks.names import Names
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.methods.describe import naming, words
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.description import Description
from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values
from reportgen.methods.describe.computing.quantiles import Quantile
from reportgen.methods.describe.computing.sums import terms
from reportgen.methods.describe.naming import Described, each_column
from reportgen.stats.exact import Floats, defined

MOST_SHEETS = 24
MOST_VALUES = 2000
"""Each row's rank looks at every other row, so a longer sheet would be slow to open."""
_OF_CATEGORY = {
    "heterogeneity": "1-SUM({square:all})",
    "heterogeneity_normalised": "{heterogeneity}*ROWS({count:all})/(ROWS({count:all})-1)",
    "entropy": "SUM({information:all})",
    "entropy_normalised": "{entropy}/LN(ROWS({count:all}))",
}
_OF_MOMENTS = {
    "sum": "SUM({product:all})",
    "mean": "{sum}/{n}",
    "geometric_mean": "EXP(SUMPRODUCT(LN({value:all})*{count:all})/{n})",
    "harmonic_mean": "{n}/SUMPRODUCT({count:all}/{value:all})",
    "variance": "SUM({squared_deviation:all})/{n}",
    "sd": "SQRT({variance})",
    "cv": "{sd}/ABS({mean})",
    "sample_variance": "SUM({squared_deviation:all})/({n}-1)",
    "sample_sd": "SQRT({sample_variance})",
    "sample_cv": "{sample_sd}/ABS({mean})",
    "skewness": "SUMPRODUCT(({value:all}-{mean})^3*{count:all})/{n}"
    "/(SUM({squared_deviation:all})/{n})^1.5",
    "gini": "SUMPRODUCT({product:all}*({below:all}+{rank:all}-{n}))/({n}*{sum})",
    "gini_corrected": "{gini}*{n}/({n}-1)",
}


def sheets(result: Described, names: Names) -> Iterator[Sheet]:
    columns = each_column(result)
    groups = [group for one in columns for group in one.groups.values()]
    everyone = [*columns, *groups]
    for one in everyone[:MOST_SHEETS]:
        name = names.title(one)
        if one.plan.spec.is_list:
            variable = names.variable(one.dataset, one.column)
            name = variable if one.group is None else f"{variable}, {name}"
        if isinstance(one, Category) and len(one.counts) <= MOST_VALUES:
            yield _of_category(one, name, names)
        elif isinstance(one, NumberDescription) and len(one.head.values) <= MOST_VALUES:
            results = tuple(_results(one, names))
            remark = names.language.plain(words.conventions(one, names))
            chart = _chart(one, names)
            yield Sheet(name, tuple(_columns(one, names)), results, remark, chart=chart)
        elif one.n:
            yield without_rows(name, MOST_VALUES, names, tuple(_from_sums(one, names)))
    if len(everyone) > MOST_SHEETS:
        remark = names.word("sheet.too_many", most=MOST_SHEETS)
        yield Sheet(names.word("sheet.others"), (), (), remark)


def _chart(result: NumberDescription, names: Names) -> SheetChart:
    """A spreadsheet has no histogram of unequal classes, so they show their cumulative counts."""
    x = naming.head(result, names)
    if isinstance(result, Grouped):
        return SheetChart(("high",), (SheetSeries("rank", "points"),), x, "N")
    return SheetChart(("value",), (SheetSeries("count", "stems"),), x, "n")


def _from_sums(result: Description, names: Names) -> Iterator[SheetResult]:
    if not isinstance(result, NumberDescription):
        return
    variance, sd, cv = map(result.in_convention, ("variance", "sd", "cv"))
    formulas = {variance: "{ss}/{n}" if variance == "variance" else "{ss}/({n}-1)"}
    wanted = ("mean", variance, sd, cv, "median", "range", "iqr")
    formulas |= dict.fromkeys(result.quantiles, "")  # they are read off the values
    yield from live_cells(
        result, wanted, formulas, lambda name: names.language.plain(naming.label(name, names))
    )


def _result(name: str, value: float | None, formula: str, names: Names) -> SheetResult:
    label = names.language.plain(naming.label(name, names))
    return SheetResult(name, label, value, f'IFERROR({formula},"")')


def _of_category(result: Category, name: str, names: Names) -> Sheet:
    labels = tuple(naming.level_name(result, level, names) for level in result.counts)
    own = {key: tuple(column) for key, column in result.terms.items()}
    columns = (
        SheetColumn("level", naming.head(result, names), labels),
        SheetColumn("count", "n", tuple(result.counts.values())),
        SheetColumn("share", "f", own["share"], "{count}/{n}"),
        SheetColumn("square", "f²", own["square"], "{share}^2"),
        SheetColumn(
            "information", "−f·ln f", own["entropy"], "IF({share}>0,-{share}*LN({share}),0)"
        ),
    )
    known = result.quantities()
    results = [_result(key, known[key], rule, names) for key, rule in _OF_CATEGORY.items()]
    results.insert(0, _result("n", result.n, "SUM({count:all})", names))
    chart = SheetChart(("level",), (SheetSeries("count", "bars"),), columns[0].head, "n")
    return Sheet(name, columns, tuple(results), sums=("share",), chart=chart)


def _columns(result: NumberDescription, names: Names) -> Iterator[SheetColumn]:
    def column(key: str, head: str, cells: Floats | Sequence[float], rule: str = "") -> SheetColumn:
        return SheetColumn(key, head, tuple(map(defined, cells)), rule)

    if isinstance(result, Grouped):
        # Empty classes are left out, since an open one has no midpoint.
        bins = [one for one in result.bins if one.count]
        yield column("low", names.word("describe_head.low"), [one.low for one in bins])
        yield column("high", names.word("describe_head.high"), [one.high for one in bins])
        yield column("count", "n", result.counts)
        earlier = "SUMPRODUCT((ROW({count:all})<ROW({count}))*{count:all})"
        rank = "{below}+{count}"
        if result.sums:
            yield column("value", "x", result.head.values, "({low}+{high})/2")
    else:
        yield column("value", naming.head(result, names), result.head.values)
        yield column("count", "n", result.counts)
        earlier = "SUMPRODUCT(({value:all}<{value})*{count:all})"
        rank = "SUMPRODUCT(({value:all}<={value})*{count:all})"
    below, up_to = result.cumulative_counts()
    yield column("below", names.word("describe_head.below"), below, earlier)
    yield column("rank", "N", up_to, rank)
    if result.sums:
        found = terms(result.head, result.sums)
        yield column("product", "x·n", found["product"], "{value}*{count}")
        squares = found["squared_deviation"]
        yield column("squared_deviation", "(x − x̄)²·n", squares, "({value}-{mean})^2*{count}")


def _results(result: NumberDescription, names: Names) -> Iterator[SheetResult]:
    other = {"variance", "sd", "cv", "sample_variance", "sample_sd", "sample_cv"}
    other -= {result.in_convention(name) for name in ("variance", "sd", "cv")}
    live = {"n": "SUM({count:all})"}
    live |= {name: rule for name, rule in _OF_MOMENTS.items() if name not in other}
    for name, quantile in result.quantiles.items():
        position = f"{name}_position"
        live[position] = _position(quantile)
        if isinstance(result, Values):
            live[name] = _among_values(f"{{{position}}}", quantile)
        elif quantile.form:
            live[name] = _within_class(f"{{{position}}}")
    if "q1" in live and "q3" in live:
        live["iqr"] = "{q3}-{q1}"
    for name, rule in live.items():
        if result.known[name] is not None:
            yield _result(name, result.known[name], rule, names)


def _position(quantile: Quantile) -> str:
    """With the division last, so that a whole position comes out whole."""
    share: Fraction = quantile.share
    form = quantile.position_form.replace(" ", "").replace("n", "{n}")
    return form.replace("p", f"{share.numerator}/{share.denominator}").replace("half", "INT({n}/2)")


def _among_values(position: str, quantile: Quantile) -> str:
    def at(rank: str) -> str:
        return f'MINIFS({{value:all}},{{rank:all}},">="&MAX(1,MIN({{n}},{rank})))'

    whole, up = f"INT({position})", f"ROUNDUP({position},0)"
    if quantile.position_form == "n * p":
        return f"({at(up)}+{at(f'{whole}+1')})/2"
    return f"{at(whole)}+({position}-{whole})*({at(up)}-{at(whole)})"


def _within_class(position: str) -> str:
    def of_class(key: str) -> str:
        return f"INDEX({{{key}:all}},1+SUMPRODUCT(({{rank:all}}<{position})*1))"

    low, high, below, count = map(of_class, ("low", "high", "below", "count"))
    return f"{low}+({position}-{below})/{count}*({high}-{low})"

"""The tables of a `cross`, each with a cell for each pair of levels."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.cells import Content, cut, row
from reportgen.blocks.chi_squared import expected_counts, test_results
from reportgen.blocks.kinds import view
from reportgen.blocks.live_cells import without_rows
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Node, TableNode
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.document.text import Number, Text
from reportgen.methods.cross.computing import Cross
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known
from reportgen.stats.exact import Floats

TABLES = ("observed", "row_shares", "column_shares", "expected", "parts", "residuals")
MOST_IN_SHEET = 2500


def variables(cross: Cross, names: Names) -> dict[str, str]:
    a, b = (names.variable(cross.dataset, request.name) for request in cross.plan.needs)
    return {"a": a, "b": b}


def in_sentence(cross: Cross, names: Names) -> dict[str, Text]:
    a, b = (names.definite(cross.dataset, request.name) for request in cross.plan.needs)
    return {"a": a, "b": b}


def heads(cross: Cross, names: Names) -> tuple[list[str], list[str]]:
    down, along = (request.name for request in cross.plan.needs)
    return (
        [names.label(cross.dataset, down, level) for level in cross.row_levels],
        [names.label(cross.dataset, along, level) for level in cross.column_levels],
    )


@view(ColumnsBlock)
def worksheet(cross: Cross, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The table of the working."""
    require_known(block.columns, TABLES, "no table")
    for kind in block.columns or TABLES:
        yield _table(cross, str(kind), names)


def _table(cross: Cross, kind: str, names: Names) -> TableNode:
    said, (down, along) = variables(cross, names), heads(cross, names)
    last_row = names.say("table.all" if kind == "row_shares" else "table.total")
    last_column = names.say("table.all" if kind == "column_shares" else "table.total")
    numbers = _numbers(cross, kind)
    stubs: list[Content] = [*down, last_row]
    lines = zip(stubs, numbers, strict=False)
    rows = [row(head, *line) for head, line in lines]
    over: list[Content] = ["", Cell((said["b"],), len(along))]
    titles: list[Content] = [said["a"], *along]
    body = cut(rows[: len(down)], names)
    if kind != "residuals":  # they have no margins
        over.append("")
        titles.append(last_column)
        body = (*body, row(*rows[-1].cells, kind="total"))
    caption = names.caption(names.say(f"cross.{kind}", **in_sentence(cross, names)), cross)
    note = names.say(f"cross.{kind}_note") if kind in TABLES[3:] else ()
    return TableNode((row(*over), row(*titles)), body, caption, note)


def _numbers(cross: Cross, kind: str) -> Sequence[Sequence[Number]]:
    values = cross.with_margins(kind)
    if kind in ("row_shares", "column_shares"):
        values, decimals = 100 * values, 1
    elif kind == "expected":
        decimals = expected_counts(cross.test)[0].decimals
    else:
        decimals = {"observed": 0, "parts": 3, "residuals": 2}[kind]
    return [[Number(value, decimals) for value in line] for line in values.tolist()]


def sheets(cross: Cross, names: Names) -> Iterator[Sheet]:
    """A row for each cell."""
    test, own = cross.test, cross.figures()
    if not test.df:
        return
    if cross.counts.size > MOST_IN_SHEET:
        yield without_rows(names.title(cross), MOST_IN_SHEET, names)
        return
    said, (down, along) = variables(cross, names), heads(cross, names)
    rows, columns = np.indices(cross.counts.shape).reshape(2, -1)

    def column(key: str, values: Floats, formula: str = "") -> SheetColumn:
        return SheetColumn(key, names.word(f"chi2.{key}"), tuple(values.tolist()), formula)

    def result(key: str, formula: str) -> SheetResult:
        return SheetResult(key, names.word(f"cross.{key}"), own[key], formula)

    total = "SUMPRODUCT(EXACT({%s:all},{%s})*{observed:all})"
    table = (
        SheetColumn("a", said["a"], tuple(down[i] for i in rows)),
        SheetColumn("b", said["b"], tuple(along[j] for j in columns)),
        column("observed", test.observed),
        column("row_total", cross.row_totals[rows], total % ("a", "a")),
        column("column_total", cross.column_totals[columns], total % ("b", "b")),
        column("expected", test.expected, "{row_total}*{column_total}/{n}"),
        column("part", test.parts, "({observed}-{expected})^2/{expected}"),
        column("residual", test.residuals, "({observed}-{expected})/SQRT({expected})"),
    )
    gap = "ABS({observed:all}-{expected:all})"
    corrected = f"SUMPRODUCT(({gap}>0.5)*({gap}-0.5)^2/{{expected:all}})"
    results = [
        result("n", "SUM({observed:all})"),
        result("chi2", corrected if test.yates else "SUM({part:all})"),
        result("phi2", "SUM({part:all})/{n}"),
        result("chi2_normalised", f"{{phi2}}/({min(cross.counts.shape)}-1)"),
        result("cramers_v", "SQRT({chi2_normalised})"),
    ]
    if cross.is_two_by_two:
        a, b, c, d = (f"INDEX({{observed:all}},{at})" for at in range(1, 5))
        results.append(result("odds_ratio", f'IFERROR({a}*{d}/({b}*{c}),"")'))
    if cross.plan.settings.inference:
        results += [result("df", f"({len(down)}-1)*({len(along)}-1)"), *test_results(test, names)]
    remark = names.word("cross.with_yates") if test.yates else ""
    series = (SheetSeries("observed", "bars"), SheetSeries("expected", "bars"))
    chart = SheetChart(("a", "b"), series, f"{said['a']}, {said['b']}")
    yield Sheet(names.title(cross), table, tuple(results), remark, ("expected",), chart)

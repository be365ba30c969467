"""The tables of a `correlate`: the matrix, and each pair's values and ranks."""

from collections.abc import Iterator

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.live_cells import counts_variable, rows_of, without_rows
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences
from reportgen.data.names import fold
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import column
from reportgen.methods.correlate.computing import Correlation, summands
from reportgen.methods.correlate.pair import Pair
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known

MOST_IN_SHEET = 2000
_HEADS = {  # of the columns that are summed
    "products": {"x": "x_i", "y": "y_i", "xx": "x_i^2", "yy": "y_i^2", "xy": r"x_i\, y_i"},
    "ranks": {"dd": "d_i^2", "aa": r"(R_i - \bar R)^2", "bb": r"(S_i - \bar S)^2"},
}
_SUMS = {"aa": "ranks_xx", "bb": "ranks_yy"}


def titles(result: Correlation, names: Names) -> list[str]:
    return [names.variable(result.dataset, request.name) for request in result.columns]


def variables(result: Correlation, pair: Pair, names: Names) -> dict[str, str]:
    known = titles(result, names)
    return {"x": known[pair.x], "y": known[pair.y]}


def in_sentence(result: Correlation, pair: Pair, names: Names) -> dict[str, Text]:
    x, y = (names.definite(result.dataset, result.columns[at].name) for at in (pair.x, pair.y))
    return {"x": x, "y": y}


def coefficient(value: float | None, decimals: int = 3) -> Number:
    """Short of ±1, it is never printed as ±1."""
    size = abs(value or 0)
    while decimals < 12 and size < 1 and round(size, decimals) == 1:
        decimals += 1
    return Number(value, decimals)


def matrix(result: Correlation, names: Names) -> TableNode:
    """Pearson's coefficients below the diagonal, and Spearman's above it."""
    known = titles(result, names)
    cells: list[list[Content]] = [[Number(1) for _ in known] for _ in known]
    for pair in result.pairs:
        cells[pair.y][pair.x] = coefficient(pair.values.get("pearson"))
        cells[pair.x][pair.y] = coefficient(pair.values.get("spearman"))
    rows = tuple(row(title, *line) for title, line in zip(known, cells, strict=True))
    return TableNode((row("", *known),), rows, names.caption(names.say("correlate.matrix"), result))


def pair_list(result: Correlation, names: Names) -> TableNode:
    inference = result.plan.settings.inference
    head: list[Content] = [names.say("correlate.pair"), Math("n"), names.say("correlate.pearson")]
    if inference:
        head.append(Math("p"))
    rows = []
    for pair in result.pairs:
        own = pair.figures()
        line: list[Content] = [names.say("correlate.subject", **variables(result, pair, names))]
        line += [Number(pair.n), coefficient(own["pearson"])]
        if inference:
            line.append(p_value(own["p"], result.level))
        rows.append(row(*line, coefficient(own["spearman"])))
    notes = [names.say("correlate.own_rows")]
    if inference:
        notes.append(names.say("correlate.own_tests"))
    caption = names.caption(names.say("correlate.pairs"), result)
    head.append(names.say("correlate.spearman"))
    return TableNode((row(*head),), cut(rows, names), caption, sentences(notes))


@view(ColumnsBlock)
def worksheet(result: Correlation, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The table of the working."""
    require_known(block.columns, list(_HEADS), "no table")
    if not result.has_all_rows:
        yield Paragraph(names.say("correlate.too_long", count=result.rows_used))
        return
    for pair in result.worked.values():
        if pair.values.get("pearson") is not None:
            for kind in block.columns or _HEADS:
                yield _worksheet(result, pair, str(kind), names)


def _worksheet(result: Correlation, pair: Pair, kind: str, names: Names) -> TableNode:
    terms, rows = result.terms_of(pair), result.rows_of(pair)
    counted, has_counts = summands(terms), pair.n != len(rows)
    summed = _HEADS[kind] if kind == "products" or pair.has_ties else {"dd": "d_i^2"}
    plain = {"x": "x_i", "y": "y_i"} if has_counts or kind == "ranks" else {}
    if kind == "ranks":
        plain |= {"r": "R_i", "s": "S_i", "d": "d_i"}
    head: list[Content] = [names.say("table.row"), *map(Math, plain.values())]
    labels = names.rows(result.dataset, rows.numbers[: MOST_ROWS + 1].tolist())
    columns: list[list[Content]] = [[*labels, names.say("table.sum")]]
    columns += [[*column(terms[key][: len(labels)].tolist()), ""] for key in plain]
    if has_counts:
        head.append(Math("n_i"))
        columns.append([*map(Number, terms["count"][: len(labels)].tolist()), Number(pair.n)])
    for key, tex in summed.items():
        head.append(Math(tex + r"\, n_i" if has_counts else tex))
        cells = counted[key][: len(labels)].tolist()
        columns.append([*column([*cells, pair.values[_SUMS.get(key, f"sum_{key}")]])])
    body = above_total(zip(*columns, strict=True), names, len(rows))
    said = variables(result, pair, names)
    notes = [names.say("correlate.x_and_y", **said)]
    if kind == "ranks":
        notes.append(names.say("correlate.ranks_note"))
        if pair.has_ties:
            notes.append(names.say("correlate.ties_note", middle=column([pair.mean_rank])[0]))
    caption = names.say(f"correlate.{kind}", **in_sentence(result, pair, names))
    return TableNode((row(*head),), body, names.caption(caption, result), sentences(notes))


def sheets(result: Correlation, names: Names) -> Iterator[Sheet]:
    if result.rows_used > MOST_IN_SHEET:
        yield without_rows(names.title(result), MOST_IN_SHEET, names)
        return
    for pair in result.worked.values():
        if pair.values.get("pearson") is not None:
            yield _sheet(result, pair, names)
    if len(result.worked) < len(result.pairs):
        remark = names.word("sheet.too_many", most=len(result.worked))
        yield Sheet(names.word("sheet.others"), (), (), remark)


def _sheet(result: Correlation, pair: Pair, names: Names) -> Sheet:
    terms, said = result.terms_of(pair), variables(result, pair, names)
    rank = "SUMPRODUCT(({V:all}<{V})*{count:all})+(SUMPRODUCT(({V:all}={V})*{count:all})+1)/2"
    heads = {
        "x": (said["x"], ""),
        "y": (said["y"], ""),
        "count": (names.word("table.count"), ""),
        "r": ("R", rank.replace("V", "x")),
        "s": ("S", rank.replace("V", "y")),
        "dd": ("d²", "({r}-{s})^2"),
    }
    numbers = result.rows_of(pair).numbers.tolist()
    data = {"x": fold(result.columns[pair.x].name), "y": fold(result.columns[pair.y].name)}
    data["count"] = counts_variable(result.dataset)
    labels = tuple(names.rows(result.dataset, numbers))
    columns = [SheetColumn("label", names.word("table.row"), labels)]
    columns += [
        SheetColumn(key, head, tuple(terms[key].tolist()), formula, data.get(key, ""))
        for key, (head, formula) in heads.items()
    ]

    def total(*factors: str) -> str:
        return f"SUMPRODUCT({'*'.join(factors)}*{{count:all}})"

    is_sample = result.plan.settings.conventions.variance == "n-1"
    prefix, divisor = ("sample_", "({n}-1)") if is_sample else ("", "{n}")
    x, y = "({x:all}-{mean_x})", "({y:all}-{mean_y})"
    r, s = "({r:all}-({n}+1)/2)", "({s:all}-({n}+1)/2)"
    live = {
        "n": "SUM({count:all})",
        "mean_x": total("{x:all}") + "/{n}",
        "mean_y": total("{y:all}") + "/{n}",
        f"{prefix}var_x": f"{total(x, x)}/{divisor}",
        f"{prefix}var_y": f"{total(y, y)}/{divisor}",
        f"{prefix}cov": f"{total(x, y)}/{divisor}",
        "pearson": f"{total(x, y)}/SQRT({total(x, x)}*{total(y, y)})",
        "sum_dd": total("{dd:all}"),
        "spearman": f"{total(r, s)}/SQRT({total(r, r)}*{total(s, s)})",
    }
    if result.plan.settings.inference and "statistic" in pair.values:
        live["statistic"] = "{pearson}*SQRT({n}-2)/SQRT(1-{pearson}^2)"
        live["p"] = "TDIST(ABS({statistic}),{n}-2,2)"
    results = (
        SheetResult(key, names.word(f"correlate.{key}"), pair.values[key], formula)
        for key, formula in live.items()
    )
    is_alone = len(result.pairs) == 1
    title = names.title(result) if is_alone else names.word("correlate.subject", **said)
    return Sheet(
        title,
        tuple(columns),
        tuple(results),
        names.word("correlate.x_and_y", **said),
        sums=() if data["count"] else ("x", "y", "r", "s", "dd"),
        chart=SheetChart(("x",), (SheetSeries("y", "points"),), said["x"], said["y"]),
        rows=rows_of(result.dataset, numbers),
    )

"""The tables of a mean, on the page and in the workbook."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, across, cut, row
from reportgen.blocks.grammar import Noun, typed_noun
from reportgen.blocks.kinds import view
from reportgen.blocks.live_cells import counts_variable, live_cells, rows_of
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences
from reportgen.blocks.significance.working import label_of, table_formulas
from reportgen.data.names import fold
from reportgen.document.nodes import Node, Row, TableNode
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetSeries
from reportgen.document.text import Math, Text
from reportgen.language.digits import alike, column
from reportgen.methods.mean.computing import Mean
from reportgen.methods.mean.rules import MOST_WORKED_GROUPS
from reportgen.sample.rows import LISTED, Chunk, concatenate
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known

_TOTALS = {"count": "n", "product": "sum", "square": "sum_squares"}


def nouns(result: Mean, names: Names) -> list[Noun]:
    """What is measured: one quantity, or a pair."""
    spec = result.plan.spec
    if spec.given:
        typed = (names.worded(name) for name in (spec.mean, spec.paired) if name)
        return [typed_noun(words, names.language) for words in typed]
    return [names.noun(result.dataset, request.name) for request in result.plan.needs]


def quantity(result: Mean, names: Names) -> Text:
    first, *other = nouns(result, names)
    return (*first.bare, "\u00a0−\u00a0", *other[0].bare) if other else first.definite


def _parts(result: Mean) -> list[Mean]:
    return list(result.groups.values()) or [result]


def groups_table(result: Mean, names: Names) -> TableNode:
    """The size, the mean and the spread of each sample."""
    parts, calculation = _parts(result), result.calculation
    spread = calculation.samples[0].given or ("sd" if calculation.divisor == "n" else "sample_sd")
    heads = {"n": (Math("n"),), "mean": names.say("mean_figure.mean")}
    heads[spread] = names.say("mean.spread")
    if result.plan.settings.inference and result.groups:
        level = names.level(result.figures()["level"])
        heads |= {end: names.say(f"inference.{end}_head", level=level) for end in ("low", "high")}
    columns = {name: alike(part.figures()[name] for part in parts) for name in heads}
    shown = [name for name in heads if any(n.value is not None for n in columns[name])]
    rows = [
        row(names.title(part) if part.group else "", *(columns[name][at] for name in shown))
        for at, part in enumerate(parts)
    ]
    caption = names.caption(names.say("mean.groups", x=quantity(result, names)), result)
    note = names.say(f"mean.note_{spread}") if spread in shown else ()
    head = row(_by(result, names), *(heads[name] for name in shown))
    return TableNode((head,), cut(rows, names), caption, note)


def _by(result: Mean, names: Names) -> str:
    by = result.plan.spec.by
    return names.variable(result.dataset, by) if by else ""


def anova_table(result: Mean, names: Names) -> TableNode:
    figures = result.figures()
    keys = ("ss", "df", "ms")
    head: list[Content] = ["", *(names.say(f"table.{key}") for key in keys), Math("F"), Math("p")]
    test = figures["statistic"], p_value(figures["p"], figures["level"])
    lines: list[list[Content]] = [
        [names.say("mean.between"), *(figures[f"{key}_between"] for key in keys), *test],
        [names.say("mean.within"), *(figures[f"{key}_within"] for key in keys), "", ""],
        [names.say("table.total"), figures["ss_total"], figures["df_total"], "", "", ""],
    ]
    width = len(head) if result.plan.settings.inference else 2
    rows = above_total((line[:width] for line in lines), names)
    caption = names.caption(names.say("caption.anova", y=quantity(result, names)), result)
    return TableNode((row(*head[:width]),), rows, caption)


def _heads(result: Mean, names: Names) -> dict[str, Text]:
    x = "d" if result.plan.spec.paired else "x"
    counts = r"\,f_i" if result.uncounted else ""
    symbols = {"value": f"{x}_i", "count": "f_i"}
    symbols |= {"product": f"{x}_i{counts}", "square": f"{x}_i^2{counts}"}
    heads: dict[str, Text] = {key: (Math(symbol),) for key, symbol in symbols.items()}
    for key, request in zip(("first", "second"), result.plan.needs, strict=False):
        heads[key] = (names.column_head(result.dataset, request.name),)
    return heads


@view(ColumnsBlock)
def worksheet(result: Mean, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table, with its totals."""
    parts = _parts(result)
    if len(parts) > MOST_WORKED_GROUPS or (result.plan.spec.given and len(parts) > 2):
        yield _parts_table(result, names)
        return
    if result.plan.spec.given:
        yield groups_table(result, names)
        return
    listed = [part.first_rows[:MOST_ROWS] for part in parts if part.first_rows]
    entries = [result.terms_of(rows) for rows in listed]
    require_known(block.columns, list(entries[0]), "no column")
    keys = list(block.columns or entries[0])
    totals = _TOTALS if result.uncounted else _TOTALS | {"value": "sum"}
    body: list[Row] = []
    cells = {
        key: iter(column(np.concatenate([own[key] for own in entries]).tolist())) for key in keys
    }
    for part, rows in zip(parts, listed, strict=True):
        if result.groups:
            body.append(across((names.title(part),), len(keys) + 1, "subhead"))
        for label in names.rows(result.dataset, rows.numbers.tolist()):
            body.append(row(label, *(next(cells[key]) for key in keys)))
        if more := part.rows_used - len(rows):
            body.append(across(names.say("table.more_rows", count=more), len(keys) + 1, "gap"))
        sums = [column([part.figures()[totals[key]]])[0] if key in totals else "" for key in keys]
        body.append(row(names.say("table.sum"), *sums, kind="subtotal" if part.group else "total"))
    heads = _heads(result, names)
    head = row(names.say("table.row"), *(heads[key] for key in keys))
    is_cut = any(part.rows_used > MOST_ROWS for part in parts)
    x = quantity(result, names)
    meaning = names.say("mean.d_is" if result.plan.spec.paired else "mean.x_is", x=x)
    names.said.add(meaning)
    note = [
        meaning,
        names.say("mean.f_is") if result.uncounted else (),
        names.say("mean.sums_of_all") if is_cut else (),
    ]
    caption = names.caption(names.say("mean.worksheet", x=x), result)
    yield TableNode((head,), tuple(body), caption, sentences(note))


def _parts_table(result: Mean, names: Names) -> TableNode:
    """Each group's part of the two sums of squares."""
    parts, figures = _parts(result), result.figures()
    n, means, within = ([part.figures()[key] for part in parts] for key in ("n", "mean", "ss"))
    columns = [column(values) for values in (n, means, result.parts_between(), within)]
    rows = [row(names.title(part), *cells) for part, *cells in zip(parts, *columns, strict=True)]
    sums = (figures[key] for key in ("n", "mean", "ss_between", "ss_within"))
    symbols = ("n_j", r"\bar x_j", r"n_j (\bar x_j - \bar x)^2", r"\sum_i (x_{ji} - \bar x_j)^2")
    head = row(_by(result, names), *map(Math, symbols))
    body = (*cut(rows, names), row(names.say("table.all"), *sums, kind="total"))
    caption = names.say("mean.parts", x=quantity(result, names))
    return TableNode((head,), body, names.caption(caption, result))


def sheets(result: Mean, names: Names) -> Iterator[Sheet]:
    """With the rows if they fit; else the sums are its data."""
    calculation, parts = result.calculation, _parts(result)
    formulas = table_formulas(result, whole_df=calculation.kind != "welch")
    columns: tuple[SheetColumn, ...] = ()
    if result.sample and result.rows_used <= LISTED and calculation.worked:
        columns = tuple(_sheet_columns(result, names))
        for at, j in enumerate(calculation.worked, 1):
            units = f"({{group:all}}={at})*{{count:all}}" if j else "{count:all}"
            formulas[f"n{j}"] = f"SUMPRODUCT({units})"
            formulas[f"sum{j}"] = f"SUMPRODUCT({units}*{{value:all}})"
            formulas[f"ss{j}"] = f"SUMPRODUCT({units}*({{value:all}}-{{mean{j}}})^2)"
    if result.sample:
        # From the deviations: a spreadsheet's mean of squares would lose digits.
        for j in calculation.worked:
            formulas[f"variance{j}"] = f"{{ss{j}}}/{{n{j}}}"
            formulas[f"sample_variance{j}"] = f"{{ss{j}}}/({{n{j}}}-1)"
    if len(parts) > 1 and calculation.worked:
        formulas["n"] = "+".join(f"{{n{j}}}" for j in calculation.worked)
    wanted = ["estimate", "eta2"]
    if result.plan.settings.inference:
        wanted += ["se", "critical", "low", "high", "statistic", "p"]
    cells = live_cells(
        result,
        wanted,
        formulas,
        lambda name: names.language.plain(label_of(result, name, "mean", names)),
    )
    remark = names.word("mean.subject", x=quantity(result, names))
    if not columns:
        yield Sheet(names.title(result), (), cells, remark)
        return
    heads, chart = {column.key: column.head for column in columns}, None
    if "first" in heads or "group" in heads:
        x, y = ("first", "second") if "first" in heads else ("group", "value")
        series = SheetSeries(y, "strips" if x == "group" else "points")
        chart = SheetChart((x,), (series,), heads[x], heads[y])
    # Values that stand for several units add up to nothing of use.
    sums = ["count"] if counts_variable(result.dataset) else ["first", "second", "value", "count"]
    rows = rows_of(result.dataset, _listed(result).numbers)
    summed = tuple(key for key in sums if key in heads)
    yield Sheet(names.title(result), columns, cells, remark, summed, chart, rows)


def _listed(result: Mean) -> Chunk:
    return concatenate([part.first_rows for part in _parts(result) if part.first_rows])


def _sheet_columns(result: Mean, names: Names) -> Iterator[SheetColumn]:
    listed = [part.first_rows for part in _parts(result) if part.first_rows]
    rows, variables = concatenate(listed), [fold(need.name) for need in result.plan.needs]
    labels = names.rows(result.dataset, rows.numbers.tolist())
    yield SheetColumn("label", names.word("table.row"), tuple(labels))
    if result.groups:
        numbers = (at for at, own in enumerate(listed, 1) for _ in range(len(own)))
        yield SheetColumn("group", names.word("mean.group_number"), tuple(numbers))
    entries, heads = result.terms_of(rows), _heads(result, names)
    values = tuple(entries["value"].tolist())
    if result.plan.spec.paired:
        for key, variable in zip(("first", "second"), variables, strict=False):
            head = names.language.plain(heads[key])
            yield SheetColumn(key, head, tuple(entries[key].tolist()), variable=variable)
        yield SheetColumn("value", "d", values, "{first}-{second}")
    else:
        yield SheetColumn("value", names.language.plain(heads["first"]), values, "", variables[0])
    counts, variable = tuple(rows.counts.tolist()), counts_variable(result.dataset)
    yield SheetColumn("count", names.word("table.count"), counts, variable=variable)

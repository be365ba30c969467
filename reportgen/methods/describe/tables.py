"""The frequency table, and the worked tables."""

from collections.abc import Iterator, Mapping, Sequence

from reportgen.blocks.cells import MOST_ROWS, Content, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import alike, column, figure
from reportgen.methods.describe import naming
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values
from reportgen.methods.describe.computing.sums import terms
from reportgen.methods.describe.naming import Described, each_column, numbers_among
from reportgen.problems import Place, refusal
from reportgen.spec.layout import ColumnsBlock, TableBlock
from reportgen.spec.messages import require_known
from reportgen.stats.inference import Test

SHOWN = MOST_ROWS + 1
"""One more than a table prints, so that it is seen to be cut."""
_HEADS = {
    "rank": ("i", "N_i"),
    "value": ("x_{(i)}", "x_i"),
    "count": ("n_i", "n_i"),
    "product": ("x_i", "x_i n_i"),
    "square": ("x_i^2", "x_i^2 n_i"),
    "deviation": (r"x_i - \bar{x}", r"x_i - \bar{x}"),
    "squared_deviation": (r"(x_i - \bar{x})^2", r"(x_i - \bar{x})^2 n_i"),
    "log": (r"\ln x_i", r"n_i \ln x_i"),
    "inverse": ("1 / x_i", "n_i / x_i"),
    "units": ("F_i", "F_i"),
    "held": ("q_i", "q_i"),
    "trapezoid": ("(F_i - F_{i-1})(q_i + q_{i-1})", "(F_i - F_{i-1})(q_i + q_{i-1})"),
}
"""Of the worked tables: where each value occurs once, and where values are counted."""
_TOTALS = {
    "count": "n",
    "product": "sum",
    "square": "sum_squares",
    "squared_deviation": "ss",
    "log": "sum_logs",
    "inverse": "sum_inverses",
    "trapezoid": "trapezoids",
}
_OF_MOMENTS = ("product", "square", "deviation", "squared_deviation", "log", "inverse")
_OF_CONCENTRATION = ("units", "held", "trapezoid")
_Column = tuple[Content, Sequence[Content], Content]
"""A head, cells and a total."""


def are_counted(result: NumberDescription) -> bool:
    """Whether the working multiplies by counts."""
    return not isinstance(result, Values) or result.highest_count > 1


def _table(
    columns: Sequence[_Column], length: int, caption: Text, note: Text, names: Names
) -> TableNode:
    heads, cells, totals = zip(*columns, strict=True)
    rows = [row(*line) for line in zip(*(own[:SHOWN] for own in cells), strict=True)]
    total = row(totals[0] or names.say("table.total"), *totals[1:], kind="total")
    return TableNode((row(*heads),), (*cut(rows, names, length), total), caption, note)


def _numbers(head: Content, values: Sequence[float | None], total: float | None = None) -> _Column:
    *cells, last = column([*values[:SHOWN], total], 6, 8)
    return head, cells, "" if total is None else last


def _shares(head: Content, values: Sequence[float | None], total: float | None = None) -> _Column:
    *cells, last = column([*values[:SHOWN], total], 5, 5)
    if cells[0].decimals == 3:  # so that shares under a tenth keep three digits
        *cells, last = column([*values[:SHOWN], total], 6, 5)
    return head, cells, "" if total is None else last


@view(TableBlock)
def frequencies(result: Described, block: TableBlock, names: Names) -> Iterator[Node]:
    """The frequency table."""
    for one in each_column(result):
        if isinstance(one, Category | NumberDescription):
            yield _frequencies(one, names)


def _frequencies(result: Category | NumberDescription, names: Names) -> TableNode:
    def head(key: str) -> Text:
        return names.say(f"describe_head.{key}")

    in_classes = isinstance(result, NumberDescription) and not (
        isinstance(result, Values) and result.has_few
    )
    labels: Sequence[Content]
    if isinstance(result, Category):
        lines, length = result.figures()["frequencies"][:SHOWN], len(result.counts)
        labels = [naming.level_name(result, line["value"], names) for line in lines]
    elif in_classes:
        lines, labels = result.class_lines, naming.class_names(result, names)
        length = len(lines)
    else:
        lines, length = result.lines, len(result.lines)
        labels = column([line["value"] for line in lines], exact=15)
    columns: list[_Column] = [
        (naming.head(result, names), labels, ""),
        (head("count"), [Number(line["count"]) for line in lines], Number(result.n)),
        _shares(head("share"), [line["share"] for line in lines], 1),
    ]
    # A cumulative share means something only where the levels have an order.
    if isinstance(result, NumberDescription) or result.dataset.described(result.column).levels:
        columns.append(_shares(head("cumulative"), [line["cumulative"] for line in lines]))
    note: Text = ()
    if isinstance(result, NumberDescription) and in_classes:
        columns.append(_numbers(head("width"), [one.width for one in result.bins]))
        columns.append((head("density"), alike(line["density"] for line in lines[:SHOWN]), ""))
        note = names.say("describe.density")
    return _table(columns, length, naming.caption("frequencies", result, names), note, names)


@view(ColumnsBlock)
def worksheet(result: Described, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table."""
    for one in each_column(result):
        if isinstance(one, Category):
            yield _heterogeneity(one, block, names)
        elif isinstance(one, NumberDescription) and one.sums:
            require_known(block.columns, list(_HEADS), "no column")
            first = ("value", "count", "rank") if are_counted(one) else ("rank", "value")
            usual = (*first, *_OF_MOMENTS)
            yield _worked(one, block.columns or usual, "worksheet", names)
        elif isinstance(one, NumberDescription):
            yield _frequencies(one, names)  # an open class has no midpoint to work with


def _heterogeneity(result: Category, block: ColumnsBlock, names: Names) -> TableNode:
    known, own = result.quantities(), result.terms
    counts = list(result.counts.values())[:SHOWN]
    labels = [naming.level_name(result, level, names) for level in list(result.counts)[:SHOWN]]
    columns: dict[str, _Column] = {
        "count": (Math("n_i"), [Number(count) for count in counts], Number(result.n)),
        "share": _shares(Math("f_i"), own["share"], 1),
        "square": _shares(Math("f_i^2"), own["square"], known["sum_squares"]),
        "entropy": _shares(Math(r"-f_i \ln f_i"), own["entropy"], known["entropy"]),
    }
    require_known(block.columns, list(columns), "no column")
    chosen = [columns[key] for key in block.columns or columns]
    caption, note = naming.caption("heterogeneity", result, names), names.say("describe.entropy")
    first = (naming.head(result, names), labels, "")
    return _table([first, *chosen], len(result.counts), caption, note, names)


def _worked(result: NumberDescription, keys: Sequence[str], topic: str, names: Names) -> TableNode:
    assert result.sums is not None
    found, counted = terms(result.head, result.sums), are_counted(result)
    totals: Mapping[str, str] = _TOTALS if counted else _TOTALS | {"value": "sum"}
    repeated = () if counted else ("count", "product")
    columns: list[_Column] = []
    for key in keys:
        if key in found and key not in repeated:
            once, with_counts = _HEADS[key]
            head, values = Math(with_counts if counted else once), found[key][:SHOWN].tolist()
            total = result.known[totals[key]] if key in totals else None
            if key == "value":
                *cells, last = column([*values, total], exact=15)
                columns.append((head, cells, "" if total is None else last))
            else:
                make = _shares if key in _OF_CONCENTRATION else _numbers
                columns.append(make(head, values, total))
    notes = []
    if topic != "worksheet":
        notes.append(names.say(f"describe.{topic}"))
    elif counted:
        notes.append(names.say("describe.worksheet" if "rank" in keys else "describe.counts"))
    if isinstance(result, Grouped):
        labels = zip(naming.class_names(result, names), result.bins, strict=True)
        filled = [label for label, one in labels if one.count]
        columns.insert(0, (naming.head(result, names), filled, ""))
        notes.append(names.say("describe.midpoints"))
    elif not columns or columns[0][2]:  # the first column holds the word for the totals
        columns.insert(0, ("", [""] * len(found["value"][:SHOWN]), ""))
    length = result.ordered.distinct if isinstance(result, Values) else len(found["value"])
    return _table(columns, length, naming.caption(topic, result, names), sentences(notes), names)


@view(TableBlock)
def concentration(result: Described, block: TableBlock, names: Names) -> Iterator[Node]:
    """Gini's table of cumulative shares."""
    for one in with_concentration(result, block.place):
        gini = figure(one.known["gini"])
        yield Paragraph(names.say("describe.gini", x=naming.variable(one, names), gini=gini))
        first = ("value", "count", "product") if are_counted(one) else ("rank", "value")
        yield _worked(one, (*first, *_OF_CONCENTRATION), "concentration", names)


def with_concentration(result: Described, place: Place | None) -> list[NumberDescription]:
    numbers = numbers_among(each_column(result))
    if found := [one for one in numbers if one.known["gini"] is not None]:
        return found
    hint = "it needs numbers, none negative and not all 0, or classes that are all closed"
    raise refusal(f"{result.plan.mention} has no concentration", place, hint)


@view(TableBlock)
def between(result: Described, block: TableBlock, names: Names) -> Iterator[Node]:
    """The variance within and between the groups."""
    found = [one for one in numbers_among(each_column(result)) if one.between]
    if not found:
        hint = "it needs `by`, and numbers or closed classes"
        raise refusal(f"{result.plan.mention} has no variance between groups", block.place, hint)
    for one in found:
        groups = numbers_among(one.groups.values())[:SHOWN]
        known, means = one.known, alike(group.known["mean"] for group in (*groups, one))
        within = [group.known["ss"] for group in groups]
        columns: list[_Column] = [
            (naming.grouping(one, names), list(map(names.title, groups)), names.say("table.all")),
            (Math("n_g"), [Number(group.n) for group in groups], Number(one.n)),
            (Math(r"\bar{x}_g"), means[:-1], means[-1]),
            _numbers(Math(r"\sum (x - \bar{x}_g)^2"), within, known["ss_within"]),
            _numbers(Math(r"n_g (\bar{x}_g - \bar{x})^2"), one.pulls(groups), known["ss_between"]),
        ]
        caption, note = naming.caption("between", one, names), names.say("describe.between")
        yield _table(columns, len(one.groups), caption, note, names)
        split = one.between
        if split and split.p is not None and one.plan.settings.inference:
            test = Test(split.f, split.p, (split.df_between, split.df_within))
            yield Paragraph(names.say("describe.anova", test=test_clause("F", test, names)))

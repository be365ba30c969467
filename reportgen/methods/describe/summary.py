"""`summary`: the result in words, and its figures or a paper's "Table 1"."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, across, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.document.nodes import Cell, Node, Row, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import alike, as_decimal, column, figure
from reportgen.methods.describe import naming, words
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.numbers import NumberDescription, Values
from reportgen.methods.describe.naming import Described, number
from reportgen.spec.layout import ResultBlock, TableBlock

MOST_SIDE_BY_SIDE, MOST_LEVELS = 12, 12


@view(ResultBlock)
def summary(result: Described, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    said = words.findings(result, names)
    if isinstance(result, Description):
        said.append(words.readings(result, names))
    yield from paragraphs(sentences(said))
    yield from _table(result, names)


@view(TableBlock)
def descriptives(result: Described, block: TableBlock, names: Names) -> Iterator[Node]:
    """The table of `summary` alone, for a paper that has its own words."""
    if isinstance(result, Category):
        yield _table_one(result, [result], names)
    else:
        yield from _table(result, names)


def _table(result: Described, names: Names) -> Iterator[TableNode]:
    if isinstance(result, DescribedColumns):
        yield _table_one(result, list(result.columns.values()), names)
    elif isinstance(result, NumberDescription):
        yield _by_group(result, names) if result.groups else _figures(result, names)
    elif result.groups:
        yield _table_one(result, [result], names)


def _figures(result: NumberDescription, names: Names) -> TableNode:
    """In two halves: what comes from the order of the values, and what from their sums."""
    quantiles = sorted(result.quantiles, key=lambda name: result.quantiles[name].share)
    spread = map(result.in_convention, ("variance", "sd", "cv"))
    halves = [
        ["min", *quantiles, "max", "range", "iqr"],
        ["mean", "geometric_mean", "harmonic_mean", *spread, "skewness", "gini"],
    ]
    shown: list[list[tuple[Content, Content]]] = [
        [(naming.label(name, names), number(result, name)) for name in half]
        for half in (halves if result.sums else halves[:1])
    ]
    lines = zip_longest(*shown, fillvalue=("", ""))
    rows = tuple(row(*(cell for pair in line for cell in pair)) for line in lines)
    heads = [names.say("describe_head.figure"), names.say("describe_head.value")] * len(shown)
    return TableNode(
        (row(*heads),),
        rows,
        naming.caption("figures", result, names),
        words.conventions(result, names),
    )


def _by_group(result: NumberDescription, names: Names) -> TableNode:
    groups = list(result.groups.values())[: MOST_ROWS + 1]
    everyone = naming.numbers_among([*groups, result])
    moments = ("mean", result.in_convention("sd"))
    quantiles = sorted(result.quantiles, key=lambda name: result.quantiles[name].share)
    places = ("min", *quantiles, "max")
    columns = [[Number(one.n) for one in everyone]]
    columns += [alike(one.known[name] for one in everyone) for name in moments]
    columns += [column([one.known[name] for one in everyone], 4, 8) for name in places]
    titles = [*map(names.title, groups), names.say("table.all")]
    heads = (_short_label(name, names) for name in (*moments, *places))
    return TableNode(
        (row(naming.grouping(result, names), Math("n"), *heads),),
        above_total(zip(titles, *columns, strict=True), names, len(result.groups)),
        naming.caption("by_group", result, names),
        sentences([words.conventions(result, names, "sd"), _dashes(everyone, names)]),
    )


def _short_label(name: str, names: Names) -> Text:
    key = f"describe_head.{name.removeprefix('sample_')}"
    return names.say(key) if key in names.language.phrases else naming.label(name, names)


def _table_one(result: Described, columns: Sequence[Description], names: Names) -> TableNode:
    groups: list[Described] = [*result.groups.values()]
    groups = groups[:MOST_SIDE_BY_SIDE]
    everyone = [*groups, result]
    rows = [row(names.say("describe_head.units"), *(Number(one.n) for one in everyone))]
    for whole in columns:
        parts = [*(whole.groups.get(group.group or "") for group in groups), whole]
        rows.append(across((naming.head(whole, names),), 1 + len(parts), "subhead"))
        if _is_yes_or_no(whole):
            rows.append(row(names.say("describe_head.ones"), *(_ones(p, names) for p in parts)))
        elif isinstance(whole, NumberDescription):
            rows += _number_rows(whole, parts, names)
        elif isinstance(whole, Category):
            rows += _level_rows(whole, parts, names)
        missing = [
            one.missing(whole.column) for one in everyone if isinstance(one, DescribedColumns)
        ]
        if any(missing):
            rows.append(row(names.say("describe_head.missing"), *map(Number, missing)))
    rows = [_as_words(line, names) for line in rows]
    head = row("", *map(names.title, groups), names.say("table.all"))
    key = "table_one_by" if groups else "table_one"
    by = names.stressed(naming.grouping(result, names))
    caption = names.caption(names.say(f"describe_caption.{key}", by=by), result)
    return TableNode((head,), tuple(rows), caption, _remarks(result, columns, names))


def _is_yes_or_no(column: Description) -> bool:
    """Its quartiles would say nothing."""
    return isinstance(column, Values) and column.head.values.tolist() == [0, 1]


def _ones(part: Description | None, names: Names) -> Content:
    if not (isinstance(part, NumberDescription) and part.n):
        return None
    count, share = round(part.known["sum"] or 0), names.percent(part.known["mean"])
    return names.say("describe_cell.count_share", a=count, b=share)


def _as_words(line: Row, names: Names) -> Row:
    """Cells of several numbers have no one decimal mark to be aligned on."""
    label, *cells = line.cells
    return Row((label, *(Cell((names.language.plain(c.text),)) for c in cells)), line.kind)


def _number_rows(
    whole: NumberDescription, parts: Sequence[Description | None], names: Names
) -> Iterator[Row]:
    sd = whole.known[whole.in_convention("sd")]

    def shown(one: NumberDescription, name: str) -> Number:
        """Means and deviations all end at one place: the third digit of the whole's deviation."""
        if name.endswith(("mean", "sd")) and sd and not figure(sd).scientific:
            return Number(one.known[name], max(0, 2 - as_decimal(sd).adjusted()))
        return number(one, name)

    def cells(key: str, *figures: str) -> Row:
        found: list[Content] = []
        for one in parts:
            if isinstance(one, NumberDescription) and any(
                one.known[name] is not None for name in figures
            ):
                numbers = (shown(one, name) for name in figures)
                slots = dict(zip("abc", numbers, strict=False))
                found.append(names.say(f"describe_cell.{key}", **slots))
            else:
                found.append(None)
        label = (
            naming.label(figures[0], names) if key == "one" else names.say(f"describe_head.{key}")
        )
        return row(label, *found)

    yield cells("mean_sd", "mean", whole.in_convention("sd"))
    yield cells("median_quartiles", "median", "q1", "q3")
    yield cells("min_max", "min", "max")
    for name in whole.percentiles.values():
        yield cells("one", name)


def _level_rows(
    whole: Category, parts: Sequence[Description | None], names: Names
) -> Iterator[Row]:
    def cells(label: Content, levels: Sequence[str]) -> Row:
        found: list[Content] = []
        for one in parts:
            if isinstance(one, Category):
                count, share = one.together(levels)
                percent = names.percent(share)
                found.append(names.say("describe_cell.count_share", a=count, b=percent))
            else:
                found.append(None)
        return row(label, *found)

    commonest = sorted(whole.counts, key=lambda level: -whole.counts[level])
    rare = commonest[MOST_LEVELS - 1 :] if len(commonest) > MOST_LEVELS else []
    common = set(commonest[: len(commonest) - len(rare)])
    for level in whole.counts:
        if level in common:
            yield cells(naming.level_name(whole, level, names), [level])
    if rare:
        yield cells(names.say("describe_head.other_levels", count=len(rare)), rare)


def _remarks(result: Described, columns: Sequence[Description], names: Names) -> Text:
    said = [words.conventions(result, names, "sd")]
    if any(isinstance(one, Category) or _is_yes_or_no(one) for one in columns):
        said.append(names.say("describe.level_shares"))
    said.append(_dashes([one for c in columns for one in (c, *c.groups.values())], names))
    if len(result.groups) > MOST_SIDE_BY_SIDE:
        said.append(
            names.say("describe.first_groups", shown=MOST_SIDE_BY_SIDE, count=len(result.groups))
        )
    if isinstance(result, DescribedColumns) and result.skipped:
        skipped = names.some([names.stressed(name) for name in result.skipped], feminine=True)
        said.append(names.say("describe.skipped", columns=skipped))
    return sentences(said)


def _dashes(shown: Sequence[Description], names: Names) -> Text:
    """Why a mean, a standard deviation or a quantile of the table is undefined."""
    reasons = {reason for one in shown for reason in one.reasons()}
    if shown[0].plan.settings.conventions.variance == "n":
        reasons.discard("one_unit")
    known = (reason for reason in ("open_class", "one_unit") if reason in reasons)
    return sentences(names.say(f"describe.dash_{reason}") for reason in known)

"""How a description's pages name its column, its classes and its figures."""

from collections.abc import Iterable

from reportgen.blocks.names import Names
from reportgen.document.text import Number, Styled, Text
from reportgen.language.digits import as_typed, figure, lengthened, telling_apart
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values
from reportgen.result import Result

Described = Description | DescribedColumns
_READ_OFF = ("min", "q1", "median", "q3", "max", "range", "iqr", "fence_low", "fence_high", "sum")
_EXACT_DIGITS = 8


def shown(result: Described) -> Described:
    """A file of one column is reported as that column."""
    if isinstance(result, DescribedColumns) and result.plan.reads_all and not result.skipped:
        only, *others = result.columns.values()
        if not others:
            return only
    return result


def each_column(result: Described) -> list[Description]:
    return list(result.columns.values()) if isinstance(result, DescribedColumns) else [result]


def numbers_among(results: Iterable[Result]) -> list[NumberDescription]:
    return [one for one in results if isinstance(one, NumberDescription)]


def subject(result: Described, names: Names) -> str:
    result = shown(result)
    if isinstance(result, DescribedColumns):
        return names.word("describe.data")
    x = names.variable(result.dataset, result.column)
    if result.groups:
        return names.word("describe.distribution_by", x=x, by=grouping(result, names))
    return names.word("describe.distribution", x=x)


def variable(result: Description, names: Names) -> Styled:
    return names.stressed_variable(result.dataset, result.column)


def head(result: Description, names: Names) -> str:
    return names.column_head(result.dataset, result.column)


def grouping(result: Described, names: Names) -> str:
    return names.variable(result.dataset, result.plan.spec.by or "")


def caption(key: str, result: Description, names: Names) -> Text:
    by = names.stressed(grouping(result, names))
    text = names.say(f"describe_caption.{key}", x=variable(result, names), by=by)
    own_names = (result.column, names.variable(result.dataset, result.column))
    is_named = result.group is None and names.title(result) in own_names
    return text if is_named else names.caption(text, result)


def level_name(result: Description, level: str, names: Names) -> str:
    return names.label(result.dataset, result.column, level)


def class_names(result: NumberDescription, names: Names) -> list[str]:
    if isinstance(result, Grouped):
        return [level_name(result, label, names) for label in result.labels]
    assert isinstance(result, Values)
    language = names.language
    cuts = {cut: language.number(as_typed(cut)) for cut in result.classes.cuts}
    has_commas = "," in "".join([language.phrases["number.decimal"], *cuts.values()])
    return result.classes.names(cuts.__getitem__, ";" if has_commas else ",")


def number(result: NumberDescription, name: str) -> Number:
    """What is read off the values keeps their digits; a mean has enough to lie among them."""
    value = result.known[name]
    if value is not None and (name in _READ_OFF or name.startswith("percentile")):
        is_short = float(f"{value:.{_EXACT_DIGITS}g}") == value
        if is_short or name in ("min", "max"):
            return as_typed(value)
    if name.endswith("mean") or name in result.quantiles:
        ends = [result.known["min"], result.known["max"]]
        return lengthened(figure(value), telling_apart(ends))
    return figure(value)


def label(name: str, names: Names) -> Text:
    """Of a figure or a step."""
    if name.startswith("percentile_") and not name.endswith("_position"):
        percent = float(name.removeprefix("percentile_").replace("_", "."))
        return names.say("describe_figure.percentile", percent=as_typed(percent))
    if name.endswith("_position"):
        quantile = label(name.removesuffix("_position"), names)
        return names.say("describe_figure.position", of=quantile)
    return names.say(f"describe_figure.{name}")


def figure_name(result: Described, name: str, at: float | None, names: Names) -> Text:
    if name == "quantile" and at is not None:
        return names.say("describe_figure.percentile", percent=as_typed(100 * at))
    is_known = f"describe_figure.{name}" in names.language.phrases
    return label(name, names) if is_known and name not in ("percentile", "position") else ()

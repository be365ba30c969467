"""A description in words."""

from collections.abc import Iterator

from reportgen.blocks.kinds import NoteKind
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.text import Text
from reportgen.language.digits import alike, as_typed, figure
from reportgen.language.words import Value
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values
from reportgen.methods.describe.naming import (
    Described,
    class_names,
    each_column,
    grouping,
    level_name,
    number,
    numbers_among,
    shown,
    variable,
)
from reportgen.result import Note

MOST_MODES, MOST_IN_BRIEF = 4, 4
CLEAR_SKEW = 0.5


def findings(result: Described, names: Names) -> list[Text]:
    """Empty once a report of this result alone has said them."""
    result = shown(result)
    if (result, "findings") in names.said:
        return []
    # With several results, each one's section is far from the opening, so it repeats them.
    if names.one_result:
        names.said.add((result, "findings"))
    if isinstance(result, DescribedColumns):
        said = list(_of_columns(result, names))
    else:
        said = [*_of_column(result, names), _of_groups(result, names)]
    if result.plan.spec.where:
        said.insert(0, names.say("describe.where", condition=names.where(result)))
    if result.group is not None:
        by = names.stressed(grouping(result, names))
        said.insert(0, names.say("describe.group", by=by, level=names.quoted(result)))
    return [sentences(said)]


def _of_columns(result: DescribedColumns, names: Names) -> Iterator[Text]:
    count = len(result.columns)
    yield names.say("describe.columns", count=count, units=_units(result.n, names))
    if count > MOST_IN_BRIEF:
        return
    for one in result.columns.values():
        if isinstance(one, Values) and one.known["range"] == 0:
            yield from _of_numbers(one, names)
        elif isinstance(one, NumberDescription) and one.known["median"] is not None:
            median = _amount(one, "median", names)
            yield names.say("describe.median", x=variable(one, names), median=median)
        elif isinstance(one, Category):
            yield _of_modes(one, names)


def _of_column(result: Description, names: Names) -> Iterator[Text]:
    x, units = variable(result, names), _units(result.n, names)
    if isinstance(result, Category):
        yield names.say("describe.category", x=x, units=units, count=result.levels_seen)
        if len(result.counts) > 1:
            yield _of_modes(result, names)
    elif isinstance(result, NumberDescription):
        yield from _of_numbers(result, names)
    else:
        yield names.say("describe_undefined.no_values", x=x)


def _of_numbers(result: NumberDescription, names: Names) -> Iterator[Text]:
    x, units, known = variable(result, names), _units(result.n, names), result.known
    quoted = ("min", "q1", "median", "q3", "max", "mean")
    amounts = {name: _amount(result, name, names) for name in quoted}
    if isinstance(result, Grouped):
        yield names.say("describe.grouped", x=x, units=units, count=len(result.bins))
    elif known["range"] == 0:
        yield names.say("describe.constant", x=x, count=result.n, value=amounts["min"])
        return
    else:
        yield names.say("describe.range", x=x, units=units, **amounts)
    kind = "classes" if isinstance(result, Grouped) else "values"
    sd = result.in_convention("sd")
    if known[sd] is not None:
        yield names.say(f"describe.mean_of_{kind}", sd=_amount(result, sd, names), **amounts)
    if known["iqr"] is not None:
        yield names.say(f"describe.quartiles_of_{kind}", **amounts)
    elif known["median"] is not None:
        yield names.say("describe.median_of_classes", **amounts)


def _of_modes(result: Category, names: Names) -> Text:
    x, modes = variable(result, names), result.modes
    most = result.counts[modes[0]]
    facts: dict[str, Value] = {
        "x": x,
        "units": _units(most, names),
        "share": names.percent(result.shares[modes[0]]),
    }
    if len(modes) > 1 and len(modes) == len(result.counts):
        return names.say("describe.levels_even", **facts)
    quoted = [names.say("name.quoted", name=level_name(result, m, names)) for m in modes[:20]]
    listed = names.some(quoted, len(modes), feminine=True)
    return names.say("describe.level_modes", count=len(modes), modes=listed, **facts)


def _of_groups(result: Description, names: Names) -> Text:
    if not isinstance(result, NumberDescription) or len(result.groups) < 2:
        return ()
    eta2, by = result.known.get("eta2"), names.stressed(grouping(result, names))
    if eta2 is None:
        return ()
    if eta2 == 0:
        return names.say("describe.same_means", by=by)
    groups = numbers_among(result.groups.values())
    groups.sort(key=lambda group: group.known["mean"] or 0)
    unit = names.column_unit(result.dataset, result.column)
    low, high = alike(group.known["mean"] for group in (groups[0], groups[-1]))
    return names.say(
        "describe.group_means",
        by=by,
        low=names.amount(low, unit),
        high=names.amount(high, unit),
        lowest=names.title(groups[0]),
        highest=names.title(groups[-1]),
        share=names.with_article(names.percent(eta2)),
    )


def readings(result: Description, names: Names) -> Text:
    """What else a reader would ask of it."""
    if isinstance(result, Category):
        index = result.quantities()["heterogeneity_normalised"]
        return () if index is None else names.say("describe.heterogeneity", index=figure(index))
    if not isinstance(result, NumberDescription) or result.known["range"] == 0:
        return ()
    return sentences([_mode(result, names), _skew(result, names), _outliers(result, names)])


def _mode(result: NumberDescription, names: Names) -> Text:
    if isinstance(result, Values) and result.has_few:
        modes, times = result.modes, _units(result.highest_count, names)
        if len(modes) == result.ordered.distinct:
            return names.say("describe.values_even")
        listed = names.some([as_typed(mode) for mode in modes], feminine=True)
        return names.say("describe.modes", count=len(modes), modes=listed, units=times)
    if not 0 < len(result.densest) <= MOST_MODES or len(result.densest) == len(result.bins):
        return ()
    labels = class_names(result, names)
    key = "densest_closed" if result.sums is None else "densest"
    listed = names.some([labels[at] for at in result.densest])
    return names.say(f"describe.{key}", count=len(result.densest), classes=listed)


def _skew(result: NumberDescription, names: Names) -> Text:
    skewness = result.known["skewness"] or 0
    if abs(skewness) < CLEAR_SKEW:
        return ()
    side = "right" if skewness > 0 else "left"
    return names.say(f"describe.skewed_{side}", skewness=figure(skewness))


def _outliers(result: NumberDescription, names: Names) -> Text:
    if not isinstance(result, Values) or not result.beyond_fences:
        return ()
    low, high = number(result, "fence_low"), number(result, "fence_high")
    return names.say("describe.outliers", count=result.beyond_fences, low=low, high=high)


def conventions(result: Described, names: Names, spread: str = "variance") -> Text:
    """Which definitions the figures of numbers follow."""
    numbers = numbers_among(each_column(result))
    chosen, said = result.plan.settings.conventions, []
    if any(one.sums for one in numbers):
        said.append(f"{spread}_{'n' if chosen.variance == 'n' else 'n_minus_1'}")
    if any(isinstance(one, Values) for one in numbers):
        said.append(chosen.quantiles)
    if any(isinstance(one, Grouped) for one in numbers):
        said.append("classes")
    return sentences(names.say(f"describe_convention.{key}") for key in said)


def _undefined(note: Note, names: Names) -> Text:
    assert isinstance(note.result, Description)
    x, reasons = variable(note.result, names), note.result.reasons()
    return sentences(names.say(f"describe_undefined.{reason}", x=x) for reason in reasons)


NOTES = (NoteKind("undefined-figures", _undefined, beside=("summary",)),)


def _units(count: int, names: Names) -> Text:
    return names.say("describe.units", count=count)


def _amount(result: NumberDescription, name: str, names: Names) -> Text:
    return names.amount(number(result, name), names.column_unit(result.dataset, result.column))

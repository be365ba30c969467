"""A proportion on the page and in the workbook."""

from collections.abc import Iterator

from reportgen.blocks.cells import row
from reportgen.blocks.estimates import Estimates, visible
from reportgen.blocks.grammar import Noun
from reportgen.blocks.kinds import view
from reportgen.blocks.live_cells import live_cells
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.blocks.significance import words, working
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.sheet import Sheet
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import alike, as_typed
from reportgen.methods.proportion.computing import Proportion
from reportgen.spec.layout import ColumnsBlock, ResultBlock, StepsBlock
from reportgen.spec.messages import require_known

_SYMBOLS = {
    "n": "n",
    "successes": "x",
    "estimate": r"\hat p",
    "against": r"\pi_0",
    "se": r"\mathrm{se}",
    "se_null": r"\mathrm{se}_0",
    "centre": "C",
    "margin": "E",
    "low": "L",
    "high": "U",
    "pooled": r"\bar p",
}
_OF_GROUPS = {"estimate": "D", "against": r"\delta_0"} | {
    f"{name}_{j}": f"{_SYMBOLS[name]}_{j}"
    for name in ("n", "successes", "estimate")
    for j in (1, 2)
}


def _trait(result: Proportion, names: Names) -> Text:
    """What follows "the proportion"."""
    plan = result.plan
    if plan.success is None:
        return names.say("proportion.of_name", name=names.worded(plan.spec.proportion))
    condition = names.condition(result.dataset, plan.success)
    return names.say("proportion.of_condition", condition=condition)


def subject(result: Proportion, names: Names) -> str:
    return names.word("proportion.subject", trait=_trait(result, names))


def _unit(result: Proportion, names: Names) -> Noun:
    if not result.groups:
        return Noun("", unit="%")
    return Noun("", unit=names.word("inference.points"), singular=names.word("change.point"))


def _estimate(result: Proportion, names: Names) -> Text:
    trait, percent = _trait(result, names), words.interval_of(result).times(100)
    value = Estimates(_unit(result, names), result.plan.spec.level, names).value(percent)
    if result.groups:
        first, second = (_in_group(group, percent.se, names) for group in result.groups.values())
        said = names.say("proportion.found_two", trait=trait, first=first, second=second, gap=value)
    else:
        counts = {"successes": result.successes, "n": result.n}
        said = names.say("proportion.found", trait=trait, value=value, **counts)
    is_point = percent.se == 0 and result.interval == "wald"
    return sentences([said, names.say("proportion.no_width") if is_point else ()])


def _decision(result: Proportion, names: Names) -> Text:
    test, unit = words.shown_test(result), _unit(result, names)
    if test is None:
        return ()
    against = names.amount(as_typed(100 * (result.against or 0)), unit.unit, unit.singular)
    if not result.groups:
        against = names.with_article(against)
    return words.decision(test, words.claim_of(result, "proportion", against, names), names)


opening = Opening(_estimate, _decision)


def _in_group(group: Proportion, se: float | None, names: Names) -> Text:
    share = group.figures()["estimate"]
    value = names.percent(share, visible(100 * share, se).decimals)
    return names.say("inference.in_group", value=value, group=names.quoted(group))


@view(ResultBlock)
def summary(result: Proportion, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    yield from paragraphs(opening.unless_said(result, names))
    if result.plan.settings.inference:
        said = [names.say(f"proportion.interval_{result.interval}")]
        if words.shown_test(result) and not result.groups:
            said.append(names.say("proportion.test_single"))
        elif words.shown_test(result):
            said.append(names.say(f"proportion.test_{'apart' if result.against else 'pooled'}"))
        said.append(names.say(f"proportion.assumes_{'samples' if result.groups else 'sample'}"))
        yield Paragraph(sentences([*said, words.cautions(result, names)]))


@view(ColumnsBlock)
def worksheet(result: Proportion, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table, with its totals."""
    parts = [*result.groups.values(), result]
    columns = {
        "successes": [Number(part.successes) for part in parts],
        "failures": [Number(part.failures) for part in parts],
        "n": [Number(part.n) for part in parts],
        "estimate": alike(part.overall for part in parts),
    }
    require_known(block.columns, list(columns), "no column")
    keys = list(block.columns or columns)
    symbols = _SYMBOLS | {"failures": "n - x"}
    heads = [(*names.say(f"proportion.head_{key}"), " ", Math(symbols[key])) for key in keys]
    *lines, last = zip(*(columns[key] for key in keys), strict=True)
    rows = [row(names.title(part), *line) for part, line in zip(parts, lines, strict=False)]
    rows.append(row(names.say("table.all"), *last, kind="total" if rows else "body"))
    by = result.plan.spec.by if result.groups else None
    head = row(names.variable(result.dataset, by) if by else "", *heads)
    yield TableNode((head,), tuple(rows), names.caption((subject(result, names),), result))


@view(StepsBlock)
def steps(result: Proportion, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    symbols, parameter, stated = _SYMBOLS, r"\pi", None
    if result.groups:
        symbols, parameter = _SYMBOLS | _OF_GROUPS, r"\pi_1 - \pi_2"
    if result.groups and not block.figures:
        yield Paragraph(working.group_key(result, names))
    if result.against is not None:
        stated = working.hypotheses(result, parameter, names)
    yield from working.worked(result, block, "proportion", symbols, stated, names)


def sheets(result: Proportion, names: Names) -> Iterator[Sheet]:
    """Its data are the counts."""
    wanted = ["estimate"]
    if result.plan.settings.inference:
        wanted += ["se", "low", "high", "statistic", "p"]
    cells = live_cells(
        result,
        wanted,
        working.table_formulas(result),
        lambda name: names.language.plain(working.label_of(result, name, "proportion", names)),
    )
    yield Sheet(names.title(result), (), cells, subject(result, names))

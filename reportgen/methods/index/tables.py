"""The tables of an `index`, on the page and in a workbook."""

import math
from collections.abc import Iterator, Sequence

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, row, with_gap
from reportgen.blocks.kinds import view
from reportgen.blocks.live_cells import without_rows
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node, TableNode
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import column
from reportgen.methods.index.computing import PRODUCTS, Basket, Index, Series
from reportgen.methods.index.reading import IndexPlan
from reportgen.sample.rows import LISTED
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.messages import require_known

HEADS = {
    "p0": "p_0",
    "q0": "q_0",
    "pt": "p_t",
    "qt": "q_t",
    "p0q0": r"p_0\, q_0",
    "ptq0": r"p_t\, q_0",
    "p0qt": r"p_0\, q_t",
    "ptqt": r"p_t\, q_t",
}


def plan_of(index: Index) -> IndexPlan:
    assert isinstance(index.plan, IndexPlan)
    return index.plan


def in_sentence(index: Index, names: Names) -> Text:
    return names.definite(index.dataset, plan_of(index).value.name)


def variable(index: Index, names: Names) -> str:
    return names.variable(index.dataset, plan_of(index).value.name)


def period_head(index: Index, names: Names) -> str:
    return names.variable(index.dataset, plan_of(index).period.name)


def period(index: Index, t: int, names: Names) -> str:
    return names.label(index.dataset, plan_of(index).period.name, index.periods[t])


def compared(index: Index, t: int, names: Names) -> dict[str, str]:
    return {"period": period(index, t, names), "base": period(index, index.base, names)}


def _items(basket: Basket, t: int, names: Names) -> tuple[str, list[str]]:
    item = plan_of(basket).item
    assert item
    labels = [names.label(basket.dataset, item.name, basket.items[i]) for i in basket.items_of(t)]
    return names.variable(basket.dataset, item.name), labels


def by_period(index: Index, names: Names, chosen: Sequence[str] = ()) -> TableNode:
    require_known(chosen, list(index.entries[0]), "no column")
    shown = list(range(len(index.periods)))
    skipped = max(0, len(shown) - MOST_ROWS)
    if skipped:
        shown = shown[: MOST_ROWS // 2] + shown[-MOST_ROWS // 2 :]
    head: list[Content] = [period_head(index, names)]
    columns: list[Sequence[Content]] = [[period(index, t, names) for t in shown]]
    for name in chosen or index.entries[0]:
        values = [index.entries[t][name] for t in shown]
        if name == "value":
            head.append(names.column_head(index.dataset, plan_of(index).value.name))
            columns.append(column(values))
        else:
            head.append(names.say(f"index.{name}"))
            columns.append([Number(value, 2) for value in values])
    rows = with_gap([row(*line) for line in zip(*columns, strict=True)], skipped, names)
    base = period(index, index.base, names)
    caption = names.say("index.caption", x=in_sentence(index, names), base=base)
    note = names.say("index.basket_note" if isinstance(index, Basket) else "index.series_note")
    return TableNode((row(*head),), tuple(rows), names.caption(caption, index), note)


@view(ColumnsBlock)
def worksheet(index: Index, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The table of the working."""
    if not isinstance(index, Basket):
        yield by_period(index, names, block.columns)
        return
    require_known(block.columns, list(HEADS), "no column")
    keys: Sequence[str] = block.columns or list(HEADS)
    for t in index.worked:
        table, sums, (head, items) = index.table(t), index.sums(t), _items(index, t, names)
        columns: list[Sequence[Content]] = [[*items, names.say("table.sum")]]
        for key in keys:
            cells = table[key].tolist()
            columns.append(column([*cells, sums[key]]) if key in sums else [*column(cells), ""])
        caption = names.caption(names.say("index.products", **compared(index, t, names)), index)
        titles = row(head, *(Math(HEADS[key]) for key in keys))
        yield TableNode((titles,), above_total(zip(*columns, strict=True), names), caption)


def sheets(index: Index, names: Names) -> Iterator[Sheet]:
    if isinstance(index, Series):
        yield _series_sheet(index, names)
    elif isinstance(index, Basket) and len(index.items) <= LISTED:
        yield from (_basket_sheet(index, t, names) for t in index.worked)
    else:
        yield without_rows(names.title(index), LISTED, names)


def _series_sheet(series: Series, names: Names) -> Sheet:
    def numbers(key: str, head: str, formula: str = "") -> SheetColumn:
        return SheetColumn(key, head, tuple(own[key] for own in series.entries), formula)

    before = "ROW({value})-ROW(INDEX({value:all},1))"
    fixed = 'IF({value}="","",100*{value}/{base})'
    ratio = f'IFERROR(100*{{value}}/INDEX({{value:all}},{before}),"")'
    chain = f'IF(OR({before}=0,{{value}}=""),"",{ratio})'
    periods = tuple(period(series, t, names) for t in range(len(series.periods)))
    columns = (
        SheetColumn("period", period_head(series, names), periods),
        numbers("value", variable(series, names)),
        numbers("fixed", names.word("index.fixed"), fixed),
        numbers("chain", names.word("index.chain"), chain),
    )
    label = names.word("index.base_value", base=periods[series.base])
    base = f"INDEX({{value:all}},{series.base + 1})"
    results = [SheetResult("base", label, series.values[series.base], base)]
    if series.mean_chain is not None:
        count = len(periods)
        mean = f"100*(INDEX({{value:all}},{count})/INDEX({{value:all}},1))^(1/{count - 1})"
        results.append(SheetResult("mean", names.word("index.mean_chain"), series.mean_chain, mean))
    chart = SheetChart(
        ("period",), (SheetSeries("fixed", "path"),), columns[0].head, columns[2].head
    )
    return Sheet(names.title(series), columns, tuple(results), chart=chart)


def _basket_sheet(basket: Basket, t: int, names: Names) -> Sheet:
    head, items = _items(basket, t, names)
    columns = [SheetColumn("item", head, tuple(items))]
    for key, values in basket.table(t).items():
        cells = tuple(None if math.isnan(value) else value for value in values.tolist())
        p, q = f"{{{key[:2]}}}", f"{{{key[2:]}}}"
        formula = f'IF(COUNT({p},{q})=2,{p}*{q},"")' if key in PRODUCTS else ""
        # The base period's prices and quantities are on the sheet of every period.
        shared = key if key in ("p0", "q0") else ""
        symbol = names.language.plain((Math(HEADS[key]),))
        columns.append(SheetColumn(key, symbol, cells, formula, shared))

    def ratio(top: str, bottom: str) -> str:
        top, bottom = f"{{{top}:all}}", f"{{{bottom}:all}}"
        return f'IF(COUNT({top},{bottom})={2 * len(items)},100*SUM({top})/SUM({bottom}),"")'

    live = {
        "laspeyres": ratio("ptq0", "p0q0"),
        "paasche": ratio("ptqt", "p0qt"),
        "fisher": "SQRT({laspeyres}*{paasche})",
    }
    results = (
        SheetResult(key, names.word(f"index.{key}"), basket.entries[t][key], f'IFERROR({rule},"")')
        for key, rule in live.items()
    )
    periods = compared(basket, t, names)
    title = f"{names.title(basket)} {periods['period']}"
    remark, rows = names.word("index.products", **periods), tuple((id(basket), i) for i in items)
    return Sheet(title, tuple(columns), tuple(results), remark, rows=rows)

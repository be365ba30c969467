"""The fine print that ends a report: what was read, what was used, and by which version."""

from collections.abc import Collection, Iterator
from pathlib import PurePath

from reportgen.blocks.conditions import condition_text
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.recipes import RecipeWriter
from reportgen.data.table import LeftOut
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Number, Styled, Text
from reportgen.formula.computed import timelines_in
from reportgen.report.context import Context
from reportgen.report.origins import files_read, of_each_file, short
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.study.study import Study

MOST_FITS, MOST_LEFT_OUT = 25, 100
_REASONS = {"total": "source.totals", "place": "source.places", "excluded": "source.not_units"}


def provenance(context: Context) -> Iterator[Paragraph]:
    """One paragraph for each file, however many chapters read it."""
    paragraphs: dict[Text, list[Text]] = {}
    for one in context.family():
        names, by_dataset = one.names, dict[Dataset, list[Result]]()
        for result in one.study.results.values():
            if result.plan.spec.needs_data:
                by_dataset.setdefault(result.dataset, []).append(result)
        for dataset, results in by_dataset.items():
            origin, credit = _origin(dataset, one.study, names), names.credit(dataset.spec.source)
            parts = []
            if dataset.table:
                parts += [names.say(f"reading.{r.code}", **r.values) for r in dataset.table.remarks]
                parts += _table_read(dataset, names)
                parts += of_each_file(dataset, one.study.inputs, names)
                # Typed data have no name to tell them apart, but that of what uses them.
                by_name = bool(dataset.spec.values) and one is context and len(by_dataset) > 1
                parts += _use(dataset, results, one, by_name)
            if one is not context and _is_typed_and_whole(dataset, parts, names):
                paragraphs.setdefault(sentences([names.say("source.typed_whole"), credit]), [])
            else:
                paragraphs.setdefault(origin, []).extend([credit, *parts])
    for origin, parts in paragraphs.items():
        yield Paragraph(sentences([origin, *dict.fromkeys(parts)]), small=True)


def _is_typed_and_whole(dataset: Dataset, said: list[Text], names: Names) -> bool:
    """Such data, of which a handout may have dozens, needs no paragraph of its own."""
    if not dataset.spec.values:
        return False
    return said == [names.say("source.used", used=names.say("source.rows", count=dataset.size))]


def _origin(dataset: Dataset, study: Study, names: Names) -> Text:
    if dataset.table is None:
        return names.say("source.moments")
    size = names.say("source.cells" if dataset.table.two_way else "source.rows", count=dataset.size)
    if dataset.table.origin.is_set:
        return files_read(dataset.table.origin.files, size, study.inputs, names)
    if dataset.spec.database and dataset.table.name:
        database, table = (
            Styled("strong", (str(n),)) for n in (dataset.spec.database, dataset.table.name)
        )
        key = "source.query" if dataset.spec.query else "source.table"
        return names.say(key, table=table, database=database, size=size)
    if dataset.table.path is None:
        if dataset.spec.values:
            return names.say("source.typed", size=size)
        return names.say("source.generated" if study.spec.exam else "source.frame", size=size)
    checksum = short(study.inputs.checksum(dataset.table.path))
    file = Styled("strong", (PurePath(dataset.table.name).name,))
    return names.say("source.file", file=file, size=size, checksum=checksum)


def _table_read(dataset: Dataset, names: Names) -> Iterator[Text]:
    """Which part of a database's file, unless its reader has said so."""
    assert dataset.table is not None
    if dataset.table.path and not any(r.code in ("table", "query") for r in dataset.table.remarks):
        if dataset.spec.table:
            yield names.say("reading.table", table=str(dataset.spec.table))
        elif dataset.spec.query:
            yield names.say("reading.query")


def _use(
    dataset: Dataset, results: list[Result], context: Context, by_name: bool
) -> Iterator[Text]:
    assert dataset.table is not None
    names = context.names
    yield from _left_out(dataset.table.left_out.values(), names)
    yield from _derived(dataset, names)
    yield from _lags(results, names)
    if dataset.each:
        by = names.stressed(names.variable(dataset, dataset.each))
        yield names.say("source.each", by=by, value=context.each)
    alike: dict[Text, list[Text]] = {}
    for result in results:
        title = names.say("name.quoted", name=names.mention(result))
        alike.setdefault(_rows_used(result, names), []).append(title)
    for text, titles in list(alike.items())[:MOST_FITS]:
        yield (
            names.say("source.used", used=text)
            if len(alike) == 1 and not by_name
            else names.say("source.used_by", fits=names.some(titles), used=text)
        )
    if len(alike) > MOST_FITS:
        yield names.say("source.more_fits", count=len(alike) - MOST_FITS)


def _derived(dataset: Dataset, names: Names) -> Iterator[Text]:
    recipes = dataset.derived.derivation.recipes if dataset.derived else {}
    if recipes:
        yield names.say("derived.lead", count=len(recipes))
    for name, recipe in recipes.items():
        column = names.stressed(names.variable(dataset, name))
        how = RecipeWriter(dataset, names).value(recipe.tree, name)
        is_equation = isinstance(how[0], Styled | Number) and len(how) == 1
        yield names.say("derived.equals" if is_equation else "derived.is", column=column, how=how)


def _lags(results: list[Result], names: Names) -> Iterator[Text]:
    for result in results:
        for timeline in timelines_in(result.plan.requests):
            order, *unit = (
                names.stressed(names.variable(result.dataset, request.name))
                for request in timeline.requests
            )
            if unit:
                yield names.say("derived.panel_lags", order=order, unit=unit[0])
            else:
                yield names.say("derived.lags", order=order)


def _left_out(rows: Collection[LeftOut], names: Names) -> Iterator[Text]:
    for reason, phrase in _REASONS.items():
        by_label: dict[str | int, list[int]] = {}
        for gone in rows:
            if gone.reason == reason:
                by_label.setdefault(gone.label or gone.row, []).append(gone.row)
        labels = [_row_name(label, numbers, names) for label, numbers in by_label.items()]
        if labels:
            count = sum(map(len, by_label.values()))
            yield names.say(
                phrase, count=count, rows=names.language.first_of(labels, MOST_LEFT_OUT)
            )


def _row_name(label: str | int, rows: list[int], names: Names) -> Text:
    if isinstance(label, int):
        return names.say("name.rows", count=1, rows=str(label))
    if len(rows) == 1:
        return names.say("source.total_row", label=label, row=str(rows[0]))
    return names.say("source.labelled_rows", label=label, count=len(rows))


def _rows_used(result: Result, names: Names) -> Text:
    reasons = []
    for reason, phrase in (("outside", "source.filtered"), ("undecided", "source.unplaced")):
        if count := result.tally(reason).count:
            assert result.dataset.derived and result.dataset.derived.derivation.where
            where = result.dataset.derived.derivation.where
            condition = RecipeWriter(result.dataset, names).condition(where.tree)
            reasons.append(names.say(phrase, count=count, condition=condition))
    for reason in ("filtered", "unplaced", "weightless", "dropped", "excluded"):
        is_empty_cell = reason == "weightless" and result.dataset.spec.two_way
        if (gone := result.tally(reason)).count and not is_empty_cell:
            rows = names.row_list(result.dataset, gone.first.numbers[:20].tolist(), gone.count)
            condition = condition_text(result, names)
            reasons.append(
                names.say(f"source.{reason}", count=gone.count, rows=rows, condition=condition)
            )
    used = names.say(
        "source.cells" if result.dataset.spec.two_way else "source.rows", count=result.rows_used
    )
    return (
        names.say("source.left_out", used=used, reasons=names.language.listing(reasons))
        if reasons
        else used
    )

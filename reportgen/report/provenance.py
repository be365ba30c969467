"""The fine print that ends a report: what was read, what was used, and by which version."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePath

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.recipes import RecipeWriter
from reportgen.data.origin import DataFile, Origin, Remark
from reportgen.data.table import LeftOut
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Number, Styled, Text
from reportgen.formula.computed import timelines_in
from reportgen.inputs import Inputs
from reportgen.report.context import Context
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.study.study import Study

MOST_FITS, MOST_LEFT_OUT, MOST_FILES, MOST_REMARKS = 25, 100, 12, 10
SHORT_CHECKSUM = 12
"""The results file has all of it."""
_REASONS = {"total": "source.totals", "place": "source.places", "excluded": "source.not_units"}


def provenance(context: Context) -> Iterator[Paragraph]:
    """One paragraph for each file, however many chapters read it."""
    paragraphs: dict[Text, list[Text]] = {}
    for one in context.family():
        names = one.names
        by_dataset: dict[Dataset, list[Result]] = {}
        for result in one.study.results.values():
            if result.plan.spec.needs_data:
                by_dataset.setdefault(result.dataset, []).append(result)
        origins = {dataset: _origin(dataset, one.study, names) for dataset in by_dataset}
        readers = Counter(origins.values())
        for dataset, results in by_dataset.items():
            origin, credit = origins[dataset], names.credit(dataset.spec.source)
            parts = []
            if dataset.table:
                parts += [_worded(remark, names) for remark in dataset.table.remarks]
                parts += _table_read(dataset, names)
                parts += _of_each_file(dataset.table.origin, names)
                parts += _lookups(dataset, one.study.inputs, names)
                # Typed data, and a file read in several ways, are told apart by their results.
                if dataset.spec.values:
                    by_name = one is context and len(by_dataset) > 1
                else:
                    by_name = readers[origin] > 1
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
    table, spec = dataset.table, dataset.spec
    if table is None:
        return names.say("source.moments")
    size = names.say("source.cells" if table.two_way else "source.rows", count=dataset.size)
    if table.origin.is_set:
        return _files_read(table.origin.files, size, study.inputs, names)
    if spec.database and table.name:
        key = "source.query" if spec.query else "source.table"
        return names.say(key, table=_strong(table.name), database=_strong(spec.database), size=size)
    if table.path:
        file = DataFile(PurePath(table.name).name, table.path)
        return _files_read([file], size, study.inputs, names)
    if spec.values:
        return names.say("source.typed", size=size)
    return names.say("source.generated" if study.spec.exam else "source.frame", size=size)


def _files_read(files: Sequence[DataFile], size: Text, inputs: Inputs, names: Names) -> Text:
    shown = [_strong(file.name) for file in files]
    if len(files) == 1:
        checksum = _short(inputs.checksum(files[0].path))
        return names.say("source.file", file=shown[0], size=size, checksum=checksum)
    lines = "".join(f"{inputs.checksum(file.path)}  {file.name}\n" for file in files)
    checksum = _short(hashlib.sha256(lines.encode(errors="replace")).hexdigest())
    listed = names.language.listing(shown)
    if len(files) > MOST_FILES:
        listed = names.say("source.file_range", first=shown[0], last=shown[-1])
    return names.say("source.files", count=len(files), files=listed, size=size, checksum=checksum)


def _of_each_file(origin: Origin, names: Names) -> Iterator[Text]:
    """How the files were read."""
    alike: dict[Text, list[str]] = {}
    for file in origin.files:
        for remark in file.remarks:
            alike.setdefault(_worded(remark, names), []).append(file.name)
    for text, files in list(alike.items())[:MOST_REMARKS]:
        in_all = len(files) > 1 and len(files) == len(origin.files)
        where = names.say("source.every_file") if in_all else names.some(files)
        yield names.say("source.in_files", files=where, remark=text)
    if len(alike) > MOST_REMARKS:
        yield names.say("source.more_remarks", count=len(alike) - MOST_REMARKS)


def _lookups(dataset: Dataset, inputs: Inputs, names: Names) -> Iterator[Text]:
    assert dataset.table is not None
    for lookup in dataset.table.origin.lookups:
        key = names.language.listing(names.stressed_variable(dataset, k) for k in lookup.key)
        name: Text = (_strong(lookup.name),)
        if lookup.file:
            checksum = _short(inputs.checksum(lookup.file.path))
            phrase = "source.lookup_file" if lookup.name == lookup.file.name else "source.lookup_in"
            name = names.say(phrase, name=name, file=lookup.file.name, checksum=checksum)
        lacking = names.say("source.unmatched", count=lookup.unmatched) if lookup.unmatched else ()
        yield sentences([names.say("source.lookup", key=key, lookup=name), lacking])
        for remark in lookup.file.remarks if lookup.file else ():
            if remark.code != "table":
                yield names.say("source.in_files", files=lookup.name, remark=_worded(remark, names))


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
        by = names.stressed_variable(dataset, dataset.each)
        yield names.say("source.each", by=by, value=context.each)
    alike: dict[Text, list[Text]] = {}
    for result in results:
        title = names.say("name.quoted", name=names.mention(result))
        alike.setdefault(_rows_used(result, names), []).append(title)
    for text, titles in list(alike.items())[:MOST_FITS]:
        if len(alike) == 1 and not by_name:
            yield names.say("source.used", used=text)
        else:
            yield names.say("source.used_by", fits=names.some(titles, feminine=True), used=text)
    if len(alike) > MOST_FITS:
        yield names.say("source.more_fits", count=len(alike) - MOST_FITS)


def _derived(dataset: Dataset, names: Names) -> Iterator[Text]:
    recipes = dataset.derived.derivation.recipes if dataset.derived else {}
    if recipes:
        yield names.say("derived.lead", count=len(recipes))
    for name, recipe in recipes.items():
        column = names.stressed_variable(dataset, name)
        how = RecipeWriter(dataset, names).value(recipe.tree, name)
        is_equation = isinstance(how[0], Styled | Number) and len(how) == 1
        yield names.say("derived.equals" if is_equation else "derived.is", column=column, how=how)


def _lags(results: list[Result], names: Names) -> Iterator[Text]:
    for result in results:
        for timeline in timelines_in(result.plan.requests):
            order, *unit = (
                names.stressed_variable(result.dataset, request.name)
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
        if by_label:
            labels = [_row_name(label, numbers, names) for label, numbers in by_label.items()]
            listed = names.language.first_of(labels, MOST_LEFT_OUT, feminine=True)
            yield names.say(phrase, count=sum(map(len, by_label.values())), rows=listed)


def _row_name(label: str | int, rows: list[int], names: Names) -> Text:
    if isinstance(label, int):
        return names.say("name.rows", count=1, rows=str(label))
    if len(rows) == 1:
        return names.say("source.total_row", label=label, row=str(rows[0]))
    return names.say("source.labelled_rows", label=label, count=len(rows))


def _rows_used(result: Result, names: Names) -> Text:
    dataset, reasons = result.dataset, []
    for reason, phrase in (("outside", "source.filtered"), ("undecided", "source.unplaced")):
        if count := result.tally(reason).count:
            assert dataset.derived
            condition = names.condition(dataset, dataset.derived.derivation.where)
            reasons.append(names.say(phrase, count=count, condition=condition))
    for reason in ("filtered", "unplaced", "weightless", "dropped", "excluded"):
        is_empty_cell = reason == "weightless" and dataset.spec.two_way
        if (gone := result.tally(reason)).count and not is_empty_cell:
            rows = names.row_list(dataset, gone.first.numbers[:20].tolist(), gone.count)
            key, condition = f"source.{reason}", names.where(result)
            reasons.append(names.say(key, count=gone.count, rows=rows, condition=condition))
    unit = "source.cells" if dataset.spec.two_way else "source.rows"
    used = names.say(unit, count=result.rows_used)
    if not reasons:
        return used
    return names.say("source.left_out", used=used, reasons=names.language.listing(reasons))


def _worded(remark: Remark, names: Names) -> Text:
    return names.say(f"reading.{remark.code}", **remark.values)


def _strong(name: str) -> Styled:
    return Styled("strong", (str(name),))


def _short(checksum: str) -> Styled:
    return Styled("code", (checksum[:SHORT_CHECKSUM] + "…",))

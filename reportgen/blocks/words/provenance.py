"""The fine print that ends a report: what was read, what was used, and by which version."""

from collections.abc import Iterator
from pathlib import PurePath

from reportgen.analysis.fit import Fit
from reportgen.analysis.source import Source
from reportgen.analysis.study import Study
from reportgen.blocks.context import Context
from reportgen.blocks.names import Voice
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Styled, Text

MOST_FITS = 25


def provenance(context: Context) -> Iterator[Paragraph]:
    """One paragraph for each file, however many chapters read it."""
    paragraphs: dict[Text, list[Text]] = {}
    for one in context.family():
        voice, by_source = one.voice, dict[Source, list[Fit]]()
        for fit in one.study.fits.values():
            by_source.setdefault(fit.source, []).append(fit)
        for source, fits in by_source.items():
            parts = paragraphs.setdefault(_origin(source, one.study, voice), [])
            parts.append(voice.credit(source.spec.source))
            if source.table:
                parts += [voice.say(f"reading.{r.code}", **r.values) for r in source.table.remarks]
                parts += _use(source, fits, one)
    for origin, parts in paragraphs.items():
        yield Paragraph(sentences([origin, *dict.fromkeys(parts)]), small=True)


def _origin(source: Source, study: Study, voice: Voice) -> Text:
    if source.table is None:
        return voice.say("source.moments")
    size = voice.say("source.cells" if source.table.two_way else "source.rows", count=source.size)
    if source.table.path is None:
        origin = "typed" if source.spec.values else "generated" if study.spec.exam else "frame"
        return voice.say(f"source.{origin}", size=size)
    checksum = Styled("code", (study.inputs.checksum(source.table.path),))
    file = Styled("strong", (PurePath(source.table.name).name,))
    return voice.say("source.file", file=file, size=size, checksum=checksum)


def _use(source: Source, fits: list[Fit], context: Context) -> Iterator[Text]:
    assert source.table is not None
    study, voice = context.study, context.voice
    if totals := source.table.left_out:
        names = [
            voice.say("source.total_row", label=label, row=str(row))
            if label
            else voice.say("name.rows", count=1, rows=str(row))
            for row, label in totals.items()
        ]
        yield voice.say("source.totals", count=len(totals), rows=voice.some(names))
    if source.share:
        by = voice.stressed(voice.variable(fits[0], study.spec.each or ""))
        yield voice.say("source.each", by=by, value=context.each)
    alike: dict[Text, list[Text]] = {}
    for fit in fits:
        alike.setdefault(_rows_used(fit, voice), []).append(voice.quoted(fit))
    for text, titles in list(alike.items())[:MOST_FITS]:
        yield (
            voice.say("source.used", used=text)
            if len(alike) == 1
            else voice.say("source.used_by", fits=voice.some(titles), used=text)
        )
    if len(alike) > MOST_FITS:
        yield voice.say("source.more_fits", count=len(alike) - MOST_FITS)


def _rows_used(fit: Fit, voice: Voice) -> Text:
    reasons = []
    for reason in ("filtered", "weightless", "dropped", "excluded"):
        is_empty_cell = reason == "weightless" and fit.source.spec.two_way
        if (gone := fit.tally(reason)).count and not is_empty_cell:
            rows = voice.row_list(fit, gone.first.numbers[:20].tolist(), gone.count)
            condition = Styled("code", (str(fit.plan.spec.where),))
            reasons.append(
                voice.say(f"source.{reason}", count=gone.count, rows=rows, condition=condition)
            )
    used = voice.say(
        "source.cells" if fit.source.spec.two_way else "source.rows", count=fit.rows_used
    )
    return (
        voice.say("source.left_out", used=used, reasons=voice.language.listing(reasons))
        if reasons
        else used
    )

"""What a report says of several files, and of lookups."""

import hashlib
from collections.abc import Iterator, Sequence

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.data.origin import DataFile, Lookup, Remark
from reportgen.document.text import Styled, Text
from reportgen.inputs import Inputs
from reportgen.result import Note
from reportgen.sample.dataset import Dataset

SHORT_CHECKSUM = 12
"""The results file has all of it."""
MOST_FILES, MOST_REMARKS = 12, 10


def short(checksum: str) -> Styled:
    return Styled("code", (checksum[:SHORT_CHECKSUM] + "…",))


def files_read(files: Sequence[DataFile], size: Text, inputs: Inputs, names: Names) -> Text:
    shown = [Styled("strong", (file.name,)) for file in files]
    if len(files) == 1:
        checksum = short(inputs.checksum(files[0].path))
        return names.say("source.file", file=shown[0], size=size, checksum=checksum)
    lines = "".join(f"{inputs.checksum(file.path)}  {file.name}\n" for file in files)
    checksum = short(hashlib.sha256(lines.encode(errors="replace")).hexdigest())
    listed = names.language.listing(shown)
    if len(files) > MOST_FILES:
        listed = names.say("source.file_range", first=shown[0], last=shown[-1])
    return names.say("source.files", count=len(files), files=listed, size=size, checksum=checksum)


def of_each_file(dataset: Dataset, inputs: Inputs, names: Names) -> Iterator[Text]:
    """How the files were read, and what was joined to them."""
    assert dataset.table is not None
    origin, alike = dataset.table.origin, dict[Text, list[str]]()
    for file in origin.files:
        for remark in file.remarks:
            alike.setdefault(_worded(remark, names), []).append(file.name)
    for text, files in list(alike.items())[:MOST_REMARKS]:
        in_all = len(files) > 1 and len(files) == len(origin.files)
        where = names.say("source.every_file") if in_all else names.some(files)
        yield _in_files(text, where, names)
    if len(alike) > MOST_REMARKS:
        yield names.say("source.more_remarks", count=len(alike) - MOST_REMARKS)
    for lookup in origin.lookups:
        key = names.language.listing(names.stressed(names.variable(dataset, k)) for k in lookup.key)
        name: Text = (Styled("strong", (lookup.name,)),)
        if lookup.file:
            checksum = short(inputs.checksum(lookup.file.path))
            phrase = "source.lookup_file" if lookup.name == lookup.file.name else "source.lookup_in"
            name = names.say(phrase, name=name, file=lookup.file.name, checksum=checksum)
        joined = [names.say("source.lookup", key=key, lookup=name)]
        if lookup.unmatched:
            joined.append(names.say("source.unmatched", count=lookup.unmatched))
        yield sentences(joined)
        if lookup.file:
            for remark in lookup.file.remarks:
                if remark.code != "table":
                    yield _in_files(_worded(remark, names), (lookup.name,), names)


def unmatched_note(note: Note, names: Names) -> Text:
    lookup: Lookup = note.facts["lookup"]
    keys = [names.say("name.quoted", name=key) for key in lookup.strays if key]
    shown = [*keys[:5], *([names.say("note.unmatched_others")] if len(lookup.strays) > 5 else [])]
    parts = [names.say("note.unmatched", count=lookup.unmatched, lookup=lookup.name)]
    if keys:
        listed = names.language.listing(shown)
        parts.append(names.say("note.unmatched_keys", count=len(shown), keys=listed))
    if "" in lookup.strays:
        parts.append(names.say("note.unmatched_blank"))
    if note.result.tally("outside").count:
        parts.append(names.say("note.unmatched_inside"))
    return sentences(parts)


def _worded(remark: Remark, names: Names) -> Text:
    return names.say(f"reading.{remark.code}", **remark.values)


def _in_files(remark: Text, files: Text, names: Names) -> Text:
    return names.say("source.in_files", files=files, remark=remark)

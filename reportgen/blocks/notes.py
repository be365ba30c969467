"""The notes that a result of any method may have."""

from reportgen.blocks.kinds import NoteKind
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.data.origin import Lookup
from reportgen.document.text import Text
from reportgen.formula.computed import timelines_in
from reportgen.result import Note, Result

MOST_KEYS = 5


def _missing_rows(note: Note, names: Names) -> Text:
    gone = note.result.tally("dropped")
    rows = names.row_list(note.result.dataset, gone.first.numbers.tolist(), gone.count)
    said = [names.say("note.missing_rows", count=gone.count, rows=rows)]
    if any(timelines_in(note.result.plan.requests)):
        said.append(names.say("derived.no_earlier"))
    if lost := _lost_groups(note.result):
        said.append(names.say("note.lost_groups", count=len(lost), groups=names.some(lost)))
    return sentences(said)


def _lost_groups(result: Result) -> list[str]:
    """The levels of `by` that have rows with gaps, and no others."""
    if not (result.plan.by and result.groups):
        return []
    levels, with_gaps = result.dataset.column(result.plan.by).levels or (), result.tally("dropped")
    affected = (level for code, level in enumerate(levels) if with_gaps.by_group[code])
    return [level for level in affected if level not in result.groups]


def _unmatched(note: Note, names: Names) -> Text:
    lookup: Lookup = note.facts["lookup"]
    keys = [names.say("name.quoted", name=key) for key in lookup.strays if key]
    parts = [names.say("note.unmatched", count=lookup.unmatched, lookup=lookup.name)]
    if keys:
        shown = keys[:MOST_KEYS]
        if len(lookup.strays) > MOST_KEYS:
            shown.append(names.say("note.unmatched_others"))
        listed = names.language.listing(shown)
        parts.append(names.say("note.unmatched_keys", count=len(shown), keys=listed))
    if "" in lookup.strays:
        parts.append(names.say("note.unmatched_blank"))
    if note.result.tally("outside").count:
        parts.append(names.say("note.unmatched_inside"))
    return sentences(parts)


SHARED_NOTES = (NoteKind("missing-rows", _missing_rows), NoteKind("unmatched", _unmatched))

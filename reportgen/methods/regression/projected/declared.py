"""What a spec may name of projected fits. The rest is imported only for a fit that is one."""

from collections.abc import Iterator
from typing import Any

from reportgen.blocks.kinds import NoteKind, view
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.document.text import Text
from reportgen.result import Note
from reportgen.spec.layout import TableBlock


@view(TableBlock)
def first_stage(fit: Any, block: TableBlock, names: Names) -> Iterator[Node]:
    """How the instruments predict each instrumented term."""
    from reportgen.methods.regression.projected.tables import first_stages

    return first_stages(fit, block, names)


def _weak_instruments(note: Note, names: Names) -> Text:
    from reportgen.methods.regression.projected.diagnostics import weak_instruments

    return weak_instruments(note, names)


WEAK_INSTRUMENTS = NoteKind("weak-instruments", _weak_instruments)

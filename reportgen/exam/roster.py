"""The students, from a data file whose first column holds their ids."""

import re
from collections import Counter
from pathlib import Path

from reportgen.data.names import fold
from reportgen.data.read import peek, read_table
from reportgen.exam.examiner import Student
from reportgen.inputs import Inputs, shown
from reportgen.problems import Place, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.models import DataSpec

_NAME = re.compile(r"((first|last|full|given|family|student) ?)?name|surname|student|(cog)?nom[ei]")
_NAMES = re.compile(rf"({_NAME.pattern})( (e |and )?({_NAME.pattern}))?|nominativo|studente")


def read_roster(path: Path) -> list[Student]:
    """A student's name comes from the columns headed as names, or else from the second column."""
    place, inputs = Place(shown(path)), Inputs([path.resolve().parent])
    spec = DataSpec.model_construct(file=Scalar(str(path), place), place=place)
    table = peek(spec, Path(), inputs)
    first, *others = table.headers
    named = [h for h in others if _NAMES.fullmatch(fold(h).replace("_", " "))]
    if not (named or _NAMES.fullmatch(fold(first))):
        named = others[:1]
    ids, *names = (_texts(spec, header, inputs) for header in (first, *named))
    if re.search(r"[0-9@]", first) and _shape(first) in map(_shape, ids):
        hint = 'start the file with a line of headers, such as "id,name"'
        raise refusal(f'the first line seems to be a student, "{first}"', place, hint)
    problems, seen = Problems(), Counter[str]()
    for row, id in enumerate(ids, 1):
        seen[id] += 1
        if not id or seen[id] > 1:
            fault = f'the id "{id}" is there twice' if id else "this student has no id"
            problems.add(fault, table.place(row), "the first column must tell the students apart")
    problems.stop_if_any()
    return [Student(id, " ".join(filter(None, n))) for id, *n in zip(ids, *names, strict=True)]


def _texts(spec: DataSpec, header: str, inputs: Inputs) -> list[str]:
    """Read as the rows' labels, which stay as typed: NA is an id here, not a missing value."""
    table = read_table(spec.model_copy(update={"label": Scalar(header)}), [], Path(), inputs)
    labels = table.labels(range(1, sum(table.chunk_sizes) + 1))
    return [label if isinstance(label, str) else "" for label in labels]


def _shape(text: str) -> str:
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", text))

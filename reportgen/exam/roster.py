"""The students, from a data file whose first column holds their ids."""

import re
from collections import Counter
from pathlib import Path

from reportgen.data.names import fold
from reportgen.data.read import peek, read_table
from reportgen.data.table import Table
from reportgen.exam.examiner import Student
from reportgen.inputs import Inputs, read_text, shown
from reportgen.problems import Place, Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

_NAME_WORDS = re.compile(
    r"(first|last|full|given|family|sur|fore|student|vor|nach)?names?|(cog)?nom[ei]|nominativo"
    r"|(pr[eé])?nom|nombres?|apellidos?|student[aeis]?|studentessa|alunn[aoi]|candidat[aeoi]|pupil"
)
_BESIDE_NAMES = re.compile(r"first|middle|last|full|given|family|completo|and|et?|y|of|dell?o?|s")
_IDS = re.compile(r"(student )?(id|number|code)( number)?|matricola|codice|username|e-?mail")
_HEADERS = 'start the file with a line of headers, such as "id,name"'


def read_roster(path: Path) -> list[Student]:
    """A student's name comes from the columns headed as names. No other is ever printed."""
    place, inputs = Place(shown(path)), Inputs([path.resolve().parent])
    spec = DataSpec.model_construct(file=(Scalar(str(path), place),), place=place, totals=False)
    if path.suffix.lower() in (".csv", ".txt"):
        text = read_text(inputs.find(str(path), Path(), place))
        if _is_known(text.strip().partition("\n")[0]):  # one column: its spaces separate nothing
            spec = spec.model_copy(update={"separator": Scalar("tab")})
    table = peek(spec, Path(), inputs)
    first, *others = table.headers
    named = [header for header in others if is_name(header)]
    ids, *names = (_texts(spec, header, inputs) for header in (first, *named))
    _refuse_lost_lines(table, ids, place)
    problems = Problems()
    seen: Counter[str] = Counter()
    for row, id in enumerate(ids, 1):
        seen[id] += 1
        if not id or seen[id] > 1:
            fault = f'the id "{id}" is there twice' if id else "this student has no id"
            problems.add(fault, table.place(row), "the first column must tell the students apart")
    problems.stop_if_any()
    return [Student(id, " ".join(filter(None, n))) for id, *n in zip(ids, *names, strict=True)]


def _refuse_lost_lines(table: Table, ids: list[str], place: Place) -> None:
    """A student who is taken for a header, a title or a footnote would get no paper."""
    first, skipped = table.headers[0], {remark.code for remark in table.remarks}
    if "skipped_below" in skipped:
        raise refusal("the last lines are not part of the list", place, "remove them, or the gap")
    looks_like_an_id = _shape(first) in map(_shape, ids) or "skipped_above" in skipped
    if looks_like_an_id and not any(map(_is_known, table.headers)):
        raise refusal(f'the first line seems to be a student, "{first}"', place, _HEADERS)


def _texts(spec: DataSpec, header: str, inputs: Inputs) -> list[str]:
    """Read as the rows' labels, which stay as typed: NA is an id here, not a missing value."""
    table = read_table(spec.model_copy(update={"label": Scalar(header)}), [], Path(), inputs)
    labels = table.labels(range(1, sum(table.chunk_sizes) + 1))
    return [label if isinstance(label, str) else "" for label in labels]


def _is_known(header: str) -> bool:
    return is_name(header) or bool(_IDS.fullmatch(_plain(header)))


def is_name(header: str) -> bool:
    """Every word counts: "Cognome/Nome" is a name, and "Nome corso" is not."""
    words = [w for w in re.findall(r"[^\W_]+", _plain(header)) if not _BESIDE_NAMES.fullmatch(w)]
    return bool(words) and all(_NAME_WORDS.fullmatch(word) for word in words)


def _plain(header: str) -> str:
    return fold(header.replace("_", " ").strip('"'))


def _shape(text: str) -> str:
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", text))

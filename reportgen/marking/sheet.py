"""An answer sheet's rows, each tied to its copy."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from reportgen.data.names import fold
from reportgen.data.source import Record
from reportgen.exam.roster import is_name
from reportgen.marking.key import KeyCopy
from reportgen.marking.records import SheetRows
from reportgen.problems import Place, Problems, did_you_mean, refusal

_ABSENT = re.compile(r"abs(ent)?\.?|ass(ente)?\.?|n/?a")
MOST_PROBLEMS = 20


@dataclass(frozen=True)
class Script:
    """What one student handed in."""

    id: str
    name: str
    copy: str
    """The id of the paper, which in Moodle is not the student's."""
    cells: tuple[str, ...]
    place: Place
    from_moodle: bool = False
    essays: frozenset[int] = frozenset()
    """The open questions that were answered in Moodle, and have no points yet."""


@dataclass(frozen=True)
class Sitting:
    scripts: list[Script]
    absent: list[tuple[str, str]]
    """Ids and names."""


class Ids:
    """Finds an id that was typed in another case, or that a spreadsheet took for a number."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.known = set(ids)
        self._alike: dict[str, list[str]] = defaultdict(list)
        for id in sorted(self.known):
            self._alike[_bare(id)].append(id)

    def matching(self, typed: str) -> list[str]:
        return [typed] if typed in self.known else self._alike.get(_bare(typed), [])

    def has(self, typed: str) -> bool:
        return bool(self.matching(typed))


def read_sheet(records: SheetRows, copies: Mapping[str, KeyCopy]) -> Sitting:
    ids, count = Ids(copies), len(next(iter(copies.values())).questions)
    layout, rows = _layout(records, ids, count)
    problems, scripts = Problems(), []
    lines: dict[str, int] = {}
    for row in rows:
        with problems.gathered():
            place = records.place(row)
            id = _id(row.cell(layout.id), ids, place)
            if (first := lines.setdefault(id, row.line)) != row.line:
                raise refusal(f'the id "{id}" is on line {first} too', place, "keep one row")
            cells = tuple(map(row.cell, layout.answers))
            if row.span > layout.width or not _is_absent(cells):
                layout.check(row, records)
                name = " ".join(filter(None, map(row.cell, layout.names)))
                scripts.append(Script(id, name, id, cells, place))
    Problems(problems.found[:MOST_PROBLEMS]).stop_if_any()
    sat = {script.id for script in scripts}
    return Sitting(scripts, [(id, copy.name) for id, copy in copies.items() if id not in sat])


@dataclass(frozen=True)
class _Layout:
    id: int
    names: list[int]
    answers: list[int]
    written: int
    """How many cells a row is written with, the empty ones at its end too."""

    @property
    def width(self) -> int:
        return 1 + len(self.names) + len(self.answers)

    def check(self, row: Record, records: SheetRows) -> None:
        """With commas between cells, even an empty one too many may be a split 3,5."""
        found = len(row.cells) if records.separator == "," else row.span
        most = self.written if records.separator == "," else self.width
        if len(row.cells) >= self.width >= row.span and found <= most:
            return
        hint = "leave an empty cell, or a dash, for a question that has no answer"
        if len(row.cells) > self.width:
            hint = "give one cell for each question"
            if records.separator == ",":
                hint += '; put a decimal comma in quotes, as "3,5", or separate cells with ;'
        message = f"this row has {len(row.cells)} columns, and should have {self.width}"
        raise refusal(message, records.place(row), hint)


def _layout(records: SheetRows, ids: Ids, count: int) -> tuple[_Layout, list[Record]]:
    """Lines of one cell above the headers are titles."""
    rows = records.rows
    start = next((at for at, r in enumerate(rows) if r.span > 1 or ids.has(r.cells[0])), None)
    if start is None:
        hint = "give a row for each student: the id, then a cell for each question"
        raise refusal("this file has no answers", records.place(), hint)
    top = rows[start]
    if ids.has(top.cells[0]) or _holds_answers(top, count):
        return _Layout(0, [], list(range(1, count + 1)), count + 1), rows[start:]
    names = [at for at in range(top.span) if is_name(top.cells[at])]
    below = rows[start + 1 :]
    if 0 in names and any(ids.has(row.cells[0]) for row in below):  # ids under "Student"
        names.remove(0)
    id, *answers = [at for at in range(top.span) if at not in names] or [0]
    if len(answers) != count:
        message = f"there are {len(answers)} columns of answers, and the key has {count} questions"
        hint = "give the ids, the names if you like, then one column for each question"
        raise refusal(message, records.place(top), hint)
    numbers = [_number_in(top.cells[at]) for at in answers]
    if sorted(numbers) == list(range(1, count + 1)):  # the columns may have been moved
        answers = [at for _, at in sorted(zip(numbers, answers, strict=True))]
    return _Layout(id, names, answers, len(top.cells)), below


def _holds_answers(row: Record, count: int) -> bool:
    """A first row with an unknown id must not pass for the headers."""
    numbers = [cell for cell in row.cells[1:] if re.fullmatch(r"[-−+]?[0-9.,/%]+", cell)]
    return bool(numbers) and sorted(map(_number_in, numbers)) != list(range(1, count + 1))


def _number_in(header: str) -> int:
    found = re.match(r"[^\W\d]*[ ._#]*([0-9]{1,3})(?![0-9]|[.,][0-9])", header)
    return int(found[1]) if found else 0


def _id(typed: str, ids: Ids, place: Place) -> str:
    found = ids.matching(typed)
    if len(found) == 1:
        return found[0]
    if found:
        message = f'the id "{typed}" may be "{found[0]}" or "{found[1]}"'
        raise refusal(message, place, "type it in full, in a cell that is formatted as text")
    if not typed:
        raise refusal("this row has no id", place)
    raise refusal(f'the key has no id "{typed}"', place, did_you_mean(typed, sorted(ids.known)))


def _is_absent(cells: Sequence[str]) -> bool:
    return all(not cell or _ABSENT.fullmatch(fold(cell)) for cell in cells)


def _bare(id: str) -> str:
    """007, 7 and 7.0 are alike."""
    plain = fold(id).lstrip("'")
    number = re.fullmatch(r"0*([0-9]+)([.,]0+)?", plain)
    return number[1] if number else plain

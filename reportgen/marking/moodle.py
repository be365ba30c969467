"""Moodle's Responses report: a row for each attempt, with all of a Cloze question in one cell."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from reportgen.data.names import fold
from reportgen.data.source import Record
from reportgen.exam.roster import is_name
from reportgen.language import Language
from reportgen.marking.cells import Unreadable, is_blank, read_number
from reportgen.marking.key import KeyCopy, KeyQuestion
from reportgen.marking.records import SheetRows
from reportgen.marking.sheet import MOST_PROBLEMS, Script, Sitting
from reportgen.problems import Problems, refusal

_FIRST_PART = re.compile(r"([^\W\d]+) 1 ?:")
_NUMBERED = re.compile(r"(\D+?) ?([0-9]{1,3})")
_RIGHT = re.compile(r"right|correct|corrett|esatt|giust|richtig")
_POINTS = re.compile(r"points?|marks?|punti|punteggio")
_IDS = ("id number|codice identificativo|matricola", "username|nome utente", ".*e-?mail.*")
_TICK = 'download it again with "question text" or "right answer" ticked'


def is_report(records: SheetRows) -> bool:
    return bool(_cloze_columns(records))


def read_report(
    records: SheetRows, copies: Mapping[str, KeyCopy], languages: Iterable[Language]
) -> Sitting:
    report = _report(records)
    leads = {fold(one.word("exam.copy", id=id)): id for one in languages for id in copies}
    problems, scripts, others = Problems(), [], {}
    lines: dict[str, int] = {}
    for row in records.rows[1:]:
        id, name = row.cell(report.id), " ".join(filter(None, map(row.cell, report.names)))
        id = id if report.id not in report.names else name
        if is_blank(row.cell(report.response)):
            others[id] = name
            continue
        with problems.gathered():
            if (first := lines.setdefault(id, row.line)) != row.line:
                hint = "keep one attempt for each student, or download only the one that counts"
                raise refusal(f'"{id}" is on line {first} too', records.place(row), hint)
            scripts.append(report.script(row, id, name, report.copy(row, copies, leads)))
    Problems(problems.found[:MOST_PROBLEMS]).stop_if_any()
    return Sitting(scripts, [(id, name) for id, name in others.items() if id not in lines])


@dataclass(frozen=True)
class _Report:
    """Which column holds what."""

    records: SheetRows
    id: int
    names: list[int]
    response: int
    text: int | None
    right: int | None
    essays: list[int]
    points: dict[int, int]
    """Those that the teacher added, by the number of the open question."""

    def copy(self, row: Record, copies: Mapping[str, KeyCopy], leads: Mapping[str, str]) -> KeyCopy:
        """By the id that opens its text, or else by its right answers."""
        found = list(copies.values())
        words = fold(row.cell(self.text))[:200].split() if self.text is not None else []
        starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
        named = next((leads[start] for start in starts if start in leads), None)
        if named is not None:
            found = [copies[named]]
        elif self.right is None:
            raise refusal("this row names no copy of the key", self.records.place(row), _TICK)
        if self.right is not None:
            right = _parts(row.cell(self.right))
            found = [copy for copy in found if _has_answers(copy, right)]
        if len(found) > 1:
            hint = 'download it again with "question text" ticked'
            raise refusal("several copies have these right answers", self.records.place(row), hint)
        if not found:
            hint = "give the key that was written with the bank"
            raise refusal(
                "no copy of the key has these right answers", self.records.place(row), hint
            )
        return found[0]

    def script(self, row: Record, id: str, name: str, copy: KeyCopy) -> Script:
        given, place = _parts(row.cell(self.response)), self.records.place(row)
        open_ones = [n for n, question in enumerate(copy.questions, 1) if question.kind == "open"]
        if len(given) != (wanted := len(copy.questions) - len(open_ones)):
            raise refusal(f"this response has {len(given)} parts, and should have {wanted}", place)
        wrote = any(not is_blank(row.cell(column)) for column in self.essays)
        unmarked = set()
        for number in open_ones:
            points = row.cell(self.points[number]) if number in self.points else ""
            if not points and (wrote or not self.essays):
                unmarked.add(number)
            given.insert(number - 1, points or ("" if number in unmarked else "-"))
        return Script(id, name, copy.id, tuple(given), place, True, frozenset(unmarked))


def _report(records: SheetRows) -> _Report:
    top, *rows = records.rows
    headers = [fold(cell) for cell in top.cells]
    numbered = {at: found for at, h in enumerate(headers) if (found := _NUMBERED.fullmatch(h))}
    cloze = _cloze_columns(records)
    responses = [at for at in cloze if not _RIGHT.search(headers[at])]
    slots = {numbered[at][2] for at in cloze}
    if not responses or len(slots) > 1:
        hint = 'download it with "response" ticked, and keep only the columns of this exam'
        fault = "several Cloze questions" if responses else "no responses"
        raise refusal(f"this report of Moodle's has {fault}", records.place(top), hint)
    response = responses[0]
    word, slot = numbered[response].groups()
    points = {int(f[2]): at for at, f in numbered.items() if _POINTS.fullmatch(f[1])}
    beside = [at for at, f in numbered.items() if f[2] == slot and at not in points.values()]
    text = next((at for at in beside if at not in cloze), None)
    right = next((at for at in cloze if at != response), None)
    if text is None and right is None:
        raise refusal(
            "this report does not say which copy each student got", records.place(top), _TICK
        )
    names = [at for at, header in enumerate(top.cells) if is_name(header)]
    ids = (at for kind in _IDS for at, header in enumerate(headers) if re.fullmatch(kind, header))
    fallback = names[0] if names else 0
    id = next((at for at in ids if all(row.cell(at) for row in rows)), fallback)
    essays = [at for at, found in numbered.items() if found[1] == word and at != response]
    return _Report(records, id, names, response, text, right, essays, points)


def _cloze_columns(records: SheetRows) -> list[int]:
    top, *rows = records.rows or [Record(1, ())]
    numbered = (at for at, header in enumerate(top.cells) if _NUMBERED.fullmatch(fold(header)))
    return [at for at in numbered if any(_FIRST_PART.match(row.cell(at)) for row in rows)]


def _parts(cell: str) -> list[str]:
    """Of "part 1: 3,04; part 2: B", whatever the word. Nothing in an answer is escaped."""
    first = _FIRST_PART.match(cell)
    if not first:
        return []
    return [part.strip() for part in re.split(rf"(?:^|; ?){first[1]} [0-9]+ ?:", cell)[1:]]


def _has_answers(copy: KeyCopy, right: Sequence[str]) -> bool:
    closed = [question for question in copy.questions if question.kind != "open"]
    return len(closed) == len(right) and all(map(_is_answer, closed, right))


def _is_answer(question: KeyQuestion, cell: str) -> bool:
    if question.kind == "choice":
        return cell == question.answer
    try:
        return math.isclose(read_number(cell).value, question.value, rel_tol=1e-6, abs_tol=1e-9)
    except Unreadable:
        return False

"""A key is the record of its papers: it gives them again, and is never lost to a later run."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from reportgen.document.quiz import Choice, Item
from reportgen.exam.examiner import Copy, Examiner, Student
from reportgen.exam.papers import Papers
from reportgen.exam.part import ExamPart
from reportgen.inputs import read_text, shown
from reportgen.language import Language
from reportgen.problems import Place, ReportError, refusal
from reportgen.sample.drawn import Dealer, DrawnTable
from reportgen.spec import limits

FORMAT = 1
_Column = Annotated[list[int | FiniteFloat | str], Field(min_length=2, max_length=limits.EXAM_ROWS)]
_Data = dict[str, _Column]


class StoredQuestion(BaseModel):
    answer: float | str | None
    """A number, a letter, or None for an open question."""
    options: list[FiniteFloat] = []
    choices: list[str] = []

    def options_as_printed(self, item: Item, language: Language) -> list[float] | None:
        """For each letter, the option that has its printed text, if the texts are the same."""
        if not isinstance(item, Choice) or len(item.options) != len(self.options):
            return None
        texts = (language.plain(option.text) for option in item.options)
        by_text = dict(zip(texts, self.options, strict=True))
        if sorted(by_text) != sorted(self.choices):
            return None
        return [by_text[text] for text in self.choices]

    def is_same(self, other: "StoredQuestion") -> bool:
        pairs = zip_longest([self.answer, *self.options], [other.answer, *other.options])
        return all(
            math.isclose(own, new, abs_tol=1e-12)
            if isinstance(own, float) and isinstance(new, float)
            else own == new
            for own, new in pairs
        )


class StoredPart(BaseModel):
    name: str = ""
    data: _Data = {}
    varied: dict[str, str] = {}

    def drawn_for(self, part: ExamPart) -> DrawnTable | None:
        data = _restored(self.data, part.dealer)
        if set(self.varied) != set(part.exam.vary):
            raise refusal(f"it varies {', '.join(self.varied) or 'nothing'}, unlike the spec")
        return replace(data or DrawnTable({}), varied=self.varied) if self.varied else data


class StoredCopy(BaseModel):
    id: str
    name: str = ""
    data: _Data = {}
    varied: dict[str, str] = {}
    parts: list[StoredPart] = []
    """In place of `data`, on a paper that has `parts`."""
    questions: list[StoredQuestion] = []

    @property
    def tables(self) -> list[StoredPart]:
        return self.parts or [StoredPart(data=self.data, varied=self.varied)]

    def drawn(self, examiner: Examiner, place: Place | None) -> list[DrawnTable | None]:
        """Each part's data."""
        try:
            names = [part.name for part in self.parts]
            if names != [part.name for part in examiner.parts if examiner.has_parts]:
                raise refusal(f"its parts are {', '.join(names)}" if names else "it has no parts")
            pairs = zip(self.tables, examiner.parts, strict=True)
            return [stored.drawn_for(part) for stored, part in pairs]
        except ReportError as error:
            message = f'the copy "{self.id}" does not fit this spec: {error.problems[0].message}'
            raise refusal(message, place, "give the spec that this key was made from") from None

    def restored(
        self, examiner: Examiner, place: Place | None, languages: Iterable[Language]
    ) -> Copy:
        """The paper that was handed out, with the answers that the spec now gives.

        A letter keeps its text, though the spec may now list the choices in another order.
        """
        data, student = self.drawn(examiner, place), Student(self.id, self.name)
        stored = [question.options for question in self.questions]
        copy, options = examiner.copy_on(data, student, stored), list(stored)
        if any(spec.conditions for spec in examiner.questions[: len(stored)]):
            for language in languages:
                items = Papers(examiner, copy, language).questions()
                for at, (question, item) in enumerate(zip(self.questions, items, strict=False)):
                    if examiner.questions[at].conditions:
                        options[at] = question.options_as_printed(item, language) or options[at]
        return copy if options == stored else examiner.copy_on(data, student, options)

    def is_recorded_by(self, other: "StoredCopy") -> bool:
        if self.tables != other.tables or len(self.questions) > len(other.questions):
            return False
        return all(map(StoredQuestion.is_same, self.questions, other.questions))


def _restored(data: _Data, dealer: Dealer | None) -> DrawnTable | None:
    headers = dealer.headers if dealer else []
    if set(data) != set(headers):
        found, wanted = ", ".join(data) or "none", ", ".join(headers) or "none"
        raise refusal(f"its columns are {found}, and the spec's are {wanted}")
    if dealer is None:
        return None
    if len({len(cells) for cells in data.values()}) > 1:
        raise refusal("its columns differ in length")
    for header, cells in data.items():
        if header not in dealer.text_headers and any(isinstance(c, str) for c in cells):
            raise refusal(f'its column "{header}" holds text')
    return dealer.restored(data)


class StoredKey(BaseModel):
    format: Literal[1]
    seed: str
    copies: Annotated[list[StoredCopy], Field(min_length=1)]
    place: Place | None = None
    """Where it was read from."""

    def seed_beside(self, asked: str | None) -> str:
        if asked not in (None, self.seed):
            raise refusal(f'this key has the seed "{self.seed}"', self.place, "leave out --seed")
        return self.seed

    def students_with(self, roster: Sequence[Student]) -> list[Student]:
        """The key's students, then the roster's new ones. A name in the roster is the newer."""
        names = {copy.id: copy.name for copy in self.copies}
        for student in roster:
            names[student.id] = student.name or names.get(student.id, "")
        return [Student(id, name) for id, name in names.items()]


def read_key(path: Path) -> StoredKey:
    place = Place(shown(path))
    try:
        key = StoredKey.model_validate_json(read_text(path))
    except OSError as error:
        raise refusal(f"cannot read this key: {error.strerror}", place) from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(str(step) for step in fault["loc"]) or "the file"
        message = f"this is not an exam's key of format {FORMAT} ({where}: {fault['msg']})"
        raise refusal(message, place, 'give the "-key.json" file that "exam" wrote') from None
    if len({copy.id for copy in key.copies}) < len(key.copies):
        raise refusal("two copies of this key have the same id", place)
    return key.model_copy(update={"place": place})


def keep_earlier_key(path: Path, new: bytes) -> Path | None:
    """Copies the key at `path`, unless the `new` one records all its papers. Returns the copy."""
    if not path.is_file() or _records_all(StoredKey.model_validate_json(new), path):
        return None
    names = (path.with_suffix(f".earlier-{number}.json") for number in count(1))
    try:
        old = path.read_bytes()
        kept = next(name for name in names if not name.exists() or name.read_bytes() == old)
        if not kept.exists():
            with kept.open("xb") as file:
                file.write(old)
    except OSError as error:
        message = f"cannot keep a copy of this earlier key: {error.strerror}"
        raise refusal(message, Place(shown(path)), "choose another output folder with -o") from None
    return kept


def _records_all(new: StoredKey, path: Path) -> bool:
    try:
        old = read_key(path)
    except ReportError:
        return False
    now = {copy.id: copy for copy in new.copies}
    return all(copy.id in now and copy.is_recorded_by(now[copy.id]) for copy in old.copies)

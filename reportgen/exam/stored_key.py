"""A key is the record of its papers: it gives them again, and is never lost to a later run."""

import math
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from reportgen.exam.examiner import Student
from reportgen.inputs import read_text, shown
from reportgen.problems import Place, ReportError, refusal
from reportgen.sample.drawn import Dealer, Drawn
from reportgen.spec import limits

FORMAT = 1
_Column = Annotated[list[int | FiniteFloat | str], Field(min_length=3, max_length=limits.EXAM_ROWS)]


class StoredQuestion(BaseModel):
    answer: float


class StoredCopy(BaseModel):
    id: str
    name: str = ""
    data: dict[str, _Column]
    questions: list[StoredQuestion] = []

    def drawn(self, dealer: Dealer, place: Place | None) -> Drawn:
        try:
            self._check_columns(dealer)
            return dealer.restored(self.data)
        except ReportError as error:
            message = f'the copy "{self.id}" does not fit this spec: {error.problems[0].message}'
            raise refusal(message, place, "give the spec that this key was made from") from None

    def is_recorded_by(self, other: "StoredCopy") -> bool:
        if self.data != other.data or len(self.questions) > len(other.questions):
            return False
        pairs = zip(self.questions, other.questions, strict=False)
        return all(math.isclose(own.answer, new.answer, abs_tol=1e-12) for own, new in pairs)

    def _check_columns(self, dealer: Dealer) -> None:
        if set(self.data) != set(dealer.headers):
            found, wanted = ", ".join(self.data), ", ".join(dealer.headers)
            raise refusal(f"its columns are {found}, and the spec's are {wanted}")
        if len({len(cells) for cells in self.data.values()}) > 1:
            raise refusal("its columns differ in length")
        for header, cells in self.data.items():
            if header not in dealer.text_headers and any(isinstance(c, str) for c in cells):
                raise refusal(f'its column "{header}" holds text')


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

    def draws(self, dealer: Dealer) -> dict[str, Drawn]:
        return {copy.id: copy.drawn(dealer, self.place) for copy in self.copies}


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

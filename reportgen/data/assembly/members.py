"""The files that a list, a pattern or a folder stands for."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from urllib.parse import unquote

from reportgen.data import hints, places
from reportgen.data.names import matches
from reportgen.data.summary_words import ALL, SUM, is_word, word_in
from reportgen.inputs import Inputs
from reportgen.patterns import base_of, is_pattern
from reportgen.problems import Place, ReportError, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

MOST_FILES = 10_000
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"


@dataclass(frozen=True)
class FileOfSet:
    file: Scalar
    """As the spec would name it."""
    shown: str
    """Without the folders that it shares with the others."""
    is_matched: bool = False
    """Whether a pattern or a folder brought it in, rather than its own name."""
    partition: Mapping[str, str] = field(default_factory=dict)
    """The columns that its folders name, as in year=2024."""

    @property
    def stem(self) -> str:
        return PurePath(self.file).stem

    @property
    def labels(self) -> list[str]:
        """What `exclude` and `keep` may call it."""
        parts = (f"{column}={value}" for column, value in self.partition.items())
        return [PurePath(self.file).name, self.shown, *parts]


def is_set(spec: DataSpec, folder: Path) -> bool:
    return len(spec.file) > 1 or any(_pattern_of(name, folder) for name in spec.file)


def members_of(spec: DataSpec, folder: Path, inputs: Inputs) -> list[FileOfSet]:
    members = [member for name in spec.file for member in _expand(name, folder, inputs)]
    if len(members) > MOST_FILES:
        raise refusal(f"more files than the limit of {MOST_FILES:,}", spec.file[0].place)
    seen = set()
    for member in members:
        if (path := (folder / member.file).resolve()) in seen:
            message = f'"{member.file}" would be read twice'
            raise refusal(message, member.file.place, "name each file once")
        seen.add(path)
    uses = Counter(member.shown for member in members)
    return [m if uses[m.shown] == 1 else replace(m, shown=str(m.file)) for m in members]


def check_units(members: Sequence[FileOfSet], spec: DataSpec, folder: Path, inputs: Inputs) -> None:
    """A pattern also catches total.csv, or the copy of a file, whose rows would count twice."""
    free = [m for m in members if m.is_matched and not any(matches(k, m.labels) for k in spec.keep)]
    names: dict[str, dict[str, str]] = {"": {m.stem: m.shown for m in free}}
    for member in free:
        for column, value in member.partition.items():
            names.setdefault(column, {})[value] = f"{column}={value}"
    for labels in names.values():
        larger = places.containers(dict.fromkeys(labels, 1))
        sums = [text for text in labels if _names_a_sum(text.replace("_", " "))]
        # If every name has the word, as total-01.csv and total-02.csv do, no file is a sum.
        if doubtful := [*larger, *(sums if len(sums) < len(labels) else ())]:
            raise _doubt(labels[doubtful[0]], "may repeat or sum up the other files", spec)
    first: dict[str, FileOfSet] = {}
    for member in (member for member in members if not member.partition):
        path = inputs.find(member.file, folder, member.file.place)
        twin = first.setdefault(inputs.checksum(path), member)
        if twin is not member and member in free and twin in free:
            original, copy = sorted((twin.shown, member.shown), key=len)
            raise _doubt(copy, f'has the same content as "{original}"', spec)


def _names_a_sum(words: str) -> bool:
    return is_word(ALL, words) or is_word(SUM, word_in(words))


def _doubt(label: str, fault: str, spec: DataSpec) -> ReportError:
    exclude, keep = (hints.listed([*present, label]) for present in (spec.exclude, spec.keep))
    hint = f"under `data`, write `exclude: {exclude}` to leave out, "
    hint += f"or `keep: {keep}` to use as data"
    return refusal(f'"{label}" {fault}', spec.file[0].place, hint)


def _pattern_of(name: str, folder: Path) -> str | None:
    try:
        if (folder / name).is_dir():
            return f"{name.rstrip('/')}/**"
        return name if is_pattern(name) and not (folder / name).is_file() else None
    except (OSError, ValueError):
        return None


def _expand(name: Scalar, folder: Path, inputs: Inputs) -> Iterator[FileOfSet]:
    pattern = _pattern_of(name, folder)
    if pattern is None:
        yield FileOfSet(name, PurePath(name).name)
        return
    paths = inputs.matching(pattern, folder, name.place)
    if not paths:
        raise refusal(f'no file matches "{name}"', name.place, "paths are relative to the spec")
    whole = (folder / pattern).absolute()
    base = base_of(whole)
    typed_base = PurePath(pattern).parents[len(whole.relative_to(base).parts) - 1]
    for path in paths:
        within = path.relative_to(base)
        file = Scalar((typed_base / within).as_posix(), name.place)
        _check_no_history(path, base, name)
        if pattern != name:
            _check_parquet(inputs.find(file, folder, name.place), file, name)
        yield FileOfSet(file, within.as_posix(), True, dict(_partition(PurePath(file))))


def _partition(file: PurePath) -> Iterator[tuple[str, str]]:
    for part in file.parent.parts:
        if named := re.fullmatch("([^=]+)=(.*)", part):
            yield unquote(named[1]), "" if named[2] == _NO_VALUE else unquote(named[2]).strip()


def _check_no_history(path: Path, base: Path, name: Scalar) -> None:
    """Such a table keeps the files of rows that were since changed or deleted."""
    for above in (parent for parent in path.parents if parent.is_relative_to(base)):
        if (above / "_delta_log").is_dir() or (above / ".hoodie").is_dir():
            message = f'"{name}" is a Delta or Hudi table, whose files also hold deleted rows'
            raise refusal(message, name.place, "read it through Spark, or export it as Parquet")


def _check_parquet(path: Path, file: str, name: Scalar) -> None:
    with path.open("rb") as opened:
        if opened.read(4) != b"PAR1":
            pattern = f"{name.rstrip('/')}/**/*"
            hint = f"choose the files by a pattern, such as '{pattern}.csv' or '{pattern}.parquet'"
            raise refusal(f'this file of the folder "{name}" is not Parquet', Place(file), hint)

"""A spec that must be built: read, and cut into jobs."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.inputs import Progress, no_progress
from reportgen.patterns import is_pattern
from reportgen.problems import Place, Problem, Problems, ReportError, did_you_mean, refusal
from reportgen.render import is_styled_with_css
from reportgen.resources import Templates
from reportgen.runner.faults import gathered
from reportgen.runner.options import Options
from reportgen.runner.targets import SpecSource, Target, find_targets

if TYPE_CHECKING:
    from reportgen.study.load import LoadedSpec
    from reportgen.study.spec import Spec

_READ_AGAIN = 20_000_000  # bytes of data that each process may as well read for itself
_CHAPTERS_WORTH_A_PROCESS = 12


@dataclass(frozen=True, eq=False)
class SpecPlan:
    target: Target
    reading: "LoadedSpec"
    templates: Templates
    frame: object
    taken: tuple[str, ...]
    """Other specs' names that `each` must keep clear of."""

    @property
    def languages(self) -> int:
        return len(self.reading.spec.lang) if self.reading.spec else 1

    @property
    def reads_a_server(self) -> bool:
        return self.reading.spec is not None and _names_a_database(self.reading.spec)

    def named_files(self) -> list[Path]:
        return _named_files(self.reading.spec) if self.reading.spec else []

    @property
    def has_large_files(self) -> bool:
        return _size(self.named_files()) > _READ_AGAIN

    def jobs(self, options: Options) -> list["Job"]:
        spec = self.reading.spec
        if spec is None or self.reading.problems or self.has_large_files:
            return [Job(self)]
        if self.reads_a_server:  # all its reports see one snapshot
            return [Job(self)]
        # Quick formats do not repay a second analysis for the sake of a second language.
        # Nor does Typst, which has threads of its own.
        is_printed = "pdf" in options.formats and is_styled_with_css(spec.pdf, self.templates)
        is_long = len(spec.chapters) >= _CHAPTERS_WORTH_A_PROCESS
        is_slow = is_printed or is_long or "slides" in options.formats
        languages = self.languages if is_slow else 1
        shares = options.processes if spec.each else min(options.processes, languages)
        return [Job(self, share, shares) for share in range(shares)]


@dataclass(frozen=True)
class Job:
    """Every `shares`-th edition of a spec, starting from number `share`."""

    plan: SpecPlan
    share: int = 0
    shares: int = 1


@dataclass(frozen=True)
class Edition:
    """One report in one language, made but not yet written."""

    report: str
    name: str
    """The report's name, with the language if that is not the first."""
    read: dict[Path, str | None]
    problems: tuple[Problem, ...] = ()
    reports: int = 1
    """How many reports its spec makes."""
    spec_is_sound: bool = False
    """Only then is it known which reports the spec makes."""
    language: str = ""
    title: str = ""
    subtitle: str = ""
    author: str = ""
    files: tuple[tuple[str, bytes], ...] = ()
    warnings: tuple[Problem, ...] = ()
    shortfalls: tuple[Problem, ...] = ()
    """Why a format is lacking. The others are still written."""


def plan(
    target: Target, taken: tuple[str, ...], options: Options, frame: object, progress: Progress
) -> SpecPlan:
    from reportgen.study.load import LoadedSpec, read_spec

    templates, faults = target.templates(options.allow, progress, options.databases), Problems()
    source = target.path if target.content is None else target.content
    with gathered(faults, target.place, options.contain_faults):
        settings, languages = options.settings, options.languages
        reading = read_spec(source, templates.inputs, settings, languages, frame is not None)
    if faults.found:
        reading = LoadedSpec(None, tuple(faults.found), (), ())
    return SpecPlan(target, reading, templates, frame, taken)


def read_alone(
    source: SpecSource, options: Options, frame: object = None
) -> tuple["Spec", Templates]:
    """One spec, outside any run. Raises its problems."""
    problems = Problems()
    targets = find_targets([source], options.out, problems)
    problems.stop_if_any()
    if not targets[0].named:
        raise refusal("this is a folder", Place(str(source)), "name one spec")
    read = plan(targets[0], (), options, frame, no_progress)
    problems.found += [*read.reading.problems, *undeclared(options.settings, read.reading.params)]
    if problems.found or read.reading.spec is None:
        raise ReportError(*problems.found)
    return read.reading.spec, read.templates


def undeclared(settings: Iterable[str], params: Collection[str]) -> list[Problem]:
    """A mistyped setting would leave its parameter as it was, and give the wrong report."""
    unknown = {name: did_you_mean(name, sorted(params)) for name in settings if name not in params}
    return [
        Problem(f'no spec has the parameter "{name}"', None, hint or 'declare it under "params"')
        for name, hint in unknown.items()
    ]


def _names_a_database(spec: "Spec") -> bool:
    sources = [spec.data, *(one.data for one in spec.named.values())]
    return any(data and data.database for data in sources) or any(
        map(_names_a_database, spec.chapters)
    )


def _named_files(spec: "Spec") -> list[Path]:
    from reportgen.spec.layout import ProseBlock

    sources = [spec.data, *(one.data for one in spec.named.values())]
    included = [b.text for b in spec.blocks if isinstance(b, ProseBlock) and b.kind == "include"]
    names = [spec.logo, *(name for data in sources if data for name in data.file_names)]
    names += [name for files in included if files for name in files.versions.values()]
    files = [spec.path.parent / name for name in names if name]
    return files + [file for chapter in spec.chapters for file in _named_files(chapter)]


def _size(files: list[Path]) -> int:
    total = 0
    for file in set(files):
        with suppress(OSError, ValueError):
            if is_pattern(str(file)) or file.is_dir():
                return _READ_AGAIN + 1  # it may stand for any number of files
            total += file.stat().st_size
    return total

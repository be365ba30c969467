"""A spec that must be built: read, and cut into jobs."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from stat import S_ISDIR
from typing import TYPE_CHECKING

from reportgen.inputs import Progress, no_progress
from reportgen.patterns import is_pattern
from reportgen.problems import Place, Problem, Problems, ReportError, did_you_mean, refusal
from reportgen.render import is_styled_with_css
from reportgen.render.links import BuiltEdition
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
    def specs(self) -> list["Spec"]:
        return self.reading.spec.and_chapters() if self.reading.spec else []

    @cached_property
    def reads_a_server(self) -> bool:
        return any(data.database for spec in self.specs for data in spec.sources)

    def named_files(self) -> set[Path]:
        return {spec.path.parent / name for spec in self.specs for name in spec.file_names}

    @cached_property
    def has_large_files(self) -> bool:
        """A pattern or a folder counts as large: it may stand for any number of files."""
        size = 0
        for file in self.named_files():
            if is_pattern(str(file)):
                return True
            with suppress(OSError, ValueError):
                status = file.stat()
                if S_ISDIR(status.st_mode):
                    return True
                size += status.st_size
        return size > _READ_AGAIN

    def jobs(self, options: Options) -> list["Job"]:
        spec = self.reading.spec
        # Large files are read once, and all the reports of a database see one snapshot.
        if spec is None or self.reading.problems or self.has_large_files or self.reads_a_server:
            return [Job(self)]
        # A process for each language repeats the analysis, which pays only if writing is slow.
        # Typst is not: it has threads of its own.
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
    page: BuiltEdition | None = None
    """None if it has a problem."""
    files: dict[str, bytes] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()
    shortfalls: tuple[Problem, ...] = ()
    """Why a format is lacking. The others are still written."""


def plan(
    target: Target, taken: tuple[str, ...], options: Options, frame: object, progress: Progress
) -> SpecPlan:
    from reportgen.study.load import LoadedSpec, read_spec

    templates, faults = target.templates(options, progress), Problems()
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
    problems = Problems()
    for name in settings:
        if name not in params:
            hint = did_you_mean(name, sorted(params)) or 'declare it under "params"'
            problems.add(f'no spec has the parameter "{name}"', None, hint)
    return problems.found

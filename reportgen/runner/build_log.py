"""Collects what a run makes and finds, and writes a report once all its languages are made."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from reportgen.inputs import shown
from reportgen.problems import Problem, ReportError
from reportgen.render import FORMATS
from reportgen.render.links import BuiltEdition
from reportgen.runner.console import Console
from reportgen.runner.manifest import KnownToExist, OwningSpec, WrittenFile
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import Edition, SpecPlan
from reportgen.runner.records import BuildRecord


@dataclass
class BuildOutcome:
    files: list[Path] = field(default_factory=list)
    """Every output, whether it was written now or found up to date."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    read: dict[Path, str | None] = field(default_factory=dict)
    """Every file that the run depends on, with its checksum, or None if it is absent."""


class BuildLog:
    def __init__(self, options: Options, console: Console) -> None:
        self.options, self.console = options, console
        self.outputs, self.outcome = Outputs(options.out), BuildOutcome()
        self._waiting: dict[tuple[SpecPlan, str], list[Edition]] = defaultdict(list)
        self._said: set[Problem] = set()

    def fail(self, problems: Iterable[Problem]) -> None:
        for problem in self._unsaid(problems):
            self.outcome.problems.append(problem)
            self.console.problem(problem)

    def warn(self, warnings: Iterable[Problem]) -> None:
        for warning in self._unsaid(warnings):
            self.outcome.warnings.append(warning)
            self.console.warning(warning)

    def depend_on(self, read: dict[Path, str | None]) -> None:
        self.outputs.protect(read.keys() - self.outcome.read.keys())
        # The first checksum is kept, so that a file that changes during the build is built again.
        for path, checksum in read.items():
            self.outcome.read.setdefault(path, checksum)

    def keep(self, record: BuildRecord, owner: str, origin: OwningSpec) -> None:
        """Let the files of an earlier run stand."""
        try:
            self.outputs.claim(record.files, owner)
        except ReportError as error:
            self.fail(error.problems)
        self.outputs.keep(_entries(record.pages, origin))
        self.depend_on(record.read)
        self.outcome.files += [self.options.out / name for name in record.files]
        self.warn(record.warnings)

    def write(
        self,
        files: dict[str, bytes],
        pages: dict[str, BuiltEdition],
        owner: str,
        origin: OwningSpec,
    ) -> None:
        self.outputs.write(files, owner, _entries(pages, origin))
        self.outcome.files += [self.options.out / name for name in files]

    def receive(self, edition: Edition, plan: SpecPlan, record: BuildRecord) -> None:
        self.depend_on(edition.read)
        self.warn(edition.warnings)
        self.fail((*edition.problems, *edition.shortfalls))
        for path, checksum in edition.read.items():
            if record.read.setdefault(path, checksum) != checksum:
                record.recipe = ""  # it changed while we worked
        record.warnings += edition.warnings
        if edition.problems or edition.shortfalls:
            record.recipe = ""
        if edition.spec_is_sound:
            record.editions[edition.name] = edition.report
            record.has_all_editions = len(record.editions) == edition.reports * plan.languages
        editions = self._waiting[plan, edition.report]
        editions.append(edition)
        if len(editions) == plan.languages:
            self._write_report(self._waiting.pop((plan, edition.report)), plan, record)

    def remove_gone(self, known: KnownToExist) -> None:
        removed, warnings = self.outputs.remove_gone(known)
        for path in removed:
            self.console.say(f"removed {shown(path)}")
        self.warn(warnings)

    def _write_report(self, editions: list[Edition], plan: SpecPlan, record: BuildRecord) -> None:
        if any(edition.problems for edition in editions):
            if editions[0].reports > 1:
                self.console.say(f"failed {editions[0].report}")
            return
        editions.sort(key=lambda edition: (len(edition.name), edition.name))
        files = {name: content for edition in editions for name, content in edition.files.items()}
        pages = {edition.name: edition.page for edition in editions if edition.page}
        try:
            self.write(files, pages, shown(plan.target.path), plan.target.origin(self.options.out))
        except ReportError as error:
            record.recipe = ""
            self.fail(error.problems)
            return
        record.pages |= pages
        for edition in editions:
            self.console.say(self._line(edition))

    def _line(self, edition: Edition) -> str:
        if not self.options.formats:
            return f"checked {edition.name}"
        endings = (name.removeprefix(f"{edition.name}.") for name in edition.files)
        kinds = dict.fromkeys(map(_format_of, endings))
        return f"wrote {shown(self.options.out / edition.name)} ({', '.join(kinds) or 'no files'})"

    def _unsaid(self, problems: Iterable[Problem]) -> list[Problem]:
        unsaid = [problem for problem in dict.fromkeys(problems) if problem not in self._said]
        self._said.update(unsaid)
        return unsaid


def _entries(pages: dict[str, BuiltEdition], origin: OwningSpec) -> list[WrittenFile]:
    return [
        entry
        for name, page in pages.items()
        for entry in origin.entries(page.report, name, page.files)
    ]


def _format_of(ending: str) -> str:
    if ending.startswith("slides."):
        return "slides"
    return ending if ending in FORMATS else ending.rpartition(".")[2]

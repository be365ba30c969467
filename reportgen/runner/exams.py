"""`reportgen exam`: deal every copy, make its files, and write them all or none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from reportgen.exam.examiner import Copy, Examiner, Student, twins
from reportgen.exam.papers import Papers, rehearsal
from reportgen.exam.roster import read_roster
from reportgen.exam.teacher import entry, key_file, marking_table
from reportgen.inputs import shown
from reportgen.language import Language, load_language
from reportgen.problems import Place, Problem, Problems, ReportError, refusal
from reportgen.render import FORMATS, moodle, render
from reportgen.render.context import Drawings, RenderContext
from reportgen.runner import parallel
from reportgen.runner.console import Console
from reportgen.runner.faults import gathered
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import read_alone
from reportgen.runner.rendering import Rendering, strict_json

MOST_COPIES = 2000
Job = TypeVar("Job")
Made = TypeVar("Made")


@dataclass
class _Edition:
    """One copy in one language."""

    key: dict[str, Any]
    question: str
    files: dict[str, bytes]
    shortfalls: tuple[Problem, ...]
    warnings: list[str]


def set_exam(
    path: Path, students: int | Path, seed: str | None, options: Options, console: Console
) -> None:
    """`students` is how many there are, or their roster."""
    spec, templates = read_alone(path, options)
    roster = _roster(students)
    run = _Run(Examiner(spec, templates.inputs, seed), path.stem, options, console)
    render_contexts = [
        RenderContext(load_language(c, templates, c.place), templates, Drawings())
        for c in spec.lang
    ]
    try:
        copies = run.copies(roster, [render_context.language for render_context in render_contexts])
        for render_context in render_contexts:
            run.make(copies, render_context)
    finally:
        console.clear()
    outputs = Outputs(options.out)
    outputs.protect(templates.inputs.read_so_far())
    outputs.protect([students] if isinstance(students, Path) else [])
    outputs.write(run.files, shown(path))
    solutions = (file.name for file in options.out.iterdir() if "-solution." in file.name)
    if stale := {n for n in solutions if n.startswith(f"{path.stem}-")} - run.files.keys():
        message = f"{len(stale)} solutions of an earlier run remain, such as {min(stale)}"
        console.warning(Problem(message, Place(shown(options.out)), "they may not match this key"))
    count = "one copy" if len(copies) == 1 else f"{len(copies)} copies"
    console.say(f"wrote {count} and the key {shown(options.out / path.stem)}-key.json")
    run.shortfalls.stop_if_any()


def _roster(students: int | Path) -> list[Student]:
    if isinstance(students, Path):
        roster = read_roster(students)
    else:
        roster = [Student(str(id)) for id in range(1, min(students, MOST_COPIES + 1) + 1)]
    if len(roster) > MOST_COPIES:
        raise refusal(f"there are more copies than the limit of {MOST_COPIES:,}")
    return roster


class _Run:
    def __init__(self, examiner: Examiner, stem: str, options: Options, console: Console) -> None:
        self.examiner, self.stem, self.options, self.console = examiner, stem, options, console
        self.files: dict[str, bytes] = {}
        self.shortfalls = Problems()
        self.place = Place(shown(examiner.spec.path))

    def copies(self, roster: Sequence[Student], languages: Sequence[Language]) -> list[Copy]:
        rehearsal(self.examiner, languages)
        copies = self.on_all_cores("dealing", self.examiner.deal, roster)
        Problems(twins(copies, self.examiner.exam)).stop_if_any()
        return copies

    def make(self, copies: Sequence[Copy], render_context: RenderContext) -> None:
        language, formats = render_context.language, self.options.formats
        ending = "" if language.code == self.examiner.spec.lang[0] else f".{language.code}"
        names = self.names([copy.student.id for copy in copies])
        editions = self.on_all_cores(
            "writing",
            lambda c: self.edition(c, names[c.student.id], ending, render_context),
            copies,
        )
        for edition in editions:
            self.files |= edition.files
            self.shortfalls.found += edition.shortfalls
        for warning in dict.fromkeys(w for edition in editions for w in edition.warnings):
            self.console.warning(Problem(warning, self.place))
        keys, seed = [edition.key for edition in editions], self.examiner.seed
        title = Papers(self.examiner, copies[0], language).title
        self.files[f"{self.stem}-key{ending}.json"] = strict_json(key_file(keys, seed))
        if "moodle" in formats:
            bank = moodle.bank(title, (edition.question for edition in editions))
            self.files[f"{self.stem}{ending}.moodle.xml"] = bank
        if "pdf" in formats and not self.shortfalls.found:
            from reportgen.render.stack import stacked

            pdfs = ((id, self.files[f"{name}{ending}.pdf"]) for id, name in names.items())
            self.files[f"{self.stem}-papers{ending}.pdf"] = stacked(pdfs, title)
            table = marking_table(title, keys, seed, language)
            self.files |= render(table, "pdf", f"{self.stem}-key{ending}", render_context)

    def names(self, ids: Sequence[str]) -> dict[str, str]:
        solutions = (f"{name}-solution" for name in safe_names(self.stem, ids).values())
        return safe_names(self.stem, ids, [f"{self.stem}-key", f"{self.stem}-papers", *solutions])

    def edition(
        self, copy: Copy, name: str, ending: str, render_context: RenderContext
    ) -> _Edition:
        papers = Papers(self.examiner, copy, render_context.language)
        made, formats = Rendering(render_context), self.options.formats
        question = moodle.question(papers.exercise(), render_context) if "moodle" in formats else ""
        if FORMATS.keys() & formats:
            made.add(papers.paper(), formats, name + ending)
            made.add(papers.solution(), formats, f"{name}-solution{ending}")
        return _Edition(
            entry(papers), question, made.files, made.shortfalls, render_context.warnings
        )

    def on_all_cores(
        self, task: str, work: Callable[[Job], Made], jobs: Sequence[Job]
    ) -> list[Made]:
        """The results, in the order of the jobs. It stops at the first that has a problem."""

        def attempt(index: int) -> Iterator[Made | Problems]:
            with gathered(problems := Problems(), self.place, self.options.contain_faults):
                yield work(jobs[index])
            if problems.found:
                yield problems

        def lost(index: int) -> Made | Problems:
            return Problems([Problem("a process was killed", self.place, "is memory short?")])

        # A fit's own file is held by polars, whose threads do not survive a fork.
        may_fork = self.options.may_fork and not self.examiner.shared
        processes, made = parallel.cores() if may_fork else 1, dict[int, Made]()
        with closing(parallel.stream(attempt, range(len(jobs)), processes, lost)) as results:
            for index, result in results:
                if isinstance(result, Problems):
                    raise ReportError(*result.found)
                if result is not None:
                    made[index] = result
                    self.console.progress(
                        f"{task} {len(made)} of {len(jobs)}", len(made) / len(jobs)
                    )
        return [made[index] for index in range(len(jobs))]

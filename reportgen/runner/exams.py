"""`reportgen exam`: deal every copy, make its files, and write them all or none."""

import glob
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from reportgen.cache import key_of
from reportgen.exam.examiner import Copy, Examiner, Student, Trials, twins
from reportgen.exam.fairness import BATCHES, Fairness
from reportgen.exam.papers import Papers, rehearsal
from reportgen.exam.roster import read_roster
from reportgen.exam.stored_key import StoredCopy, StoredKey, keep_earlier_key, read_key
from reportgen.exam.teacher import answer_sheet, entry, key_file, marking_table
from reportgen.inputs import shown
from reportgen.language import load_language
from reportgen.problems import Place, Problem, Problems, ReportError, refusal
from reportgen.render import FORMATS, moodle, render
from reportgen.render.context import Drawings, RenderContext
from reportgen.render.drawings import CHART_MODULE
from reportgen.runner.console import Console
from reportgen.runner.faults import gathered
from reportgen.runner.manifest import KnownToExist, OwningSpec, WrittenFile
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import read_alone
from reportgen.runner.records import digest
from reportgen.runner.rendering import Rendering, strict_json
from reportgen.runner.workers import Workers

MOST_COPIES = 2000
_COPIES_WORTH_A_PROCESS = 4
Job = TypeVar("Job")
Made = TypeVar("Made")


@dataclass
class _Edition:
    """One copy in one language."""

    key: dict[str, Any]
    questions: moodle.Questions
    files: dict[str, bytes]
    shortfalls: tuple[Problem, ...]
    warnings: list[str]


def set_exam(
    path: Path,
    students: int | Path | None,
    key_path: Path | None,
    seed: str | None,
    options: Options,
    console: Console,
) -> None:
    """`students` is how many there are, or their roster. A stored key adds its own."""
    outputs = Outputs(options.out)
    outputs.open_for("exam")
    key = read_key(key_path) if key_path else None
    run = _Run(path, key.seed_beside(seed) if key else seed, options, console)
    roster = _roster(students, key)
    processes = min(options.processes, max(1, len(roster) // _COPIES_WORTH_A_PROCESS))
    try:
        with Workers(processes) as workers:
            if processes > 1 and FORMATS.keys() & options.formats:
                workers.start_one(CHART_MODULE)
            copies = run.copies(roster, key, workers)
            for code in run.render_contexts:
                run.make(copies, code, workers)
    finally:
        console.clear()
    sheet = f"{path.stem}-answers.xlsx"
    if FORMATS.keys() & options.formats:
        if outputs.was_changed(sheet):
            console.say(f"kept {shown(options.out / sheet)}: delete it if you want an empty one")
        else:
            ids = [copy.student.id for copy in copies]
            run.add({sheet: answer_sheet(ids, len(run.examiner.questions))}, copies)
    outputs.protect(run.examiner.inputs.read_so_far())
    outputs.protect([students] if isinstance(students, Path) else [])
    for name, content in run.keys.items():
        if kept := keep_earlier_key(options.out / name, content):
            console.say(f"kept the earlier key, of other papers, as {shown(kept)}")
    outputs.write(run.files, shown(path), run.entries)
    removed, warnings = outputs.remove_gone(run.census())
    for file in removed:
        console.say(f"removed {shown(file)}")
    for warning in warnings:
        console.warning(warning)
    solutions = options.out.glob(f"{glob.escape(path.stem)}-*-solution.*")
    if unknown := outputs.unlisted(filter(Path.is_file, solutions)):
        message = f"{len(unknown)} solutions of an earlier run remain, such as {min(unknown)}"
        console.warning(Problem(message, Place(shown(options.out)), "they may not match this key"))
    count = "one copy" if len(copies) == 1 else f"{len(copies)} copies"
    console.say(f"wrote {count} and the key {shown(options.out / path.stem)}-key.json")
    run.shortfalls.stop_if_any()


def _roster(students: int | Path | None, key: StoredKey | None) -> list[Student]:
    if isinstance(students, Path):
        roster = read_roster(students)
    else:
        count = min(students or 0, MOST_COPIES + 1)
        roster = [Student(str(id)) for id in range(1, count + 1)]
    if key:
        roster = key.students_with(roster)
    if len(roster) > MOST_COPIES:
        raise refusal(f"there are more copies than the limit of {MOST_COPIES:,}")
    return roster


class _Run:
    def __init__(self, path: Path, seed: str | None, options: Options, console: Console) -> None:
        spec, templates = read_alone(path, options)
        self.examiner = Examiner(spec, templates.inputs, seed)
        self.path, self.stem, self.options, self.console = path, path.stem, options, console
        self.render_contexts = {
            str(c): RenderContext(load_language(c, templates, c.place), templates, Drawings())
            for c in spec.lang
        }
        self.files: dict[str, bytes] = {}
        self.keys: dict[str, bytes] = {}
        """Those of the files that are keys."""
        self.shortfalls = Problems()
        self.place = Place(shown(spec.path))
        self.origin = OwningSpec("exam", f"the exam {self.stem}")
        self.entries: list[WrittenFile] = []
        self.subjects: set[str] = set()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the spec and the data for itself."""
        return _run_in_worker, (self.path, self.examiner.seed, self.options)

    def copies(
        self, roster: Sequence[Student], key: StoredKey | None, workers: Workers
    ) -> list[Copy]:
        rehearsal(self.examiner, [context.language for context in self.render_contexts.values()])
        stored = {copy.id: copy for copy in key.copies} if key else {}
        restore = partial(self.restore, key.place if key else None)
        kept = [stored[s.id].model_copy(update={"name": s.name}) for s in roster if s.id in stored]
        copies = list(self.on_all_cores("reading", restore, kept, workers))
        if new := [student for student in roster if student.id not in stored]:
            batches = list(self.on_all_cores("trying", self.trials, range(BATCHES), workers))
            deal = partial(self.deal, self.examiner.fairness(batches))
            copies += self.on_all_cores("dealing", deal, new, workers)
        Problems(twins(copies, self.examiner.exam)).stop_if_any()
        return copies

    def restore(self, place: Place | None, stored: StoredCopy) -> Copy:
        languages = (context.language for context in self.render_contexts.values())
        return stored.restored(self.examiner, place, languages)

    def trials(self, batch: int) -> Trials:
        return self.examiner.trials(batch)

    def deal(self, fairness: Sequence[Fairness], student: Student) -> Copy:
        return self.examiner.deal(student, fairness)

    def make(self, copies: Sequence[Copy], code: str, workers: Workers) -> None:
        from reportgen.render.stack import PaperStack  # the workers need no pypdf

        render_context = self.render_contexts[code]
        language, formats, ending = render_context.language, self.options.formats, self.ending(code)
        names = self.names([copy.student.id for copy in copies])
        jobs = [(copy, names[copy.student.id], code) for copy in copies]
        editions, stack = [], PaperStack() if "pdf" in formats else None
        made = self.on_all_cores("writing", self.edition, jobs, workers)
        for (copy, name, _), edition in zip(jobs, made, strict=True):
            editions.append(edition)
            self.add(edition.files, [copy], ending)
            self.shortfalls.found += edition.shortfalls
            if stack and not self.shortfalls.found:  # while the workers set the next papers
                stack.add(copy.student.id, edition.files[f"{name}{ending}.pdf"])
        for problem in language.warnings:
            self.console.warning(problem)
        for warning in dict.fromkeys(w for edition in editions for w in edition.warnings):
            self.console.warning(Problem(warning, self.place))
        keys, seed = [edition.key for edition in editions], self.examiner.seed
        title = Papers(self.examiner, copies[0], language).title
        key = {f"{self.stem}-key{ending}.json": strict_json(key_file(keys, seed))}
        self.keys |= key
        self.files |= key
        # The key in the first language is the record of the papers, and so is never outdated.
        of_all = dict(key) if ending else {}
        if "moodle" in formats:
            bank = moodle.bank(title, (edition.questions for edition in editions))
            of_all[f"{self.stem}{ending}.moodle.xml"] = bank
        if stack and not self.shortfalls.found:
            of_all[f"{self.stem}-papers{ending}.pdf"] = stack.finish()
            table = marking_table(title, keys, seed, language)
            of_all |= render(table, "pdf", f"{self.stem}-key{ending}", render_context)
        self.add(of_all, copies, ending)

    def ending(self, code: str) -> str:
        return "" if code == self.examiner.spec.lang[0] else f".{code}"

    def add(self, files: dict[str, bytes], copies: Sequence[Copy], ending: str = "") -> None:
        """These files are outdated once a run deals other copies, or drops their language."""
        dealt = [(copy.student, copy.rows) for copy in copies]
        subject = key_of(dealt, self.examiner.questions)
        checksums = {name: digest(content) for name, content in files.items()}
        self.files |= files
        self.subjects.add(subject)
        self.entries += self.origin.entries(subject, ending, checksums)

    def census(self) -> KnownToExist:
        census = KnownToExist()
        census.all_reports(self.origin, self.subjects)
        if not self.options.languages:
            census.all_editions(self.origin, map(self.ending, self.render_contexts))
        return census

    def names(self, ids: Sequence[str]) -> dict[str, str]:
        solutions = (f"{name}-solution" for name in safe_names(self.stem, ids).values())
        others = (f"{self.stem}-{word}" for word in ("key", "papers", "answers", "marks"))
        return safe_names(self.stem, ids, [*others, *solutions])

    def edition(self, job: tuple[Copy, str, str]) -> _Edition:
        copy, name, code = job
        render_context, ending = self.render_contexts[code], self.ending(code)
        papers = Papers(self.examiner, copy, render_context.language)
        made, formats = Rendering(render_context), self.options.formats
        asked = moodle.questions(papers.exercise(), render_context) if "moodle" in formats else {}
        if FORMATS.keys() & formats:
            made.add(papers.paper(), formats, name + ending)
            solution = papers.solution(with_sheets="xlsx" in formats)
            made.add(solution, formats, f"{name}-solution{ending}")
        return _Edition(entry(papers), asked, made.files, made.shortfalls, render_context.warnings)

    def on_all_cores(
        self, task: str, work: Callable[[Job], Made], jobs: Sequence[Job], workers: Workers
    ) -> Iterator[Made]:
        """The results, in the order of the jobs. It stops at the first that has a problem."""

        def lost(job: tuple[int, Job]) -> Made | Problems:
            return Problems([Problem("a process was killed", self.place, "is memory short?")])

        early: dict[int, Made] = {}
        given = 0
        attempt = partial(self.attempt, work)
        for (index, _), result in workers.stream(attempt, list(enumerate(jobs)), lost):
            if isinstance(result, Problems):
                raise ReportError(*result.found)
            if result is not None:
                early[index] = result
                done = given + len(early)
                self.console.progress(f"{task} {done} of {len(jobs)}", done / len(jobs))
            while given in early:
                yield early.pop(given)
                given += 1

    def attempt(self, work: Callable[[Job], Made], job: tuple[int, Job]) -> list[Made | Problems]:
        problems = Problems()
        with gathered(problems, self.place, self.options.contain_faults):
            return [work(job[1])]
        return [problems]


_worker_runs: dict[Path, _Run] = {}


def _run_in_worker(path: Path, seed: str, options: Options) -> _Run:
    if path not in _worker_runs:
        _worker_runs[path] = _Run(path, seed, options, Console())
    return _worker_runs[path]

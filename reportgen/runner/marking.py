"""`reportgen mark`: read the key and the answers, mark them, and write all the files or none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from reportgen.cache import key_of
from reportgen.exam.examiner import Examiner
from reportgen.exam.stored_key import read_key
from reportgen.inputs import shown
from reportgen.language import Language, load_language
from reportgen.language.words import built_in_languages
from reportgen.marking.feedback import feedback
from reportgen.marking.key import read_copies
from reportgen.marking.marks import Marks, as_csv, as_json
from reportgen.marking.moodle import is_report, read_report
from reportgen.marking.overview import overview
from reportgen.marking.paper import Paper
from reportgen.marking.records import read_records
from reportgen.marking.sheet import Ids, Script, Sitting, read_sheet
from reportgen.marking.verdicts import Marked, marked
from reportgen.marking.wording import QuestionWording, shortened
from reportgen.marking.workbook import workbook
from reportgen.problems import Place, Problem, Problems, refusal
from reportgen.render.context import Drawings, RenderContext
from reportgen.runner.console import Console
from reportgen.runner.manifest import KnownToExist, OwningSpec
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import read_alone
from reportgen.runner.records import digest
from reportgen.runner.rendering import Rendering, strict_json
from reportgen.runner.workers import Workers

_MOST_WARNINGS = 20
_SCRIPTS_IN_A_JOB, _SCRIPTS_WORTH_A_PROCESS = 10, 40
_PAGES = ("html", "pdf")


def mark(path: Path, answers: Path, key: Path, options: Options, console: Console) -> None:
    outputs = Outputs(options.out)
    outputs.open_for("exam")
    run = _Run(path, key, options)
    processes = min(options.processes, max(1, len(run.copies) // _SCRIPTS_WORTH_A_PROCESS))
    try:
        with Workers(processes) as workers:
            for _ in range(processes if processes > 1 else 0):
                workers.start_one(__name__)
            sitting, wording = run.sitting(answers), run.wording()
            names = safe_names(path.stem, (script.id for script in sitting.scripts))
            pages = {id: f"{path.stem}-feedback/{name}" for id, name in names.items()}
            batches = _batches(run, sitting.scripts, wording, pages, workers, console)
    finally:
        console.clear()
    marks = Marks([student for batch in batches for student in batch.students], sitting.absent)
    whole = run.for_the_teacher(marks, wording, pages)
    files = {name: file for made in (whole, *batches) for name, file in made.files.items()}
    outputs.protect([answers, key, *run.examiner.inputs.read_so_far()])
    _save(files, key_of(as_json(marks, wording)), outputs, path, console)
    for warning in dict.fromkeys(w for made in (whole, *batches) for w in made.warnings):
        console.warning(Problem(warning, Place(shown(answers))))
    _tell(marks, run.languages["en"], console)
    count = "one paper" if len(marks.students) == 1 else f"{len(marks.students)} papers"
    absent = f" ({len(marks.absent)} absent)" if marks.absent else ""
    console.say(f"marked {count}{absent}: {shown(options.out / path.stem)}-marks.*")
    Problems(whole.shortfalls).stop_if_any()


@dataclass
class _Made:
    students: list[Marked]
    files: dict[str, bytes]
    warnings: list[str]
    shortfalls: tuple[Problem, ...]


class _Run:
    def __init__(self, path: Path, key_path: Path, options: Options) -> None:
        self.path, self.key_path, self.options = path, key_path, options
        self.key, self.copies = read_key(key_path), read_copies(key_path)
        self.stored = {copy.id: copy for copy in self.key.copies}
        spec, self.templates = read_alone(path, options)
        self.examiner = Examiner(spec, self.templates.inputs, self.key.seed)
        codes = dict.fromkeys([*spec.lang, *built_in_languages()])
        self.languages = {str(code): load_language(code, self.templates) for code in codes}
        self._contexts: dict[str, RenderContext] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the spec and the key for itself."""
        return _run_in_worker, (self.path, self.key_path, self.options)

    def sitting(self, answers: Path) -> Sitting:
        """Most changes to the spec show on the first copy, and so before the sheet is read."""
        self._paper(self.key.copies[0].id)
        records = read_records(answers, Ids(self.copies).has)
        if is_report(records):
            sitting = read_report(records, self.copies, self.languages.values())
        else:
            sitting = read_sheet(records, self.copies)
        if not sitting.scripts:
            hint = "type them in, and save it"
            raise refusal("this sheet has no answers yet", records.place(), hint)
        return sitting

    def wording(self) -> QuestionWording:
        """In the language of `--lang`, or else in the one that the key was written in."""
        first, every = self.key.copies[0], list(self.languages.values())
        own = [self.languages[code] for code in self.examiner.spec.lang]
        copy = first.restored(self.examiner, self.key.place, own)
        self._paper(first.id).check_choices(copy)
        wordings = [QuestionWording(self.examiner, copy, language, every) for language in own]
        return max(wordings, key=lambda wording: wording.likeness(self.copies[first.id]))

    def for_students(
        self, wording: QuestionWording, pages: Mapping[str, str], scripts: Sequence[Script]
    ) -> list[_Made]:
        students = [marked(script, self._paper(script.copy)) for script in scripts]
        made = self._rendering(wording.language)
        if formats := [format for format in self.options.formats if format in _PAGES]:
            for student in students:
                made.add(feedback(student, wording), formats, pages[student.script.id])
        return [_Made(students, made.files, made.render_context.warnings, made.shortfalls)]

    def for_the_teacher(
        self, marks: Marks, wording: QuestionWording, pages: Mapping[str, str]
    ) -> _Made:
        name, made = f"{self.path.stem}-marks", self._rendering(wording.language)
        for format in self.options.formats:
            if format == "json":
                made.files[f"{name}.json"] = strict_json(as_json(marks, wording))
            elif format == "csv":
                made.files[f"{name}.csv"] = as_csv(marks, wording.language)
            elif format == "xlsx":
                made.add(workbook(marks, wording), [format], name)
            else:
                links = {id: f"{page}.html" for id, page in pages.items() if format == "html"}
                made.add(overview(marks, wording, links), [format], name)
        return _Made([], made.files, made.render_context.warnings, made.shortfalls)

    def _paper(self, id: str) -> Paper:
        return Paper(self.examiner, self.stored[id], self.copies[id], self.key.place)

    def _rendering(self, language: Language) -> Rendering:
        fresh = RenderContext(language, self.templates, Drawings())
        return Rendering(self._contexts.setdefault(language.code, fresh))


_worker_runs: dict[Path, _Run] = {}


def _run_in_worker(path: Path, key_path: Path, options: Options) -> _Run:
    if path not in _worker_runs:
        _worker_runs[path] = _Run(path, key_path, options)
    return _worker_runs[path]


def _batches(
    run: _Run,
    scripts: Sequence[Script],
    wording: QuestionWording,
    pages: Mapping[str, str],
    workers: Workers,
    console: Console,
) -> list[_Made]:
    """In the order of the sheet."""

    def lost(job: Sequence[Script]) -> _Made:
        raise refusal("a process was killed", job[0].place, "is memory short?")

    starts = range(0, len(scripts), _SCRIPTS_IN_A_JOB)
    jobs = [scripts[start : start + _SCRIPTS_IN_A_JOB] for start in starts]
    made = {}
    for job, batch in workers.stream(partial(run.for_students, wording, pages), jobs, lost):
        if batch:
            made[job[0].id] = batch
            console.progress("marking", len(made) / len(jobs))
    return [made[job[0].id] for job in jobs]


def _save(
    files: dict[str, bytes], subject: str, outputs: Outputs, path: Path, console: Console
) -> None:
    """Files that hold other marks than the `subject` go, so that none is handed out."""
    origin, census = OwningSpec("exam", f"the marks of {path.stem}"), KnownToExist()
    checksums = {name: digest(content) for name, content in files.items()}
    outputs.write(files, shown(path), origin.entries(subject, "", checksums))
    census.all_reports(origin, [subject])
    removed, warnings = outputs.remove_gone(census)
    if removed:
        console.say(f"removed {len(removed)} files of an earlier marking")
    for warning in warnings:
        console.warning(warning)


def _tell(marks: Marks, english: Language, console: Console) -> None:
    doubts = list(marks.doubts())
    for doubt in doubts[:_MOST_WARNINGS]:
        script = doubt.student.script
        what = f"question {doubt.question}" if doubt.question else "the name"
        given = f', "{shortened(doubt.given)}"' if doubt.given else ""
        message = f'{what} of "{script.id}"{given}: {doubt.why(english)}'
        console.warning(Problem(message, replace(script.place, text="")))
    if len(doubts) > _MOST_WARNINGS:
        console.warning(Problem(f"{len(doubts) - _MOST_WARNINGS} more to check are in the marks"))
    if marks.look_mismatched:
        hint = "is this the key of these papers, and are the columns in the questions' order?"
        console.warning(Problem("almost no answer is right", None, hint))

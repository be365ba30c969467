"""`reportgen mark`: read the key and the answers, mark them, and write all the files or none."""

from dataclasses import replace
from pathlib import Path

from reportgen.cache import key_of
from reportgen.exam.examiner import Examiner
from reportgen.exam.stored_key import StoredKey, read_key
from reportgen.inputs import shown
from reportgen.language import Language, load_language
from reportgen.language.words import built_in_languages
from reportgen.marking.feedback import feedback
from reportgen.marking.key import KeyCopy, read_copies
from reportgen.marking.marks import Marks, as_csv, as_json
from reportgen.marking.moodle import is_report, read_report
from reportgen.marking.overview import overview
from reportgen.marking.paper import Paper
from reportgen.marking.records import read_records
from reportgen.marking.sheet import Ids, Sitting, read_sheet
from reportgen.marking.verdicts import marked
from reportgen.marking.wording import Wording, shortened
from reportgen.marking.workbook import workbook
from reportgen.problems import Place, Problem, ReportError, refusal
from reportgen.render.context import Drawings, RenderContext
from reportgen.runner.console import Console
from reportgen.runner.manifest import Census, Origin
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.outputs import Outputs
from reportgen.runner.plans import read_alone
from reportgen.runner.records import digest
from reportgen.runner.rendering import Rendering, strict_json

_COPIES_CHECKED, _MOST_WARNINGS = 5, 20
_PAGES = ("html", "pdf")


def mark(path: Path, answers: Path, key_path: Path, options: Options, console: Console) -> None:
    outputs = Outputs(options.out)
    outputs.open_for("exam")
    key, copies = read_key(key_path), read_copies(key_path)
    spec, templates = read_alone(path, options)
    examiner = Examiner(spec, templates.inputs, key.seed)
    codes = dict.fromkeys([*spec.lang, *built_in_languages()])
    languages = {str(code): load_language(code, templates) for code in codes}
    papers = _papers(examiner, key, copies)
    sitting = _sitting(answers, copies, list(languages.values()))
    wording = _wording(examiner, key, copies, languages, options)
    made = Rendering(RenderContext(wording.language, templates, Drawings()))
    try:
        marks = _marks(sitting, papers, console)
        _write(marks, wording, path.stem, options.formats, made, console)
    finally:
        console.clear()
    outputs.protect([answers, key_path, *examiner.inputs.read_so_far()])
    _save(made.files, key_of(as_json(marks, wording)), outputs, path, console)
    for warning in made.render_context.warnings:
        console.warning(Problem(warning, Place(shown(answers))))
    _tell(marks, languages["en"], console)
    count = "one paper" if len(marks.students) == 1 else f"{len(marks.students)} papers"
    absent = f" ({len(marks.absent)} absent)" if marks.absent else ""
    console.say(f"marked {count}{absent}: {shown(options.out / path.stem)}-marks.*")
    if made.shortfalls:
        raise ReportError(*made.shortfalls)


def _papers(examiner: Examiner, key: StoredKey, copies: dict[str, KeyCopy]) -> dict[str, Paper]:
    """A changed spec shows on the first copies. The others are checked when they are computed."""
    papers = {one.id: Paper(examiner, one, copies[one.id], key.place) for one in key.copies}
    for paper in list(papers.values())[:_COPIES_CHECKED]:
        paper.check_answers()
    return papers


def _sitting(answers: Path, copies: dict[str, KeyCopy], languages: list[Language]) -> Sitting:
    records = read_records(answers, Ids(copies).has)
    if is_report(records):
        sitting = read_report(records, copies, languages)
    else:
        sitting = read_sheet(records, copies)
    if not sitting.scripts:
        raise refusal("this sheet has no answers yet", records.place(), "type them in, and save it")
    return sitting


def _wording(
    examiner: Examiner,
    key: StoredKey,
    copies: dict[str, KeyCopy],
    languages: dict[str, Language],
    options: Options,
) -> Wording:
    """In the language of `--lang`, or else in the one that the key was written in."""
    first = key.copies[0]
    copy, every = first.restored(examiner, key.place), list(languages.values())
    wordings = [Wording(examiner, copy, languages[code], every) for code in examiner.spec.lang]
    if options.languages:
        return wordings[0]
    return max(wordings, key=lambda wording: wording.likeness(copies[first.id]))


def _marks(sitting: Sitting, papers: dict[str, Paper], console: Console) -> Marks:
    students = []
    for script in sitting.scripts:
        students.append(marked(script, papers[script.copy]))
        papers[script.copy].forget()
        console.progress(f"marking {len(students)}", len(students) / len(sitting.scripts))
    return Marks(students, sitting.absent)


def _write(
    marks: Marks,
    wording: Wording,
    stem: str,
    formats: tuple[str, ...],
    made: Rendering,
    console: Console,
) -> None:
    name, pages = f"{stem}-marks", [format for format in formats if format in _PAGES]
    if "json" in formats:
        made.files[f"{name}.json"] = strict_json(as_json(marks, wording))
    if "csv" in formats:
        made.files[f"{name}.csv"] = as_csv(marks, wording.language)
    if "xlsx" in formats:
        made.add(workbook(marks, wording), ["xlsx"], name)
    own = safe_names(stem, (student.script.id for student in marks.students))
    own = {id: f"{stem}-feedback/{file}" for id, file in own.items()}
    for format in pages:
        links = {id: f"{file}.html" for id, file in own.items() if format == "html"}
        made.add(overview(marks, wording, links), [format], name)
    for done, student in enumerate(marks.students if pages else (), 1):
        made.add(feedback(student, wording), pages, own[student.script.id])
        console.progress(f"writing {done} of {len(own)}", done / len(own))


def _save(
    files: dict[str, bytes], subject: str, outputs: Outputs, path: Path, console: Console
) -> None:
    """Files that hold other marks than the `subject` go, so that none is handed out."""
    origin, census = Origin("exam", f"the marks of {path.stem}"), Census()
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

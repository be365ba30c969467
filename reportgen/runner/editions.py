"""From a spec to the bytes of its files: analyse, verify, compose, render."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import PurePosixPath
from threading import Thread

from reportgen.document.nodes import Document
from reportgen.inputs import Inputs
from reportgen.language import Language, load_language
from reportgen.problems import Problem, Problems
from reportgen.render import render
from reportgen.render.context import Drawings, RenderContext
from reportgen.render.links import Links
from reportgen.render.outline import charts_in
from reportgen.report.compose import compose
from reportgen.report.context import Context
from reportgen.report.results import results, verified, warnings
from reportgen.runner.faults import gathered
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job
from reportgen.runner.rendering import Rendering, strict_json
from reportgen.stats import distributions
from reportgen.study.reading import studies
from reportgen.study.spec import Spec
from reportgen.study.study import Study

_DOWNLOADS = {"html": [], "svg": [], "png": [], "slides": ["slides.html", "slides.pdf"]}
"""How the files end that a page links to, where that is not the format's name."""


def editions(job: Job, options: Options, drawings: Drawings) -> Iterator[Edition]:
    try:
        yield from _editions(job, options, drawings)
    finally:
        job.plan.templates.inputs.disconnect()


def _editions(job: Job, options: Options, drawings: Drawings) -> Iterator[Edition]:
    plan, maker = job.plan, _Maker(job, options, drawings)
    spec, name, inputs = plan.reading.spec, plan.target.name, plan.templates.inputs
    problems = Problems()
    languages: list[Language] = []
    queue: deque[Study] = deque()
    # SciPy is imported while polars reads the files.
    if plan.has_large_files:
        Thread(target=distributions.special).start()
    if spec:
        for code in spec.lang:
            with maker.gathered(problems):
                languages.append(load_language(code, plan.templates, code.place))
        with maker.gathered(problems):
            queue.extend(studies_of(spec, inputs, plan.frame, languages))
    if mistakes := (*plan.reading.problems, *problems.found):
        yield Edition(name, name, inputs.read_so_far(), mistakes)
    values = [study.each for study in queue if study.each is not None]
    names = safe_names(name, values, plan.taken)
    reports, numbers = len(queue), count()
    while queue:
        study = queue.popleft()  # and so let go of the last one's figures
        report = name if study.each is None else names[study.each]
        own = [language for language in languages if next(numbers) % job.shares == job.share]
        for edition in maker.editions(study, report, own, mistakes):
            yield replace(edition, reports=reports, spec_is_sound=not mistakes)


def studies_of(
    spec: Spec, inputs: Inputs, frame: object, languages: Iterable[Language] = ()
) -> Iterable[Study]:
    """An exam is tried on a specimen, whose data the report takes if the exam makes its own."""
    if spec.exam is None or frame is not None:
        return studies(spec, inputs, frame)
    from reportgen.exam.examiner import Examiner
    from reportgen.exam.papers import rehearsal

    examiner = Examiner(spec, inputs)
    return examiner.report_studies(rehearsal(examiner, languages))


def _edition_name(report: str, code: str, study: Study) -> str:
    return report if code == study.spec.lang[0] else f"{report}.{code}"


@dataclass
class _Draft:
    """An edition in the making."""

    report: str
    name: str
    context: Context
    made: Rendering
    problems: Problems
    notes: list[Problem] = field(default_factory=list)
    document: Document | None = None
    """None if a problem was found in writing it."""


class _Maker:
    def __init__(self, job: Job, options: Options, drawings: Drawings) -> None:
        self.plan, self.options, self.drawings = job.plan, options, drawings
        self.inputs = job.plan.templates.inputs

    def gathered(self, problems: Problems) -> AbstractContextManager[None]:
        return gathered(problems, self.plan.target.place, self.options.contain_faults)

    def editions(
        self, study: Study, report: str, languages: list[Language], mistakes: tuple[Problem, ...]
    ) -> list[Edition]:
        """In stages, so that matplotlib and Typst work on one language while we do the next."""
        with ThreadPoolExecutor(self.options.processes) as threads:
            drafts = []
            for language in languages:
                name = _edition_name(report, language.code, study)
                render_context = RenderContext(language, self.plan.templates, self.drawings)
                made = Rendering(render_context, threads)
                drafts.append(
                    _Draft(report, name, Context(study, language), made, Problems(mistakes))
                )
                self.write(drafts[-1])
            for draft in drafts:
                if draft.document:
                    with self.gathered(draft.problems):
                        self.render(draft, draft.document)
            return [self.finished(draft) for draft in drafts]

    def write(self, draft: _Draft) -> None:
        """Every stage runs whatever the formats, so that the problems do not depend on them."""
        context, problems = draft.context, draft.problems
        study, notes = context.study, []
        with self.gathered(problems):
            study.problems.stop_if_any()
        with self.gathered(problems):
            verified(context)
        with self.gathered(problems):
            document = compose(context)
        with self.gathered(problems):
            if context.language.code == study.spec.lang[0]:
                notes = [*study.notices, *(self.placed(note, study) for note in warnings(context))]
        if self.options.strict:
            problems.found += notes
        else:
            draft.notes += notes
        if problems.found:
            return
        draft.document = document
        if "html" in self.options.formats or "pdf" in self.options.formats:
            with self.gathered(problems):
                self.drawings.order(charts_in(document.body), "svg", context.language)

    def render(self, draft: _Draft, document: Document) -> None:
        made, stem = draft.made, PurePosixPath(draft.name).name
        made.render_context.links = self.links(draft, self.options.formats)
        made.add(document, self.options.formats, stem)
        if made.shortfalls:  # the page must not link to a PDF that is lacking
            others = [format for format in self.options.formats if format != "pdf"]
            made.render_context.links = self.links(draft, others)
            made.add(document, others, stem)
        if not self.options.formats and self.plan.templates.has_own("page.html", "custom.css"):
            render(document, "html", stem, made.render_context)  # `check` tries them too
        if "json" in self.options.formats:
            made.files[f"{stem}.json"] = strict_json(results(draft.context))

    def finished(self, draft: _Draft) -> Edition:
        made, document, language = draft.made, draft.document, draft.context.language
        if not draft.problems.found:
            with self.gathered(draft.problems):
                made.finish()
        edition = Edition(
            draft.report,
            draft.name,
            self.inputs.read_so_far(),
            tuple(draft.problems.found),
            warnings=(*draft.notes, *language.warnings),
        )
        if edition.problems or not document:
            return edition
        folder, place = PurePosixPath(draft.name).parent, self.plan.target.place
        return replace(
            edition,
            language=language.code,
            title=document.title,
            subtitle=document.subtitle,
            author=document.author,
            files=tuple((str(folder / file), content) for file, content in made.files.items()),
            warnings=(
                *edition.warnings,
                *(Problem(text, place) for text in made.render_context.warnings),
            ),
            shortfalls=made.shortfalls,
        )

    def links(self, draft: _Draft, formats: Iterable[str]) -> Links:
        """A report's languages are written all or none, so each can count on the others."""
        study, path = draft.context.study, PurePosixPath(draft.name)
        report = PurePosixPath(draft.report).name
        translations = tuple(
            (str(code), f"{_edition_name(report, code, study)}.html")
            for code in study.spec.lang
            if code != draft.context.language.code
        )
        downloads = tuple(f"{path.name}.{end}" for f in formats for end in _DOWNLOADS.get(f, [f]))
        # A report of `each` is sent to one reader, and the index names all the others.
        if not self.options.has_index or study.each is not None or draft.name == "index":
            return Links(downloads, translations)
        return Links(downloads, translations, "../" * len(path.parent.parts) + "index.html")

    def placed(self, note: Problem, study: Study) -> Problem:
        which = "" if study.each is None else f'in the report for "{study.each}": '
        return Problem(which + note.message, note.place or self.plan.target.place, note.hint)

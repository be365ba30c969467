"""From a spec to the bytes of its files: analyse, verify, compose, render."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from threading import Thread

from reportgen.document.nodes import Document
from reportgen.inputs import Inputs
from reportgen.language import Language, load_language
from reportgen.problems import Problem, Problems
from reportgen.render import render
from reportgen.render.context import Drawings, RenderContext
from reportgen.render.links import BuiltEdition, Links
from reportgen.render.outline import charts_in
from reportgen.report.compose import compose
from reportgen.report.context import Context
from reportgen.report.results import results, verified, warnings
from reportgen.runner.faults import gathered
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job, SpecPlan
from reportgen.runner.records import digest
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
    plan = job.plan
    spec, name, inputs = plan.reading.spec, plan.target.name, plan.templates.inputs
    problems = Problems()
    languages: list[Language] = []
    queue: deque[Study] = deque()
    # SciPy is imported while polars reads the files.
    if plan.has_large_files:
        Thread(target=distributions.special).start()
    if spec:
        for code in spec.lang:
            with gathered(problems, plan.target.place, options.contain_faults):
                languages.append(load_language(code, plan.templates, code.place))
        with gathered(problems, plan.target.place, options.contain_faults):
            queue.extend(studies_of(spec, inputs, plan.frame, languages))
    if mistakes := (*plan.reading.problems, *problems.found):
        yield Edition(name, name, inputs.read_so_far(), mistakes)
    values = [study.each for study in queue if study.each is not None]
    names = safe_names(name, values, plan.taken)
    reports, numbers = len(queue), count()
    while queue:
        study = queue.popleft()  # frees the figures of the one before
        report = name if study.each is None else names[study.each]
        own = [language for language in languages if next(numbers) % job.shares == job.share]
        # In stages, so that matplotlib and Typst work on one language while we do the next.
        with ThreadPoolExecutor(options.processes) as threads:
            drafts = [
                _Draft(plan, options, report, Context(study, language), drawings, threads)
                for language in own
            ]
            for draft in drafts:
                draft.write(mistakes)
            for draft in drafts:
                draft.render()
            finished = [draft.finished() for draft in drafts]
        for edition in finished:
            yield replace(edition, reports=reports, spec_is_sound=not mistakes)


def studies_of(
    spec: Spec, inputs: Inputs, frame: object, languages: Iterable[Language] = ()
) -> Iterable[Study]:
    """An exam is checked on one trial copy. If it makes its data, the report shows that copy's."""
    if spec.exam is None or frame is not None:
        return studies(spec, inputs, frame)
    from reportgen.exam.examiner import Examiner
    from reportgen.exam.papers import rehearsal

    examiner = Examiner(spec, inputs)
    return examiner.report_studies(rehearsal(examiner, languages))


def _edition_name(report: str, code: str, study: Study) -> str:
    return report if code == study.spec.lang[0] else f"{report}.{code}"


class _Draft:
    """An edition in the making."""

    def __init__(
        self,
        plan: SpecPlan,
        options: Options,
        report: str,
        context: Context,
        drawings: Drawings,
        threads: Executor,
    ) -> None:
        self.plan, self.options, self.report, self.context = plan, options, report, context
        self.study, self.language = context.study, context.language
        self.name = _edition_name(report, self.language.code, self.study)
        self.render_context = RenderContext(self.language, plan.templates, drawings)
        self.made, self.problems = Rendering(self.render_context, threads), Problems()
        self.warnings: list[Problem] = []
        self.document: Document | None = None
        """None if a problem was found in writing it."""

    def gathered(self) -> AbstractContextManager[None]:
        return gathered(self.problems, self.plan.target.place, self.options.contain_faults)

    def write(self, mistakes: Iterable[Problem]) -> None:
        """Every stage runs whatever the formats, so that the problems do not depend on them."""
        self.problems.found += mistakes
        notes: list[Problem] = []
        with self.gathered():
            self.study.problems.stop_if_any()
        with self.gathered():
            verified(self.context)
        with self.gathered():
            document = compose(self.context)
        with self.gathered():
            if self.language.code == self.study.spec.lang[0]:
                notes = [*self.study.notices, *map(self.placed, warnings(self.context))]
        if self.options.strict:
            self.problems.found += notes
        else:
            self.warnings += notes
        if self.problems.found:
            return
        self.document = document
        if "html" in self.options.formats or "pdf" in self.options.formats:
            with self.gathered():
                self.render_context.drawings.order(charts_in(document.body), "svg", self.language)

    def render(self) -> None:
        if self.document is None:
            return
        formats, stem = self.options.formats, PurePosixPath(self.name).name
        with self.gathered():
            self.render_context.links = self.links(formats)
            self.made.add(self.document, formats, stem)
            if self.made.shortfalls:  # the page must not link to a PDF that is lacking
                others = [format for format in formats if format != "pdf"]
                self.render_context.links = self.links(others)
                self.made.add(self.document, others, stem)
            if not formats and self.plan.templates.has_own("page.html", "custom.css"):
                render(self.document, "html", stem, self.render_context)  # `check` tries them too
            if "json" in formats:
                self.made.files[f"{stem}.json"] = strict_json(results(self.context))

    def finished(self) -> Edition:
        if not self.problems.found:
            with self.gathered():
                self.made.finish()
        read, document = self.plan.templates.inputs.read_so_far(), self.document
        said = (*self.warnings, *self.language.warnings)
        if self.problems.found or not document:
            return Edition(self.report, self.name, read, tuple(self.problems.found), warnings=said)
        said += tuple(Problem(w, self.plan.target.place) for w in self.render_context.warnings)
        folder = PurePosixPath(self.name).parent
        files = {str(folder / file): content for file, content in self.made.files.items()}
        checksums = {file: digest(content) for file, content in files.items()}
        title, subtitle, author = document.title, document.subtitle, document.author
        return Edition(
            self.report,
            self.name,
            read,
            page=BuiltEdition(self.report, title, self.language.code, checksums, subtitle, author),
            files=files,
            warnings=said,
            shortfalls=self.made.shortfalls,
        )

    def links(self, formats: Iterable[str]) -> Links:
        """A report's languages are written all or none, so each can link to the others."""
        path, report = PurePosixPath(self.name), PurePosixPath(self.report).name
        translations = tuple(
            (str(code), f"{_edition_name(report, code, self.study)}.html")
            for code in self.study.spec.lang
            if code != self.language.code
        )
        downloads = tuple(f"{path.name}.{end}" for f in formats for end in _DOWNLOADS.get(f, [f]))
        # A report of `each` is sent to one reader, who must not find the others through the index.
        if not self.options.has_index or self.study.each is not None or self.name == "index":
            return Links(downloads, translations)
        return Links(downloads, translations, "../" * len(path.parent.parts) + "index.html")

    def placed(self, note: Problem) -> Problem:
        which = "" if self.study.each is None else f'in the report for "{self.study.each}": '
        return Problem(which + note.message, note.place or self.plan.target.place, note.hint)

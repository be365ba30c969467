"""From a spec to the bytes of its files: analyse, verify, compose, render."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath

from reportgen.analysis.study import Study, studies
from reportgen.blocks.compose import compose
from reportgen.blocks.results import results, warnings
from reportgen.document.nodes import Document
from reportgen.inputs import Inputs
from reportgen.language import Language, load_language
from reportgen.problems import Problem, Problems
from reportgen.render import PdfUnavailable, render
from reportgen.render.characters import warn_of_missing
from reportgen.render.studio import Easel, Studio
from reportgen.runner.faults import gathered
from reportgen.runner.names import safe_names
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job
from reportgen.spec.models import Spec


def editions(job: Job, options: Options, easel: Easel) -> Iterator[Edition]:
    plan, maker = job.plan, _Maker(job, options, easel)
    spec, name, inputs = plan.reading.spec, plan.target.name, plan.templates.inputs
    problems = Problems()
    languages: list[Language] = []
    queue: deque[Study] = deque()
    if spec:
        for code in spec.lang:
            with maker.gathered(problems):
                languages.append(load_language(code, plan.templates, code.place))
        with maker.gathered(problems):
            queue.extend(studies_of(spec, inputs, plan.frame, languages))
    if mistakes := (*plan.reading.problems, *problems.found):
        yield Edition(name, name, inputs.read_so_far(), mistakes)
    values = [study.each for study in queue if study.each is not None]
    names, reports, turn = safe_names(name, values, plan.taken), len(queue), count()
    while queue:
        study = queue.popleft()  # and so let go of the last one's figures
        report = name if study.each is None else names[study.each]
        for language in languages:
            if next(turn) % job.shares == job.share:
                edition = maker.edition(study, report, language, mistakes)
                yield replace(edition, reports=reports)


def studies_of(
    spec: Spec, inputs: Inputs, frame: object, languages: Iterable[Language] = ()
) -> Iterable[Study]:
    """An exam is tried on a specimen, whose data the report takes if the exam makes its own."""
    if spec.exam is None or frame is not None:
        return studies(spec, inputs, frame)
    from reportgen.exam.examiner import SPECIMEN, Examiner
    from reportgen.exam.papers import Papers

    examiner = Examiner(spec, inputs)
    specimen = examiner.deal(SPECIMEN)
    for language in languages:
        Papers(examiner, specimen, language).rehearse()
    return [examiner.study(specimen.data)] if spec.exam.generate else studies(spec, inputs)


class _Maker:
    def __init__(self, job: Job, options: Options, easel: Easel) -> None:
        self.plan, self.options, self.easel = job.plan, options, easel
        self.inputs = job.plan.templates.inputs

    def gathered(self, problems: Problems) -> AbstractContextManager[None]:
        return gathered(problems, self.plan.target.place, self.options.contain_faults)

    def edition(
        self, study: Study, report: str, language: Language, mistakes: tuple[Problem, ...]
    ) -> Edition:
        """Every stage runs whatever the formats, so that the problems do not depend on them."""
        first = language.code == study.spec.lang[0]
        name = report if first else f"{report}.{language.code}"
        problems, notes = Problems(), list[Problem]()
        problems.found += mistakes
        with self.gathered(problems):
            figures = results(study, language)
        with self.gathered(problems):
            document = compose(study, language, self.inputs)
        with self.gathered(problems):
            notes = [self.placed(note, study) for note in warnings(study) if first]
        if self.options.strict:
            problems.found += notes
        edition = Edition(report, name, {})
        if not problems.found:
            with self.gathered(problems):
                edition = self.rendered(edition, document, figures, language)
        notes = [] if self.options.strict else notes
        return replace(
            edition,
            read=self.inputs.read_so_far(),
            problems=tuple(problems.found),
            warnings=(*notes, *edition.warnings),
        )

    def rendered(
        self, edition: Edition, document: Document, figures: object, language: Language
    ) -> Edition:
        studio, path = (
            Studio(language, self.plan.templates, self.easel),
            PurePosixPath(edition.name),
        )
        files: dict[str, bytes] = {}
        shortfalls: tuple[Problem, ...] = ()
        if not self.options.formats:  # a renderer gives this warning itself
            warn_of_missing(document, studio)
        for format in self.options.formats:
            try:
                if format == "json":
                    files[f"{path.name}.json"] = strict_json(figures)
                else:
                    files |= render(document, format, path.name, studio)
            except PdfUnavailable as error:
                shortfalls = error.problems
        return replace(
            edition,
            language=language.code,
            title=document.title,
            files=tuple((str(path.parent / file), content) for file, content in files.items()),
            warnings=tuple(Problem(text, self.plan.target.place) for text in studio.warnings),
            shortfalls=shortfalls,
        )

    def placed(self, note: Problem, study: Study) -> Problem:
        which = "" if study.each is None else f'in the report for "{study.each}": '
        return Problem(which + note.message, note.place or self.plan.target.place, note.hint)


def strict_json(value: object) -> bytes:
    return (json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n").encode()

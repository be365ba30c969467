"""The Python interface: `build` writes a report, and `analyse` gives its figures."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from reportgen.inputs import Databases
from reportgen.language import Language, load_language
from reportgen.problems import ReportError, refusal
from reportgen.render import render
from reportgen.render.context import Drawings, RenderContext
from reportgen.result import Figures, Result
from reportgen.runner import build as runner
from reportgen.runner.console import Console
from reportgen.runner.editions import studies_of
from reportgen.runner.options import DEFAULT_FORMATS, Options, parse_formats
from reportgen.runner.plans import read_alone
from reportgen.runner.targets import SpecSource
from reportgen.study.study import Study
from reportgen.working.scope import all_figures

PathLike = str | os.PathLike[str]
SpecLike = PathLike | Mapping[str, Any]


def build(
    spec: SpecLike,
    out: PathLike = "output",
    to: str | Iterable[str] = DEFAULT_FORMATS,
    *,
    data: object = None,
    lang: str | None = None,
    params: Mapping[str, object] | None = None,
    allow: Iterable[PathLike] = (),
    databases: Mapping[str, str] | None = None,
    allow_sql: bool = False,
    strict: bool = False,
    force: bool = False,
) -> list[Path]:
    """Build a spec or a folder of them, as `reportgen build` does, and return the files.

    `data`, a data frame or a DuckDB relation, takes the place of the spec's data file.
    Raises `ReportError` with every problem, once the reports that have none are written.
    """
    options = _options(lang, params, allow, databases, allow_sql)
    options = replace(options, out=Path(out), formats=parse_formats(to), strict=strict, force=force)
    outcome = runner.build([_source(spec)], options, Console(), data)
    if outcome.problems:
        raise ReportError(*outcome.problems)
    return outcome.files


def analyse(
    spec: SpecLike,
    data: object = None,
    *,
    lang: str | None = None,
    params: Mapping[str, object] | None = None,
    allow: Iterable[PathLike] = (),
    databases: Mapping[str, str] | None = None,
    allow_sql: bool = False,
) -> "Analysis":
    """Compute a spec's figures, and write nothing. Raises `ReportError` with every problem."""
    options = _options(lang, params, allow, databases, allow_sql)
    loaded, templates = read_alone(_source(spec), options, data)
    language = load_language(loaded.lang[0], templates, loaded.lang[0].place)
    render_context = RenderContext(language, templates, Drawings())
    inputs = templates.inputs
    try:
        found = {s.each: _analysis(s, render_context) for s in studies_of(loaded, inputs, data)}
        if inputs.is_connected:
            for analysis in found.values():
                with suppress(ReportError):  # it is raised again when they are asked for
                    # Computed now, while the database's snapshot is open.
                    _ = analysis.results
    finally:
        inputs.release()  # a notebook may keep the result for days, so end the snapshot now
    each = {value: analysis for value, analysis in found.items() if value is not None}
    return found.get(None) or Analysis({}, {}, {}, each, None, language)


class AnalysisResult:
    """Its attributes have the names of the results file. None is undefined."""

    def __init__(self, result: Result, further: Figures, render_context: RenderContext) -> None:
        self._result, self._further, self._render_context = result, further, render_context

    @cached_property
    def figures(self) -> Figures:
        """Its entry in the results file."""
        return all_figures(self._result) | self._further

    @cached_property
    def groups(self) -> dict[str, Self]:
        groups = self._result.groups.items()
        return {level: type(self)(group, {}, self._render_context) for level, group in groups}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self.figures:
            raise AttributeError(f"{self._result.plan.mention} has no figure {name!r}")
        return self.figures[name]

    def __dir__(self) -> list[str]:
        return ["figures", "groups", *self.figures]

    def __repr__(self) -> str:
        return repr(self._result)

    def _repr_html_(self) -> str:
        from reportgen.report.compose import result_document

        document = result_document(self._result, self._render_context.language)
        page = render(document, "html", "result", self._render_context)["result.html"]
        return _embeddable(page.decode())


class FitResult(AnalysisResult):
    """The result of one of a spec's `fits`."""

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in vars(self._result):
            return vars(self._result)[name]  # so that a coefficient has attributes too
        return super().__getattr__(name)


@dataclass(frozen=True, eq=False)
class Analysis:
    fits: Mapping[str, FitResult]
    analyses: Mapping[str, AnalysisResult]
    chapters: Mapping[str, "Analysis"]
    each: Mapping[str, "Analysis"]
    """For a spec with `each`: the analysis of each value. Its own `fits` are then empty."""
    _study: Study | None = field(repr=False)
    _language: Language = field(repr=False)

    @property
    def left_out(self) -> list[dict[str, Any]]:
        """The rows that are no units: each one's `file`, `row`, `label` and `reason`."""
        return self._study.left_out if self._study else []

    @cached_property
    def results(self) -> dict[str, Any]:
        """The results file, with its notes. Raises `ReportError` if `expect` fails."""
        from reportgen.report.context import Context
        from reportgen.report.results import results

        if self._study is None:
            raise refusal('this spec has "each"', hint="ask for each[VALUE].results")
        return results(Context(self._study, self._language))


def _analysis(study: Study, render_context: RenderContext) -> Analysis:
    study.problems.stop_if_any()
    fits, analyses = {}, {}
    for name, result in study.results.items():
        further = study.joint_figures.get(name, {})
        if name in study.spec.fits:
            fits[name] = FitResult(result, further, render_context)
        else:
            analyses[name] = AnalysisResult(result, further, render_context)
    chapters = {stem: _analysis(one, render_context) for stem, one in study.chapters.items()}
    return Analysis(fits, analyses, chapters, {}, study, render_context.language)


def _source(spec: SpecLike) -> SpecSource:
    return spec if isinstance(spec, Mapping) else Path(spec)


def _options(
    lang: str | None,
    params: Mapping[str, object] | None,
    allow: Iterable[PathLike],
    databases: Mapping[str, str] | None,
    allow_sql: bool,
) -> Options:
    # One folder given as text would be taken letter by letter, and "/" allows everything.
    folders = [allow] if isinstance(allow, str | os.PathLike) else allow
    return Options(
        languages=(lang,) if lang else (),
        settings={name: str(value) for name, value in (params or {}).items()},
        allow=tuple(Path(folder).resolve() for folder in folders),
        databases=Databases(dict(databases or {}), allow_sql),
    )


def _embeddable(page: str) -> str:
    """A page's body, with its styles confined to it so that the notebook keeps its own."""

    def confined(rule: re.Match[str]) -> str:
        selectors = (re.sub(r"^(html|body|:root)\b", "", s.strip()) for s in rule[1].split(","))
        return ",".join(f".reportgen {selector}" for selector in selectors) + "{"

    css = "".join(re.findall(r"(?s)<style>(.*?)</style>", page.partition("</head>")[0]))
    css = re.sub(r"(?:^|(?<=[{}]))([^{}@]+)\{", confined, css)
    body = re.sub(r"(?s)^.*?<body[^>]*>|</body>.*$", "", page)
    inline = "margin:0;padding:.2em 1em;font-size:15px"
    return f'<div class="reportgen" style="{inline}"><style>{css}</style>{body}</div>'

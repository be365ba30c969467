"""The Python interface: `build` writes a report, and `analyse` gives its figures."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from reportgen.analysis.figures import figures
from reportgen.analysis.fit import Fit
from reportgen.analysis.study import Study
from reportgen.language import Language, load_language
from reportgen.problems import ReportError, refusal
from reportgen.render import render
from reportgen.render.context import Drawings, RenderContext
from reportgen.runner import build as runner
from reportgen.runner.console import Console
from reportgen.runner.editions import studies_of
from reportgen.runner.options import DEFAULT_FORMATS, Options, parse_formats
from reportgen.runner.plans import read_alone
from reportgen.runner.targets import SpecSource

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
    strict: bool = False,
    force: bool = False,
) -> list[Path]:
    """Build a spec or a folder of them, as `reportgen build` does, and return the files.

    `data`, a pandas or polars frame, takes the place of the spec's data file.
    Raises `ReportError` with every problem, once the reports that have none are written.
    """
    asked = _reading(lang, params, allow)
    options = Options(Path(out), parse_formats(to), strict=strict, force=force, **asked)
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
) -> "Analysis":
    """Compute a spec's fits, and write nothing. Raises `ReportError` with every problem."""
    loaded, templates = read_alone(_source(spec), Options(**_reading(lang, params, allow)), data)
    language = load_language(loaded.lang[0], templates, loaded.lang[0].place)
    render_context = RenderContext(language, templates, Drawings())
    found = {
        s.each: _analysis(s, render_context) for s in studies_of(loaded, templates.inputs, data)
    }
    each = {value: analysis for value, analysis in found.items() if value is not None}
    return found.get(None) or Analysis({}, {}, each, None, language)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FitResult(Fit):
    """A fit, whose attributes have the names of the results file. None is undefined."""

    groups: Mapping[str, "FitResult"]
    _render_context: RenderContext

    @cached_property
    def figures(self) -> dict[str, Any]:
        """The fit's entry in the results file."""
        return figures(self)

    def __getattr__(self, name: str) -> Any:
        """The figures that are lists, such as `fitted` and `steps`."""
        if name.startswith("_") or name == "figures" or name not in self.figures:
            raise AttributeError(f"a fit has no figure {name!r}")
        return self.figures[name]

    def _repr_html_(self) -> str:
        from reportgen.blocks.compose import fit_document

        document = fit_document(self, self._render_context.language)
        return _embeddable(
            render(document, "html", "fit", self._render_context)["fit.html"].decode()
        )


@dataclass(frozen=True, eq=False)
class Analysis:
    fits: Mapping[str, FitResult]
    chapters: Mapping[str, "Analysis"]
    each: Mapping[str, "Analysis"]
    """For a spec with `each`: the analysis of each value. Its own `fits` are then empty."""
    _study: Study | None = field(repr=False)
    _language: Language = field(repr=False)

    @cached_property
    def results(self) -> dict[str, Any]:
        """The results file, with its notes. Raises `ReportError` if `expect` fails."""
        from reportgen.blocks.context import Context
        from reportgen.blocks.results import results

        if self._study is None:
            raise refusal('this spec has "each"', hint="ask for each[VALUE].results")
        return results(Context(self._study, self._language))


def _analysis(study: Study, render_context: RenderContext) -> Analysis:
    study.problems.stop_if_any()
    fits = {name: _result(fit, render_context) for name, fit in study.fits.items()}
    chapters = {
        stem: _analysis(chapter, render_context) for stem, chapter in study.chapters.items()
    }
    return Analysis(fits, chapters, {}, study, render_context.language)


def _result(fit: Fit, render_context: RenderContext) -> FitResult:
    values = {known.name: getattr(fit, known.name) for known in fields(fit)}
    values["groups"] = {
        level: _result(group, render_context) for level, group in fit.groups.items()
    }
    return FitResult(**values, _render_context=render_context)


def _source(spec: SpecLike) -> SpecSource:
    return spec if isinstance(spec, Mapping) else Path(spec)


def _reading(
    lang: str | None, params: Mapping[str, object] | None, allow: Iterable[PathLike]
) -> dict[str, Any]:
    # One folder given as text would be taken letter by letter, and "/" allows everything.
    folders = [allow] if isinstance(allow, str | os.PathLike) else allow
    return {
        "languages": (lang,) if lang else (),
        "settings": {name: str(value) for name, value in (params or {}).items()},
        "allow": tuple(Path(folder).resolve() for folder in folders),
    }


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

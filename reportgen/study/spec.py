"""The shape of a spec, after its short forms are written out.

The string under each field is its description in `reportgen schema`.
"""

import re
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from reportgen.methods.regression import FitSpec
from reportgen.spec import limits
from reportgen.spec.analyses import AnalysisSpec, Conventions, Settings
from reportgen.spec.claims import ClaimSpec
from reportgen.spec.exam import ExamSpec
from reportgen.spec.layout import Block, ProseBlock
from reportgen.spec.located import Scalar
from reportgen.spec.messages import FieldError, shape_of
from reportgen.spec.parts import LANGUAGE_CODE, AnyCase, Many, Part, Value, Words
from reportgen.spec.sources import DataSpec
from reportgen.study.kinds import AnyAnalysis, AnyBlock, AnyPlot, NoteCode


def _language(code: Scalar) -> Scalar:
    if not re.fullmatch(LANGUAGE_CODE, code):
        raise FieldError(f"takes a language code, not {shape_of(code)}", "write en, it or [en, it]")
    return code


def _colour(typed: str) -> str:
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", typed):
        raise FieldError(f"takes a colour, not {shape_of(typed)}", "write it like '#1f4e79'")
    if len(typed) == 4:
        typed = "#" + "".join(digit * 2 for digit in typed[1:])
    return typed.lower()


_Languages = Annotated[
    Many[Annotated[Value, AfterValidator(_language)]],
    Field(min_length=1, max_length=limits.LANGUAGES),
]
_Blocks = Annotated[Many[AnyBlock], Field(max_length=limits.BLOCKS)]


class Spec(Part):
    """A reportgen spec: the data, the fits and analyses, and what to show of them."""

    synonyms: ClassVar[dict[str, str]] = {"chapters": "chapter_files"}
    derived = ("path", "chapter_files")

    path: Path = Path("report.yaml")
    """The spec's file; for a dict, report.yaml in the working folder."""
    title: Words | None = None
    """The report's title."""
    subtitle: Words | None = None
    """A line under the title."""
    author: Words | None = None
    """Who wrote the report."""
    date: Words | None = None
    """The date, printed as it is typed."""
    logo: Value | None = None
    """An image for the head of the report, relative to the spec."""
    paper: Annotated[Literal["a4", "a5", "letter", "legal"], AnyCase] = "a4"
    """The paper size."""
    accent: Annotated[str, AfterValidator(_colour)] = "#1f4e79"
    """The accent colour, such as '#1f4e79'."""
    pdf: Annotated[Literal["typst", "css"], AnyCase] | None = None
    """What styles the PDF; by default `typst`, or `css` if you have your own stylesheet."""
    contents: bool | None = None
    """Whether to print a table of contents; by default, if the report is long."""
    lang: _Languages = (Scalar("en"),)
    """The languages. The first gets the plain file name, the others STEM.it.html and so on."""
    conventions: Conventions = Conventions.model_construct()
    """Which textbook's definitions to follow: of the variance, of quantiles, of intervals."""
    inference: bool = True
    """With false, no standard error, interval, star, test or p is printed unless a block asks."""
    working: bool | None = None
    """Whether the default report has worksheets and steps; by default, up to 60 rows or cells."""
    params: dict[str, Value] = Field(default_factory=dict)
    """Values for `params.NAME`, which `--set NAME=VALUE` changes."""
    each: Value | None = None
    """A column: one report for each of its values, from the rows that have it."""
    data: DataSpec | None = None
    """The data of every fit and analysis that gives none."""
    formula: Value | None = None
    """The formula of every fit that gives none, such as `y ~ x`."""
    fits: dict[Value, FitSpec] = Field(default_factory=dict, max_length=limits.FITS)
    """The fits, by name. Without it there is one, named `fit`."""
    analyses: dict[Value, AnyAnalysis] = Field(default_factory=dict, max_length=limits.FITS)
    """The analyses, by name. One key of each says its kind."""
    plots: dict[Value, AnyPlot] = Field(default_factory=dict, max_length=limits.PLOTS)
    """The figures, by name."""
    report: _Blocks | None = None
    """The blocks of the report, in order; by default, those that suit the fits."""
    notes: dict[NoteCode, Literal["expected", "hidden"]] = Field(default_factory=dict)
    """Notes that raise no warning: `expected` ones are still printed, `hidden` ones are not."""
    expect: dict[Value, Annotated[Many[ClaimSpec], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    """Figures stated elsewhere, by expression. A wrong one fails the build."""
    exam: ExamSpec | None = None
    """Exercises on different data for each student, which `reportgen exam` writes."""
    chapter_files: Many[Value] = ()
    """Other specs, joined after `report` into one handout."""
    chapters: tuple["Spec", ...] = ()
    """The specs of `chapter_files`, loaded."""
    appendix: _Blocks = ()
    """Blocks that come after the chapters."""

    @property
    def named(self) -> dict[Scalar, AnalysisSpec]:
        """The fits and the analyses, which share one set of names."""
        return {**self.fits, **self.analyses}

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (*(self.report or ()), *self.appendix)

    @property
    def sources(self) -> list[DataSpec]:
        """Its own `data`, and that of each fit and analysis."""
        every = [self.data, *(one.data for one in self.named.values())]
        return [data for data in every if data]

    @property
    def file_names(self) -> list[Scalar]:
        """Of its logo, its data and the prose that it includes."""
        names = [self.logo, *(name for data in self.sources for name in data.file_names)]
        for block in self.blocks:
            if isinstance(block, ProseBlock) and block.kind == "include" and block.text:
                names += block.text.versions.values()
        return [name for name in names if name]

    def and_chapters(self) -> list["Spec"]:
        """It, its chapters and theirs."""
        return [self, *(inner for chapter in self.chapters for inner in chapter.and_chapters())]

    @property
    def settings(self) -> Settings:
        return Settings(self.params, self.formula, self.conventions, self.inference, self.working)

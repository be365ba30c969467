"""The shape of a spec, after its short forms are written out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from reportgen.problems import Place
from reportgen.spec.located import Scalar


@dataclass(frozen=True)
class Wording:
    """A text, given once or by language."""

    versions: dict[str, Scalar]  # the key "" holds a text given once

    def of(self, language: str) -> Scalar:
        return self.versions.get(language) or next(iter(self.versions.values()))


@dataclass(frozen=True, kw_only=True)
class Part:
    place: Place | None = None


@dataclass(frozen=True, kw_only=True)
class ColumnSpec(Part):
    name: Wording | None = None
    unit: Wording | None = None
    levels: tuple[Scalar, ...] = ()
    names: dict[Scalar, Wording] = field(default_factory=dict)  # how to print a level or a label


@dataclass(frozen=True, kw_only=True)
class MomentsSpec(Part):
    n: int | None = None
    mean_x: float
    mean_y: float
    var_x: float
    cov: float
    var_y: float | None = None


@dataclass(frozen=True, kw_only=True)
class DataSpec(Part):  # short form: the file
    file: Scalar | None = None
    values: dict[Scalar, tuple[Scalar, ...]] | None = None  # a null is the empty Scalar
    moments: MomentsSpec | None = None
    two_way: Scalar | None = None
    label: Scalar | None = None
    frequency: Scalar | None = None
    columns: dict[Scalar, ColumnSpec] = field(default_factory=dict)
    missing: tuple[Scalar, ...] = ()
    sheet: Scalar | None = None
    source: Wording | None = None
    separator: Scalar | None = None
    decimal: Literal[".", ","] | None = None
    encoding: Scalar | None = None
    header_row: int | None = None
    dates: Literal["day-first", "month-first"] | None = None


@dataclass(frozen=True, kw_only=True)
class ExcludeSpec(Part):  # short form: a label or a list of them; exactly one field is set
    labels: tuple[Scalar, ...] = ()
    studentized: float | None = None
    cook: float | None = None
    ellipse: float | None = None


@dataclass(frozen=True, kw_only=True)
class ErrorsSpec(Part):  # short form: the kind; {cluster: c} and {newey_west: n} set the kind
    kind: Literal["classical", "hc0", "hc1", "hc2", "hc3", "cluster", "newey_west"] = "classical"
    cluster: Scalar | None = None
    newey_west: int | None = None


Point = Scalar | dict[Scalar, Scalar]


@dataclass(frozen=True, kw_only=True)
class FitSpec(Part):  # short form: the formula
    title: Wording | None = None
    data: DataSpec | None = None  # None: the spec's
    formula: Scalar | None = None  # None: the spec's
    where: Scalar | None = None
    by: Scalar | None = None
    exclude: ExcludeSpec | None = None
    on_means: bool = False
    weights: Scalar | None = None
    constrain: tuple[Scalar, ...] = ()
    se: ErrorsSpec = ErrorsSpec()
    order: Scalar | None = None
    test: dict[Scalar, tuple[Scalar, ...]] = field(default_factory=dict)
    predict: tuple[Point, ...] = ()
    forecast: tuple[Point, ...] = ()
    level: float = 0.95


PlotKind = Literal[
    "scatter", "residuals", "qq", "influence", "decomposition", "coefficients", "partial",
    "autocorrelation",
]  # fmt: skip
Feature = Literal[
    "labels", "quadrants", "ellipse", "means", "residuals", "equation", "band", "predictions"
]


@dataclass(frozen=True, kw_only=True)
class PlotSpec(Part):  # short form: the kind
    kind: PlotKind = "scatter"
    fits: tuple[Scalar, ...] = ()  # empty: the first fit
    show: tuple[Feature, ...] = ()
    caption: Wording | None = None
    alt: Wording | None = None
    labels: tuple[Scalar, ...] = ()  # label only these rows
    ellipse: float = 0.95
    term: Scalar | None = None  # for `partial`; None: one figure for each term


BlockKind = Literal[
    "text", "include", "plot", "data", "worksheet", "steps", "compare", "groups", "between",
    "decomposition", "predictions", "coefficients", "anova", "diagnostics", "matrices", "bias",
    "summary", "errata",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Block(Part):
    """`- KIND: short form` or `- KIND: {options}`; a bare `- KIND` has no fits (the first fit)."""

    kind: BlockKind
    text: Wording | None = None  # `text`: the Markdown; `include`: the file's name
    plot: Scalar | None = None  # `plot`: a key of `plots`
    fits: tuple[Scalar, ...] = ()  # typed as `fit` or `fits`; `areas.groups.Nord` names a group
    id: Scalar | None = None
    caption: Wording | None = None
    decimals: int | None = None
    columns: tuple[Scalar, ...] = ()  # `data`, `worksheet`
    figures: tuple[Scalar, ...] = ()  # `compare`, `groups`, `steps`: which figures to show


@dataclass(frozen=True, kw_only=True)
class ClaimSpec(Part):  # short form: `printed`
    printed: Scalar | None = None
    min: Scalar | None = None
    max: Scalar | None = None
    rounding: Scalar | None = None
    misprint: Wording | None = None
    name: Wording | None = None  # what `errata` calls the figure


@dataclass(frozen=True, kw_only=True)
class Spec(Part):
    path: Path  # the spec's file; for a dict, report.yaml in the working folder
    title: Wording | None = None
    subtitle: Wording | None = None
    author: Wording | None = None
    date: Wording | None = None
    logo: Scalar | None = None
    paper: Literal["a4", "a5", "letter", "legal"] = "a4"
    accent: str = "#1f4e79"
    contents: bool | None = None  # None: if the report is long
    lang: tuple[Scalar, ...] = (Scalar("en"),)
    params: dict[str, Scalar] = field(default_factory=dict)  # with --set applied
    each: Scalar | None = None
    data: DataSpec | None = None
    formula: Scalar | None = None
    fits: dict[Scalar, FitSpec] = field(default_factory=dict)  # with no `fits`, holds `fit`
    plots: dict[Scalar, PlotSpec] = field(default_factory=dict)
    report: tuple[Block, ...] | None = None
    expect: dict[Scalar, tuple[ClaimSpec, ...]] = field(default_factory=dict)
    chapters: tuple["Spec", ...] = ()  # typed as file names, loaded here
    appendix: tuple[Block, ...] = ()  # blocks after the chapters; `report` comes before them

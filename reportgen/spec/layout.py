"""The `plots` and `report` sections of a spec."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field

from reportgen.problems import Problem, Problems, did_you_mean
from reportgen.spec.fits import Share
from reportgen.spec.located import Map, Node, Scalar
from reportgen.spec.messages import shape_of
from reportgen.spec.parts import Many, Part, Value, Words, stop_if_many

PlotKind = Literal[
    "scatter", "residuals", "qq", "influence", "decomposition", "coefficients", "partial",
    "autocorrelation",
]  # fmt: skip
Feature = Literal[
    "labels", "quadrants", "ellipse", "means", "residuals", "equation", "band", "predictions"
]
NoteCode = Literal[
    "missing-rows", "extrapolation", "narrow-x", "fragile", "means-r2", "constrained-r2",
    "sparse-means", "different-rows", "small-group", "perfect-fit", "collinear",
]  # fmt: skip
BlockKind = Literal[
    "text", "include", "plot", "data", "worksheet", "steps", "compare", "groups", "between",
    "decomposition", "predictions", "coefficients", "anova", "diagnostics", "matrices", "bias",
    "summary", "means", "errata",
]  # fmt: skip

_TABLE = ("fits", "id", "caption", "decimals")
BLOCK_FIELDS: dict[str, tuple[str, ...]] = dict.fromkeys(get_args(BlockKind), _TABLE) | {
    "text": ("text",),
    "include": ("text",),
    "plot": ("plot", "id", "caption"),
    "data": (*_TABLE, "columns"),
    "worksheet": (*_TABLE, "columns"),
    "steps": ("fits", "decimals", "figures"),
    "compare": (*_TABLE, "figures"),
    "groups": (*_TABLE, "figures"),
    "decomposition": (*_TABLE, "figures"),
    "predictions": (*_TABLE, "columns"),
    "summary": ("fits",),
    "errata": ("id", "caption"),
}
"""The fields that each kind of block takes. Its short form fills the first."""


class PlotSpec(Part):
    """A figure, or just its kind."""

    short_form = "kind"
    synonyms: ClassVar[dict[str, str]] = {"fit": "fits"}

    kind: PlotKind = "scatter"
    """What to draw."""
    fits: Many[Value] = ()
    """The fits to draw; by default, the first."""
    show: Many[Feature] = ()
    """What to add to the points and the line."""
    caption: Words | None = None
    """The caption, in place of the usual one."""
    alt: Words | None = None
    """What the figure shows, for a reader who cannot see it."""
    labels: Many[Value] = ()
    """Label only these rows."""
    ellipse: Share = 0.95
    """The level of the ellipse."""
    term: Many[Value] = ()
    """For `partial` and `coefficients`: the terms to show; by default, all but the intercept."""

    def mistakes(self) -> Iterator[Problem]:
        if self.term and self.kind not in ("partial", "coefficients"):
            message = f'the "{self.kind}" plot takes no "term"'
            yield Problem(message, self.term[0].place, 'it belongs to "partial" and "coefficients"')
        if self.kind != "scatter" and (features := set(self.show) - {"labels"}):
            message = f'the "{self.kind}" plot cannot show "{min(features)}"'
            yield Problem(message, self.place, 'it belongs to "kind: scatter"')


class Block(Part):
    """A piece of the report: `- KIND`, `- KIND: short form` or `- KIND: {options}`."""

    synonyms: ClassVar[dict[str, str]] = {"fit": "fits"}

    kind: BlockKind
    """What the block shows."""
    text: Words | None = None
    """For `text`, the Markdown; for `include`, the Markdown file."""
    plot: Value | None = None
    """A key of `plots`."""
    fits: Many[Value] = ()
    """The fits to show; by default, the first. `areas.groups.Nord` names a group."""
    id: Value | None = None
    """A name by which prose refers to this table or figure."""
    caption: Words | None = None
    """The caption, in place of the usual one."""
    decimals: Annotated[int, Field(ge=0, le=15)] | None = None
    """How many decimals to print."""
    columns: Many[Value] = ()
    """Which columns to show."""
    figures: Many[Value] = ()
    """Which figures to show, by their names in the results file."""

    @classmethod
    def options(cls, kind: str) -> dict[str, str]:
        """The keys that a block of this kind takes, each with the field that it fills."""
        return {k: field for k, field in cls.typed_keys().items() if field in BLOCK_FIELDS[kind]}

    @classmethod
    def written_out(cls, typed: Node, problems: Problems) -> Mapping[Any, Any]:
        entries = typed if isinstance(typed, Map) else Map()
        names = [typed] if isinstance(typed, Scalar) else list(entries)
        kind = next((name for name in names if name in BLOCK_FIELDS), None)
        if kind is None:
            problems.found.append(_no_such_block(names[0] if names else typed))
            return {}
        body = entries.get(kind, Scalar(""))
        options = Map((key, value) for key, value in entries.items() if key != kind)
        allowed, first = cls.options(kind), BLOCK_FIELDS[kind][0]
        if isinstance(body, Map) and (first != "text" or "text" in body):
            options |= body
        elif body != "":
            options[Scalar("fits" if first == "id" else first, body.place)] = body
        for key in [key for key in options if key not in allowed]:
            stop_if_many(problems)
            hint = 'start each block with "- "' if key in BLOCK_FIELDS else ""
            message = f'the "{kind}" block takes no "{key}"'
            problems.add(message, key.place, hint or did_you_mean(key, allowed))
            del options[key]
        options.spoilt = frozenset(first if key == kind else key for key in entries.spoilt)
        return options.with_entries({Scalar("kind"): kind})

    def mistakes(self) -> Iterator[Problem]:
        if self.kind in ("text", "include") and self.text is None:
            hint = 'a text that starts with "#" needs quotes, or a | block'
            yield Problem(f'this "{self.kind}" block is empty', self.place, hint)
        if self.kind == "plot" and self.plot is None:
            yield Problem("this block names no plot", self.place, 'write "- plot: NAME"')
        if self.kind == "bias" and len(self.fits) != 2:
            yield Problem('"bias" takes two fits', self.place, 'write "- bias: [short, long]"')


def _no_such_block(name: Node) -> Problem:
    word = isinstance(name, Scalar) and len(name.split()) == 1
    hint = did_you_mean(str(name), BLOCK_FIELDS) if word else 'prose is written "- text: …"'
    return Problem(f"{shape_of(name)} is no kind of block", name.place, hint)

"""Reads a block, a plot or an analysis as the kind that it names."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import GetPydanticSchema, ValidationInfo
from pydantic_core import core_schema

from reportgen.methods.catalogue import ANALYSES, NOTES, PLOTS, Declared, method_named
from reportgen.problems import Problem, Problems, did_you_mean
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import Block, CaptionedBlock, PlotBlock, PlotSpec, ProseBlock, SlideBlock
from reportgen.spec.located import Map, Node, Scalar
from reportgen.spec.messages import FieldError, shape_of
from reportgen.spec.parts import Part, stop_if_many

_PROSE_AND_SUCH: dict[str, tuple[type[Block], str]] = {
    "text": (ProseBlock, "Prose in Markdown, with $mathematics$ and {{ live.values }}."),
    "include": (ProseBlock, "Prose from a Markdown file."),
    "slide": (SlideBlock, "Starts a slide with this title. The handout shows nothing."),
    "plot": (PlotBlock, "A figure of `plots`."),
    "errata": (CaptionedBlock, "The misprints and rounding differences of `expect`."),
}
BLOCK_KINDS = Declared(
    lambda method: _PROSE_AND_SUCH | {one.kind: (one.options, one.purpose) for one in method.blocks}
)
"""The options and the purpose of each."""
USUAL_PLOT = "scatter"


def _block(typed: Node, problems: Problems) -> Part:
    entries = typed if isinstance(typed, Map) else Map()
    keys = [typed] if isinstance(typed, Scalar) else list(entries)
    kind = next((key for key in keys if key in BLOCK_KINDS), None)
    if kind is None:
        return _unreadable(Block, _no_such_block(keys[0] if keys else typed), problems)
    shape, body = BLOCK_KINDS[kind][0], entries.get(kind, Scalar(""))
    short_form = shape.short_form or "fits"
    options = Map((key, value) for key, value in entries.items() if key != kind)
    # In `text: {en: …, it: …}` the map is the text itself, and holds no options.
    if isinstance(body, Map) and (short_form != "text" or "text" in body):
        options |= body
    elif body != "":
        options[Scalar(short_form, body.place)] = body
    options.place = typed.place
    options.spoilt = frozenset(short_form if key == kind else key for key in entries.spoilt)
    allowed = [key for key in shape.typed_keys() if key != "kind"]
    for key in [key for key in options if key not in allowed]:
        hint = 'start each block with "- "' if key in BLOCK_KINDS else did_you_mean(key, allowed)
        _refuse_option(options, key, f'the "{kind}" block takes no "{key}"', hint, problems)
    return shape.model_validate(options.with_entries({Scalar("kind"): kind}), context=problems)


def _plot(typed: Node, problems: Problems) -> Part:
    options = typed.with_entries({}) if isinstance(typed, Map) else Map({Scalar("kind"): typed})
    options.place = typed.place
    kind = options.get(Scalar("kind"))
    if kind is None or (isinstance(kind, Scalar) and kind.is_null):
        kind = options[Scalar("kind")] = Scalar(USUAL_PLOT)
    if not isinstance(kind, Scalar) or kind not in PLOTS:
        hint = did_you_mean(str(kind), PLOTS)
        problem = Problem(f'"kind" cannot be {shape_of(kind)}', kind.place, hint)
        return _unreadable(PlotSpec, problem, problems)
    shape: type[PlotSpec] = PLOTS[kind].options
    for key in [key for key in options if key not in shape.typed_keys()]:
        owners = [f'"{other}"' for other, v in PLOTS.items() if key in v.options.typed_keys()]
        if owners:
            hint = f"it belongs to {' and '.join(owners)}"
            _refuse_option(options, key, f'the "{kind}" plot takes no "{key}"', hint, problems)
    return shape.model_validate(options, context=problems)


def _analysis(typed: Node, problems: Problems) -> Part:
    keys = list(typed) if isinstance(typed, Map) else []
    kinds = [key for key in keys if key in ANALYSES]
    if len(kinds) == 1:
        return method_named(kinds[0]).spec.model_validate(typed, context=problems)
    if kinds:
        message = f'this analysis is both "{kinds[0]}" and "{kinds[1]}"'
        problem = Problem(message, kinds[1].place, "give each its own name")
    elif "formula" in keys:
        problem = Problem("this is a fit", typed.place, 'put it under "fits"')
    else:
        unknown = [key for key in keys if key not in AnalysisSpec.typed_keys()]
        hint = did_you_mean(unknown[0] if unknown else "", ANALYSES)
        problem = Problem("this analysis has no key that says its kind", typed.place, hint)
    return _unreadable(AnalysisSpec, problem, problems)


def _no_such_block(name: Node) -> Problem:
    is_word = isinstance(name, Scalar) and len(name.split()) == 1
    hint = did_you_mean(str(name), BLOCK_KINDS) if is_word else 'prose is written "- text: …"'
    return Problem(f"{shape_of(name)} is no kind of block", name.place, hint)


def _refuse_option(options: Map, key: Scalar, message: str, hint: str, problems: Problems) -> None:
    stop_if_many(problems)
    problems.add(message, key.place, hint)
    del options[key]
    options.spoilt |= {"*"}


def _unreadable(shape: type[Part], problem: Problem, problems: Problems) -> Part:
    stop_if_many(problems)
    problems.found.append(problem)
    return shape.model_construct(place=problem.place, spoilt=frozenset({"*"}))


def _note_code(typed: object, problems: Problems) -> str:
    if not isinstance(typed, str) or typed not in NOTES:
        raise FieldError(f"cannot be {shape_of(typed)}", did_you_mean(str(typed), NOTES))
    return str(typed)


def _read_by(
    read: Callable[[Any, Problems], object], schema: Callable[[], dict[str, Any]]
) -> GetPydanticSchema:
    def validate(typed: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, Problems)
        return read(typed, info.context)

    validator = core_schema.with_info_plain_validator_function(validate)
    return GetPydanticSchema(lambda *_: validator, lambda *_: schema())


# `schema` puts the kinds in place of each "$kinds".
AnyBlock = Annotated[Block, _read_by(_block, lambda: {"$kinds": "#/definitions/Block"})]
AnyPlot = Annotated[PlotSpec, _read_by(_plot, lambda: {"$kinds": "#/definitions/Plot"})]
AnyAnalysis = Annotated[
    AnalysisSpec, _read_by(_analysis, lambda: {"$kinds": "#/definitions/Analysis"})
]
NoteCode = Annotated[str, _read_by(_note_code, lambda: {"enum": list(NOTES)})]

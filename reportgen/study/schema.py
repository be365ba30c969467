"""The JSON Schema of a spec as it is typed, from the models that validate it."""

import ast
import inspect
import json
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from pydantic.json_schema import models_json_schema

from reportgen.methods.catalogue import ANALYSES, PLOTS, method_named
from reportgen.spec.layout import Block, PlotBlock, PlotSpec, ProseBlock, SlideBlock
from reportgen.spec.parts import Part
from reportgen.study.kinds import BLOCK_KINDS, USUAL_PLOT
from reportgen.study.spec import Spec

Schema = dict[str, Any]
_NULL = {"type": "null"}


def schema() -> Schema:
    """Pydantic describes the long forms; this adds the short ones and the descriptions."""
    blocks = [options for options, _ in BLOCK_KINDS.values()]
    plots = [view.options for view in PLOTS.values()]
    kinds = [method_named(kind).spec for kind in ANALYSES]
    roots = dict.fromkeys([Spec, *blocks, *plots, *kinds])
    _, whole = models_json_schema(
        [(root, "validation") for root in roots], ref_template="#/definitions/{model}"
    )
    long_forms = json.loads(json.dumps(whole["$defs"]).replace('"$kinds"', '"$ref"'))
    fields = {
        part: _fields(part, long_forms[part.__name__]["properties"])
        for part in _descendants(Part)
        if part.__name__ in long_forms
    }
    definitions: dict[str, Schema] = {
        part.__name__: {"description": inspect.getdoc(part), "anyOf": _forms(part, own)}
        for part, own in fields.items()
        if not issubclass(part, Block | PlotSpec)
    }
    analyses = [{"$ref": f"#/definitions/{spec.__name__}"} for spec in kinds]
    definitions |= {
        "Block": {"description": inspect.getdoc(Block), "anyOf": list(_block_forms(fields))},
        "Plot": {"description": inspect.getdoc(PlotSpec), "anyOf": list(_plot_forms(fields))},
        "Analysis": {"anyOf": analyses},
    }
    spec = definitions.pop("Spec")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",  # the one that every editor reads
        "title": "reportgen spec",
        "description": spec["description"],
        **spec["anyOf"][0],
        "definitions": definitions,
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=2) + "\n"


def _fields(part: type[Part], properties: dict[str, Schema]) -> dict[str, Schema]:
    descriptions, fields = _descriptions(part), {}
    for key, name in part.typed_keys().items():
        field = {k: v for k, v in properties[name].items() if k != "title"}
        if not isinstance(field.get("default"), str | int | float):
            field.pop("default", None)
        if "$ref" in field:  # draft 7 ignores what stands beside a reference
            field = {"allOf": [field]}
        fields[key] = field | {"description": descriptions[name]}
    return fields


def _descriptions(part: type[Part]) -> dict[str, str]:
    """The string under each field. Read here and not on import, which must stay quick."""
    found = {}
    for ancestor in reversed(part.mro()):
        if issubclass(ancestor, Part):
            [definition] = ast.parse(inspect.getsource(ancestor)).body
            for field, text in pairwise(ast.iter_child_nodes(definition)):
                if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr):
                    found[ast.unparse(field.target)] = ast.literal_eval(text.value)
    return found


def _descendants(part: type[Part]) -> Iterator[type[Part]]:
    for child in part.__subclasses__():
        yield child
        yield from _descendants(child)


def _map(properties: dict[str, Schema], required: list[str]) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | {"required": required} if required else closed


def _forms(part: type[Part], fields: dict[str, Schema]) -> list[Schema]:
    required = [name for name, field in part.model_fields.items() if field.is_required()]
    short = [fields[part.short_form], _NULL] if part.short_form else []
    return [_map(fields, required), *short]


def _block_forms(fields: Mapping[type[Part], dict[str, Schema]]) -> Iterator[Schema]:
    for kind, (shape, purpose) in BLOCK_KINDS.items():
        options = {key: field for key, field in fields[shape].items() if key != "kind"}
        if not issubclass(shape, ProseBlock | PlotBlock | SlideBlock):
            yield {"const": kind, "description": purpose}
        bodies = [_map(options, []), _NULL]
        if shape.short_form:
            bodies.append(options[shape.short_form])
        yield _map(options | {kind: {"description": purpose, "anyOf": bodies}}, [kind])


def _plot_forms(fields: Mapping[type[Part], dict[str, Schema]]) -> Iterator[Schema]:
    yield _NULL
    for kind, view in PLOTS.items():
        name = {"const": kind, "description": view.purpose}
        yield name
        yield _map(fields[view.options] | {"kind": name}, [] if kind == USUAL_PLOT else ["kind"])

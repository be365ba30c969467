"""The JSON Schema of a spec as it is typed, from the models that validate it."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from reportgen.spec.layout import BLOCK_FIELDS
from reportgen.spec.models import Block, Part, Spec

Schema = dict[str, Any]
_NULL = {"type": "null"}


def schema() -> Schema:
    """Pydantic describes the long forms; this adds the short ones and the descriptions."""
    long_forms = Spec.model_json_schema(ref_template="#/definitions/{model}")["$defs"]
    definitions: dict[str, Schema] = {}
    for part in Part.__subclasses__():
        fields = _fields(part, long_forms[part.__name__]["properties"])
        if part is Block:
            definitions |= {f"Block.{key}": field for key, field in fields.items() if key != "kind"}
        forms = _block_forms() if part is Block else _forms(part, fields)
        definitions[part.__name__] = {"description": inspect.getdoc(part), "anyOf": forms}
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
    [definition] = ast.parse(inspect.getsource(part)).body
    return {
        ast.unparse(field.target): ast.literal_eval(text.value)
        for field, text in pairwise(ast.iter_child_nodes(definition))
        if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
    }


def _map(properties: dict[str, Schema], required: list[str]) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": required} if required else {})


def _forms(part: type[Part], fields: dict[str, Schema]) -> list[Schema]:
    required = [name for name, field in part.model_fields.items() if field.is_required()]
    short = [fields[part.short_form], _NULL] if part.short_form else []
    return [_map(fields, required), *short]


def _block_forms() -> list[Schema]:
    fields = {key: {"$ref": f"#/definitions/Block.{key}"} for key in Block.typed_keys()}
    bare = [kind for kind, takes in BLOCK_FIELDS.items() if takes[0] not in ("text", "plot")]
    forms: list[Schema] = [{"enum": bare}]
    for kind, takes in BLOCK_FIELDS.items():
        options = {key: fields[key] for key in Block.options(kind)}
        short = [] if takes[0] == "id" else [fields[takes[0]]]
        body = {"description": BLOCK_PURPOSES[kind], "anyOf": [*short, _map(options, []), _NULL]}
        forms.append(_map(options | {kind: body}, [kind]))
    return forms


BLOCK_PURPOSES = {
    "text": "Prose in Markdown, with $mathematics$ and {{ live.values }}.",
    "include": "Prose from a Markdown file.",
    "plot": "A figure of `plots`.",
    "data": "The rows of a fit.",
    "worksheet": "The worked table: squares, products, fitted values and their means.",
    "steps": "The formulas, with the numbers put in.",
    "compare": "Fits side by side.",
    "groups": "The fit of each group.",
    "means": "The mean of y at each x, and the correlation ratio worked from them.",
    "between": "The variance within and between the groups.",
    "decomposition": "Total variance as explained plus residual.",
    "predictions": "The fit's predictions and forecasts.",
    "coefficients": "Estimates, standard errors, tests and intervals.",
    "anova": "The sequential analysis of variance.",
    "diagnostics": "What the data say of each assumption about the errors.",
    "matrices": "The fit in matrix form, for small data.",
    "bias": "The omitted-variable identity of two fits: [short, long].",
    "summary": "The fit in words.",
    "errata": "The misprints and rounding differences of `expect`.",
}

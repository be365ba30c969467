from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from reportgen.study.schema import schema

SCHEMA = schema()
VALIDATOR = Draft7Validator(SCHEMA)


def test_the_schema_is_one():
    Draft7Validator.check_schema(SCHEMA)


def test_every_short_form_validates(full_spec):
    VALIDATOR.validate(yaml.safe_load(full_spec.replace("-1e-3", "-0.001")))


def test_the_projects_own_specs_validate():
    for path in (Path(__file__).parents[2] / "specs").rglob("*.yaml"):
        assert VALIDATOR.is_valid(yaml.safe_load(path.read_bytes())), path


@pytest.mark.parametrize(
    "typed",
    [
        "titel: A",
        "place: here",
        "fits: {a: {level: 95}}",
        "fits: {a: {se: hc9}}",
        "plots: {p: {show: [lables]}}",
        "report: [worksheat]",
        "report: [anova: {columns: x}]",
        "data: {moments: {mean_x: 1}}",
        "expect: {fit.n: {printed: [1]}}",
    ],
)
def test_the_schema_refuses_what_the_loader_refuses(problems, typed):
    assert problems(f"formula: y ~ x\n{typed}")
    assert not VALIDATOR.is_valid(yaml.safe_load(typed))


def test_every_field_has_a_description():
    forms = [form for part in SCHEMA["definitions"].values() for form in part.get("anyOf", ())]
    fields = [field for form in (SCHEMA, *forms) for field in form.get("properties", {}).values()]
    assert len(fields) > 80
    assert all(field.get("description") or "$ref" in field for field in fields)

"""What the models are made of: short forms, and validation that goes on after a mistake."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    InstanceOf,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import core_schema

from reportgen.problems import Place, Problem, Problems, ReportError, did_you_mean
from reportgen.spec import limits
from reportgen.spec.located import Items, Map, Node, Scalar
from reportgen.spec.messages import FieldError, explain, shape_of
from reportgen.spec.traps import cut_by_comment

T = TypeVar("T")
LANGUAGE_CODE = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*"
ANY_SCALAR = {"type": ["string", "number", "boolean"]}
_BY_LANGUAGE = {
    "type": "object",
    "propertyNames": {"pattern": f"^{LANGUAGE_CODE}$"},
    "additionalProperties": ANY_SCALAR,
    "minProperties": 1,
}


def read_scalar(value: object) -> Scalar:
    if not isinstance(value, str):
        hint = "if it is text, put it in single quotes"
        raise FieldError(f"takes a single value, not {shape_of(value)}", hint)
    if not isinstance(value, Scalar):
        return Scalar(value)
    if value.is_plain and re.fullmatch("[“‘„].*[”’“]", value):
        raise FieldError("is in curly quotes, which YAML keeps as text", "use straight ones: '…'")
    return value


@dataclass(frozen=True)
class Wording:
    """A text, given once or by language."""

    versions: dict[str, Scalar]  # the key "" holds a text given once

    def of(self, language: str) -> Scalar:
        return self.versions.get(language, next(iter(self.versions.values())))


def read_wording(value: object) -> Wording:
    if isinstance(value, Wording):
        return value
    if not isinstance(value, Mapping):
        return Wording({"": _read_text(value)})
    for code in value or [""]:
        if not re.fullmatch(LANGUAGE_CODE, code):
            hint = "give one text, in single quotes if it holds a colon, or {en: …, it: …}"
            raise FieldError(f'is a map, but "{code}" is not a language code', hint)
    return Wording({code: _read_text(text) for code, text in value.items()})


def _read_text(value: object) -> Scalar:
    if not isinstance(value, Scalar):
        return read_scalar(value)
    if value.is_plain and value.span and re.match(r" #(\S| \d| of |.*\{\{)", value.span.after):
        raise FieldError(cut_by_comment(value.span))
    return value


def read_with(function: Any, schema: dict[str, Any]) -> GetPydanticSchema:
    validator = core_schema.no_info_plain_validator_function
    return GetPydanticSchema(lambda *_: validator(function), lambda *_: dict(schema))


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _one_or_list(schema: Any, handler: Any) -> dict[str, Any]:
    listed = handler(schema)
    return {"anyOf": [listed["items"], listed]}


Value = Annotated[Scalar, read_with(read_scalar, ANY_SCALAR)]
Words = Annotated[Wording, read_with(read_wording, {"anyOf": [ANY_SCALAR, _BY_LANGUAGE]})]
Many = Annotated[tuple[T, ...], BeforeValidator(_listed), GetPydanticSchema(None, _one_or_list)]
"""A list, or its only item."""


class Part(BaseModel):
    """A map in a spec. Validated with `Problems` as its context, it reports instead of raising."""

    # Deferred, since building a validator for each class would double the start-up time.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    short_form: ClassVar[str | None] = None
    """The field that a bare value stands for."""
    synonyms: ClassVar[dict[str, str]] = {}
    """Keys that are typed, each with the field that it fills."""
    derived: ClassVar[tuple[str, ...]] = ()
    """Fields that are never typed."""

    place: InstanceOf[Place] | None = None
    spoilt: frozenset[str] = frozenset()
    """The fields that a mistake spoilt; "*" is the whole part, and "?" an unknown key."""

    @classmethod
    def typed_keys(cls) -> dict[str, str]:
        hidden = {"place", "spoilt", *cls.derived}
        return {name: name for name in cls.model_fields if name not in hidden} | cls.synonyms

    @classmethod
    def written_out(cls, typed: Node, problems: Problems) -> Mapping[Any, Any]:
        """The long form of what was typed."""
        if isinstance(typed, Map):
            return typed
        if isinstance(typed, Scalar) and typed.is_null:
            return {}
        if cls.short_form:
            return {Scalar(cls.short_form, typed.place): typed}
        hint = f"its keys are {', '.join(cls.typed_keys())}"
        problems.add(f'expected "key: value" pairs, not {shape_of(typed)}', typed.place, hint)
        return {}

    def mistakes(self) -> Iterator[Problem]:
        """What is wrong with these fields together, once each is right alone."""
        return iter(())

    def parts(self) -> Iterator["Part"]:
        """This part and every part inside it."""
        yield self
        for value in vars(self).values():
            for inner in members(value):
                if isinstance(inner, Part):
                    yield from inner.parts()

    @property
    def is_sound(self) -> bool:
        return not any(part.spoilt for part in self.parts())

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, typed: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        problems = info.context
        if problems is None or not isinstance(typed, Scalar | Items | Map):
            return validate(typed)
        stop_if_many(problems)
        before = len(problems.found)
        entries = cls.written_out(typed, problems)
        spoilt = {"*"} if len(problems.found) > before else set()
        fields = cls._fields(entries, spoilt, problems)
        fields |= {"place": typed.place, "spoilt": spoilt}
        part = cls._salvage(fields, validate, problems)
        if not part.spoilt and (mistakes := list(part.mistakes())):
            problems.found += mistakes
            return part.model_copy(update={"spoilt": frozenset({"*"})})
        return part

    @classmethod
    def _fields(
        cls, entries: Mapping[Any, Any], spoilt: set[str], problems: Problems
    ) -> dict[str, Any]:
        keys, fields = cls.typed_keys(), dict[str, Any]()
        spoilt |= {keys.get(key, "*") for key in getattr(entries, "spoilt", ())}
        for key, value in entries.items():
            stop_if_many(problems)
            if key not in keys:
                problems.add(f'unknown key "{key}"', key.place, did_you_mean(key, keys))
                spoilt.update(keys[near] for near in get_close_matches(key[:50].lower(), keys, 1))
                spoilt.add("?")
            elif keys[key] in fields:
                problems.add(f'"{keys[key]}" is given twice', key.place, "keep one of them")
                spoilt.add(keys[key])
            elif not _is_left_out(keys[key], value):
                fields[keys[key]] = value
        return fields

    @classmethod
    def _salvage(
        cls, fields: dict[str, Any], validate: ModelWrapValidatorHandler[Self], problems: Problems
    ) -> Self:
        """The part without its wrong fields, so that the rest can still be checked."""
        try:
            return validate(fields)
        except ValidationError as error:
            # What is missing from a spoilt part is most likely there, mistyped.
            fresh = [e for e in error.errors() if e["type"] != "missing" or not fields["spoilt"]]
            problems.found += [explain(e, fields["place"]) for e in fresh[: limits.PROBLEMS]]
            wrong = {str(e["loc"][0]) for e in error.errors()}
        spoilt = frozenset(fields["spoilt"] | wrong)
        rest = {name: value for name, value in fields.items() if name not in wrong}
        try:
            return validate(rest | {"spoilt": spoilt})
        except ValidationError:  # a field that it cannot do without
            return cls.model_construct(place=fields["place"], spoilt=spoilt)


def stop_if_many(problems: Problems) -> None:
    """Stop reading at the limit, since each hint costs a search. `problems` keeps those found."""
    if len(problems.found) >= limits.PROBLEMS:
        raise ReportError()


def _is_left_out(field: str, value: object) -> bool:
    names_a_fit = field == "fits" and value != ""  # a fit may well be named "null"
    return isinstance(value, Scalar) and value.is_null and not names_a_fit


def members(value: object) -> Iterator[object]:
    """The value itself or, for a dict or a tuple, all that it holds."""
    if isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from members(item)
    else:
        yield value


Share = Annotated[float, Field(gt=0, lt=1)]
Positive = Annotated[float, Field(gt=0)]


def _lower(value: object) -> object:
    return Scalar(value.lower(), value.place) if isinstance(value, Scalar) else value


AnyCase = BeforeValidator(_lower)

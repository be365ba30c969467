"""A language: its phrases and its number format, read from `templates/locales/`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import yaml

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.inputs import read_text
from reportgen.language.digits import printed
from reportgen.language.tex import check_tex, tex_to_text
from reportgen.problems import Place, Problem, did_you_mean, refusal
from reportgen.resources import BUNDLED, Templates

_PIECE = re.compile(r"\$(?P<math>[^$]+)\$|\{(?P<slot>\w+)\}|\*\*(?P<strong>[^\s*].*?)\*\*")
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

Value = Inline | Text | int


@dataclass(frozen=True)
class Language:
    code: str
    phrases: Mapping[str, str]
    """By dotted key. A phrase may hold `{slots}`, `$mathematics$` and `**strong text**`."""
    warnings: tuple[Problem, ...] = ()
    """About the user's own language files."""

    def say(self, key: str, /, **values: Value) -> Text:
        """A phrase, filled in. With `count=1`, the phrase `key_one` is used if there is one."""
        if values.get("count") == 1 and f"{key}_one" in self.phrases:
            key += "_one"
        return tuple(_fill(self.phrases[key], values))

    def word(self, key: str, /, **values: Value) -> str:
        return self.plain(self.say(key, **values))

    def listing(self, items: Iterable[Inline | Text], last: str = "page.and") -> Text:
        """Such as "a, b and c". `last` is the phrase that joins the last two."""
        texts = [item if isinstance(item, tuple) else (item,) for item in items]
        pieces: list[Inline] = []
        for at, text in enumerate(texts):
            if at > 0:
                pieces.append(f" {self.phrases[last]} " if at == len(texts) - 1 else ", ")
            pieces += text
        return tuple(piece for piece in pieces if piece)

    def first_of(
        self,
        items: Sequence[Inline | Text],
        most: int,
        count: int | None = None,
        feminine: bool = False,
    ) -> Text:
        """Such as "a, b and 5 more", of `count` in all. A last one is named, not counted.

        In Italian, "more" agrees with rows, columns, levels and warnings, which are `feminine`.
        """
        more = "name.more_feminine" if feminine else "name.more"
        count = len(items) if count is None else count
        named = items[: most + 1 if count == most + 1 else most]
        rest = [self.say(more, count=count - len(named))] if count > len(named) else []
        return self.listing([*named, *rest])

    def number(self, number: Number) -> str:
        if number.value is None:
            return "—"
        mantissa, exponent = self._digits(number)
        power = f"\u202f×\u202f10{exponent.translate(_SUPERSCRIPT)}" if exponent else ""
        return mantissa.replace("-", "−") + power

    def tex(self, number: Number) -> str:
        mantissa, exponent = self._digits(number)
        mantissa = re.sub(r"\s", r"\\,", mantissa.replace(",", "{,}"))
        return mantissa + (rf"\times 10^{{{exponent}}}" if exponent else "")

    def plain(self, text: Text) -> str:
        """Without its markup, for a title, a bookmark or a chart."""
        return "".join(map(self._plain, text))

    def _plain(self, piece: Inline) -> str:
        match piece:
            case str():
                return piece
            case Number():
                return self.number(piece)
            case Math(tex):
                return tex_to_text(tex)
            case Styled(text=text) | Link(text=text):
                return self.plain(text)
            case LineBreak():
                return " "
            case Footnote():
                return ""

    def _digits(self, number: Number) -> tuple[str, str]:
        return _marked(number, self.phrases["number.thousands"], self.phrases["number.decimal"])


# Each number of a table is written many times: to measure it, and once for each format.
@lru_cache(4096)
def _marked(number: Number, thousands: str, decimal: str) -> tuple[str, str]:
    """Its mantissa, with these marks, and its exponent."""
    mantissa, _, exponent = printed(number).partition("e")
    whole, _, fraction = mantissa.partition(".")
    if number.grouped or len(whole.lstrip("-")) > 4:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", lambda _: thousands, whole)
    return whole + (decimal + fraction if fraction else ""), exponent


def load_language(code: str, templates: Templates, place: Place | None = None) -> Language:
    """The language `code`. A user's file need hold only the phrases that it changes."""
    own_files = templates.layers(f"locales/{code}.yaml")
    if not own_files and code not in built_in_languages():
        hint = did_you_mean(code, built_in_languages())
        hint += f"; templates/locales/{code}.yaml would add it"
        raise refusal(f'no language "{code}"', place, hint)
    english = built_in_phrases("en")
    phrases = english | built_in_phrases(code)
    warnings = []
    for file in reversed(own_files):
        name = f"templates/locales/{file.name}"
        layer = _phrases(read_text(file), name)
        retired = [key for key in layer if key.removesuffix("_one") in retired_phrases()]
        if retired:
            hint = "delete them; the built-in files of locales/en/ have the phrases now in use"
            message = f"these phrases are no longer used: {', '.join(retired)}"
            warnings.append(Problem(message, Place(name), hint))
        current = {key: phrase for key, phrase in layer.items() if key not in retired}
        _check(current, english, Place(name))
        if "name.more" in current:  # a file that gives one form means it for both genders
            current.setdefault("name.more_feminine", current["name.more"])
        phrases |= current
    return Language(code, phrases, tuple(warnings))


@cache
def retired_phrases() -> frozenset[str]:
    """Keys that an earlier release had, and that users' files may still hold."""
    return frozenset(read_text(BUNDLED / "locales" / "retired.txt").split())


def built_in_languages() -> list[str]:
    return sorted(folder.name for folder in (BUNDLED / "locales").iterdir() if folder.is_dir())


@cache
def built_in_phrases(code: str) -> dict[str, str]:
    """Ours are a folder for each language, with a file for each topic."""
    phrases: dict[str, str] = {}
    for file in sorted((BUNDLED / "locales" / code).glob("*.yaml")):
        phrases |= _phrases(read_text(file), file.name)
    return phrases


@cache
def _phrases(source: str, file: str) -> dict[str, str]:
    """A language file is a map of sections, each a map of phrases."""
    try:
        sections: Any = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
        return {
            f"{section}.{key}": phrase.strip("\n")
            for section, phrases in sections.items()
            for key, phrase in phrases.items()
        }
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise refusal(f"not valid YAML: {error.problem}", Place(file, line)) from None
    except (yaml.YAMLError, AttributeError, RecursionError):
        hint = "write sections that hold phrases, as the built-in files of locales/en/ do"
        raise refusal("this is not a language file", Place(file), hint) from None


def _check(layer: Mapping[str, str], english: Mapping[str, str], place: Place) -> None:
    for key, phrase in layer.items():
        model = english.get(key.removesuffix("_one"))
        if model is None:
            raise refusal(f'no phrase "{key}"', place, did_you_mean(key, english))
        if unknown := _slots(phrase) - _slots(model):
            slot = min(unknown)
            hint = did_you_mean(slot, _slots(model))
            raise refusal(f'"{key}" has no slot {{{slot}}}', place, hint)
        if key.startswith("number.") and not re.fullmatch(r"[.,'’\s]?", phrase):
            raise refusal(f'"{key}" must be a point, a comma, an apostrophe or a space', place)
        for piece in _PIECE.finditer(phrase.replace("**", "")):
            if piece["math"]:
                check_tex(piece["math"], place)


def _slots(phrase: str) -> set[str]:
    return {piece["slot"] for piece in _PIECE.finditer(phrase.replace("**", "")) if piece["slot"]}


def _fill(phrase: str, values: Mapping[str, Value]) -> Iterator[Inline]:
    end = 0
    for piece in _PIECE.finditer(phrase):
        if piece.start() > end:
            yield phrase[end : piece.start()]
        end = piece.end()
        if piece["math"]:
            yield Math(piece["math"])
        elif piece["strong"]:
            yield Styled("strong", tuple(_fill(piece["strong"], values)))
        elif isinstance(value := values[piece["slot"]], tuple):
            yield from value
        else:
            yield Number(value) if isinstance(value, int) else value
    if end < len(phrase):
        yield phrase[end:]

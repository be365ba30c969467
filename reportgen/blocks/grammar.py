"""A column as a noun: its article, and its unit in the singular. Each language gives its lists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache

from reportgen.document.text import Inline, Number, Styled, Text
from reportgen.language import Language
from reportgen.language.digits import printed

_SNAKE_CASE = re.compile(r"(?=.*[^\W\d_]{3})[^\W_]+(_[^\W_]+)+")
_DOTTED = re.compile(r"[^\W\d_]{2,}(\.[^\W\d_]{2,})+")
_UNITS = {"mm", "cm", "km", "mg", "kg", "ml"}
_WEIGHTS = {"mass", "weight", "massa", "peso"}
"""After one of these, and only then, `_g` is grams."""


class Article(str):
    """It joins a preposition before it, as "di" and "il" make "del"."""

    @staticmethod
    def before(word: str, text: Text) -> Text:
        word = curly(word)
        if not word:
            return text
        return (Article(word if word.endswith("’") else f"{word} "), *text)


@dataclass(frozen=True)
class Noun:
    name: str
    article: str = ""
    unit: str = ""
    singular: str = ""
    """Of the unit; empty if it is not known."""
    rate: str = ""
    """Such as "per 100 inhabitants"."""
    is_count: bool = False
    """Whether its unit says it all, as "rooms" does for the number of rooms."""

    @property
    def bare(self) -> Text:
        return (Styled("emphasis", (self.name,)),)

    @property
    def definite(self) -> Text:
        return Article.before(self.article, self.bare)


def noun(name: str, unit: str, article: str, singular: str, language: Language) -> Noun:
    """From what the spec says of a column, any of which but its name may be empty."""
    rate = unit if unit.partition(" ")[0] in _list("grammar.rates", language) else ""
    unit = "" if rate else unit
    prefix = language.phrases["grammar.number_of"] + " "
    if name.lower().startswith(prefix):
        things = name[len(prefix) :]
        article = article or language.phrases["grammar.number_article"]
    elif singular or _listed_singular(name.lower(), language):
        things = name
    else:
        things = ""
    if things and (not unit or f"{things.lower()} ".startswith(f"{unit} ")):
        things = things[0].lower() + things[1:] if things.istitle() else things
        singular = singular or _listed_singular(things, language)
        return Noun(name, article, things, singular, rate, is_count=True)
    return Noun(name, article, unit, singular or singular_of(unit, language), rate)


def typed_noun(words: str, language: Language) -> Noun:
    """From a name that may begin with its article, as "il voto" does."""
    for pair in _pairs("grammar.contractions", language):
        article = pair.partition(" ")[2]
        start = article if article.endswith("’") else f"{article} "
        if words.startswith(start):
            return Noun(words.removeprefix(start), article)
    return Noun(words)


def singular_of(unit: str, language: Language) -> str:
    """A symbol is its own singular. Empty for a word that the language does not list."""
    first = unit.partition(" ")[0]
    known = _pairs("name.singulars", language)
    is_word = first in known or (len(first) > 3 and first.isalpha() and first.islower())
    if is_word and first not in known.values():
        return _listed_singular(unit, language)
    return _listed_singular(unit, language) or unit


def with_percent_article(percent: Text, language: Language) -> Text:
    """As in "il 95%", "l’80%" and "lo 0,5%"."""
    number = percent[0]
    if not isinstance(number, Number) or number.value is None:
        return percent
    whole = printed(number).partition(".")[0]
    rules = _pairs("grammar.percent_articles", language).items()
    article = next((article for digits, article in rules if fnmatchcase(whole, digits)), "")
    return Article.before(article, percent)


def contracted(text: Text, language: Language) -> Text:
    pieces: list[Inline] = []
    for piece in _with_fitting_articles(text, language):
        if isinstance(piece, Article) and pieces and isinstance(before := pieces[-1], str):
            start, space, preposition = before.removesuffix(" ").rpartition(" ")
            both = _pairs("grammar.contractions", language).get(f"{preposition} {piece.strip()}")
            if both:
                pieces[-1] = start + space + both + ("" if both.endswith("’") else " ")
                continue
        pieces.append(piece)
    return tuple(pieces)


def _with_fitting_articles(text: Text, language: Language) -> Iterator[Inline]:
    """A phrase may say "al {level}", but it is "all’80%": such a contraction is taken apart."""
    prepositions = _prepositions(language.phrases["grammar.contractions"])
    for at, piece in enumerate(text):
        percent = text[at + 1 : at + 3]
        if isinstance(piece, str) and percent[1:] == ("%",) and isinstance(percent[0], Number):
            start, space, last = piece.removesuffix(" ").rpartition(" ")
            if last in prepositions:
                yield f"{start}{space}{prepositions[last]} "
                yield from with_percent_article(percent, language)[:-2]
                continue
        yield piece


def curly(text: str) -> str:
    """With a typographic apostrophe wherever a straight one ends or splits a word."""
    return re.sub(r"(?<=[^\W\d])'(?=\w)|(?<=^[lL])'$", "’", text)


def from_header(header: str) -> tuple[str, str]:
    """A name and a unit for prose: `body_mass_g` is "body mass", in "g"."""
    if not (_SNAKE_CASE.fullmatch(header) or _DOTTED.fullmatch(header)):
        return header, ""
    *words, last = re.split("[_.]", header)
    if last in _UNITS or (last == "g" and words[-1].lower() in _WEIGHTS):
        return " ".join(words), last
    return " ".join([*words, last]), ""


def _listed_singular(words: str, language: Language) -> str:
    """Only before a preposition can the first word change alone: an adjective would follow it."""
    known = _pairs("name.singulars", language)
    for plural in sorted(known, key=len, reverse=True):
        if f"{words} ".startswith(f"{plural} "):
            rest = words.removeprefix(plural)
            following = re.split("[ ’]", rest.strip())[0]
            stands_alone = not rest or following in _list("grammar.prepositions", language)
            if stands_alone or " " in plural:
                return known[plural] + rest
    return ""


def _list(key: str, language: Language) -> list[str]:
    return [item for item in language.phrases[key].split(", ") if item]


def _pairs(key: str, language: Language) -> dict[str, str]:
    return _parsed_pairs(language.phrases[key])


@cache
def _parsed_pairs(phrase: str) -> dict[str, str]:
    """A list such as "years/year, days/day"."""
    items = (item.partition("/") for item in phrase.split(", ") if item)
    return {left: right for left, _, right in items}


@cache
def _prepositions(contractions: str) -> dict[str, str]:
    """The one in each contraction: "di" in "del"."""
    return {both: pair.partition(" ")[0] for pair, both in _parsed_pairs(contractions).items()}

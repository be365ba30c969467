"""How a report names things: results, columns and rows, in the reader's language."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from reportgen.blocks import grammar
from reportgen.blocks.grammar import Noun
from reportgen.blocks.recipes import RecipeWriter
from reportgen.data.names import matches
from reportgen.document.text import Inline, Number, Styled, Text
from reportgen.formula.recipes import Recipe
from reportgen.formula.tree import Name
from reportgen.language import Language
from reportgen.language.digits import as_typed, printed
from reportgen.language.words import Value
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Wording

MOST_NAMED = 12


@dataclass(frozen=True)
class Names:
    language: Language
    fill: Callable[[Scalar], str] = str
    """Puts the values of `{{ }}` into a title."""
    one_result: bool = True
    """With only one fit or analysis in the spec, captions need not name it."""
    subjects: Mapping[str, str] = field(default_factory=dict)
    """What each analysis without a title is about, as a heading would say it."""
    unmistakable: frozenset[str] = frozenset()
    """The analyses whose subject is no other's, so that a caption needs no name of theirs."""
    said: set[Hashable] = field(default_factory=set)
    """What the report has said so far: texts, or whatever a method knows its sentences by."""

    def once(self, text: Text) -> Text:
        """An explanation, unless the report has given it before."""
        is_new = text not in self.said
        self.said.add(text)
        return text if is_new else ()

    def say(self, key: str, /, **values: Value) -> Text:
        return grammar.contracted(self.language.say(key, **values), self.language)

    def word(self, key: str, /, **values: Value) -> str:
        return self.language.plain(self.say(key, **values))

    def worded(self, wording: Wording | None) -> str:
        return grammar.curly(self.fill(wording.of(self.language.code))) if wording else ""

    def credit(self, source: Wording | None) -> Text:
        credit = self.worded(source).rstrip(".")
        return self.say("source.credit", credit=credit) if credit else ()

    def title(self, result: Result) -> str:
        if result.group is not None and result.plan.by:
            return self.label(result.dataset, result.plan.by.name, result.group)
        return result.group or self.worded(result.plan.spec.title) or str(result.plan.name)

    def mention(self, result: Result) -> str:
        """Its subject; or its title, for a group, a `where`, or a subject that others share."""
        name = result.plan.name
        is_enough = name in self.unmistakable and not result.plan.spec.where
        return self.subjects[name] if is_enough and result.group is None else self.title(result)

    def heading(self, result: Result) -> str:
        """Its mention. Where that is only the analysis's key, the subject comes before it."""
        subject, mention = self.subjects.get(result.plan.name), self.mention(result)
        if subject is None or subject == mention or result.group is not None:
            return mention
        return self.word("caption.of_fit", caption=subject, fit=mention)

    def quoted(self, result: Result) -> Text:
        """Its title, inside a sentence."""
        return self.say("name.quoted", name=self.title(result))

    def caption(self, text: Text, result: Result) -> Text:
        """A caption that says whose figures these are, if they could be another's."""
        is_clear = self.one_result or result.plan.name in self.unmistakable
        if is_clear and result.group is None:
            return text
        return self.say("caption.of_fit", caption=text, fit=self.title(result))

    def variable(self, dataset: Dataset, name: str) -> str:
        if made := dataset.computed(name):
            return RecipeWriter(dataset, self).computed_name(made)
        return self.worded(dataset.described(name).name) or _from_file(dataset, name)[0]

    def stressed_variable(self, dataset: Dataset, name: str) -> Styled:
        return self.stressed(self.variable(dataset, name))

    def condition(self, dataset: Dataset, condition: Recipe | None) -> Text:
        """Such as "age at least 18"."""
        return RecipeWriter(dataset, self).condition(condition.tree) if condition else ()

    def where(self, result: Result) -> Text:
        """Empty without a `where`."""
        return self.condition(result.dataset, result.plan.where)

    def operand(self, dataset: Dataset, name: str) -> str:
        """A column inside arithmetic, where a name that is a phrase needs brackets."""
        variable = self.variable(dataset, name)
        return f"({variable})" if dataset.computed(name) else variable

    def column_unit(self, dataset: Dataset, name: str) -> str:
        if made := dataset.computed(name):
            tree = made.recipe.tree
            return self.column_unit(dataset, tree.text) if isinstance(tree, Name) else ""
        return self.worded(dataset.described(name).unit) or _from_file(dataset, name)[1]

    def noun(self, dataset: Dataset, name: str) -> Noun:
        given, unit = dataset.described(name), self.column_unit(dataset, name)
        article, singular = self._own(given.article), self._own(given.singular)
        if (made := dataset.computed(name)) and made.shift and made.shift.is_difference:
            article = self.word("derived.change_article")
        return grammar.noun(self.variable(dataset, name), unit, article, singular, self.language)

    def definite(self, dataset: Dataset, name: str) -> Text:
        """A column inside a sentence."""
        return self.noun(dataset, name).definite

    def _own(self, wording: Wording | None) -> str:
        """The wording in this language, or for all languages; else empty."""
        versions = wording.versions if wording else {}
        return str(versions.get(self.language.code) or versions.get("") or "")

    def column_head(self, dataset: Dataset, name: str) -> str:
        unit = self.column_unit(dataset, name)
        return self.variable(dataset, name) + (f" ({unit})" if unit else "")

    def label(self, dataset: Dataset, column: str, text: str) -> str:
        """A level or a row's label, under its name in this language if the spec gives one."""
        made = dataset.computed(column)
        if made and isinstance(made.recipe.tree, Name):  # a lag has its column's levels
            return self.label(dataset, made.recipe.tree.text, text)
        known = dataset.described(column).names
        found = matches(text, known) if known else []
        given = next((name for key, name in known.items() if key in found), None)
        return grammar.curly(self._own(given)) or str(text)

    def rows(self, dataset: Dataset, numbers: Sequence[int]) -> list[str]:
        """Labels, or bare row numbers."""
        if layout := dataset.table and dataset.table.two_way:
            cells = (divmod(number - 1, len(layout.column_heads)) for number in numbers)
            return [f"({layout.row_heads[i]}; {layout.column_heads[j]})" for i, j in cells]
        column = dataset.spec.label or ""
        return [self.label(dataset, column, str(label)) for label in dataset.labels(numbers)]

    def row_list(self, dataset: Dataset, numbers: Sequence[int], count: int) -> Text:
        """Such as "UK and Norway", or "rows 2, 5 and 40 more"."""
        names = self.some(self.rows(dataset, numbers[: MOST_NAMED + 1]), count, feminine=True)
        named = dataset.spec.label or dataset.spec.two_way
        return names if named else self.say("name.rows", count=count, rows=names)

    def some(
        self, names: Sequence[Inline | Text], count: int | None = None, feminine: bool = False
    ) -> Text:
        return self.language.first_of(names, MOST_NAMED, count, feminine)

    def amount(self, number: Number, unit: str, singular: str = "") -> Text:
        """Such as "3 years", "1 year" or "3 × 100 €"; and "1 (bushels)", lacking a singular."""
        if not unit:
            return (number,)
        if unit[0].isdigit():
            return (number, f"\u00a0×\u00a0{unit}")
        if is_one(number):
            unit = singular or grammar.singular_of(unit, self.language) or f"({unit})"
        return (number, unit if unit == "%" else f"\u00a0{unit}")

    def with_article(self, percent: Text) -> Text:
        return grammar.with_percent_article(percent, self.language)

    def percent(self, share: float | None, decimals: int = 1) -> Text:
        if share is None:
            return (Number(None),)
        # A share short of the whole is never printed as 100, nor one above nothing as 0.
        while decimals < 6 and 0 < share < 1 and round(100 * share, decimals) in (0, 100):
            decimals += 1
        return (Number(100 * share, decimals), "%")

    def level(self, share: float) -> Text:
        return (as_typed(100 * share), "%")

    @staticmethod
    def stressed(name: str) -> Styled:
        return Styled("emphasis", (name,))


def is_one(number: Number) -> bool:
    return number.value is not None and printed(number).removeprefix("-") == "1"


def _from_file(dataset: Dataset, name: str) -> tuple[str, str]:
    """A column's name and unit. A unit stays in the name if only it tells two columns apart."""
    title = dataset.title(name)
    words, unit = grammar.from_header(title)
    if unit:
        others = {request.name.lower() for request in dataset.requests} - {name.lower()}
        if any(grammar.from_header(other)[0] == words.lower() for other in others):
            return f"{words} {unit}", ""
    return words, unit

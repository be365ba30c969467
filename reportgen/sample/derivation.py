"""`derive` and `where` under `data`, and what they need of the file."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from reportgen.data.names import fold, matches
from reportgen.data.table import Request, Table
from reportgen.formula.computed import Computed, computed
from reportgen.formula.conditions import parse_condition
from reportgen.formula.recipes import Recipe, parse_recipe
from reportgen.problems import Problems
from reportgen.spec.located import Scalar
from reportgen.spec.sources import ColumnSpec, DataSpec


@dataclass(frozen=True)
class Derivation:
    recipes: Mapping[Scalar, Recipe]
    """In order: each may read those before it."""
    where: Recipe | None

    @property
    def selection(self) -> Request | None:
        """The column that is 1 in the rows that `where` keeps."""
        return Request(computed("\0where", self.where), "number") if self.where else None

    def find(self, name: str) -> Scalar | None:
        found = matches(name, self.recipes)
        return next((own for own in self.recipes if own in found), None)

    def of_file(self, requests: Iterable[Request]) -> list[Request]:
        """What to read of the file, for these columns and for every derived one."""
        wanted = [*requests, *(r for recipe in self.recipes.values() for r in recipe.requests)]
        if self.selection:
            wanted.append(self.selection)
        return [request for request in _sources(wanted) if not self.find(request.name)]

    def file_spec(self, spec: DataSpec) -> DataSpec:
        """Without what it says of derived columns."""
        columns = {name: one for name, one in spec.columns.items() if not self.find(name)}
        frequency = None if self.find(spec.frequency or "") else spec.frequency
        return spec.model_copy(update={"columns": columns, "frequency": frequency})

    def check_names(self, table: Table) -> None:
        problems, order = Problems(), list(self.recipes)
        for name in order:
            if taken := matches(name, table.headers):
                message = f'{table.name or "the data"} already has a column "{taken[0]}"'
                problems.add(message, name.place, "give the derived column another name")
        problems.stop_if_any()
        for position, name in enumerate(order):
            for request in self.recipes[name].requests:
                other, place = self.find(request.name), request.name.place
                if other is None or other in order[:position]:
                    continue
                if name in self._ingredients(other):
                    through = "" if other == name else f', through "{other}"'
                    problems.add(f'"{name}" is made from itself{through}', place)
                else:
                    message = f'"{name}" uses "{other}", which is derived after it'
                    problems.add(message, place, f'move "{other}" above "{name}"')
        problems.stop_if_any()

    def _ingredients(self, name: Scalar) -> list[Scalar]:
        """It, and every derived column that goes into it."""
        found = [name]
        for one in found:
            others = (self.find(request.name) for request in self.recipes[one].requests)
            found += [other for other in dict.fromkeys(others) if other and other not in found]
        return found


def parse_derivation(spec: DataSpec, params: Mapping[str, Scalar]) -> Derivation:
    problems, recipes, where = Problems(), dict[Scalar, Recipe](), None
    for name, source in spec.derive.items():
        if fold(name) in map(fold, recipes):
            problems.add(f'two derived columns are named "{name}"', name.place, "rename one")
        if matches(name, [spec.label or ""]):
            problems.add("`label` must be a column of the data, not a derived one", name.place)
        if codes := described(spec, name).missing:
            hint = "make such values missing in its formula, as in if(x == 99, NA, x)"
            problems.add(f'the derived column "{name}" takes no `missing`', codes[0].place, hint)
        with problems.gathered():
            recipes[name] = parse_recipe(source, params)
    if spec.where:
        with problems.gathered():
            where = parse_condition(spec.where, params)
    problems.stop_if_any()
    return Derivation(recipes, where)


def _sources(requests: Iterable[Request]) -> Iterator[Request]:
    for request in requests:
        if isinstance(request.name, Computed):
            yield from _sources(request.name.requests)
        else:
            yield request


def described(spec: DataSpec, name: str) -> ColumnSpec:
    """What the spec's `columns` says of this one."""
    found = matches(name, spec.columns)
    return next((one for key, one in spec.columns.items() if key in found), ColumnSpec())

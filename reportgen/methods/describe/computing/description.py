"""What every description has, and those that are no one column's distribution."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from reportgen.methods.describe.spec import DescribeSpec
from reportgen.result import Figures, Note, Result
from reportgen.sample.plan import Plan


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Description(Result):
    """Of one column. This class itself serves one that has no value in these rows."""

    plan: Plan[DescribeSpec]
    groups: Mapping[str, "Description"] = field(default_factory=dict)
    n: int = 0

    @property
    def column(self) -> str:
        return str(self.plan.needs[0].name)

    @property
    def name(self) -> str:
        if not self.plan.spec.is_list:
            return super().name
        return f"{super().name}.columns.{self.column}"

    def figures(self) -> Figures:
        of_numbers = dict.fromkeys(("mean", "sd", "sample_sd", "min", "q1", "median", "q3", "max"))
        is_numeric = self.dataset.column(self.plan.needs[0]).levels is None
        return {"n": 0, "frequencies": [], "modes": [], **(of_numbers if is_numeric else {})}

    def reasons(self) -> list[str]:
        """Why some figures are undefined: the phrases `describe_undefined.REASON`."""
        return ["no_values"]

    def notes(self) -> Iterator[Note]:
        if reasons := self.reasons():
            yield Note("undefined-figures", self, {"reasons": reasons}, "info")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DescribedColumns(Result):
    """Of several columns, each from the rows that have a value in it."""

    plan: Plan[DescribeSpec]
    groups: Mapping[str, "DescribedColumns"] = field(default_factory=dict)
    n: int
    columns: Mapping[str, Description]
    skipped: Sequence[str] = ()
    """In the description of a whole file: the columns of names, codes and dates."""

    def missing(self, column: str) -> int:
        """How many units have no value in it."""
        return self.n - self.columns[column].n

    def figures(self) -> Figures:
        return {"n": self.n, "missing": {name: self.missing(name) for name in self.columns}}

    def members(self) -> Mapping[str, Mapping[str, Result]]:
        return {"columns": self.columns, **super().members()}

    def notes(self) -> Iterator[Note]:
        for column in self.columns.values():
            if column.tally("dropped").count and self.group is None:
                yield Note("missing-rows", column, level="info")
            yield from column.notes()


def frequencies(heads: Sequence[Figures], counts: Sequence[int], n: int) -> list[Figures]:
    """`heads` say what is counted: a `value`, or a class."""
    lines = []
    for head, count, so_far in zip(heads, counts, accumulate(counts), strict=True):
        shares = {"share": count / n, "cumulative": so_far / n}
        lines.append({**head, "count": count, **shares, "cumulative_count": so_far})
    return lines

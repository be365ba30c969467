"""The correlation of each pair of some columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, Stack, ValueOf, apply
from reportgen.methods.correlate.pair import Pair, moments, of_ranks, p_of
from reportgen.problems import Problem, Problems, refusal
from reportgen.result import Figures, Note, Result, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.questions import ExactProducts, Products, RandomShare
from reportgen.sample.ranks import mid_ranks, rank_products
from reportgen.sample.rows import LISTED, Chunk, concatenate
from reportgen.sample.sample import Sample, select
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Many, Share, Value
from reportgen.stats.exact import Floats

MOST_COLUMNS, MOST_WORKED_PAIRS = 30, 10


class CorrelateSpec(AnalysisSpec):
    """Pearson's and Spearman's correlation of each pair of columns."""

    correlate: Many[Value]
    """Two or more columns of numbers."""
    level: Share = 0.95
    """1 less the tests' significance level."""

    def mistakes(self) -> Iterator[Problem]:
        if not 2 <= len(self.correlate) <= MOST_COLUMNS:
            message = (
                f"`correlate` takes from 2 to {MOST_COLUMNS} columns, not {len(self.correlate)}"
            )
            yield Problem(message, self.place, "write a list in brackets: [a, b]")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Correlation(Result):
    columns: Sequence[Request]
    pairs: Sequence[Pair]
    n: int
    level: float
    rows: Chunk
    """All of them or, of a large file, some drawn by chance."""

    @property
    def worked(self) -> dict[str, Pair]:
        """The pairs that have steps, by what ends the names of those steps."""
        if len(self.pairs) == 1:
            return {"": self.pairs[0]}
        return {f"__{at}": pair for at, pair in enumerate(self.pairs[:MOST_WORKED_PAIRS], 1)}

    @property
    def has_all_rows(self) -> bool:
        return len(self.rows) == self.rows_used

    def rows_of(self, pair: Pair) -> Chunk:
        x, y = (self.rows.values[self.columns[at]] for at in (pair.x, pair.y))
        return self.rows[~(np.isnan(x) | np.isnan(y))]

    def terms_of(self, pair: Pair) -> dict[str, Floats]:
        """The worksheet's columns, for one unit of each row. `r` and `s` are the mid-ranks."""
        rows = self.rows_of(pair)
        x, y = (rows.values[self.columns[at]] for at in (pair.x, pair.y))
        r, s = mid_ranks(x, rows.counts), mid_ranks(y, rows.counts)
        found = {"count": rows.counts, "x": x, "y": y, "xx": x * x, "yy": y * y, "xy": x * y}
        found |= {"r": r, "s": s, "d": r - s, "dd": (r - s) ** 2}
        return found | {"aa": (r - pair.mean_rank) ** 2, "bb": (s - pair.mean_rank) ** 2}

    def figures(self) -> Figures:
        return {"n": self.n, "pairs": self._nested([pair.figures() for pair in self.pairs])}

    def _nested(self, entries: Sequence[Figures]) -> Figures:
        found: Figures = {}
        for pair, entry in zip(self.pairs, entries, strict=True):
            x, y = (str(self.columns[at].name) for at in (pair.x, pair.y))
            found.setdefault(x, {})[y] = entry
        return found

    def quantities(self) -> Mapping[str, float | None]:
        worked = self.worked.items()
        return {name + end: value for end, pair in worked for name, value in pair.values.items()}

    def rules(self) -> list[Rule]:
        is_sample = self.plan.settings.conventions.variance == "n-1"
        return [
            Rule(rule.name + end, tuple(_with_ending(form, end) for form in rule.forms))
            for end, pair in self.worked.items()
            for rule in pair.rules(is_sample)
        ]

    def mistakes(self) -> dict[str, Slip]:
        wrong = [pair.wrong_figures() for pair in self.pairs]
        found = {}
        for cause in max(wrong, key=len):
            entries = [p.figures(own.get(cause)) for p, own in zip(self.pairs, wrong, strict=True)]
            found[cause] = Slip({"pairs": self._nested(entries)}, carried=False)
        return found

    def consequences(self, changed: Figures) -> Figures:
        if "pairs" in changed:
            return {}
        entries = [pair.figures() for pair in self.pairs]
        for entry, end in zip(entries, self.worked, strict=False):
            entry |= {name: changed[name + end] for name in entry if name + end in changed}
            if entry["p"] is not None and entry["statistic"] is not None:
                entry["p"] = p_of(entry["statistic"], entry["n"])
        return {"pairs": self._nested(entries)}

    def notes(self) -> Iterator[Note]:
        for pair in self.pairs:
            facts = {"x": str(self.columns[pair.x].name), "y": str(self.columns[pair.y].name)}
            if pair.values.get("pearson") is None:
                yield Note("no-correlation", self, facts)
            elif pair.n == 2:
                yield Note("two-points", self, facts)


def _with_ending(form: str, end: str) -> str:
    return re.sub(r"\b(?!sqrt)[a-z_]+\b", lambda name: name[0] + end, form)


def _bare(typed: Scalar) -> Scalar:
    """`I(code)` is the column `code`, vouched for as a quantity."""
    found = re.fullmatch(r"I\(`?(.+?)`?\)", typed)
    return Scalar(found[1], typed.place) if found else typed


def summands(terms: Mapping[str, Floats]) -> dict[str, Floats]:
    """A worksheet's columns, for all the units of each row."""
    return {key: values * terms["count"] for key, values in terms.items()}


def plan(basic: Plan[CorrelateSpec]) -> Plan[CorrelateSpec]:
    ordered = [key for key, column in basic.data.columns.items() if column.levels]
    requests = []
    for typed in basic.spec.correlate:
        is_settled = _bare(typed) != typed or basic.data.two_way or matches(typed, ordered)
        requests.append(Request(_bare(typed), "number" if is_settled else "either"))
    if len(requests) == 2:
        return replace(basic, needs=tuple(requests))
    return replace(basic, reads=tuple(requests))


def compute(dataset: Dataset, plan: Plan[CorrelateSpec]) -> Correlation:
    sample, columns = select(dataset, plan), plan.needs or plan.reads
    _require_quantities(dataset, columns)
    present = [apply("not", apply("missing", ValueOf(column))) for column in columns]
    shared = Products(Stack([*present, UNIT]), sample.counts)
    drawn = RandomShare(min(1, LISTED / sample.size))
    answers = sample.ask(shared, drawn, width=len(columns))
    units = answers[shared]
    # Pairs whose gaps lie in the same columns have the same rows, so they are worked together.
    alike: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    pairs = []
    for x, y in combinations(range(len(columns)), 2):
        if units[x, y]:
            gappy = tuple(at for at in (x, y) if units[at, at] < units[-1, -1])
            alike.setdefault(gappy, []).append((x, y))
        else:
            pairs.append(Pair(x, y, {"n": 0}))
    for gappy, positions in alike.items():
        gaps = apply("missing", *(ValueOf(columns[at]) for at in gappy))
        pairs += _pairs(sample.excluding(gaps) if gappy else sample, columns, positions)
    return Correlation(
        plan=plan,
        dataset=dataset,
        sample=sample,
        columns=columns,
        pairs=sorted(pairs, key=lambda pair: (pair.x, pair.y)),
        n=int(units[-1, -1]),
        level=plan.spec.level,
        rows=concatenate(answers[drawn]),
    )


def _pairs(
    sample: Sample, columns: Sequence[Request], positions: Sequence[tuple[int, int]]
) -> Iterator[Pair]:
    used = sorted({at for pair in positions for at in pair})
    values = [ValueOf(columns[at]) for at in used]
    question = ExactProducts([UNIT, *values], sample.counts)
    summary = sample.ask(question, width=4 * len(used))[question]
    if summary is None:
        raise refusal("a value to correlate is past the limit of 1e100", columns[0].name.place)
    ranks = rank_products(sample, values)
    for x, y in positions:
        i, j = used.index(x), used.index(y)
        found = moments(summary, i + 1, j + 1)
        found |= of_ranks(*(float(ranks.about_mean[at]) for at in ((i, i), (j, j), (i, j))))
        yield Pair(x, y, found, min(ranks.distinct[i], ranks.distinct[j]) < summary.n)


def _require_quantities(dataset: Dataset, requests: Sequence[Request]) -> None:
    problems, seen = Problems(), set()
    for request in requests:
        column, name = dataset.column(request), request.name
        if column.header in seen:
            problems.add(f'"{name}" is listed twice', name.place, "name each column once")
        elif column.levels is not None:
            example = f', such as "{column.levels[0]}"' if column.levels else ""
            hint = "`cross` relates two categories, and `describe` with `by` a number and a "
            hint += "category; list words that mean no value under the data's `missing`"
            problems.add(f'"{name}" is a category{example}, not numbers', name.place, hint)
        elif column.doubt:
            hint = f"for a quantity, write I({name}) in the list; `cross` takes categories"
            problems.add(column.doubt.message.partition(", which ")[0], name.place, hint)
        seen.add(column.header)
    problems.stop_if_any()

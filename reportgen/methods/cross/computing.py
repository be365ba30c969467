"""Two categories counted together, and how far they are from independence."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from reportgen.data.notation import is_number
from reportgen.data.table import Request
from reportgen.formula.expressions import Stack, ValueOf
from reportgen.problems import Problem, refusal
from reportgen.result import Figures, Note, Result, Rounding, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.questions import SumsByValue
from reportgen.sample.sample import select
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.parts import Many, Share, Value
from reportgen.stats.chi_squared import LEAST_EXPECTED, MOST_FOR_FISHER, ChiSquared, fisher_p
from reportgen.stats.exact import Floats

MOST_CELLS, MOST_LEVELS, MOST_TERMS = 10_000, 1000, 12
FEW_VALUES = 20


class CrossSpec(AnalysisSpec):
    """The two-way table of two categories, and their association."""

    cross: Many[Value]
    """Two columns: that of the table's rows, and that of its columns."""
    yates: bool = False
    """Whether χ² and p take Yates's correction. For a 2 × 2 table."""
    level: Share = 0.95
    """1 less the test's significance level."""

    def mistakes(self) -> Iterator[Problem]:
        if len(self.cross) != 2:
            hint = "write `cross: [rows, columns]`; `goodness_of_fit` tests one column"
            yield Problem(f"`cross` takes two columns, not {len(self.cross)}", self.place, hint)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Cross(Result):
    row_levels: tuple[str, ...]
    column_levels: tuple[str, ...]
    test: ChiSquared
    """Its cells are read row by row."""

    def grid(self, cells: Floats) -> Floats:
        return cells.reshape(len(self.row_levels), len(self.column_levels))

    @property
    def counts(self) -> Floats:
        return self.grid(self.test.observed)

    @property
    def row_shares(self) -> Floats:
        """With a last row for all the units."""
        return _shares_within_rows(self.counts)

    @property
    def column_shares(self) -> Floats:
        """With a last column for all the units."""
        return _shares_within_rows(self.counts.T).T

    @property
    def row_totals(self) -> Floats:
        return np.asarray(self.counts.sum(axis=1))

    @property
    def column_totals(self) -> Floats:
        return np.asarray(self.counts.sum(axis=0))

    def with_margins(self, kind: str) -> Floats:
        """One of its tables, with a last row and a last column. The residuals have none."""
        match kind:
            case "observed":
                return _with_totals(self.counts)
            case "row_shares":
                return _with_totals(self.row_shares)[:-1]
            case "column_shares":
                return _with_totals(self.column_shares)[:, :-1]
            case "expected":
                return _with_totals(self.grid(self.test.expected))
            case "parts":
                return _with_totals(self.grid(self.test.parts))
        return self.grid(self.test.residuals)

    @property
    def is_two_by_two(self) -> bool:
        return self.counts.shape == (2, 2)

    def figures(self) -> Figures:
        return self._figures

    @cached_property
    def _figures(self) -> Figures:
        test, parts = self.test, self.grid(self.test.parts)
        phi2 = test.uncorrected / test.n
        normalised = min(1, phi2 / (min(self.counts.shape) - 1)) if test.df else None
        found: Figures = {
            "n": test.n,
            "row_levels": list(self.row_levels),
            "column_levels": list(self.column_levels),
            "observed": self.counts.astype(int).tolist(),
            "row_totals": self.row_totals.astype(int).tolist(),
            "column_totals": self.column_totals.astype(int).tolist(),
            "row_total_shares": self.column_shares[:, -1].tolist(),
            "column_total_shares": self.row_shares[-1].tolist(),
            "row_shares": self.row_shares[:-1].tolist(),
            "column_shares": self.column_shares[:, :-1].tolist(),
            "expected": self.grid(test.expected).tolist(),
            "parts": parts.tolist(),
            "part_shares": self.grid(test.part_shares).tolist(),
            "row_parts": parts.sum(axis=1).tolist(),
            "column_parts": parts.sum(axis=0).tolist(),
            "residuals": self.grid(test.residuals).tolist(),
            "chi2": test.statistic,
            "df": test.df,
            **test.test(),
            "phi2": phi2,
            "chi2_normalised": normalised,
            "cramers_v": None if normalised is None else math.sqrt(normalised),
        }
        if self.is_two_by_two:
            a, b, c, d = map(int, test.observed)
            found["odds_ratio"] = a * d / (b * c) if b * c else None
            found["fisher_p"] = fisher_p(a, b, c, d) if test.n <= MOST_FOR_FISHER else None
        if test.yates:
            found["chi2_uncorrected"] = test.uncorrected
        return found

    def quantities(self) -> Mapping[str, float | None]:
        test, (rows, columns) = self.test, self.counts.shape
        found = {**super().quantities(), "r": rows, "s": columns, "k": min(rows, columns)}
        found |= {"first_expected": float(test.expected[0]), "first_part": float(test.parts[0])}
        found |= zip("abcd", test.observed.tolist(), strict=False)
        found |= zip(("row1", "row2"), self.row_totals.tolist(), strict=False)
        found |= zip(("column1", "column2"), self.column_totals.tolist(), strict=False)
        return found | self.terms

    @property
    def terms(self) -> dict[str, float]:
        """What is added to give χ²: the cells' parts or, of a larger table, their totals."""
        parts = self.grid(self.test.parts)
        for terms in (parts.ravel(), parts.sum(axis=1), parts.sum(axis=0)):
            if len(terms) <= MOST_TERMS:
                return {f"term{at}": term for at, term in enumerate(terms.tolist())}
        return {}

    def rules(self) -> list[Rule]:
        if not self.test.df:
            return []
        plain = "chi2_uncorrected" if self.test.yates else "chi2"
        forms = {
            "first_expected": "(row1 * column1) / n",
            "first_part": "(a - first_expected)^2 / first_expected",
        }
        if self.terms:
            forms[plain] = " + ".join(self.terms)
        if self.test.yates and self.test.corrected:
            margins = "row1 * row2 * column1 * column2"
            forms["chi2"] = f"(n * (abs(a * d - b * c) - n / 2)^2) / ({margins})"
        forms |= {
            "phi2": f"{plain} / n",
            "chi2_normalised": "phi2 / (k - 1)",
            "cramers_v": "sqrt(chi2_normalised)",
            "df": "(r - 1) * (s - 1)",
        }
        if self.is_two_by_two:
            forms["odds_ratio"] = "(a * d) / (b * c)"
        return [Rule(name, (form,)) for name, form in forms.items()]

    def mistakes(self) -> dict[str, Slip]:
        test, own = self.test, self.figures()
        if not test.df:
            return {}
        found = {}
        if test.yates:
            found["no_yates"] = Slip({"chi2": test.uncorrected})
        elif self.is_two_by_two:
            found["yates"] = Slip({"chi2": test.corrected})
        found |= {
            "df_of_cells": Slip({"df": self.counts.size - 1}),
            "df_rows_by_columns": Slip({"df": self.counts.size}),
            "v_squared": Slip({"cramers_v": own["chi2_normalised"]}),
            "v_for_its_square": Slip({"chi2_normalised": own["cramers_v"]}, carried=False),
            "not_normalised": Slip({"chi2_normalised": own["phi2"]}),
            "larger_side": Slip({"k": max(self.counts.shape)}),
            "other_shares": Slip(
                {"row_shares": own["column_shares"], "column_shares": own["row_shares"]}
            ),
        }
        joint = (self.counts / test.n).tolist()
        found["joint_shares"] = Slip({"row_shares": joint, "column_shares": joint})
        if own.get("odds_ratio"):
            shares = own["row_shares"]
            found["odds_inverted"] = Slip({"odds_ratio": 1 / own["odds_ratio"]})
            found["risk_for_odds"] = Slip({"odds_ratio": shares[0][0] / shares[1][0]})
        return found | {cause: Slip(wrong) for cause, wrong in test.wrong_figures().items()}

    def roundings(self, rounding: Rounding) -> list[Slip]:
        found = [Slip(rounding=rounding), Slip({"chi2": self.test.with_expected(rounding)})]
        if not self.test.yates:
            found.append(Slip({"chi2": sum(map(rounding, self.test.parts.tolist()))}))
        return found

    def consequences(self, changed: Figures) -> Figures:
        found = self.test.test(changed.get("chi2"), changed.get("df"))
        return {name: value for name, value in found.items() if name not in changed}

    def notes(self) -> Iterator[Note]:
        test, own = self.test, self.figures()
        if not test.df:
            at = 0 if len(self.row_levels) == 1 else 1
            yield Note("one-level", self, {"column": str(self.plan.needs[at].name)})
        elif test.small_cells and self.plan.settings.inference:
            facts = {"count": test.small_cells, "cells": len(test.expected)}
            yield Note("small-expected", self, facts)
        if self.is_two_by_two and own["odds_ratio"] is None:
            yield Note("no-odds-ratio", self, level="info")
        if self.is_two_by_two and own["fisher_p"] is None and self.plan.settings.inference:
            yield Note("no-exact-test", self, level="info")


def plan(basic: Plan[CrossSpec]) -> Plan[CrossSpec]:
    return replace(basic, needs=tuple(Request(name, "category") for name in basic.spec.cross))


def compute(dataset: Dataset, plan: Plan[CrossSpec]) -> Cross:
    sample = select(dataset, plan)
    down, along = (dataset.column(request) for request in plan.needs)
    if down.header == along.header:
        raise refusal(f'"{down.header}" is crossed with itself', plan.place, "name two columns")
    cells = Stack([ValueOf(request) for request in plan.needs])
    found = sample.answer(SumsByValue(cells, Stack([sample.counts]), MOST_CELLS))
    if found is None:
        raise _too_large(plan)
    rows, in_row = np.unique(found.keys[0].astype(int), return_inverse=True)
    columns, in_column = np.unique(found.keys[1].astype(int), return_inverse=True)
    if len(rows) * len(columns) > MOST_CELLS or max(len(rows), len(columns)) > MOST_LEVELS:
        raise _too_large(plan)
    counts = np.zeros((len(rows), len(columns)), object)  # whole numbers of any size
    counts[in_row, in_column] = [int(count) for count in found.sums[0]]
    assert down.levels and along.levels
    levels = tuple(down.levels[i] for i in rows), tuple(along.levels[j] for j in columns)
    n, df = counts.sum(), (len(rows) - 1) * (len(columns) - 1)
    for request, own in zip(plan.needs, levels, strict=True):
        _refuse_measurement(dataset, request, own, n)
    if plan.spec.yates and df > 1:
        message = f"Yates's correction is for a 2 × 2 table; this is {len(rows)} × {len(columns)}"
        raise refusal(message, plan.place, "leave `yates` out")
    expected = [Fraction(r * c, n) for r in counts.sum(axis=1) for c in counts.sum(axis=0)]
    test = ChiSquared.of(counts.ravel().tolist(), expected, df, plan.spec.level, plan.spec.yates)
    return Cross(
        plan=plan,
        dataset=dataset,
        sample=sample,
        row_levels=levels[0],
        column_levels=levels[1],
        test=test,
    )


def _shares_within_rows(counts: Floats) -> Floats:
    rows = np.vstack([counts, counts.sum(axis=0)])
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


def _with_totals(grid: Floats) -> Floats:
    wider = np.column_stack([grid, grid.sum(axis=1)])
    return np.vstack([wider, wider.sum(axis=0)])


def _too_large(plan: Plan[CrossSpec]) -> Exception:
    message = f"the table of {plan.mention} is past the limit of {MOST_CELLS:,} cells, "
    message += f"or of {MOST_LEVELS:,} rows or columns"
    return refusal(message, plan.place, "`cross` takes categories; `correlate` takes numbers")


def _refuse_measurement(
    dataset: Dataset, request: Request, levels: tuple[str, ...], n: int
) -> None:
    """Where nearly every unit has a value of its own, any table shows a strong association."""
    if dataset.spec.two_way or dataset.described(request.name).levels:
        return
    if len(levels) > max(FEW_VALUES, n / LEAST_EXPECTED) and all(map(is_number, levels)):
        message = f'"{request.name}" is no category: {n} units have {len(levels)} different numbers'
        hint = f"`describe: {request.name}` with `by` compares groups, and `correlate` relates "
        hint += "numbers; if they are codes, list them as the column's `levels`"
        raise refusal(message, request.name.place, hint)

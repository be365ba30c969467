"""Which rows an analysis uses, and why it leaves the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.conditions import FALSE, UNKNOWN
from reportgen.problems import Problems, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.rows import COUNTS, WEIGHTS, Chunk, Mask, Part, Rows, Tally
from reportgen.spec.analyses import AnalysisSpec
from reportgen.stats.exact import LARGEST


@dataclass(frozen=True)
class Sample:
    rows: Rows
    aside: Mapping[str, Tally]
    """By reason: `totals`, `filtered`, `unplaced`, `excluded`, `weightless` or `dropped`."""

    def tally(self, reason: str) -> Tally:
        return self.aside.get(reason) or Tally()

    def excluding(self, judge: Callable[[Chunk], Mask], by: Request | None) -> "Sample":
        rows, aside = self.rows.sift(lambda chunk: {"excluded": judge(chunk)}, by)
        return Sample(rows, {**self.aside, **aside})

    def groups(self, by: Request) -> dict[int, "Sample"]:
        return {
            code: Sample(rows, {why: tally.within(by, code) for why, tally in self.aside.items()})
            for code, rows in self.rows.split(by).items()
        }


def select(dataset: Dataset, plan: Plan[AnalysisSpec]) -> Sample:
    assert dataset.table is not None
    totals, rows = list(dataset.table.left_out), dataset.rows(plan.requests)
    problems, named, keeps = Problems(), [], None
    for label in plan.spec.exclude.labels if plan.spec.exclude else ():
        with problems.gathered():
            named += dataset.table.rows_named(label)
    with problems.gathered():
        keeps = plan.where.bind(dataset.column) if plan.where else None
    problems.stop_if_any()
    if plan.weights:
        parts = tuple(partial(_with_weights, part, plan.weights) for part in rows.parts)
        rows = replace(rows, parts=parts, keys=(*rows.keys, WEIGHTS))
    amounts = [key for key in (COUNTS, WEIGHTS) if key in rows.keys]

    def judge(chunk: Chunk) -> dict[str, Mask]:
        truth = keeps(chunk.values) if keeps else np.array(1.0)
        weightless, missing = np.zeros(len(chunk), bool), np.zeros(len(chunk), bool)
        for key in amounts:
            weightless |= chunk.values[key] == 0
        for key in (*plan.needs, *filter(None, [plan.by]), *amounts):
            missing |= np.isnan(chunk.values[key])
        weights = chunk.values.get(WEIGHTS, np.array(1.0))
        return {
            "totals": _among(chunk, totals),
            "filtered": truth == FALSE,
            "unplaced": truth == UNKNOWN,
            "excluded": _among(chunk, named),
            "weightless": weightless,
            "dropped": missing,
            "negative": weights < 0,
            "extreme": (weights >= LARGEST) | (weights <= 1 / LARGEST),
        }

    kept, aside = rows.sift(judge, plan.by)
    _refuse_bad_weights(aside, dataset, plan)
    sample = Sample(kept.only([*plan.columns, *amounts]), aside)
    require_rows(sample, plan)
    return sample


def require_rows(sample: Sample, plan: Plan[AnalysisSpec]) -> None:
    if not sample.rows.size:
        causes = {
            "filtered": "fail `where`",
            "unplaced": "lack a value that `where` needs",
            "dropped": "lack a value",
            "weightless": "have a count or weight of 0",
            "excluded": "are excluded",
            "totals": "are left out as totals, unless their column's `levels` list them",
        }
        counts = {cause: sample.tally(reason).count for reason, cause in causes.items()}
        hint = ", ".join(f"{count} {cause}" for cause, count in counts.items() if count)
        place = plan.spec.where.place if plan.spec.where else plan.place
        raise refusal(f"no rows are left for {plan.mention}", place, hint)


def _refuse_bad_weights(
    aside: Mapping[str, Tally], dataset: Dataset, plan: Plan[AnalysisSpec]
) -> None:
    faults = {"negative": "is negative", "extreme": "is past the limit of 1e100, or of 1e-100"}
    for reason, fault in faults.items():
        if reason in aside and plan.weights:
            place = dataset.place(int(aside[reason].first.numbers[0]))
            raise refusal(f'a weight in "{plan.weights.name}" {fault}', place or plan.place)


def _among(chunk: Chunk, numbers: list[int]) -> Mask:
    return np.isin(chunk.numbers, numbers) if numbers else np.array(False)


def _with_weights(part: Part, weights: Request, keys: Sequence[Request]) -> Chunk:
    chunk = part([weights if key == WEIGHTS else key for key in keys])
    if WEIGHTS not in keys:
        return chunk
    return Chunk(chunk.numbers, {**chunk.values, WEIGHTS: chunk.values[weights]})

"""Which rows a fit uses, and why it leaves the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.analysis.estimate import LARGEST
from reportgen.analysis.plan import Plan
from reportgen.analysis.rows import COUNTS, WEIGHTS, Chunk, Mask, Part, Rows, Tally
from reportgen.analysis.source import Source
from reportgen.data.table import Request
from reportgen.formula.conditions import FALSE, UNKNOWN
from reportgen.problems import Problems, refusal


@dataclass(frozen=True)
class Selection:
    rows: Rows
    aside: Mapping[str, Tally]
    """By reason: `totals`, `filtered`, `weightless`, `dropped` or `excluded`."""

    def tally(self, reason: str) -> Tally:
        return self.aside.get(reason) or Tally()

    def excluding(self, judge: Callable[[Chunk], Mask], by: Request | None) -> "Selection":
        rows, aside = self.rows.sift(lambda chunk: {"excluded": judge(chunk)}, by)
        return Selection(rows, {**self.aside, **aside})

    def groups(self, by: Request) -> dict[int, "Selection"]:
        return {
            code: Selection(
                rows, {why: tally.within(by, code) for why, tally in self.aside.items()}
            )
            for code, rows in self.rows.split(by).items()
        }


def select(source: Source, plan: Plan) -> Selection:
    assert source.table is not None
    totals, rows = list(source.table.left_out), source.rows(plan.requests)
    problems, named, keeps = Problems(), [], None
    for label in plan.spec.exclude.labels if plan.spec.exclude else ():
        with problems.gathered():
            named += source.table.rows_named(label)
    with problems.gathered():
        keeps = plan.where.bind(source.column) if plan.where else None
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
        for key in (*plan.needs, *amounts):
            missing |= np.isnan(chunk.values[key])
        weights = chunk.values.get(WEIGHTS, np.array(1.0))
        return {
            "totals": _among(chunk, totals),
            "filtered": truth == FALSE,
            "weightless": weightless,
            "dropped": missing | (truth == UNKNOWN),
            "excluded": _among(chunk, named),
            "negative": weights < 0,
            "extreme": (weights >= LARGEST) | (weights <= 1 / LARGEST),
        }

    kept, aside = rows.sift(judge, plan.by)
    _refuse_bad_weights(aside, source, plan)
    selection = Selection(kept.only([*plan.needs, *amounts]), aside)
    require_rows(selection, plan)
    return selection


def require_rows(selection: Selection, plan: Plan) -> None:
    if not selection.rows.size:
        causes = {
            "filtered": "fail `where`",
            "dropped": "lack a value",
            "weightless": "have a count or weight of 0",
            "excluded": "are excluded",
            "totals": "are left out as totals, unless their column's `levels` list them",
        }
        counts = {cause: selection.tally(reason).count for reason, cause in causes.items()}
        hint = ", ".join(f"{count} {cause}" for cause, count in counts.items() if count)
        place = plan.spec.where.place if plan.spec.where else plan.place
        raise refusal(f'no rows are left for the fit "{plan.name}"', place, hint)


def _refuse_bad_weights(aside: Mapping[str, Tally], source: Source, plan: Plan) -> None:
    faults = {"negative": "is negative", "extreme": "is past the limit of 1e100, or of 1e-100"}
    for reason, fault in faults.items():
        if reason in aside:
            place = source.place(int(aside[reason].first.numbers[0]))
            raise refusal(f'a weight in "{plan.spec.weights}" {fault}', place or plan.place)


def _among(chunk: Chunk, numbers: list[int]) -> Mask:
    return np.isin(chunk.numbers, numbers) if numbers else np.array(False)


def _with_weights(part: Part, weights: Request, keys: Sequence[Request]) -> Chunk:
    chunk = part([weights if key == WEIGHTS else key for key in keys])
    if WEIGHTS not in keys:
        return chunk
    return Chunk(chunk.numbers, {**chunk.values, WEIGHTS: chunk.values[weights]})

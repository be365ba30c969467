"""The rows of a sample as a WHERE clause. What SQL cannot answer fetches them, once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.data.engines.engine import OutOfRangeError
from reportgen.data.store import Store, Stored
from reportgen.data.table import Request
from reportgen.formula.expressions import Expression
from reportgen.pushdown.answers import Answerer
from reportgen.pushdown.compiling import NO_FORM
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import (
    COUNT,
    NULL,
    Term,
    all_of,
    comparison,
    either,
    holds,
    negated,
    number,
)
from reportgen.sample.answers import Answers
from reportgen.sample.dataset import NeedsRowsError
from reportgen.sample.rows import LISTED, WEIGHTS, Chunk, Rows, Stretch, Survey, Tally

MOST_GROUPS = 30
"""Each takes its own passes over the table. For more, one fetch costs less."""


class _Fetched(Sequence[Stretch]):
    """Nothing comes until a stretch is wanted."""

    def __init__(self, scan: Scan, columns: Mapping[Request, Term], where: Term) -> None:
        self._scan, self._columns, self._where = scan, columns, where
        self.found: list[Stretch] | None = None

    def fetch(self, reason: str = NO_FORM) -> list[Stretch]:
        if self.found is None:
            store, chunks = Store(), self._scan.stream(self._columns, self._where, reason)
            blocks = (np.array([chunk.numbers, *chunk.values.values()]) for chunk in chunks)
            self.found = [partial(self._load, store.put(block)) for block in blocks]
        return self.found

    def __len__(self) -> int:
        return len(self.fetch())

    def __getitem__(self, index: Any) -> Any:
        return self.fetch()[index]

    def _load(self, block: Stored, keys: Sequence[Request]) -> Chunk:
        numbers, *columns = block.get()
        values = dict(zip(self._columns, columns, strict=True))
        return Chunk(numbers.astype(np.int64), {key: values[key] for key in keys})


@dataclass(frozen=True)
class EngineRows(Rows):
    stretches: _Fetched
    scan: Scan
    columns: Mapping[Request, Term]
    where: Term

    @staticmethod
    def over(scan: Scan, columns: Mapping[Request, Term], where: Term, size: int) -> "EngineRows":
        return EngineRows(
            _Fetched(scan, columns, where), tuple(columns), size, scan, columns, where
        )

    def only(self, keys: Iterable[Request]) -> Rows:
        columns = {key: self.columns[key] for key in keys}
        if self.stretches.found is None:
            return self.over(self.scan, columns, self.where, self.size)
        return replace(self, keys=tuple(columns), columns=columns)

    def weighted(self, weights: Request) -> Rows:
        columns = {**self.columns, WEIGHTS: self.columns[weights]}
        return self.over(self.scan, columns, self.where, self.size)

    def show(self, survey: Survey) -> None:
        if self.stretches.found is None and isinstance(survey, Answers):
            try:
                return self._answerer().answer(survey)
            except NeedsRowsError as reason:
                self.stretches.fetch(str(reason))
            except (OutOfRangeError, RecursionError):
                self.stretches.fetch("its arithmetic is past what the engine can do")
        return super().show(survey)

    def without(
        self,
        unwanted: Mapping[str, Expression],
        group: Request | None = None,
        survey: Survey | None = None,
    ) -> tuple[Rows, dict[str, Tally]]:
        if self.stretches.found is not None:
            return super().without(unwanted, group, survey)
        answerer = self._answerer()
        try:
            tests = {why: holds(answerer.sql.one(test)) for why, test in unwanted.items()}
        except NeedsRowsError as reason:
            self.stretches.fetch(str(reason))
            return super().without(unwanted, group, survey)
        aside = self._tallies({why: t for why, t in tests.items() if t.constant != 0}, group)
        where = all_of([self.where, *(negated(tests[why]) for why in aside)])
        size = self.size - sum(tally.count for tally in aside.values())
        kept = self.over(self.scan, self.columns, where, size)
        if survey and size:
            kept.show(survey)
        return kept, aside

    def split(self, key: Request) -> dict[int, Rows]:
        if self.stretches.found is None:
            if sizes := self.scan.tally(number(self.columns[key]), self.where, MOST_GROUPS):
                return {int(code): self._group(key, code, sizes[code]) for code in sorted(sizes)}
            self.stretches.fetch(f"`by` has more than {MOST_GROUPS} groups")
        return super().split(key)

    def _group(self, key: Request, code: float, size: int) -> Rows:
        where = all_of([self.where, comparison("=", self.columns[key], code)])
        return self.over(self.scan, self.columns, where, size)

    def _answerer(self) -> Answerer:
        return Answerer(self.scan, self.columns, self.where, self.size)

    def _tallies(self, tests: Mapping[str, Term], group: Request | None) -> dict[str, Tally]:
        """Each row under the first test that it meets."""
        if not tests:
            return {}
        which = NULL
        for at, test in reversed(list(enumerate(tests.values()))):
            which = either(test, at, which)
        keys = [which, number(self.columns[group])] if group else [which]
        counts: dict[int, Counter[float]] = defaultdict(Counter)
        ending = "GROUP BY 1, 2" if group else "GROUP BY 1"
        for at, *code, count in self.scan.rows([*keys, COUNT], self.where, ending):
            if at is not None:
                counts[int(at)][code[0] if code else 0] += count
        reasons, tallies = list(tests), {}
        for at in sorted(counts):
            first = self._answerer().first(LISTED, comparison("=", which, at))
            tallies[reasons[at]] = Tally(
                counts[at].total(), first, counts[at] if group else Counter()
            )
        return tallies

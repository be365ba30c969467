"""Which rows of a large table are units, from a count of its labels.

A label that may be a total's or a larger place's has to be checked against the numbers, as in
a file. So unless the spec settles it, the rows are fetched.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from reportgen.data import places
from reportgen.data.labels import MOST_LABELS
from reportgen.data.loaded import NO_ROW_NUMBERS
from reportgen.data.names import fold, matches
from reportgen.data.source import WIDE
from reportgen.data.summary_words import SUMMARY
from reportgen.data.table import LeftOut
from reportgen.data.totals import may_be_total
from reportgen.problems import did_you_mean, refusal
from reportgen.pushdown import scan as limits
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import COUNT, ONE, Term, among, any_of, condition, holds, negated
from reportgen.sample.dataset import NeedsRowsError
from reportgen.sample.rows import LISTED
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

_NO_LETTER = "[^a-zA-Z0-9]"


def text_columns(kinds: Sequence[str], label: int | None) -> list[int]:
    texts = [at for at, kind in enumerate(kinds) if kind == "text"][:WIDE]
    return list(dict.fromkeys(texts if label is None else [label, *texts]))


class Units:
    def __init__(self, scan: Scan, spec: DataSpec, label: int | None) -> None:
        self._scan, self._spec, self._label = scan, spec, label
        self._kinds = [field.kind for field in scan.relation.fields]
        self._columns = text_columns(self._kinds, label)
        self._all: dict[int, dict[Any, int] | None] = {
            at: scan.tally(scan.fields[at], ONE, MOST_LABELS)
            for at in self._columns
            if self._kinds[at] == "text"
        }
        self.left_out: dict[int, LeftOut] = {}
        self.excluded: list[str] = []
        tests = [self._exclude(label) for label in spec.exclude]
        self.kept: Term = negated(holds(any_of(tests))) if tests else ONE
        self._check_labels()

    @property
    def tallies(self) -> dict[int, dict[Any, int]]:
        """Of the text columns that have few values, if all the rows are units."""
        return {at: t for at, t in self._all.items() if t is not None and not self.left_out}

    def rows_named(self, label: Scalar) -> list[int]:
        if self._label is None:
            raise refusal(f'no row "{label}"', label.place, NO_ROW_NUMBERS)
        at, values = self._find(label, [self._label])
        return self._numbers(label, among(self._scan.fields[at], values, self._scan.engine))

    def _exclude(self, label: Scalar) -> Term:
        at, values = self._find(label, self._columns)
        if matches(label, self._spec.keep):
            raise refusal(f'"{label}" is under both `exclude` and `keep`', label.place)
        test = among(self._scan.fields[at], values, self._scan.engine)
        text = self._scan.texts(at, values)[0] or ""
        self.excluded.append(text)
        self.left_out |= {row: LeftOut(row, text, "excluded") for row in self._numbers(label, test)}
        return test

    def _numbers(self, label: Scalar, test: Term) -> list[int]:
        numbers: list[int] = self._scan.chunk({}, test, f"LIMIT {LISTED + 1}").numbers.tolist()
        if len(numbers) > LISTED:
            hint = "leave so many rows out with `where`"
            raise refusal(f'"{label}" names more than {LISTED:,} rows', label.place, hint)
        return numbers

    def _find(self, label: Scalar, columns: Sequence[int]) -> tuple[int, list[Any]]:
        """The first of these columns that has the label, and its values that spell it."""
        known: list[str] = []
        for at in columns:
            values = [
                value for value in self._all.get(at) or self._like(label, at) if value is not None
            ]
            texts = self._scan.texts(at, values)
            if found := matches(label, filter(None, texts)):
                return at, [v for v, text in zip(values, texts, strict=True) if text in found]
            known += filter(None, texts[:2000])
        if self._spec.join and len(columns) > 1:
            raise NeedsRowsError(f'the label "{label}" may be in a lookup')
        raise refusal(f'no row is labelled "{label}"', label.place, did_you_mean(label, known))

    def _like(self, label: str, at: int) -> dict[Any, int]:
        """Of a column with many values, those that have the label's letters and digits."""
        field, letters = self._scan.fields[at], re.sub(_NO_LETTER, "", label).lower()
        if self._kinds[at] == "text":
            bare = Term(f"LOWER(REGEXP_REPLACE(a, '{_NO_LETTER}', '', 'g'))", (field,))
            return self._counted(at, among(bare, [letters], self._scan.engine))
        if self._kinds[at] == "whole" and re.fullmatch(r"-?\d{1,18}", label.strip()):
            return self._counted(at, among(field, [int(label)], self._scan.engine))
        return self._counted(at, ONE)

    def _counted(self, at: int, where: Term) -> dict[Any, int]:
        ending = f"GROUP BY 1 LIMIT {limits.MOST_ROWS}"
        return {
            row[0]: row[1] for row in self._scan.rows([self._scan.fields[at], COUNT], where, ending)
        }

    def _check_labels(self) -> None:
        spec, settled = self._spec, [*self._spec.exclude, *self._spec.keep]
        for label in spec.keep:
            self._find(label, self._columns)
        levels = {fold(level) for column in spec.columns.values() for level in column.levels}
        for at, tally in self._all.items():
            counts = self._by_text(at, self._summaries(at) if tally is None else tally)
            doubtful = [
                text
                for text, count in counts.items()
                if re.search(SUMMARY, text)
                and may_be_total(text, count)
                and fold(text) not in levels
            ]
            if tally is not None and len(counts) >= places.SEVERAL:
                doubtful += places.containers(counts)
            doubtful += [text for text in counts if text in spec.missing and at == self._label]
            for text in doubtful:
                if not matches(text, settled):
                    advice = "`exclude` or `keep` under `data` would settle it"
                    raise NeedsRowsError(f'the label "{text}" may not be that of a unit ({advice})')

    def _summaries(self, at: int) -> dict[Any, int]:
        return self._counted(at, condition(f"TRIM(a) ~ '{SUMMARY}'", self._scan.fields[at]))

    def _by_text(self, at: int, tally: dict[Any, int]) -> Counter[str]:
        counts = Counter[str]()
        for text, count in zip(self._scan.texts(at, list(tally)), tally.values(), strict=True):
            if text:
                counts[text] += count
        return counts

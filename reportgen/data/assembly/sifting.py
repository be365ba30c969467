"""Which rows are units, file by file. `exclude` and `keep` speak of all the files."""

from collections import Counter
from functools import partial

from reportgen.data import places
from reportgen.data.evidence import Evidence
from reportgen.data.labels import MOST_LABELS
from reportgen.data.names import fold, matches
from reportgen.data.table import LeftOut
from reportgen.data.units import how_to_settle, not_units
from reportgen.problems import Problems, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


class Sifter:
    def __init__(self, spec: DataSpec) -> None:
        self.spec = spec
        self.found: set[str] = set()
        """The labels under `exclude` and `keep` that name some row or file."""
        self._left_out: dict[int, LeftOut] = {}
        self._labelled: set[str] = set()
        """Those that the `label` column of some file has."""
        self._elsewhere: dict[str, list[int]] = {}
        """The rows that each names in the other files, by another column."""
        self._texts: dict[str, Counter[str]] = {}

    def sift(self, evidence: Evidence, before: int) -> dict[int, LeftOut]:
        """One file's, by their index in it. The files before it have so many rows."""
        evidence.rows_before = before
        gone = not_units(evidence, partial(self._rows_named, evidence))
        for row, one in gone.items():
            self._left_out[before + row] = LeftOut(before + row + 1, one.label, one.reason)
        for column, counts in evidence.census.texts.items():
            texts = self._texts.setdefault(fold(evidence.spool.source.headers[column]), Counter())
            if len(texts) <= MOST_LABELS:
                texts.update(counts)
        return gone

    def finish(self, whole: Evidence) -> dict[int, LeftOut]:
        """Those of all the files. A label that none had may be a lookup's."""
        left_out, problems = dict(self._left_out), Problems()
        for label in self._labelled.intersection(self.spec.exclude):
            for row in self._elsewhere.get(label, ()):
                left_out.pop(row, None)
        for label in (*self.spec.exclude, *self.spec.keep):
            if label not in self.found:
                with problems.gathered():
                    rows = whole.rows_named(label)
                    if label in self.spec.exclude:
                        left_out |= {r: LeftOut(r + 1, t, "excluded") for r, t in rows.items()}
        problems.stop_if_any()
        self._check_places([*self.spec.keep, *(gone.label for gone in left_out.values())])
        return dict(sorted(left_out.items()))

    def _rows_named(self, evidence: Evidence, label: Scalar) -> dict[int, str]:
        if rows := evidence.rows_labelled(label):
            self._labelled.add(label)
        elif label not in self._labelled:
            rows = evidence.rows_called(label)
            self._elsewhere.setdefault(label, []).extend(evidence.rows_before + r for r in rows)
        if rows:
            self.found.add(label)
        return rows

    def _check_places(self, settled: list[str]) -> None:
        """Italia may have a file to itself, and its regions others."""
        known = set(settled)
        for counts in self._texts.values():
            larger = places.containers(counts) if len(counts) >= places.SEVERAL else {}
            if labels := [label for label in larger if not matches(label, known)]:
                message = f'"{labels[0]}" is a place that may contain rows of other files'
                raise refusal(message, self.spec.place, how_to_settle(labels, self.spec))

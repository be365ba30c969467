"""`generate`: data made to a teacher's wishes, or the wish to loosen."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from reportgen.data.names import fold
from reportgen.data.table import TwoWay
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.exam.search import Cloud, outlier_of, search
from reportgen.problems import ReportError, refusal
from reportgen.sample.drawn import COUNT, GROUP, Columns, DrawnTable
from reportgen.spec.exam import GenerateSpec
from reportgen.stats.seeded_random import SeededRandom

PATIENCE = 1500


class Generator:
    """x and y take their names from a fit's formula."""

    def __init__(self, wishes: GenerateSpec, plan: FitPlan) -> None:
        formula = plan.formula
        self.text_headers = [GROUP] if wishes.groups else []
        counted = [COUNT] if wishes.counts or wishes.two_way else []
        added = self.text_headers + counted
        across = {r.name for r in formula.regressors if fold(r.name) not in added}
        up = {r.name for r in formula.response.requests if fold(r.name) not in added}
        if len(across) != 1 or len(up) != 1 or across == up:
            hint = 'for other formulas, draw real rows with "sample"'
            raise refusal('"generate" makes one x and one y', formula.source.place, hint)
        self.wishes, self.x, self.y = wishes, str(*across), str(*up)
        self.headers = [*self.text_headers, self.x, self.y, *counted]
        self.groups = tuple(str(name) for name in wishes.groups or ())

    def draws(self, random: SeededRandom) -> Iterator[DrawnTable]:
        for clouds in search(self.wishes, random, PATIENCE):
            yield self.restored(self._columns(clouds))
        raise _too_strict(self.wishes)

    def restored(self, columns: Columns) -> DrawnTable:
        if self.wishes.two_way:
            return self._two_way(columns)
        if self.groups and set(columns[GROUP]) != set(self.groups):
            raise refusal("its groups have other names")
        return DrawnTable(
            columns,
            levels={GROUP: self.groups} if self.groups else {},
            count_header=COUNT if self.wishes.counts else None,
            outlier=self._outlier(columns) if self.wishes.outlier else None,
        )

    def _columns(self, clouds: list[Cloud]) -> Columns:
        """Sorted by group and by x, so that an outlier has no place of its own."""
        rows = []
        for at, cloud in enumerate(clouds):
            group = [self.groups[at]] if self.groups else []
            points = zip(cloud.x.tolist(), cloud.y.tolist(), cloud.counts.tolist(), strict=True)
            rows += [(*group, *point) for point in sorted(points)]
        if not self.groups:
            rows.sort()
        return {header: [row[at] for row in rows] for at, header in enumerate(self.headers)}

    def _outlier(self, columns: Columns) -> int:
        x, y = np.array(columns[self.x]), np.array(columns[self.y])
        counts = np.array(columns[COUNT]) if self.wishes.counts else np.ones_like(x)
        at = outlier_of(Cloud(x, y, counts))
        if at is None:
            raise refusal("no row is an outlier")
        return at + 1

    def _two_way(self, columns: Columns) -> DrawnTable:
        tally: Counter[tuple[int, int]] = Counter()
        for row in zip(columns[self.x], columns[self.y], columns[COUNT], strict=True):
            tally[row[:2]] += row[2]
        down, across = sorted({x for x, _ in tally}), sorted({y for _, y in tally})
        x, y, counts = zip(*((x, y, tally[x, y]) for x in down for y in across), strict=True)
        heads = (tuple(str(v).replace("-", "−") for v in side) for side in (down, across))
        layout = TwoWay(self.x, self.y, *heads)
        return DrawnTable({self.x: x, self.y: y, COUNT: counts}, count_header=COUNT, two_way=layout)


def _too_strict(wishes: GenerateSpec) -> ReportError:
    """Loosens each wish in turn, and names the first that then gives data with ease."""
    hint = 'loosen several: widen "r2", "x" and "y", and take an "n" such as 5, 8 or 10'
    for key, value, advice in _loosenings(wishes):
        found = search(wishes.model_copy(update={key: value}), SeededRandom(), PATIENCE // 10)
        if all(next(found, None) for _ in range(3)):
            hint = f'loosen "{key}": {advice}'
            break
    message = "no data whose line ends within two decimals were found for these wishes"
    return refusal(message, wishes.place, hint)


def _loosenings(wishes: GenerateSpec) -> Iterator[tuple[str, object, str]]:
    low, high = wishes.r2
    r2 = (round(max(0, min(low - 0.1, 0.8)), 2), round(min(1, max(high + 0.1, 0.2)), 2))
    (x, x_end), (y, y_end) = wishes.x, wishes.y
    tries: list[tuple[str, Any]] = [("r2", r2)]
    if wishes.counts:
        tries.append(("counts", (1, min(9, wishes.counts[1] + 2))))
    if not wishes.two_way:
        tries += [(key, 1) for key in ("y_step", "x_step") if getattr(wishes, key) > 1]
        roundest = 10 ** (len(str(x_end - x)) - 2)
        if roundest > wishes.x_step:
            tries.append(("x_step", roundest))
        wider = y + max(4 * (y_end - y), 30 * wishes.y_step)
        tries += [("y", (y, wider)), ("x", (x, x + 11 * wishes.x_step))]
    sizes = [8, 10, 20] if wishes.groups else [5, 10, 20]
    if wishes.two_way:
        sizes = [20, 25, 50, 100]
    tries += [("n", min(sizes, key=lambda n: abs(n - wishes.n))), ("r2", (0.1, 0.99))]
    for key, value in tries:
        if value != getattr(wishes, key):
            yield key, value, f"{list(value) if isinstance(value, tuple) else value} would do"

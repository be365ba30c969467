"""`generate`: data made to a teacher's wishes, or the wish to loosen."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from reportgen.data.names import fold
from reportgen.data.table import TwoWay
from reportgen.exam.drawn import Drawn
from reportgen.exam.search import Part, search
from reportgen.exam.seeded_random import SeededRandom
from reportgen.formula.model import Formula
from reportgen.problems import ReportError, refusal
from reportgen.spec.exam import GenerateSpec

GROUP, COUNT = "group", "count"
PATIENCE = 1500


class Generator:
    """x and y take their names from a formula."""

    def __init__(self, wishes: GenerateSpec, formula: Formula) -> None:
        added = [GROUP] * bool(wishes.groups) + [COUNT] * bool(wishes.counts or wishes.two_way)
        across = {r.name for r in formula.regressors if fold(r.name) not in added}
        up = {r.name for r in formula.response.requests if fold(r.name) not in added}
        if len(across) != 1 or len(up) != 1 or across == up:
            hint = 'for other formulas, draw real rows with "sample"'
            raise refusal('"generate" makes one x and one y', formula.source.place, hint)
        self.wishes, self.x, self.y = wishes, str(*across), str(*up)

    def __call__(self, chance: SeededRandom) -> Iterator[Drawn]:
        for parts in search(self.wishes, chance, PATIENCE):
            yield self._table(parts[0]) if self.wishes.two_way else self._rows(parts)
        raise _too_strict(self.wishes)

    def _rows(self, parts: list[Part]) -> Drawn:
        wishes, names = self.wishes, tuple(map(str, self.wishes.groups or ()))
        rows = sorted(
            (at if names else 0, *row, at)
            for at, part in enumerate(parts)
            for row in zip(part.x.tolist(), part.y.tolist(), part.counts.tolist(), strict=True)
        )
        _, x, y, counts, origins = zip(*rows, strict=True)
        cells: dict[str, Any] = {GROUP: tuple(names[at] for at in origins)} if names else {}
        return Drawn(
            cells | {self.x: x, self.y: y} | ({COUNT: counts} if wishes.counts else {}),
            levels={GROUP: names} if names else {},
            count_header=COUNT if wishes.counts else None,
            outlier=origins.index(1) + 1 if wishes.outlier else None,
        )

    def _table(self, units: Part) -> Drawn:
        tally = Counter(zip(units.x.tolist(), units.y.tolist(), strict=True))
        down, across = sorted({x for x, _ in tally}), sorted({y for _, y in tally})
        x, y, counts = zip(*((x, y, tally[x, y]) for x in down for y in across), strict=True)
        heads = (tuple(str(v).replace("-", "−") for v in side) for side in (down, across))
        layout = TwoWay(self.x, self.y, *heads)
        return Drawn({self.x: x, self.y: y, COUNT: counts}, count_header=COUNT, two_way=layout)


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
        if (roundest := 10 ** (len(str(x_end - x)) - 2)) > wishes.x_step:
            tries.append(("x_step", roundest))
        wider = y + max(4 * (y_end - y), 30 * wishes.y_step)
        tries += [("y", (y, wider)), ("x", (x, x + 11 * wishes.x_step))]
    sizes = (20, 25, 50, 100) if wishes.two_way else (8, 10, 20) if wishes.groups else (5, 10, 20)
    tries += [("n", min(sizes, key=lambda n: abs(n - wishes.n))), ("r2", (0.1, 0.99))]
    for key, value in tries:
        if value != getattr(wishes, key):
            yield key, value, f"{list(value) if isinstance(value, tuple) else value} would do"

"""`generate` with `columns`: data for any method, made for hand calculation.

Each column's values are drawn first, many times over, and then put in an order that ties them to
the other columns. Of those candidates, the neatest is kept. Only arithmetic is used, so that every
machine draws alike.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.names import matches
from reportgen.data.table import Request, TwoWay
from reportgen.methods.catalogue import method_of
from reportgen.problems import did_you_mean, refusal
from reportgen.sample.drawn import COUNT, Columns, DrawnTable
from reportgen.sample.plan import Plan
from reportgen.spec import limits
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.exam import GenerateSpec, values_in
from reportgen.stats.seeded_random import SeededRandom, Shares, Wholes

_CANDIDATES, _ROUNDS = 24, 20


class ColumnGenerator:
    def __init__(self, wishes: GenerateSpec, plans: Sequence[Plan[AnalysisSpec]]) -> None:
        self.wishes = wishes
        self.values: dict[str, Sequence[Any]] = {
            str(name): values_in(typed) for name, typed in wishes.columns.items()
        }
        self.text_headers = [h for h, values in self.values.items() if isinstance(values[0], str)]
        self.headers = [*self.values, *([COUNT] if wishes.is_counted else [])]
        for plan in plans:
            for request in plan.requests:
                self._header(request)
        layouts = [method_of(plan.spec).examining.layout(plan) for plan in plans]
        self.keys = list(dict.fromkeys(self._header(key) for one in layouts for key in one.keys))
        self.distinct = {self._header(request) for one in layouts for request in one.distinct}
        self.shares = {self._header(r): own for one in layouts for r, own in one.shares.items()}
        self.groupings = list(dict.fromkeys(self._header(plan.by) for plan in plans if plan.by))
        self.n = self._size()

    def draws(self, random: SeededRandom) -> Iterator[DrawnTable]:
        while True:
            places = self._places(random)
            rows = list(zip(*(places[header].tolist() for header in self.values), strict=True))
            if self.wishes.is_counted:
                rows = [(*row, count) for row, count in sorted(Counter(rows).items())]
            columns = {header: [row[at] for row in rows] for at, header in enumerate(self.headers)}
            named = {h: [values[at] for at in columns[h]] for h, values in self.values.items()}
            yield self.restored(columns | named)

    def restored(self, columns: Columns) -> DrawnTable:
        levels = {header: tuple(self.values[header]) for header in self.text_headers}
        for header, known in levels.items():
            if unknown := [cell for cell in columns[header] if cell not in known]:
                raise refusal(f'its column "{header}" has the level "{unknown[0]}"')
        if not self.wishes.is_two_way:
            cells = {header: columns[header] for header in self.headers}
            return DrawnTable(cells, levels, count_header=COUNT if self.wishes.is_counted else None)
        down, across = self.values
        pairs = zip(columns[down], columns[across], strict=True)
        tally = dict(zip(pairs, columns[COUNT], strict=True))
        sides = [levels.get(header) or sorted(set(columns[header])) for header in self.values]
        grid = zip(*((*pair, tally.get(pair, 0)) for pair in product(*sides)), strict=True)
        heads = (tuple(map(_head, side)) for side in sides)
        cells = dict(zip(self.headers, grid, strict=True))
        return DrawnTable(cells, levels, count_header=COUNT, two_way=TwoWay(down, across, *heads))

    def _header(self, request: Request) -> str:
        name = request.name
        if len(found := matches(name, self.headers)) != 1:
            hint = f'{did_you_mean(name, self.headers)}; add it to "columns" under "generate"'
            raise refusal(f'no column "{name}" in the exam\'s data', name.place, hint)
        return found[0]

    def _size(self) -> int:
        wishes = self.wishes
        if not self.keys:
            for header, values in self.values.items():
                least = len(values) * (2 if header in self.groupings else 1)
                if self._wants_all(header) and wishes.n < least:
                    message = f'the values of "{header}" need "n" to be at least {least}'
                    raise refusal(message, wishes.place)
            return wishes.n
        size = int(np.prod([len(self.values[key]) for key in self.keys]))
        message = f"there is a row for each {' and '.join(self.keys)}, which makes {size}"
        if size > limits.EXAM_ROWS:
            raise refusal(f"{message}, past the limit of {limits.EXAM_ROWS}", wishes.place)
        if "n" in wishes.model_fields_set and wishes.n != size:
            raise refusal(message, wishes.place, 'leave out "n"')
        return size

    def _wants_all(self, header: str) -> bool:
        """Whether every one of its values must occur."""
        return self.wishes.is_counted or header in (*self.text_headers, *self.groupings)

    def _places(self, random: SeededRandom) -> dict[str, Wholes]:
        """For each column, the place of each unit's value among the column's values."""
        sizes = [len(self.values[key]) for key in self.keys]
        found = dict(zip(self.keys, np.indices(sizes).reshape(len(sizes), self.n), strict=True))
        # What ties the columns together: the first key, such as a basket's item, or a random draw.
        common = random.between(0, 1, self.n)
        if self.keys:
            first = found[self.keys[0]]
            common = first / sizes[0] if len(sizes) == 1 else common[first]
        free = [header for header in self.values if header not in self.keys]
        for header in sorted(free, key=lambda header: header not in self.groupings):
            found[header] = self._neatest(header, found, common, random)
        return found

    def _neatest(
        self, header: str, earlier: dict[str, Wholes], common: Shares, random: SeededRandom
    ) -> Wholes:
        tie, sign = self._tie(earlier, random)
        best, fewest = np.zeros(self.n, np.int64), np.inf
        for _ in range(_ROUNDS):
            mixed = sign * tie * common + (1 - tie) * random.between(0, 1, _CANDIDATES, self.n)
            ranks = mixed.argsort(axis=1, kind="stable").argsort(axis=1)
            candidates = np.take_along_axis(self._sorted_places(header, random), ranks, axis=1)
            flaws = self._flaws(header, candidates, earlier)
            if flaws.min() < fewest:
                best, fewest = candidates[flaws.argmin()], flaws.min()
            if not fewest:
                break
        return best

    def _tie(self, earlier: dict[str, Wholes], random: SeededRandom) -> tuple[float, int]:
        """How closely a column follows what the columns have in common, and in which direction."""
        if not earlier:
            return 1, 1
        slope, lot = self.wishes.slope, float(random.between(0, 1))
        sign = {"positive": 1, "negative": -1}.get(slope) or int(random.among(range(-1, 2, 2)))
        if self.keys:
            return 0.55 + 0.25 * lot, sign
        if slope != "any":
            return 0.45 + 0.3 * lot, sign
        # With many units, a slight tie is enough for a test to go either way.
        return min(0.75, 3 / self.n**0.5) * lot, sign

    def _sorted_places(self, header: str, random: SeededRandom) -> Wholes:
        """A row for each candidate."""
        count, lots = len(self.values[header]), random.between(0, 1, _CANDIDATES, self.n)
        if header in self.groupings and not self.wishes.is_counted:
            return np.tile(np.arange(self.n) * count // self.n, (_CANDIDATES, 1))
        if not self._wants_all(header):
            width = random.between(0.6, 1, _CANDIDATES, 1)
            start = (1 - width) * random.between(0, 1, _CANDIDATES, 1)
            skewed = lots + random.between(-0.8, 0.8, _CANDIDATES, 1) * lots * (1 - lots)
            return np.sort(((start + width * skewed) * count).astype(np.int64), axis=1)
        spread = random.between(0, 0.6, _CANDIDATES, 1)
        weights = self._shares(header) * (1 + spread * random.between(-1, 1, _CANDIDATES, count))
        ends = weights.cumsum(axis=1) / weights.cumsum(axis=1)[:, -1:]
        places: Wholes = (lots[:, :, None] >= ends[:, None, :-1]).sum(axis=2)
        places[:, :count] = np.arange(count)
        return np.sort(places, axis=1)

    def _shares(self, header: str) -> Shares:
        levels = list(map(str, self.values[header]))
        found = np.ones(len(levels))
        for level, share in self.shares.get(header, {}).items():
            for own in matches(level, levels):
                found[levels.index(own)] = share
        return np.asarray(found / found.sum())

    def _flaws(self, header: str, candidates: Wholes, earlier: dict[str, Wholes]) -> Wholes:
        """For each candidate, how many wishes it misses. The graver ones count for more."""
        values, n = self.values[header], self.n
        is_constant = candidates.min(axis=1) == candidates.max(axis=1)
        flaws = np.where(is_constant, 8, 0)
        if self._wants_all(header):
            counts = (candidates[:, :, None] == np.arange(len(values))).sum(axis=1)
            has_rare_value = (counts < n * self._shares(header) / 2).any(axis=1)
            flaws[has_rare_value] += 2
            if self.wishes.is_two_way and earlier:  # expected counts that end within two decimals
                others = np.bincount(*earlier.values())
                flaws[(100 * counts[:, :, None] * others % n).any(axis=(1, 2))] += 1
        if self.wishes.slope != "any" and earlier and not self.keys:
            first = next(iter(earlier.values()))
            leaning = candidates @ (n * first - first.sum())
            leans_wrongly = leaning <= 0 if self.wishes.slope == "positive" else leaning >= 0
            flaws[leans_wrongly] += 8
        if header in self.distinct:
            has_ties = (np.diff(np.sort(candidates, axis=1)) == 0).any(axis=1)
            flaws[has_ties] += 1
        if header not in (*self.text_headers, *self.groupings) and not self.keys:
            numbers = _numbers(values, candidates)
            groups = [earlier[by] == g for by in self.groupings for g in np.unique(earlier[by])]
            for members in (np.ones(n, bool), *groups):
                flaws[~_is_neat(numbers[:, members].sum(axis=1), int(members.sum()))] += 2
        return np.asarray(flaws)


def _numbers(values: Sequence[float], places: Wholes) -> NDArray[Any]:
    """In millionths, which are whole."""
    if isinstance(values, range):
        return (values.start + places) * 10**6
    return np.array([round(value * 10**6) for value in values], object)[places]


def _is_neat(totals: NDArray[Any], count: int) -> NDArray[np.bool_]:
    """Whether a mean ends within one decimal, so that its square ends within two."""
    return np.asarray(totals % (count * 10**5) == 0, bool)


def _head(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value:.15g}"

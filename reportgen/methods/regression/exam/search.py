"""Finds whole numbers whose line suits hand calculation.

Hardly any random cloud does, so the search runs backwards, each stage on a whole batch at once:
first values of x with a tidy mean and variance; then the sums Σy and Σxy of a tidy line; last,
values of y that have just those sums. Each group, and an outlier, is a part with sums of its own.

Floats are only ever added, multiplied, divided and rooted one at a time, which gives the same bits,
and so the same data, on every machine.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from operator import add

import numpy as np

from reportgen.sample.rows import Mask
from reportgen.spec.exam import GenerateSpec
from reportgen.stats.seeded_random import SeededRandom, Shares, Wholes

BATCH = 1024
_X_TRIES, _Y_TRIES = 4, 2  # for each batch of x, and for each x
_CHOOSY_TRIES = 40
_OUTLYING, _ORDINARY = 4, 2  # the least studentized residual of an outlier; the most of the rest


@dataclass(frozen=True)
class Cloud:
    """Some points: a copy's, or those of one part of it."""

    x: Wholes
    y: Wholes
    counts: Wholes


@dataclass(frozen=True)
class CandidateSums:
    """Of 1, x, x², y and xy, with one entry for each candidate."""

    n: Wholes
    x: Wholes
    xx: Wholes
    y: Wholes
    xy: Wholes

    @staticmethod
    def of_x(x: Wholes, counts: Wholes) -> "CandidateSums":
        """The last axis runs over the rows. y is 0 for now."""
        n = counts.sum(-1)
        return CandidateSums(n, (counts * x).sum(-1), (counts * x * x).sum(-1), 0 * n, 0 * n)

    def __add__(self, other: "CandidateSums") -> "CandidateSums":
        return CandidateSums(*(a + b for a, b in zip(self._all, other._all, strict=True)))

    def __getitem__(self, which: Mask | Wholes | int) -> "CandidateSums":
        """What all candidates share stays one number, which is much quicker to divide by."""
        return CandidateSums(*(values[which] if values.ndim else values for values in self._all))

    @property
    def _all(self) -> tuple[Wholes, ...]:
        return self.n, self.x, self.xx, self.y, self.xy

    @property
    def spread(self) -> Wholes:
        """n² times the variance of x."""
        return self.n * self.xx - self.x * self.x

    @property
    def cospread(self) -> Wholes:
        """n² times the covariance."""
        return self.n * self.xy - self.x * self.y

    @property
    def slope(self) -> Shares:
        return self.cospread / self.spread

    def slope_unit(self, step: int) -> Wholes:
        """Where xy goes up by `step`, a tidy slope is a multiple of this many hundredths."""
        needs = (np.array(100 * step), self.n**2)
        return np.asarray(np.lcm(*(need // np.gcd(need, self.spread) for need in needs)))

    def x_is_tidy(self) -> Mask:
        """Whether the mean and the variance of x end within two decimals."""
        return (self.spread > 0) & _ends(self.x, self.n) & _ends(self.spread, self.n**2)

    def line_is_tidy(self) -> Mask:
        """Whether the mean of y, the covariance, the slope and the intercept do."""
        hundredths = 100 * self.cospread // self.spread
        intercept = (100 * self.y - hundredths * self.x) % self.n == 0
        moments = _ends(self.y, self.n) & _ends(self.cospread, self.n**2)
        return np.asarray(moments & _ends(self.cospread, self.spread) & intercept)


@dataclass(frozen=True)
class _Aims:
    """Candidate lines for one part, and how far its y should scatter about each."""

    sums: CandidateSums
    scatter: Shares

    def __getitem__(self, which: Mask | Wholes | int) -> "_Aims":
        return _Aims(self.sums[which], self.scatter[which])


def search(wishes: GenerateSpec, random: SeededRandom, patience: int) -> Iterator[list[Cloud]]:
    """Clouds that meet the wishes, as their parts, until `patience` batches in a row give none."""
    seeker, fruitless = _Seeker(wishes, random), 0
    denominator = seeker.least_denominator()
    while fruitless < patience:
        for xs in seeker.tidy_xs():
            fruitless += 1
            # Each run of failures allows rounder slopes, which may be all that the wishes leave.
            if parts := seeker.completed(xs, denominator / 2 ** (fruitless // _CHOOSY_TRIES)):
                fruitless, denominator = 0, seeker.least_denominator()
                yield parts
        fruitless += 1


class _Seeker:
    def __init__(self, wishes: GenerateSpec, random: SeededRandom) -> None:
        self.wishes, self.random, n = wishes, random, wishes.n
        self.x, self.y = wishes.values("x"), wishes.values("y")
        self.sizes = [n]
        if wishes.groups:
            self.sizes = [n - n // 2, n // 2]
        elif wishes.outlier:
            self.sizes = [n - 1, 1]
        self.span, self.step = self.y[-1] - self.y[0], self.x.step * self.y.step
        self.r2 = [Fraction(str(end)) for end in wishes.r2]

    def tidy_xs(self) -> list[list[Cloud]]:
        """A few choices of every part's x and counts."""
        low, high = self.wishes.counts or (1, 1)
        batch = min(BATCH, 32 * BATCH // self.wishes.n)
        xs = [np.sort(self.random.among(self.x, batch, size)) for size in self.sizes]
        counts = [self.random.among(range(low, high + 1), *x.shape) for x in xs]
        if self.wishes.outlier:
            counts[-1][:] = 1
        sums = list(map(CandidateSums.of_x, xs, counts))
        good = reduce(add, sums).x_is_tidy()
        for x, own in zip(xs, sums, strict=True):
            if (size := x.shape[1]) > 1:
                distinct = 1 + np.count_nonzero(np.diff(x), axis=1)
                good &= own.x_is_tidy() & (distinct >= min(max(3, (size + 1) // 2), len(self.x), 6))
                gentlest = own.slope_unit(self.step) / 100
                good &= gentlest * np.sqrt(own.spread) / own.n <= self.span / 2
        chosen = np.flatnonzero(good)[:_X_TRIES]
        return [[Cloud(x[i], x[i], w[i]) for x, w in zip(xs, counts, strict=True)] for i in chosen]

    def completed(self, parts: list[Cloud], denominator: float) -> list[Cloud] | None:
        """The parts with their y, if this try finds any."""
        aims = [self.lines(p, denominator) if len(p.x) > 1 else self.point(p) for p in parts]
        if not all(aim.scatter.size for aim in aims):
            return None
        batch = 8 * BATCH if len(parts) > 1 else _Y_TRIES
        aims = [aim[self.random.among(range(aim.scatter.size), batch)] for aim in aims]
        whole = reduce(add, (aim.sums for aim in aims))
        good = whole.line_is_tidy()
        good[good] = self.denominators(whole[good]) >= min(denominator, 2)
        if self.wishes.outlier:
            good &= self.far_apart(*aims)
        for at in np.flatnonzero(good)[:_Y_TRIES].tolist():
            found = [self.filled(part, aim[at]) for part, aim in zip(parts, aims, strict=True)]
            clouds = [cloud for cloud in found if cloud]
            if len(clouds) == len(parts) and (not self.wishes.outlier or _stands_alone(*clouds)):
                return clouds
        return None

    def least_denominator(self) -> float:
        """Of a cloud's slope. Nearly any x suits a whole slope, so most clouds must refuse one."""
        most = 30 if self.wishes.two_way else 4  # a table's few values allow few slopes
        return float(self.random.between(0, most))

    def denominators(self, lines: CandidateSums) -> Wholes:
        """Of their slopes, in steps of x and y."""
        rise, run = lines.cospread // self.step, lines.spread // self.x.step**2
        return np.asarray(run // np.maximum(1, np.gcd(rise, run)))

    def lines(self, part: Cloud, denominator: float) -> _Aims:
        """Tidy lines whose clouds use a good share of the range of y."""
        sums, between = CandidateSums.of_x(part.x, part.counts), self.random.between
        n, spread, span = int(sums.n), int(sums.spread), self.span
        sd_x, r2 = math.sqrt(spread) / n, between(self.wishes.r2[0], self.wishes.r2[1], BATCH)
        sd_y = between(span / (14 if self.wishes.outlier else 8), span / 2.3, BATCH)
        signs = {"positive": range(1, 2), "negative": range(-1, 0), "any": range(-1, 2, 2)}
        sign = self.random.among(signs[self.wishes.slope], BATCH)
        unit = int(sums.slope_unit(self.step))
        hundredths = sign * _nearest(100 * sd_y * np.sqrt(r2) / sd_x, unit)
        tidy_sum = math.lcm(n // math.gcd(n, 100), self.y.step)
        sum_y = n * self.y[0] + _nearest(between(0, n * span, BATCH), tidy_sum)
        sum_xy, rest = np.divmod(hundredths * spread // 100 + sums.x * sum_y, n)
        aimed = replace(sums, y=sum_y, xy=sum_xy)
        with np.errstate(all="ignore"):
            scatter = np.abs(hundredths) / 100 * sd_x * np.sqrt((1 - r2) / r2)
        good = (rest == 0) & (hundredths != 0) & aimed.line_is_tidy() & self.on_grid(aimed)
        for end in (part.x[0], part.x[-1]):
            off_centre = np.abs(_height(aimed, end) - self.y[0] - span / 2)
            good &= off_centre + scatter / 3 <= (span + self.y.step / 2) / 2
        aims = _Aims(aimed, scatter)[good & (scatter < span / 2)]
        return aims[self.denominators(aims.sums) >= denominator]

    def point(self, part: Cloud) -> _Aims:
        y = self.random.among(self.y, BATCH)
        sums = replace(CandidateSums.of_x(part.x, part.counts), y=y, xy=part.x[0] * y)
        return _Aims(sums, np.zeros(BATCH))

    def on_grid(self, sums: CandidateSums) -> Mask:
        """Whether values that go up in the wished steps can have these sums."""
        x0, y0 = self.x[0], self.y[0]
        products = sums.xy - x0 * sums.y - y0 * sums.x + sums.n * x0 * y0
        return np.asarray(products % self.step == 0)

    def far_apart(self, cloud: _Aims, point: _Aims) -> Mask:
        gap = np.abs(point.sums.y - _height(cloud.sums, point.sums.x))
        return np.asarray(gap > np.maximum(4.5 * cloud.scatter, self.span / 4))

    def filled(self, part: Cloud, aim: _Aims) -> Cloud | None:
        """Values of y with just these sums: a scatter about the line, rounded in many ways."""
        x, counts, grid = part.x, part.counts, self.y
        if len(x) == 1:
            return replace(part, y=np.array([aim.sums.y]))
        ideal = _height(aim.sums, x) + aim.scatter * self.errors(part)
        batch = min(BATCH, 32 * BATCH // len(x))
        reach = np.linspace(0.5, 2.5, batch)[:, None]
        steps = (ideal - grid[0]) / grid.step + reach * self.random.between(-1, 1, batch, len(x))
        y = grid[0] + grid.step * np.rint(steps).astype(np.int64).clip(0, len(grid) - 1)
        exact = (y @ counts == aim.sums.y) & (y @ (counts * x) == aim.sums.xy)
        candidates = (replace(part, y=values) for values in y[exact])
        return next(filter(self.is_wished, candidates), None)

    def errors(self, part: Cloud) -> Shares:
        """Bell-shaped, with mean 0 and variance 1, and uncorrelated with x."""
        a, b, c = self.random.between(-1, 1, 3, len(part.x))
        errors, n = a + b + c, int(part.counts.sum())
        for base in (np.ones(len(part.x)), part.x - int(part.counts @ part.x) / n):
            weighted = part.counts * base
            errors = errors - base * (math.fsum(weighted * errors) / math.fsum(weighted * base))
        return np.asarray(errors / (math.sqrt(math.fsum(part.counts * errors * errors) / n) or 1))

    def is_wished(self, part: Cloud) -> bool:
        sxx, sxy, syy = _scatters(part)
        repeats = len(set(zip(part.x.tolist(), part.y.tolist(), strict=True))) < len(part.x)
        in_range = self.r2[0] <= Fraction(sxy**2, sxx * syy) <= self.r2[1]
        return in_range and not (self.wishes.counts and repeats)


def _nearest(values: Shares, unit: int) -> Wholes:
    return np.asarray(unit * np.rint(values / unit).astype(np.int64))


def _height(line: CandidateSums, x: Wholes) -> Shares:
    return line.y / line.n + line.slope * (x - line.x / line.n)


def _scatters(part: Cloud) -> tuple[int, int, int]:
    """n times the sums of squares and products about the means: of x, of x and y, and of y."""
    w, x, y = part.counts, part.x, part.y
    n, sum_x, sum_y = int(w.sum()), int(w @ x), int(w @ y)
    return (
        n * int(w @ (x * x)) - sum_x * sum_x,
        n * int(w @ (x * y)) - sum_x * sum_y,
        n * int(w @ (y * y)) - sum_y * sum_y,
    )


def outlier_of(rows: Cloud) -> int | None:
    """The index of the row that lies far from the line of the others."""
    x = rows.x.tolist()
    for at in range(len(x)):
        others_vary = len(set(x[:at] + x[at + 1 :])) > 1
        if others_vary and _is_beyond(rows, at, _OUTLYING):
            return at
    return None


def _stands_alone(cloud: Cloud, point: Cloud) -> bool:
    """Whether the planted row is far from the line of the others, and no other row is."""
    rows = Cloud(
        np.append(cloud.x, point.x), np.append(cloud.y, point.y), np.append(cloud.counts, 1)
    )
    if len(set(cloud.x.tolist())) < 3:  # without one row, the rest could have a single x
        return False
    others = (_is_beyond(rows, at, _ORDINARY) for at in range(len(cloud.x)))
    return _is_beyond(rows, len(cloud.x), _OUTLYING) and not any(others)


def _is_beyond(rows: Cloud, at: int, limit: int) -> bool:
    """Whether one unit of this row has a studentized residual that large."""
    counts = rows.counts.copy()
    counts[at] -= 1
    n = int(counts.sum())
    sxx, sxy, syy = _scatters(Cloud(rows.x, rows.y, counts))
    dx = n * int(rows.x[at]) - int(counts @ rows.x)
    dy = n * int(rows.y[at]) - int(counts @ rows.y)
    # The miss and its variance are multiplied by their denominators, so that both are whole.
    miss = dy * sxx - dx * sxy
    variance = (sxx * syy - sxy**2) * ((n + 1) * sxx + dx**2)
    return (n - 2) * miss**2 > limit**2 * variance


def _ends(top: Wholes, bottom: Wholes) -> Mask:
    """Whether the quotient ends within two decimals."""
    hundreds = 100 * top
    return np.asarray(hundreds // bottom * bottom == hundreds)  # NumPy's % is far slower

"""A copy's figures from its printed data, in exact fractions and with none of our code."""

from fractions import Fraction


class Line:
    def __init__(self, points):
        self.points, self.n = points, len(points)
        mean = self.mean
        self.mean_x, self.mean_y = mean(lambda x, y: x), mean(lambda x, y: y)
        self.var_x = mean(lambda x, y: (x - self.mean_x) ** 2)
        self.var_y = mean(lambda x, y: (y - self.mean_y) ** 2)
        self.cov = mean(lambda x, y: (x - self.mean_x) * (y - self.mean_y))
        self.slope = self.cov / self.var_x
        self.intercept = self.mean_y - self.slope * self.mean_x
        self.r2 = self.cov**2 / (self.var_x * self.var_y)

    @staticmethod
    def of(data, keep=lambda row: True, x="x", y="y"):
        rows = [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
        kept = [row for number, row in enumerate(rows, 1) if keep(row | {"number": number})]
        units = [row for row in kept for _ in range(row.get("count", 1))]
        return Line([(Fraction(str(row[x])), Fraction(str(row[y]))) for row in units])

    def mean(self, of):
        return sum(of(x, y) for x, y in self.points) / self.n

    @property
    def origin_slope(self):
        return self.mean(lambda x, y: x * y) / self.mean(lambda x, y: x * x)

    @property
    def eta2(self):
        at = {x: [y for other, y in self.points if other == x] for x, _ in self.points}
        return 1 - self.mean(lambda x, y: (y - sum(at[x]) / len(at[x])) ** 2) / self.var_y

    @property
    def is_tidy(self):
        figures = (self.mean_x, self.mean_y, self.var_x, self.cov, self.slope, self.intercept)
        return all((100 * figure).denominator == 1 for figure in figures)

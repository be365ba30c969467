"""Two columns of numbers, on the rows that have both."""

import math
from dataclasses import dataclass
from decimal import Decimal

from reportgen.result import Figures, Rule
from reportgen.stats.distributions import f_tail
from reportgen.stats.exact import chop, precisely
from reportgen.stats.summary import Summary


@dataclass(frozen=True)
class Pair:
    x: int
    y: int
    """Their positions in the spec's list."""
    values: dict[str, float | None]
    """Its figures, and the sums that they come from."""
    has_ties: bool = False

    @property
    def n(self) -> int:
        return int(self.values["n"] or 0)

    @property
    def mean_rank(self) -> float:
        return (self.n + 1) / 2

    def figures(self, changed: Figures | None = None) -> Figures:
        values = self.values | (changed or {})
        names = ("pearson", "statistic", "p", "spearman", "cov", "sample_cov")
        return {"n": self.n, "df": max(self.n - 2, 0)} | {name: values.get(name) for name in names}

    def rules(self, is_sample: bool) -> list[Rule]:
        """`is_sample` divides by n − 1."""
        if self.values.get("pearson") is None:
            return []
        forms: dict[str, tuple[str, ...]] = {"mean_x": ("sum_x / n",), "mean_y": ("sum_y / n",)}
        var_x, var_y, cov = (f"sample_{m}" if is_sample else m for m in ("var_x", "var_y", "cov"))
        moments = {var_x: "xx", var_y: "yy", cov: "xy"}
        for name, ab in moments.items():
            means = "mean_x * mean_y" if ab == "xy" else f"mean_{ab[0]}^2"
            if is_sample:
                forms[name] = (f"(sum_{ab} - n * {means}) / (n - 1)", f"scatter_{ab} / (n - 1)")
            else:
                forms[name] = (f"sum_{ab} / n - {means}", f"scatter_{ab} / n")
        forms["pearson"] = (f"{cov} / sqrt({var_x} * {var_y})",)
        forms["statistic"] = ("(pearson * sqrt(n - 2)) / sqrt(1 - pearson^2)",)
        if self.has_ties:
            forms["spearman"] = (
                "(ranks_xx + ranks_yy - sum_dd) / (2 * sqrt(ranks_xx * ranks_yy))",
            )
        else:
            forms["spearman"] = ("1 - (6 * sum_dd) / (n * (n^2 - 1))",)
        return [Rule(name, own) for name, own in forms.items()]

    def wrong_figures(self) -> dict[str, Figures]:
        """What the usual slips make of its figures."""
        own, n = self.figures(), self.n
        r, rho, p = own["pearson"], own["spearman"], own["p"]
        if r is None:
            return {}
        return {
            "ties_ignored": {"spearman": 1 - 6 * (self.values["sum_dd"] or 0) / (n * (n**2 - 1))},
            "ranks_for_values": {"pearson": rho, "spearman": r},
            "ranks_reversed": {"spearman": -rho},
            "one_minus_left_out": {"spearman": 1 - rho},
            "r2_for_r": {"pearson": r**2},
            "covariance_for_r": {"pearson": own["cov"]},
            "n_minus_1_variances": {"pearson": r * (n - 1) / n},
            "n_minus_1_covariance": {"pearson": r * n / (n - 1)},
            "n_minus_1": {"cov": own["sample_cov"]},
            "n_for_n_minus_1": {"sample_cov": own["cov"]},
            "r_one_tail": {"p": None if p is None else p / 2},
        }


@precisely
def moments(summary: Summary, x: int, y: int) -> dict[str, float | None]:
    """Of two of a summary's columns. What is undefined is left out."""
    n = summary.n
    xx, yy, xy = summary.scatter(x, x), summary.scatter(y, y), summary.scatter(x, y)
    found = {"n": n, "scatter_xx": xx, "scatter_yy": yy, "scatter_xy": xy}
    for name, at in (("x", x), ("y", y)):
        found |= {f"sum_{name}": summary.sum(at), f"mean_{name}": summary.mean(at)}
    found |= {"sum_xx": summary.sum(x, x), "sum_yy": summary.sum(y, y), "sum_xy": summary.sum(x, y)}
    for name, scatter in (("var_x", xx), ("var_y", yy), ("cov", xy)):
        found[name] = scatter / n
        if n > 1:
            found[f"sample_{name}"] = scatter / (n - 1)
    if xx > 0 and yy > 0:
        found["pearson"] = xy / (xx * yy).sqrt()
        unexplained = chop(xx * yy - xy * xy, xx * yy)
        if n > 2 and unexplained > 0:
            found["statistic"] = xy * ((n - 2) / unexplained).sqrt()
            found["p"] = Decimal(p_of(float(found["statistic"]), int(n)))
        elif n > 2:
            found["p"] = Decimal(0)
    return {name: float(value) for name, value in found.items()}


def of_ranks(xx: float, yy: float, xy: float) -> dict[str, float | None]:
    """From the sums of products of the centred mid-ranks."""
    spearman = max(-1.0, min(1.0, xy / math.sqrt(xx * yy))) if xx and yy else None
    return {"ranks_xx": xx, "ranks_yy": yy, "sum_dd": xx + yy - 2 * xy, "spearman": spearman}


def p_of(t: float, n: int) -> float:
    return f_tail(t * t, 1, n - 2)

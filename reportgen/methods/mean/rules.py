"""From the sums of each sample to the interval and the statistic."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from reportgen.methods.mean.spec import MeanSpec
from reportgen.result import Figures, Rule
from reportgen.stats.exact import NAN, ZERO, chop, precisely
from reportgen.stats.significance import Significance
from reportgen.working.solving import solved

MOST_WORKED_GROUPS = 6
_Forms = Iterator[tuple[str, ...]]
"""For each rule, its name and then its forms."""


@dataclass(frozen=True)
class Moments:
    """Of one sample. `ss` is the sum of squares about its mean, and NaN if that is not given."""

    n: int
    sum: Decimal
    ss: Decimal
    given: str | None = None
    """Without rows: `sd` or `sample_sd`, whichever the problem states."""

    @precisely
    def figures(self) -> dict[str, Any]:
        mean, variance = self.sum / self.n, self.ss / self.n
        corrected = self.ss / (self.n - 1) if self.n > 1 else NAN
        found = {
            "sum": self.sum,
            "sum_squares": self.ss + self.sum * mean,
            "ss": self.ss,
            "mean": mean,
            "variance": variance,
            "sd": variance.sqrt(),
            "sample_variance": corrected,
            "sample_sd": corrected.sqrt(),
        }
        return {"n": self.n} | {name: v if v.is_finite() else None for name, v in found.items()}


@dataclass(frozen=True)
class Calculation:
    """One sample, two, or an analysis of variance. Figures of the j-th of several end in `_j`."""

    spec: MeanSpec
    samples: tuple[Moments, ...]
    divisor: str
    is_group: bool = False
    """A group has its own interval, and no test."""

    @property
    def kind(self) -> str:
        if len(self.samples) > 2:
            return "anova"
        if len(self.samples) == 1:
            return "one_z" if self.spec.sigma else "one_t"
        if self.spec.sigma:
            return "two_z"
        return "pooled" if self.spec.variances == "equal" else "welch"

    @property
    def worked(self) -> dict[str, Moments]:
        """The samples that have steps of their own, by the ending of their figures' names."""
        if len(self.samples) == 1:
            return {"": self.samples[0]}
        if len(self.samples) > MOST_WORKED_GROUPS:
            return {}
        return {f"_{j}": sample for j, sample in enumerate(self.samples, 1)}

    @cached_property
    def figures(self) -> Figures:
        known = self._known()
        before = solved(self.rules, known)
        if test := Significance.of(before):
            known |= test.readings()
        if before.get("se") == 0:
            known["margin"] = None
        usual = ("estimate", "se", "df", "critical", "low", "high", "statistic", "p")
        return dict.fromkeys(usual) | solved(self.rules, known)

    @cached_property
    def rules(self) -> list[Rule]:
        typed = self._typed()
        for j, sample in self.worked.items():
            if sample.given:
                own = sample.figures()
                typed |= {name + j: float(own[name] or 0) for name in ("mean", sample.given)}
        forms = self._anova() if self.kind == "anova" else self._estimate()
        return [Rule(name, tuple(rest), tuple(typed.items())) for name, *rest in forms]

    def _typed(self) -> dict[str, float]:
        spec, typed = self.spec, {}
        is_tested = spec.against is not None or spec.is_difference
        if is_tested and self.kind != "anova" and not self.is_group:
            typed["against"] = spec.against or 0.0
        if self.kind == "one_z":
            typed["sigma"] = spec.sigma[0]
        if self.kind == "two_z":
            typed |= {"sigma_1": spec.sigma[0], "sigma_2": spec.sigma[-1]}
        return typed

    @precisely
    def _known(self) -> dict[str, Any]:
        spec, samples = self.spec, self.samples
        n = sum(sample.n for sample in samples)
        known: dict[str, Any] = {"n": n, "against": None, **self._typed(), "level": spec.level}
        known |= {"distribution": "z" if spec.sigma else "t", "alternative": spec.alternative}
        for j, sample in self.worked.items():
            known |= {name + j: value for name, value in sample.figures().items()}
        if self.kind == "anova":
            total = sum((sample.sum for sample in samples), ZERO)
            squares = sum((sample.sum**2 / sample.n for sample in samples), ZERO)
            known |= {"distribution": "F", "alternative": "greater", "k": len(samples)}
            known |= {"mean": total / n, "ss_between": chop(squares - total**2 / n, squares)}
            known["df_total"] = n - 1
            known["ss_within"] = sum((sample.ss for sample in samples), ZERO)
        return known

    def _moments(self, j: str, sample: Moments) -> _Forms:
        n, mean, variance, corrected = f"n{j}", f"mean{j}", f"variance{j}", f"sample_variance{j}"
        if not sample.given:
            yield mean, f"sum{j} / {n}"
        if self.spec.sigma:
            return
        if sample.given == "sample_sd":
            if j:
                yield corrected, f"sample_sd{j}^2"
            return
        if sample.given:
            yield corrected, f"{n} / ({n} - 1) * sd{j}^2"
        elif self.divisor == "n":
            yield variance, f"sum_squares{j} / {n} - {mean}^2", f"ss{j} / {n}"
            if self.kind != "anova":
                yield corrected, f"{n} / ({n} - 1) * {variance}"
        else:
            shortcut = f"(sum_squares{j} - {n} * {mean}^2) / ({n} - 1)"
            yield corrected, shortcut, f"ss{j} / ({n} - 1)"
        if not j:
            yield "sample_sd", "sqrt(sample_variance)"

    def _estimate(self) -> _Forms:
        for j, sample in self.worked.items():
            yield from self._moments(j, sample)
        yield "estimate", "mean" if len(self.samples) == 1 else "mean_1 - mean_2"
        yield from self._error()
        yield "margin", "critical * se"
        yield "low", "estimate - margin"
        yield "high", "estimate + margin"
        yield "statistic", "(estimate - against) / se"

    def _error(self) -> _Forms:
        match self.kind:
            case "one_z":
                yield "se", "sigma / sqrt(n)"
            case "one_t":
                yield "se", "sample_sd / sqrt(n)"
                yield "df", "n - 1"
            case "two_z":
                yield "se", "sqrt(sigma_1^2 / n_1 + sigma_2^2 / n_2)"
            case "pooled":
                squares = "(n_1 - 1) * sample_variance_1 + (n_2 - 1) * sample_variance_2"
                yield "df", "n_1 + n_2 - 2"
                yield "pooled_variance", f"({squares}) / df", "(ss_1 + ss_2) / df"
                yield "se", "sqrt(pooled_variance * (1 / n_1 + 1 / n_2))"
            case "welch":
                yield "variance_of_mean_1", "sample_variance_1 / n_1"
                yield "variance_of_mean_2", "sample_variance_2 / n_2"
                both = "variance_of_mean_1 + variance_of_mean_2"
                each = "variance_of_mean_1^2 / (n_1 - 1) + variance_of_mean_2^2 / (n_2 - 1)"
                yield "se", f"sqrt({both})"
                yield "df", f"({both})^2 / ({each})"

    def _anova(self) -> _Forms:
        within = []
        for j, sample in self.worked.items():
            if sample.n > 1 and (sample.given or self.divisor == "n-1"):
                within.append(f"(n{j} - 1) * sample_variance{j}")
            elif not sample.given and self.divisor == "n":
                within.append(f"n{j} * variance{j}")
            yield from self._moments(j, sample)
        if self.worked:
            yield "mean", f"({' + '.join(f'n{j} * mean{j}' for j in self.worked)}) / n"
            yield "ss_between", " + ".join(f"n{j} * (mean{j} - mean)^2" for j in self.worked)
        if within:
            yield "ss_within", " + ".join(within)
        yield "ss_total", "ss_between + ss_within"
        yield "eta2", "ss_between / ss_total"
        yield "df_between", "k - 1"
        yield "df_within", "n - k"
        yield "ms_between", "ss_between / df_between"
        yield "ms_within", "ss_within / df_within"
        yield "statistic", "ms_between / ms_within"

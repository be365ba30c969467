"""A probability or a quantile, with the rules that lead to it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from reportgen.methods.probability.laws import (
    Continuous,
    Discrete,
    Event,
    ListedLaw,
    distribution_of,
)
from reportgen.methods.probability.mistakes import mistakes
from reportgen.methods.probability.spec import ProbabilitySpec
from reportgen.result import Figures, Note, Result, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.working.solving import solved

MOST_TERMS, LARGEST_FACTORIAL, MOST_TABULATED = 10, 17, 60
TAIL = 1e-4
"""The probability that a table or a plot may leave out at each end."""
_USUAL_SHARES = (0.025, 0.05, 0.25, 0.5, 0.75, 0.95, 0.975)
_MOMENTS = {
    "normal": {"variance": "sd^2"},
    "binomial": {"mean": "n * p", "variance": "n * p * (1 - p)"},
    "poisson": {"variance": "mean"},
    "t": {"variance": "df / (df - 2)"},
    "chi2": {"mean": "df", "variance": "2 * df"},
}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Probability(Result):
    plan: Plan[ProbabilitySpec]
    law: Continuous | Discrete
    event: Event | None

    @property
    def kind(self) -> str:
        return self.plan.spec.probability.kinds[0]

    @property
    def parameters(self) -> dict[str, float]:
        if self.kind == "values":
            return {}
        own = getattr(self.plan.spec.probability, self.kind)
        return {key: getattr(own, key) for key in own.typed_keys()}

    @property
    def ends(self) -> dict[str, float]:
        """The event's finite ends, by the ending of their figures' names."""
        event = self.event or Event()
        finite = [end for end in dict.fromkeys([event.low, event.high]) if math.isfinite(end)]
        return dict(zip(("_low", "_high") if len(finite) == 2 else ("",), finite, strict=False))

    def figures(self) -> Figures:
        return self._figures | {"table": self.table}

    @cached_property
    def _figures(self) -> Figures:
        law, share = self.law, self.plan.spec.quantile
        known: Figures = {"n": None, "value": None, **self._typed}
        if self.event:
            known["value"] = law.probability(self.event)
        if share:
            known["value"] = law.quantile(share)
        if isinstance(law, ListedLaw):
            known |= law.moments()
        if self.kind == "t":
            known["mean"] = 0.0 if known["df"] > 1 else None
        if self.kind == "t" and known["df"] <= 2:
            known["variance"] = None
        return solved(self.rules(), known | self.readings | self._chances)

    @cached_property
    def _typed(self) -> dict[str, float]:
        typed = self.parameters | {f"x{j}": end for j, end in self.ends.items()}
        if self.plan.spec.quantile:
            typed["share"] = self.plan.spec.quantile
        return typed

    @cached_property
    def terms(self) -> range | None:
        """The positions whose chances are added up: the event's, or else all the others."""
        if not (self.event and isinstance(self.law, Discrete)):
            return None
        inside, count = self.law.positions(self.event), len(self.law.values)
        choices = [inside]
        if inside.start == 0 and len(inside) < count:
            choices.append(range(inside.stop, count))
        elif inside.stop == count and inside.start > 0:
            choices.append(range(inside.start))
        shortest = min(choices, key=len)
        is_unwieldy = self.kind == "poisson" and shortest.stop > LARGEST_FACTORIAL + 1
        return None if len(shortest) > MOST_TERMS or is_unwieldy else shortest

    @property
    def _chances(self) -> dict[str, float]:
        if not isinstance(self.law, Discrete):
            return {}
        return {f"chance_{k}": self.law.chance(k) for k in self.terms or ()}

    @cached_property
    def readings(self) -> dict[str, float]:
        """What is read from a table: cumulative probabilities, or a quantile."""
        law, share = self.law, self.plan.spec.quantile
        if isinstance(law, Continuous) and share:
            return {"z": law.law.quantile(share)} if self.kind == "normal" else {}
        if isinstance(law, Continuous):
            ends = {} if self.event and self.event.low == self.event.high else self.ends
            return {f"left{j}": law.law.below(law.standardised(x)) for j, x in ends.items()}
        return {name: law.cumulative(k) for name, k in self.cumulated.items()}

    @cached_property
    def cumulated(self) -> dict[str, int]:
        """For a discrete distribution, the position up to which each reading adds."""
        law, share = self.law, self.plan.spec.quantile
        if not isinstance(law, Discrete):
            return {}
        if share:
            inside = range(law.position_of(share), law.position_of(share) + 1)
        elif self.event and self.terms is None:
            inside = law.positions(self.event)
        else:
            return {}
        found = {}
        if inside.start > 0:
            found["left_low"] = inside.start - 1
        if share or inside.stop < len(law.values):
            found["left_high"] = inside.stop - 1
        return found

    @cached_property
    def likely(self) -> range:
        """The positions of a discrete distribution that are worth showing."""
        law, share = self.law, self.plan.spec.quantile or 0.5
        assert isinstance(law, Discrete)
        if self.kind == "values" or len(law.values) <= 13:
            return range(len(law.values))
        return range(law.position_of(min(TAIL, share)), law.position_of(max(1 - TAIL, share)) + 1)

    @property
    def tabulated(self) -> range:
        """Those that `table` has."""
        return spaced(self.likely, MOST_TABULATED)

    @cached_property
    def table(self) -> list[Figures]:
        """At the likely values; if continuous, at the event's ends or else at some quantiles."""
        law, share = self.law, self.plan.spec.quantile
        if isinstance(law, Discrete):
            return [law.line(position) for position in self.tabulated]
        shares = [share] if share else _USUAL_SHARES
        return [law.line(x) for x in self.ends.values() or map(law.quantile, shares)]

    def rules(self) -> list[Rule]:
        typed = tuple(self._typed.items())
        own = [*self._moments(), *self._terms(), *self._value()]
        return [Rule(rule.name, rule.forms, (*typed, *rule.given)) for rule in own]

    def _moments(self) -> Iterator[Rule]:
        law = self.law
        if not isinstance(law, ListedLaw):
            yield from (Rule(name, (form,)) for name, form in _MOMENTS[self.kind].items())
        elif len(law.values) <= MOST_TERMS:
            at = range(len(law.values))
            given = (
                *((f"x_{k}", law.values[k]) for k in at),
                *((f"p_{k}", law.chance(k)) for k in at),
            )
            deviations = " + ".join(f"(x_{k} - mean)^2 * p_{k}" for k in at)
            yield Rule("mean", (" + ".join(f"x_{k} * p_{k}" for k in at),), given)
            yield Rule("mean_square", (" + ".join(f"x_{k}^2 * p_{k}" for k in at),), given)
            yield Rule("variance", ("mean_square - mean^2", deviations), given)
        else:
            yield Rule("variance", ("mean_square - mean^2",))
        if self.kind != "normal":
            yield Rule("sd", ("sqrt(variance)",))

    def _terms(self) -> Iterator[Rule]:
        for k in self.terms or ():
            if self.kind == "binomial":
                yield Rule(f"chance_{k}", ("choose(n, k) * p^k * (1 - p)^(n - k)",), (("k", k),))
            elif self.kind == "poisson":
                given = (("k", k), ("factorial", math.factorial(k)))
                yield Rule(f"chance_{k}", ("(exp(-mean) * mean^k) / factorial",), given)

    def _value(self) -> Iterator[Rule]:
        event, read = self.event, self.readings
        if event is None:
            if "z" in read:
                yield Rule("value", ("mean + z * sd",))
            return
        if self.kind == "normal" and read:
            yield from (Rule(f"z{j}", (f"(x{j} - mean) / sd",)) for j in self.ends)
        if self.terms and isinstance(self.law, Discrete):
            total = " + ".join(self._chances)
            is_direct = self.terms == self.law.positions(event)
            yield Rule("value", (total if is_direct else f"1 - ({total})",))
        elif "left" in read:
            yield Rule("value", ("left" if math.isinf(event.low) else "1 - left",))
        elif read:
            upper = "left_high" if "left_high" in read else "1"
            yield Rule("value", (f"{upper} - left_low" if "left_low" in read else upper,))

    def mistakes(self) -> dict[str, Slip]:
        return mistakes(self.law, self.event, self.figures())

    def consequences(self, changed: Figures) -> Figures:
        """Another z is another place in the table."""
        figures, law = self.figures(), self.law
        if not (self.event and isinstance(law, Continuous)):
            return {}
        zs = {j: changed.get(f"z{j}") for j in self.ends}
        if all(z is None or math.isclose(z, figures[f"z{j}"]) for j, z in zs.items()):
            return {}
        left = {
            f"left{j}": law.law.below(figures[f"z{j}"] if z is None else z) for j, z in zs.items()
        }
        return left | {"value": solved(self.rules()[-1:], left)["value"]}

    def notes(self) -> Iterator[Note]:
        if self.figures()["mean"] is None:
            yield Note("no-mean", self, level="info")
        elif self.figures()["variance"] is None:
            yield Note("infinite-variance", self, level="info")


def spaced(positions: range, most: int) -> range:
    return positions[:: math.ceil(len(positions) / most)]


def _event(spec: ProbabilitySpec) -> Event | None:
    if spec.between:
        return Event(spec.between[0], spec.between[1])
    if spec.equal is not None:
        return Event(spec.equal, spec.equal)
    if spec.below is not None:
        return Event(high=spec.below, has_high=False)
    if spec.at_most is not None:
        return Event(high=spec.at_most)
    if spec.above is not None:
        return Event(low=spec.above, has_low=False)
    if spec.at_least is not None:
        return Event(low=spec.at_least)
    return None


def compute(dataset: Dataset, plan: Plan[ProbabilitySpec]) -> Probability:
    law = distribution_of(plan.spec.probability)
    return Probability(plan=plan, dataset=dataset, law=law, event=_event(plan.spec))

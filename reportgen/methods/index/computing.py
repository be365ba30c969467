"""Index numbers: of one series, or of the prices of a basket. NaN is a value that is not known."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.language.digits import as_decimal
from reportgen.result import Figures, Note, Result, Rule, Slip
from reportgen.stats.exact import Floats

MOST_WORKED = 6
PRODUCTS = ("p0q0", "ptq0", "p0qt", "ptqt")


def _index(top: float, bottom: float) -> float | None:
    if bottom > 0 and math.isfinite(ratio := 100 * (top / bottom)):
        return float(f"{ratio:.15g}")  # 55 over 50 is 110, not 110.00000000000001
    return None


def _with_changes(entry: Figures) -> Figures:
    """Each index also as a percentage change: `fixed_change` is 12.5 where `fixed` is 112.5."""
    found = dict(entry)
    for name, index in entry.items():
        if name != "value":
            found[f"{name}_change"] = None if index is None else float(as_decimal(index) - 100)
    return found


def _known(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Index(Result):
    periods: tuple[str, ...]
    base: int
    """Its position among the periods."""

    @cached_property
    def entries(self) -> list[Figures]:
        """The figures of each period."""
        raise NotImplementedError

    @property
    def worked(self) -> Sequence[int]:
        """The periods that have steps: all of a short series, else the first ones and the last."""
        every = list(range(len(self.periods)))
        return every if len(every) <= MOST_WORKED else [*every[: MOST_WORKED - 1], every[-1]]

    def figures(self) -> Figures:
        periods = self._by_period(map(_with_changes, self.entries))
        return {"n": self.rows_used, "base": self.periods[self.base], **periods}

    def _by_period(self, entries: Iterable[Figures]) -> Figures:
        return {"periods": dict(zip(self.periods, entries, strict=True))}

    def change(self, name: str, t: int) -> float:
        """The percentage change that one of a period's indices stands for."""
        return float(_with_changes(self.entries[t])[f"{name}_change"])

    def _slip(self, wrong: Iterable[Figures]) -> Slip:
        entries = (_with_changes(own) | new for own, new in zip(self.entries, wrong, strict=True))
        return Slip(self._by_period(entries), carried=False)

    def quantities(self) -> Mapping[str, float | None]:
        found = {f"{k}__{t}": v for t in self.worked for k, v in self.entries[t].items()}
        return {**super().quantities(), **found}

    def mistakes(self) -> dict[str, Slip]:
        known = [{k: v for k, v in own.items() if v and k != "value"} for own in self.entries]
        changes: dict[str, Callable[[float], float]] = {
            "change_for_index": lambda index: index - 100,
            "ratio_for_index": lambda index: index / 100,
            "index_inverted": lambda index: 100**2 / index,
        }
        return {
            cause: self._slip([{name: change(v) for name, v in own.items()} for own in known])
            for cause, change in changes.items()
        }

    def consequences(self, changed: Figures) -> Figures:
        if "periods" in changed:
            return {}
        entries = (
            {name: changed.get(f"{name}__{t}", value) for name, value in own.items()}
            for t, own in enumerate(self.entries)
        )
        return self._by_period(map(_with_changes, entries))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Series(Index):
    values: tuple[float, ...]
    is_regular: bool
    """Whether the periods are evenly spaced."""

    @cached_property
    def entries(self) -> list[Figures]:
        base = self.values[self.base]
        return [
            {"value": _known(now), "fixed": _index(now, base), "chain": _index(now, before)}
            for before, now in zip((math.nan, *self.values), self.values, strict=False)
        ]

    @property
    def mean_chain(self) -> float | None:
        """The chain index that, repeated, leads from the first value to the last."""
        first, last, steps = self.values[0], self.values[-1], len(self.values) - 1
        if not (self.is_regular and steps and first > 0 and last > 0):
            return None
        return 100 * math.pow(last / first, 1 / steps)

    def figures(self) -> Figures:
        return super().figures() | {"mean_chain": self.mean_chain}

    def rules(self) -> list[Rule]:
        found = []
        for name in ("fixed", "chain"):
            for t in self.worked:
                other = self.base if name == "fixed" else t - 1
                if other != t and self.entries[t][name] is not None:
                    given = (("now", self.values[t]), ("then", self.values[other]))
                    found.append(Rule(f"{name}__{t}", ("100 * (now / then)",), given))
        if self.mean_chain is not None and len(self.values) > 2:
            given = (("now", self.values[-1]), ("then", self.values[0]))
            form = f"100 * (now / then)^(1 / {len(self.values) - 1})"
            found.append(Rule("mean_chain", (form,), given))
        return found

    def mistakes(self) -> dict[str, Slip]:
        swapped = [{"fixed": own["chain"], "chain": own["fixed"]} for own in self.entries]
        on_first = [{"fixed": _index(value, self.values[0])} for value in self.values]
        found = {
            "chain_for_fixed": self._slip(map(_with_changes, swapped)),
            "first_for_base": self._slip(map(_with_changes, on_first)),
        }
        if chain := [own["chain"] for own in self.entries if own["chain"] is not None]:
            found["mean_of_chain"] = Slip({"mean_chain": sum(chain) / len(chain)}, carried=False)
        return found | super().mistakes()

    def notes(self) -> Iterator[Note]:
        if gaps := [t for t, own in enumerate(self.entries) if t and own["chain"] is None]:
            yield Note("no-index", self, {"periods": gaps})
        if not self.is_regular:
            yield Note("uneven-periods", self, level="info")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Basket(Index):
    items: tuple[str, ...]
    prices: Floats
    """A row for each period, and a column for each item."""
    quantities_bought: Floats
    is_listed: Floats
    """1 where the item has a row in that period."""

    @property
    def worked(self) -> Sequence[int]:
        return [t for t in super().worked if t != self.base]

    def items_of(self, t: int) -> list[int]:
        """Those of this period or of the base."""
        return np.flatnonzero(self.is_listed[t] + self.is_listed[self.base]).tolist()

    def table(self, t: int) -> dict[str, Floats]:
        """The prices, quantities and products that set a period against the base."""
        at = self.items_of(t)
        p0, pt = self.prices[self.base, at], self.prices[t, at]
        q0, qt = self.quantities_bought[self.base, at], self.quantities_bought[t, at]
        products = zip(PRODUCTS, (p0 * q0, pt * q0, p0 * qt, pt * qt), strict=True)
        return {"p0": p0, "q0": q0, "pt": pt, "qt": qt, **dict(products)}

    def sums(self, t: int) -> dict[str, float]:
        table = self.table(t)
        return {name: math.fsum(table[name]) for name in PRODUCTS}

    @cached_property
    def entries(self) -> list[Figures]:
        found = []
        for sums in map(self.sums, range(len(self.periods))):
            laspeyres = _index(sums["ptq0"], sums["p0q0"])
            paasche = _index(sums["ptqt"], sums["p0qt"])
            fisher = None if laspeyres is None or paasche is None else (laspeyres * paasche) ** 0.5
            found.append({"laspeyres": laspeyres, "paasche": paasche, "fisher": fisher})
        return found

    def rules(self) -> list[Rule]:
        found = []
        for t in self.worked:
            sums = self.sums(t)
            for name, top, bottom in (("laspeyres", "ptq0", "p0q0"), ("paasche", "ptqt", "p0qt")):
                if self.entries[t][name] is not None:
                    given = ((top, sums[top]), (bottom, sums[bottom]))
                    found.append(Rule(f"{name}__{t}", (f"100 * ({top} / {bottom})",), given))
            found.append(Rule(f"fisher__{t}", (f"sqrt(laspeyres__{t} * paasche__{t})",)))
        return found

    def mistakes(self) -> dict[str, Slip]:
        wrong: dict[str, list[Figures]] = {}
        for t, own in enumerate(self.entries):
            sums, laspeyres, paasche = self.sums(t), own["laspeyres"], own["paasche"]
            spending = _index(sums["ptqt"], sums["p0q0"])
            causes = {
                "weights_swapped": {"laspeyres": paasche, "paasche": laspeyres},
                "fisher_arithmetic": {"fisher": (laspeyres + paasche) / 2} if own["fisher"] else {},
                "spending_for_prices": {"laspeyres": spending, "paasche": spending},
                "quantities_for_prices": {
                    "laspeyres": _index(sums["p0qt"], sums["p0q0"]),
                    "paasche": _index(sums["ptqt"], sums["ptq0"]),
                },
            }
            for cause, figures in causes.items():
                wrong.setdefault(cause, []).append(_with_changes(figures))
        return {cause: self._slip(own) for cause, own in wrong.items()} | super().mistakes()

    def notes(self) -> Iterator[Note]:
        if gaps := [t for t, own in enumerate(self.entries) if own["fisher"] is None]:
            yield Note("no-basket-index", self, {"periods": gaps})

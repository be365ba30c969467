"""The usual ways to go wrong with a distribution."""

import math
from collections.abc import Iterator
from dataclasses import replace

from reportgen.methods.probability.laws import Continuous, Discrete, Event
from reportgen.result import Figures, Slip
from reportgen.stats.laws import StandardNormal, StudentLaw
from reportgen.stats.significance import as_in_table

_Values = Iterator[tuple[str, float]]
"""Each mistake, with what it gives for `value`."""


def mistakes(law: Continuous | Discrete, event: Event | None, figures: Figures) -> dict[str, Slip]:
    values: dict[str, float] = {}
    if event and isinstance(law, Discrete):
        values.update(_ends(law, event))
    if event and isinstance(law, Continuous):
        values.update(_areas(law, event))
    if event:
        values["complement"] = 1 - figures["value"]
    if share := figures.get("share"):
        if isinstance(law, Continuous):
            values.update(_quantiles(law, share))
        values["other_tail"] = law.quantile(1 - share)
    wrong: dict[str, Figures] = {cause: {"value": value} for cause, value in values.items()}
    if figures["variance"] is not None:
        wrong.setdefault("root_not_taken", {})["sd"] = figures["variance"]
        wrong.setdefault("root_taken", {})["variance"] = figures["sd"]
        wrong["mean_not_subtracted"] = {"variance": figures["variance"] + figures["mean"] ** 2}
    return {cause: Slip(changed, carried=False) for cause, changed in wrong.items()}


def _ends(law: Discrete, event: Event) -> _Values:
    if event.low == event.high:
        yield "cumulative_for_point", law.probability(Event(high=event.high))
        return
    cause = "end_left_out" if event.has_low and event.has_high else "end_included"
    if math.isinf(event.low) or math.isinf(event.high):
        flipped = cause == "end_included"
        yield cause, law.probability(replace(event, has_low=flipped, has_high=flipped))
        return
    yield "low_end_left_out", law.probability(replace(event, has_low=False))
    yield "high_end_left_out", law.probability(replace(event, has_high=False))
    yield "both_ends_left_out", law.probability(replace(event, has_low=False, has_high=False))


def _areas(law: Continuous, event: Event) -> _Values:
    if isinstance(law.law, StudentLaw):
        yield "z_for_t", Continuous(StandardNormal()).probability(event)
    if isinstance(law.law, StandardNormal):
        ends = (law.standardised(end) for end in (event.low, event.high))
        low, high = (as_in_table(z, 2) if math.isfinite(z) else z for z in ends)
        yield "table_statistic", law.area(low, high)
        yield (
            "table_areas",
            as_in_table(law.law.below(high), 4) - as_in_table(law.law.below(low), 4),
        )
        yield "root_not_taken", replace(law, scale=law.scale**2).probability(event)
        yield "root_taken", replace(law, scale=math.sqrt(law.scale)).probability(event)
    if (math.isinf(event.low) or math.isinf(event.high)) and law.probability(event) < 0.5:
        yield "two_tails", 2 * law.probability(event)


def _quantiles(law: Continuous, share: float) -> _Values:
    z = law.law.quantile(share)
    if isinstance(law.law, StudentLaw):
        yield "z_for_t", StandardNormal().quantile(share)
    if isinstance(law.law, StandardNormal):
        before = math.floor(abs(z) * 100) / 100
        entries = {
            "table_two_decimals": as_in_table(z, 2),
            "table_three_decimals": as_in_table(z, 3),
            "table_next_entry": math.copysign(before + 0.01, z),
            "table_midway": math.copysign(before + 0.005, z),
        }
        yield from ((cause, law.centre + law.scale * entry) for cause, entry in entries.items())
        yield "root_not_taken", law.centre + law.scale**2 * z
    yield "two_tails", law.quantile((1 + share) / 2 if share > 0.5 else share / 2)

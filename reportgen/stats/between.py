"""How much of a variable's variance lies between groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from reportgen.stats.exact import ZERO, chop, defined, precisely
from reportgen.stats.inference import f_test
from reportgen.stats.summary import Summary


@dataclass(frozen=True)
class Between:
    ss_within: float | None
    ss_between: float | None
    ss_total: float | None
    var_within: float | None
    var_between: float | None
    var_total: float | None
    eta2: float | None
    df_between: int
    df_within: int
    f: float | None
    p: float | None


@precisely
def split_variance(summary: Summary, index: int, parts: Sequence[Decimal]) -> Between:
    """Of one column of the summary, given each group's sum of squares about its own mean."""
    total, within = summary.scatter(index, index), sum(parts, ZERO)
    across = chop(total - within, total)
    df_between, df_within = len(parts) - 1, int(summary.n) - len(parts)
    test = f_test(across, df_between, within, df_within)
    return Between(
        ss_within=defined(within),
        ss_between=defined(across),
        ss_total=defined(total),
        var_within=defined(within / summary.weight),
        var_between=defined(across / summary.weight),
        var_total=defined(total / summary.weight),
        eta2=defined(across / total),
        df_between=df_between,
        df_within=df_within,
        f=test.statistic,
        p=test.p,
    )

"""The groups that an analysis compares."""

from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.questions import SumsByLevel
from reportgen.sample.sample import Sample
from reportgen.spec.analyses import AnalysisSpec


def groups_to_compare(
    sample: Sample, dataset: Dataset, plan: Plan[AnalysisSpec], most: int, otherwise: str
) -> dict[str, Sample]:
    """From two to `most`, by level. `otherwise` says what would work with more."""
    by = plan.by
    assert by is not None
    levels = dataset.column(by).levels or ()
    codes = sample.answer(SumsByLevel(by)).codes
    if len(codes) == 1:
        message = f'every row of {plan.mention} has "{levels[codes[0]]}" in "{by.name}"'
        raise refusal(message, by.name.place, "a comparison needs two groups; else leave out `by`")
    if len(codes) > most:
        message = f'"{by.name}" has {len(codes):,} groups, and {plan.mention} can compare {most:,}'
        raise refusal(message, by.name.place, otherwise)
    return sample.named_groups()

"""From a fit or an analysis of a spec to its plan."""

from dataclasses import replace

from reportgen.formula.conditions import parse_condition
from reportgen.methods.catalogue import method_of
from reportgen.problems import Problems, refusal
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.study.spec import Spec


def plan_of(name: Scalar, spec: Spec, default_data: DataSpec | None) -> Plan[AnalysisSpec]:
    own = spec.named[name]
    data = (own.data or default_data) if own.needs_data else DataSpec()
    if data is None:
        message = f'the {own.noun} "{name}" has no data'
        raise refusal(message, name.place or spec.place, "add `data:`")
    problems = Problems()
    plan = Plan(name=name, spec=own, data=data, settings=spec.settings)
    with problems.gathered():
        if own.where:
            plan = replace(plan, where=parse_condition(own.where, spec.params))
    with problems.gathered():
        plan = method_of(own).plan(plan)
    problems.stop_if_any()
    return plan

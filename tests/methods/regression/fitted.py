"""Short ways to a fit's figures, and a comparison of nested results."""

import math

import pytest

import reportgen
from reportgen.problems import ReportError
from reportgen.runner.options import Options
from reportgen.runner.plans import read_alone
from reportgen.study.reading import studies
from reportgen.working.scope import all_figures


def spec_of(values, formula="y ~ x", data=None, **fields):
    source = {"values": values} if values else {}
    return {"data": source | (data or {}), "fits": {"f": {"formula": formula, **fields}}}


def study_of(spec, frame=None):
    """Like `analyse`, without the cost of a language."""
    loaded, templates = read_alone(spec, Options(), frame)
    study = next(studies(loaded, templates.inputs, frame))
    study.problems.stop_if_any()
    return study


def fit_of(values, formula="y ~ x", data=None, **fields):
    return study_of(spec_of(values, formula, data, **fields)).results["f"]


def figures_of(values, formula="y ~ x", data=None, **fields):
    return all_figures(fit_of(values, formula, data, **fields))


def refused(values, formula="y ~ x", data=None, **fields):
    with pytest.raises(ReportError) as caught:
        reportgen.analyse(spec_of(values, formula, data, **fields))
    return "\n".join(f"{p.message} ({p.hint})" for p in caught.value.problems)


def differences(found, expected, digits, floor=0.0, path=""):
    """Where `found` lacks, or disagrees with, a part of `expected`. NaN expects None."""
    if isinstance(expected, dict) and isinstance(found, dict):
        pairs = [(key, found.get(key, "absent"), value) for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        pairs = list(zip(range(len(found)), found, expected, strict=True))
    else:
        if isinstance(expected, float) and not math.isfinite(expected):
            expected = None
        same = found == expected
        if isinstance(expected, float) and isinstance(found, int | float):
            same = math.isclose(found, expected, rel_tol=10.0**-digits, abs_tol=floor)
        return [] if same else [f"{path}: {found!r:.200} is not {expected!r:.200}"]
    return [d for k, a, b in pairs for d in differences(a, b, digits, floor, f"{path}.{k}")]


def without(found, *names):
    """The same results, less these keys at every depth."""
    if not isinstance(found, dict):
        return found
    return {key: without(value, *names) for key, value in found.items() if key not in names}

"""Formulas and constraints mean what the manual says."""

from fractions import Fraction

import numpy as np
import pytest
from formula.damage import outcomes_of

from reportgen.formula.expressions import evaluation_of
from reportgen.methods.regression.computing.model.design import build_design
from reportgen.methods.regression.computing.model.formula import parse_formula
from reportgen.methods.regression.computing.model.restrictions import parse_equation
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

LEVELS = {"a": ("p", "q", "r"), "b": ("u", "v")}
TERMS = ("intercept", "x", "x^2", "1/x", "log(z)", "a[q-1]", "x:a[q-1]", "I(x + z)", "my x")


def design(text):
    formula = parse_formula(Scalar(text))
    levels = {r: dict(enumerate(LEVELS[r.name])) for r in formula.regressors if r.name in LEVELS}
    return build_design(formula, levels)


def equation(text, terms=TERMS):
    found = parse_equation(Scalar(text), terms)
    return {term: w for term, w in zip(terms, found.weights, strict=True) if w}, found.value


@pytest.mark.parametrize(
    ("right", "columns"),
    [
        ("a*b", "1 a[q] a[r] b[v] a[q]:b[v] a[r]:b[v]"),
        ("a:b + a", "1 a[q] a[r] a[p]:b[v] a[q]:b[v] a[r]:b[v]"),
        ("0 + a + b", "a[p] a[q] a[r] b[v]"),
        ("x:a", "1 x:a[p] x:a[q] x:a[r]"),
        ("x + x:a", "1 x x:a[q] x:a[r]"),
        ("0 + x:a + b", "b[u] b[v] x:a[p] x:a[q] x:a[r]"),
        ("a + a:x", "1 a[q] a[r] a[p]:x a[q]:x a[r]:x"),
        ("0 + a:b", "a[p]:b[u] a[q]:b[u] a[r]:b[u] a[p]:b[v] a[q]:b[v] a[r]:b[v]"),
        ("x*a*b - x:a:b", "1 x a[q] a[r] b[v] x:a[q] x:a[r] x:b[v] a[q]:b[v] a[r]:b[v]"),
        ("(a + b):x", "1 a[p]:x a[q]:x a[r]:x b[v]:x"),
    ],
)
def test_categories_get_the_columns_of_rs_model_matrix(right, columns):
    found = design(f"y ~ {right}")
    assert " ".join(["1"] * found.formula.has_intercept + list(found.names[1:])) == columns


@pytest.mark.parametrize(
    ("right", "columns"),
    [
        ("1/x + x**2", {"1/x": 0.25, "x^2": 16}),
        ("poly(x, 3)", {"x": 4, "x^2": 16, "x^3": 64}),
        ("poly(x - 1, 2)", {"I(x - 1)": 3, "(x - 1)^2": 9}),
        ("I(x^2) + I(x*z) + x/z", {"x^2": 16, "I(x * z)": 32, "x/z": 0.5}),
        ("sqrt(x) * log2(z)", {"sqrt(x)": 2, "log2(z)": 3, "sqrt(x):log2(z)": 6}),
        ("x^-1 + x^0.5 + abs(x - z)", {"x^(-1)": 0.25, "x^0.5": 2, "abs(x - z)": 4}),
        ("I(-x^2) + I(z/x*z/x)", {"I(-x^2)": -16, "I(z/x * z/x)": 4}),
        ("x + z + x - z - 1", {"x": 4}),
        ("`GDP (bn)` + età + a.b", {"GDP (bn)": 8, "età": 8, "a.b": 8}),
    ],
)
def test_numeric_terms_have_their_names_and_values(right, columns):
    found = design(f"y ~ {right}")
    values = {r: np.array([4.0 if r.name == "x" else 8.0]) for r in found.formula.regressors}
    assert dict(zip(found.names[1:], found.matrix(values, 1)[:, 0], strict=True)) == columns
    rows = evaluation_of(values)
    exact = [float(rows.exactly(column).decimals()[0]) for column in found.columns]
    assert exact == [1, *columns.values()]


@pytest.mark.parametrize(
    ("text", "weights", "total"),
    [
        ("x = 0.1", {"x": 1}, Fraction(1, 10)),
        ("2 * (x - 1) = intercept / 4 + 1", {"x": 2, "intercept": Fraction(-1, 4)}, 3),
        ("x^2 + 1/x = -log(z)", {"x^2": 1, "1/x": 1, "log(z)": 1}, 0),
        ("I(x^2) == 1/3", {"x^2": 1}, Fraction(1, 3)),
        ("a[q-1] = a[q-1]:x * 2", {"a[q-1]": 1, "x:a[q-1]": -2}, 0),
        ("I(x + z) = `my x`", {"I(x + z)": 1, "my x": -1}, 0),
    ],
)
def test_an_equation_is_exact_and_linear(text, weights, total):
    assert equation(text) == (weights, total)


def test_slope_stands_for_the_only_regressor():
    assert equation("slope = 2", ("intercept", "log(x)")) == ({"log(x)": 1}, 2)


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (design, "y = x", "needs a ~"),
        (design, "y ~ 0", "nothing to fit"),
        (design, "y ~ y", "both sides"),
        (design, "y ~ x - z", "inside I"),
        (design, "y ~ 2 * x", "a number, not a column"),
        (design, "y ~ x * x", "crosses a term with itself"),
        (design, "y ~ ln(x)", "natural logarithm"),
        (design, "y ~ log(x", 'a "\\)" is missing'),
        (design, "y ~ x z", "backticks"),
        (design, "y ~ x | a", "not arithmetic"),
        (design, "y ~ I(open('f'))", 'no function "open"'),
        (design, "y ~ poly(x, 21)", "limit of 20"),
        (design, "y ~ " + " + ".join(f"x{k}" for k in range(501)), "limit of 500"),
        (design, "y ~ " + "*".join(f"x{k}" for k in range(30)), "limit of 500"),
        (design, "y ~ " + "(" * 61 + "x" + ")" * 61, "limit of 60"),
        (design, "y ~ I(x" + " + x" * 61 + ")", "limit of 60"),
        (design, "y ~ x" + " + x" * 2500, "limit of 5000"),
        (equation, "x > 1", "not an equation"),
        (equation, "x * intercept = 1", "not linear"),
        (equation, "x / 0 = 1", "divides by zero"),
        (equation, "x = x", "says nothing"),
        (equation, "slope = 1", 'no term "slope"'),
        (equation, "x = 1e200", "limit of 1e100"),
    ],
    ids=lambda given: given[:24] if isinstance(given, str) else None,
)
def test_a_mistake_is_refused_with_its_cure(read, text, reason):
    with pytest.raises(ReportError, match=reason):
        read(text)


def test_a_formula_at_its_limits_is_read():
    assert len(design("y ~ " + " + ".join(f"x{k}" for k in range(500))).regressors) == 500
    assert design("y ~ poly(x, 20)").names[-1] == "x^20"


@pytest.mark.parametrize(
    ("read", "sound"),
    [
        (design, "log(y) ~ 0 + poly(x, 2) * a + I(x - 1/z):C(b) - a"),
        (design, "y ~ x + `a b`^2"),
        (equation, "2 * (x - x^2) / 3 = 1/x + x:a[q-1] - 1.5e2"),
    ],
)
def test_damaged_text_is_read_or_refused(read, sound):
    assert outcomes_of(read, sound) == {"read", "refused"}

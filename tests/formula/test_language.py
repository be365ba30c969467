"""Formulas, conditions, constraints and expressions mean what the manual says."""

import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from formula.damage import damaged

from reportgen.data.table import Column
from reportgen.formula.conditions import parse_condition
from reportgen.formula.design import build_design
from reportgen.formula.expressions import evaluation_of
from reportgen.formula.model import parse_formula
from reportgen.formula.parser import parse
from reportgen.formula.restrictions import parse_equation
from reportgen.formula.tree import write
from reportgen.formula.values import evaluate
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

LEVELS = {"a": ("p", "q", "r"), "b": ("u", "v")}
COLUMNS = {"x": [10.3, 2, 3, np.nan], "z": [10.2, 0.1, 3, 1], "a": [0, 1, np.nan, 2]}
TERMS = ("intercept", "x", "x^2", "1/x", "log(z)", "a[q-1]", "x:a[q-1]", "I(x + z)", "my x")
SCOPE = {"fit": {"slope": 0.1, "r": None, "list": [1, 2, 3], "groups": {"Sud Est": {"n": 4}}}}


def design(text):
    formula = parse_formula(Scalar(text))
    levels = {r: dict(enumerate(LEVELS[r.name])) for r in formula.regressors if r.name in LEVELS}
    return build_design(formula, levels)


def truths(text):
    params = {"least": Scalar("3"), "level": Scalar("q")}
    condition = parse_condition(Scalar(text), params)
    values = {r: np.array(COLUMNS.get(r.name, COLUMNS["z"]), float) for r in condition.requests}
    test = condition.bind(lambda request: Column(request.name, None, LEVELS.get(request.name)))
    found = np.ravel(evaluation_of(values, len(COLUMNS["z"]))[test])
    return "".join("?" if np.isnan(t) else {1: "T", 0: "F"}[t] for t in found)


def equation(text, terms=TERMS):
    found = parse_equation(Scalar(text), terms)
    return {term: w for term, w in zip(terms, found.weights, strict=True) if w}, found.value


def value(text):
    return evaluate(parse(Scalar(text), paths=True), SCOPE)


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
    exact = [float(column.decimals()[0]) for column in found.exact_columns(values, 1)]
    assert exact == [1, *columns.values()]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("x > 2", "TFT?"),
        ("not x > 2", "FTF?"),
        ("x > 2 or z == 1", "TFTT"),
        ("x > 2 and z > 1", "TFTF"),
        ("x == 2 or x == 3 and z > 5", "FTF?"),
        ("(x == 2) | (x == 3) & (z < 5)", "FTT?"),
        ("2 <= x < 10.3", "FTT?"),
        ("x in [2, 3]", "FTT?"),
        ("a == 'q'", "FT?F"),
        ('"Q" != a', "TF?T"),
        ("a not in ['p', 'r']", "FT?F"),
        ("x - z == 0.1", "TFF?"),
        ("x - z <= 0.1", "TFT?"),
        ("z * 3 == 0.3 and z^2 == 0.01", "FTFF"),
        ("x ≥ params.least", "TFT?"),
        ("a == params.level", "FT?F"),
    ],
)
def test_a_condition_is_true_false_or_open(text, wanted):
    assert truths(text) == wanted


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
    ("text", "wanted"),
    [
        ("fit.slope + 0.2", Decimal("0.3")),
        ("-2 ** 2 + 2 ** 3 ** 2 - 8 / 4 * 2 - 1", 503),
        ("sqrt(abs(-fit.list[0] - fit.list[-1]))", 2),
        ('fit.groups["Sud Est"].n', 4),
        ("fit.groups.`sud est`.n", 4),
        ("fit.r + 1", None),
        ("1 / 0", None),
        ("sqrt(-1)", None),
        ("9 ** 9 ** 9", None),
    ],
)
def test_an_expression_is_worked_as_on_paper(text, wanted):
    assert value(text) == wanted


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
        (truths, "a = 'p'", "not a condition"),
        (truths, "a == p", "needs quotes"),
        (truths, "a > 'p'", "compares numbers"),
        (truths, "a in 'p'", "needs a list"),
        (truths, "x > 0,5", "decimal point"),
        (truths, "x > params.lest", 'did you mean "least"'),
        (equation, "x > 1", "not an equation"),
        (equation, "x * intercept = 1", "not linear"),
        (equation, "x / 0 = 1", "divides by zero"),
        (equation, "x = x", "says nothing"),
        (equation, "slope = 1", 'no term "slope"'),
        (equation, "x = 1e200", "limit of 1e100"),
        (value, "fit.slop", 'did you mean "slope"'),
        (value, "fit.list[3]", "3 entries"),
        (value, "fit + 1", "several figures"),
        (value, "fit.slope.__class__", "a single value"),
        (value, "print(1)", "no function"),
    ],
    ids=lambda given: given[:24] if isinstance(given, str) else None,
)
def test_a_mistake_is_refused_with_its_cure(read, text, reason):
    with pytest.raises(ReportError, match=reason):
        read(text)


def test_a_formula_at_its_limits_is_read():
    assert len(design("y ~ " + " + ".join(f"x{k}" for k in range(500))).regressors) == 500
    assert design("y ~ poly(x, 20)").names[-1] == "x^20"


def arithmetic(rng, depth):
    if not depth:
        return str(rng.randint(1, 9))
    left, right = (arithmetic(rng, rng.randrange(depth)) for _ in range(2))
    forms = [f"{left} {sign} {right}" for sign in "+-*/"]
    return rng.choice([*forms, f"({forms[1]})", f"({forms[3]})", f"-{left}", f"({left}) ** 2"])


def test_precedence_is_that_of_python_and_survives_writing():
    rng = random.Random(1)
    for text in (arithmetic(rng, 5) for _ in range(400)):
        if (found := value(text)) is not None and "/ (" not in text:
            assert float(found) == pytest.approx(eval(text), abs=1e-9), text
        assert value(write(parse(Scalar(text)))) == found, text


@pytest.mark.parametrize(
    ("read", "sound"),
    [
        (design, "log(y) ~ 0 + poly(x, 2) * a + I(x - 1/z):C(b) - a"),
        (design, "y ~ x + `a b`^2"),
        (truths, "a in ['p', \"q\"] and not (1 < x * 2 <= params.least or log(z) != 0)"),
        (equation, "2 * (x - x^2) / 3 = 1/x + x:a[q-1] - 1.5e2"),
        (value, 'sqrt(fit.slope) ** 2 / fit.list[1] - fit.groups["Sud Est"].n * exp(fit.r)'),
        (value, "fit.list[2 ** 1]"),
    ],
)
def test_damaged_text_is_read_or_refused(read, sound):
    rng, outcomes = random.Random(sound), set()
    for _ in range(1200):
        try:
            read(damaged(sound, rng))
            outcomes.add("read")
        except ReportError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}

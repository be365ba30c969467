"""Conditions and expressions mean what the manual says."""

import random
from decimal import Decimal

import numpy as np
import pytest
from formula.damage import outcomes_of

from reportgen.data.table import Column
from reportgen.formula.conditions import parse_condition
from reportgen.formula.expressions import evaluation_of
from reportgen.formula.parser import parse
from reportgen.formula.tree import write
from reportgen.formula.values import evaluate
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

LEVELS = {"a": ("p", "q", "r"), "b": ("u", "v")}
COLUMNS = {"x": [10.3, 2, 3, np.nan], "z": [10.2, 0.1, 3, 1], "a": [0, 1, np.nan, 2]}
SCOPE = {"fit": {"slope": 0.1, "r": None, "list": [1, 2, 3], "groups": {"Sud Est": {"n": 4}}}}


def truths(text):
    params = {"least": Scalar("3"), "level": Scalar("q")}
    condition = parse_condition(Scalar(text), params)
    values = {r: np.array(COLUMNS.get(r.name, COLUMNS["z"]), float) for r in condition.requests}
    test = condition.bind(lambda request: Column(request.name, None, LEVELS.get(request.name)))
    found = np.ravel(evaluation_of(values, len(COLUMNS["z"]))[test])
    return "".join("?" if np.isnan(t) else {1: "T", 0: "F"}[t] for t in found)


def value(text):
    return evaluate(parse(Scalar(text), paths=True), SCOPE)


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
        (truths, "a = 'p'", "not a condition"),
        (truths, "a == p", "needs quotes"),
        (truths, "a > 'p'", "compares numbers"),
        (truths, "a in 'p'", "needs a list"),
        (truths, "x > 0,5", "decimal point"),
        (truths, "x > params.lest", 'did you mean "least"'),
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
        (truths, "a in ['p', \"q\"] and not (1 < x * 2 <= params.least or log(z) != 0)"),
        (value, 'sqrt(fit.slope) ** 2 / fit.list[1] - fit.groups["Sud Est"].n * exp(fit.r)'),
        (value, "fit.list[2 ** 1]"),
    ],
)
def test_damaged_text_is_read_or_refused(read, sound):
    assert outcomes_of(read, sound) == {"read", "refused"}

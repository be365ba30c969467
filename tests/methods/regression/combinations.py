"""Seeded tables, and fits that combine the fields freely."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Model:
    variables: str
    columns: Callable
    """From the rows and the 0/1 column of each level but the first, to the regressors by name."""
    has_intercept: bool = True


def _crossed(d, dummies):
    return {"x": d.x} | dummies | {f"x:{name}": d.x * v for name, v in dummies.items()}


MODELS = {
    "y ~ x": Model("x", lambda d, _: {"x": d.x}),
    "y ~ 0 + x": Model("x", lambda d, _: {"x": d.x}, has_intercept=False),
    "y ~ 1/x": Model("x", lambda d, _: {"1/x": 1 / d.x}),
    "log(y) ~ log(x)": Model("x", lambda d, _: {"log(x)": np.log(d.x)}),
    "y ~ poly(x, 3)": Model("x", lambda d, _: {"x": d.x, "x^2": d.x**2, "x^3": d.x**3}),
    "y ~ x + x^2": Model("x", lambda d, _: {"x": d.x, "x^2": d.x**2}),
    "y ~ x + z": Model("xz", lambda d, _: {"x": d.x, "z": d.z}),
    "y ~ x + z - 1": Model("xz", lambda d, _: {"x": d.x, "z": d.z}, has_intercept=False),
    "y ~ x * z": Model("xz", lambda d, _: {"x": d.x, "z": d.z, "x:z": d.x * d.z}),
    "sqrt(y) ~ exp(z) + I(x - z)": Model(
        "xz", lambda d, _: {"exp(z)": np.exp(d.z), "I(x - z)": d.x - d.z}
    ),
    "y ~ g": Model("g", lambda d, dummies: dummies),
    "y ~ x + g": Model("xg", lambda d, dummies: {"x": d.x} | dummies),
    "y ~ x * g": Model("xg", _crossed),
}
CONDITIONS = {
    "u > 1": lambda d: d.u > 1,
    "not (u < 2 or u == 5)": lambda d: ~((d.u < 2) | (d.u == 5)),
    "1 <= u < 9 and u not in [4]": lambda d: d.u.between(1, 8) & (d.u != 4),
}


def table(seed, size):
    rng = np.random.default_rng(seed)
    x, z = rng.integers(2, 14, size) / 2, rng.integers(-3, 4, size) * 0.4
    g, k = rng.choice(["mid", "top", "low"], size), rng.choice(["b", "a"], size)
    noise = rng.standard_t(4, size) * (1 + x / 4)
    y = np.abs(40 + 2 * x - 3 * z + 4 * (g == "top") + (k == "a") * x + noise) + 1
    columns = {"y": y.round(2), "x": x, "z": z.round(1), "g": g, "k": k}
    columns |= {"u": rng.integers(0, 10, size) * 1.0, "c": rng.integers(0, 15, size) * 1.0}
    columns |= {"w": rng.integers(0, 30, size) / 10, "n": rng.integers(1, 4, size)}
    columns |= {"t": rng.permutation(size) * 1.0, "who": [f"r{i}" for i in range(size)]}
    frame = pd.DataFrame(columns, index=range(1, size + 1))
    for name in "yxzgkucwt" * (seed % 2):
        frame.loc[rng.integers(1, size + 1), name] = None
    return frame


def values_of(frame):
    return {name: [None if pd.isna(v) else v for v in frame[name].tolist()] for name in frame}


@dataclass(frozen=True)
class Case:
    frame: pd.DataFrame
    formula: str
    data: dict
    fields: dict
    equations: dict
    """Each equation's text, with its weights by term and its value."""


def case(seed, size=110):
    rng, frame = random.Random(seed), table(seed, size)
    formula = rng.choice(["y ~ x", "y ~ x", *MODELS])
    model, data, fields = MODELS[formula], {}, {}

    def maybe(target, key, chance, *choices):
        if rng.random() < chance:
            target[key] = rng.choice(choices)

    maybe(data, "label", 0.5, "who")
    maybe(data, "frequency", 0.3, "n")
    maybe(fields, "where", 0.4, *CONDITIONS)
    maybe(fields, "by", 0.35, "k")
    maybe(fields, "weights", 0.35, "w")
    maybe(fields, "level", 0.3, 0.8, 0.99)
    named = [f"r{i - 1}" if "label" in data else i for i in rng.sample(range(1, size), 3)]
    maybe(fields, "exclude", 0.5, named, {"studentized": 2}, {"cook": 0.05}, {"ellipse": 0.9})
    maybe(fields, "on_means", 0.15, True)
    errors = ["hc0", "hc1", "hc2", "hc3", {"cluster": "c"}, {"cluster": "c"}]
    points = [{"x": 3.25, "z": 0.1, "g": "top"}, {"x": 9, "z": -0.5, "g": "low"}]
    fields["predict"] = [{name: p[name] for name in model.variables} for p in points]
    if "frequency" not in data and "on_means" not in fields and rng.random() < 0.5:
        fields |= {"order": "t", "forecast": fields["predict"]}
        errors += [{"newey_west": 0}, {"newey_west": 3}, {"newey_west": 5}]
    maybe(fields, "se", 0.7, *errors)
    equations = _equations(frame, model)
    texts = rng.sample(list(equations), len(equations))
    maybe(fields, "constrain", 0.35 * (len(texts) > 1), texts[:1])
    fields["test"] = {"one": texts[-1:], "all": texts[len(texts) > 1 :]}
    return Case(frame, formula, data, fields, equations)


def dummies_of(rows, levels):
    return {f"g[{level}]": (rows.g == level) * 1.0 for level in levels[1:]}


def _equations(frame, model):
    terms = list(model.columns(frame, dummies_of(frame, frame.g.dropna().unique())))
    terms = ["intercept"] * model.has_intercept + terms
    found = {f"{terms[0]} = 30": ({terms[0]: 1}, 30)}
    if len(terms) == 2:
        found[f"{terms[0]} + 3 * {terms[1]} = 45"] = ({terms[0]: 1, terms[1]: 3}, 45)
    if len(terms) > 2:
        found[f"{terms[-1]} = 0.5"] = ({terms[-1]: 1}, 0.5)
        found[f"3 * {terms[1]} = 2 - {terms[-1]}"] = ({terms[1]: 3, terms[-1]: 1}, 2)
    return found

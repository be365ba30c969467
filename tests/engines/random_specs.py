"""An invented table with the usual blemishes, and random specs for it."""

from datetime import date, timedelta

import numpy as np
import polars as pl

TOWNS = [f"town {number:02}" for number in range(40)]
RENTS = "town,rent\n" + "".join(f"{town},{5 + at % 7}.5\n" for at, town in enumerate(TOWNS[2:]))


def table(seed, size=900):
    """Sorted levels come first, so that a file's order of appearance is a table's order."""
    random = np.random.default_rng(seed)

    def category(levels):
        return [*levels, *random.choice(levels, size - len(levels)).tolist()]

    def gappy(values, hole):
        return [hole if random.random() < 0.03 else value for value in values.tolist()]

    x, z = random.normal(50, 10, size).round(2), random.gamma(2, 3, size).round(1) + 0.1
    k, score = random.integers(0, 9, size), (x - 50) / 15 - (z - 6) / 8
    columns = {
        "name": [f"unit {number}" for number in range(size)],
        "y": gappy(20 + 3 * score + random.normal(0, 1 + z / 9), float("nan")),
        "x": x,
        "z": z,
        "k": gappy(k, None),
        "year": random.integers(1990, 2025, size),
        "event": (random.logistic(score) > 0).astype(int),
        "visits": random.poisson(np.exp(1 + score / 3)),
        "w": random.integers(0, 40, size) / 8,
        "n": random.integers(0, 4, size),
        "zone": category(["low", "mid", "top"]),
        "sex": category(["f", "m"]),
        "town": category(TOWNS),
        "day": [date(2019, 1, 1) + timedelta(int(d)) for d in random.integers(0, 900, size)],
    }
    return pl.DataFrame(columns)


_DERIVED = {
    "ratio": "k / 4 + z / x",
    "band": "cut(x, [0, 45, 55, 200])",
    "std": "scale(z)",
    "kind": 'if(x - z > 42.3, "wide", "narrow")',
    "capped": "min(round(z * 1.5), 12)",
    "season": "month(day) + year(day) - 2019",
}
_TERMS = [
    "x",
    "log(z)",
    "I(k)",
    "zone",
    "x:sex",
    "sqrt(z)",
    "I(x^2)",
    "I(z > 5)",
    "rent",
    *_DERIVED,
]
_WHERE = ['zone != "top"', "x > 40 and not z >= 15", 'k / 2 > 1.2 or sex == "f"', "log(z) < 2.5"]
_ERRORS = ["classical", "hc0", "hc1", "hc2", "hc3", {"cluster": "town"}]
ANALYSES = [
    {"describe": "z"},
    {"describe": "I(k)", "by": "sex"},
    {"describe": "zone"},
    {"cross": ["zone", "sex"]},
    {"correlate": ["x", "y", "z"]},
    {"mean": "y", "by": "sex"},
    {"mean": "x", "by": "zone"},
    {"proportion": "event == 1"},
]


def spec(seed):
    """Its `data` lacks only where the rows are."""
    random = np.random.default_rng(seed)

    def pick(choices):
        return choices[random.integers(len(choices))]

    def sometimes(**fields):
        return fields if random.random() < 0.35 else {}

    family, response = [
        (None, "y"),
        ("logit", "event"),
        (None, "log(y)"),
        ("probit", "event"),
        (None, "y"),
        ("poisson", "visits"),
    ][seed % 6]
    terms = random.choice(_TERMS, random.integers(1, 4), replace=False).tolist()
    fit = {"formula": f"{response} ~ {' + '.join(terms)}", "se": pick(_ERRORS)}
    fit |= {"family": family} if family else sometimes(weights="w")
    fit |= sometimes(where=pick(_WHERE)) | sometimes(exclude=["unit 77"])
    fit |= {} if "x:sex" in terms else sometimes(by="sex")
    data = {"label": "name", "derive": {name: _DERIVED[name] for name in terms if name in _DERIVED}}
    data |= sometimes(frequency="n") | sometimes(where="year >= 1995")
    data |= sometimes(exclude=["unit 300"])
    if "rent" in terms:
        data["join"] = {"file": "rents.csv", "key": "town"}
    return {"data": data, "fits": {"f": fit}, "analyses": {"a": ANALYSES[seed % len(ANALYSES)]}}


def reading(spec, source):
    return spec | {"data": spec.get("data", {}) | source}

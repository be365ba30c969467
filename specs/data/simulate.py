"""Write the simulated data of the linear-model handout: `python simulate.py [FOLDER]`.

Every draw comes from `Random.random`, the one stream that Python keeps the same in all versions.
"""

import csv
import sys
from collections.abc import Iterator
from math import exp, sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist

SEED = 1857

# The true parameters. The chapters quote them as their `params`.
DELIVERIES = {"intercept": 8, "slope": 2.5, "sigma": 3}
TEXTBOOKS = {"intercept": 20, "book": 3, "ability": 0.4, "sigma": 5}
FLATS = {"intercept": 7, "fixed": 200, "midtown": 1.5, "centre": 4, "sigma": 0.9}
WHEAT = {"intercept": 3, "linear": 0.048, "square": -0.00015, "sigma": 0.35}
HEATING = {"intercept": 90, "slope": -4, "rho": 0.8, "sigma": 3}

Rows = Iterator[dict[str, object]]


def uniform(random: Random, low: float, high: float) -> float:
    return low + (high - low) * random.random()


def normal(random: Random, sigma: float) -> float:
    return NormalDist(0, sigma).inv_cdf(random.random())


def deliveries(random: Random) -> Rows:
    """A straight line whose errors meet every classical assumption."""
    true = DELIVERIES
    for _ in range(40):
        distance = round(uniform(random, 1, 12), 1)
        time = true["intercept"] + true["slope"] * distance + normal(random, true["sigma"])
        yield {"distance": distance, "time": f"{time:.1f}"}


def textbooks(random: Random) -> Rows:
    """Two studies: abler students tend to choose book B, or a coin chooses for them."""
    true = TEXTBOOKS
    for study in ("choice", "lottery"):
        for _ in range(200):
            ability = round(100 + normal(random, 15))
            chance = 1 / (1 + exp((100 - ability) / 10)) if study == "choice" else 0.5
            takes_b = random.random() < chance
            mean = true["intercept"] + true["book"] * takes_b + true["ability"] * ability
            score = round(mean + normal(random, true["sigma"]))
            yield {"study": study, "book": "AB"[takes_b], "ability": ability, "score": score}


def flats(random: Random) -> Rows:
    """Rent per square metre: a hyperbola in the area, shifted by the zone."""
    true = FLATS
    for zone in ("outskirts", "midtown", "centre") * 30:
        area = round(uniform(random, 20, 130))
        mean = true["intercept"] + true["fixed"] / area + true.get(zone, 0)
        yield {"zone": zone, "area": area, "rent": f"{mean + normal(random, true['sigma']):.2f}"}


def wheat(random: Random) -> Rows:
    """A fertiliser trial with a parabolic response, three fields at each dose."""
    true = WHEAT
    for dose in sorted([*range(0, 241, 30)] * 3):
        mean = true["intercept"] + true["linear"] * dose + true["square"] * dose**2
        yield {"nitrogen": dose, "harvest": f"{mean + normal(random, true['sigma']):.2f}"}


def heating(random: Random) -> Rows:
    """Daily demand for heat, with stationary first-order autoregressive errors."""
    true = HEATING
    weather = 0.0
    error = normal(random, true["sigma"] / sqrt(1 - true["rho"] ** 2))
    for day in range(1, 91):
        weather = 0.7 * weather + normal(random, 2)
        temperature = round(5 + weather, 1)
        error = true["rho"] * error + normal(random, true["sigma"])
        demand = true["intercept"] + true["slope"] * temperature + error
        yield {"day": day, "temperature": temperature, "demand": f"{demand:.1f}"}


def write(folder: Path) -> None:
    for simulate in (deliveries, textbooks, flats, wheat, heating):
        # A stream for each file, so that changing one leaves the others as they are.
        rows = list(simulate(Random(f"{SEED} {simulate.__name__}")))
        with (folder / f"{simulate.__name__}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    write(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent)

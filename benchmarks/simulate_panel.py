"""`simulate_panel.py FILE ROWS` writes firms over 20 years, with a tenth of their rows missing."""

import sys

import numpy as np
import polars as pl

YEARS = 20

rows, random = int(sys.argv[2]), np.random.default_rng(1)
kept = np.sort(random.permutation(rows * 10 // 9)[:rows])
firm, year = np.divmod(kept, YEARS)
of_firm = random.normal(size=firm[-1] + 1)[firm]
x1, x2, error = random.normal(size=(3, rows))
x1 += of_firm
columns = {
    "firm": firm,
    "year": 2000 + year,
    "x1": x1,
    "x2": x2,
    "y": 1.5 * x1 - 0.5 * x2 + 2 * of_firm + year / 10 + error,
    "won": random.binomial(1, 1 / (1 + np.exp(0.5 * x2 - 0.8 * x1))),
}
pl.DataFrame(columns).write_csv(sys.argv[1], float_precision=4)

"""`simulate.py FILE ROWS REGRESSORS GROUPS` writes a CSV of normal data with four decimals."""

import sys
from pathlib import Path

import numpy as np
import polars as pl

rows, regressors, groups = map(int, sys.argv[2:])
random, batch = np.random.default_rng(1), 2_000_000 // regressors
slopes = random.uniform(-2, 2, regressors)
with Path(sys.argv[1]).open("wb") as file:
    for done in range(0, rows, batch):
        size = min(batch, rows - done)
        x = random.normal(50, 10, (regressors, size))
        columns = {"y": slopes @ x + random.normal(3, 8, size)}
        columns |= {f"x{k}": values for k, values in enumerate(x, 1)}
        columns |= {"group": random.integers(groups, size=size)} if groups else {}
        pl.DataFrame(columns).write_csv(file, include_header=not done, float_precision=4)

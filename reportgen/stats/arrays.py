"""Small tools on arrays of doubles."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.exact import Floats, dot


def largest(values: Floats, count: int) -> NDArray[np.intp]:
    """The positions of the largest values, largest first; the earlier row wins a tie."""
    least = np.nan
    if 0 < count < len(values):  # each of `count` stretches has a value at least this large
        least = values[: len(values) // count * count].reshape(count, -1).max(axis=1).min()
    if np.isnan(least):
        values = np.fmax(values, -np.inf)
        least = np.partition(values, -count)[-count] if 0 < count < len(values) else -np.inf
    near = np.flatnonzero(values >= least)
    return near[np.argsort(-values[near], kind="stable")[:count]]


def triangle(columns: Floats) -> Floats:
    """R of their QR: square, even if there are fewer rows than columns."""
    # Cholesky is several times quicker, and as good where no column is close to the others.
    products = dot(columns.T, columns)
    with suppress(np.linalg.LinAlgError):
        found = np.linalg.cholesky(products, upper=True)
        if (found.diagonal() ** 2 > products.diagonal() / 100).all():
            return np.asarray(found)
    found = np.asarray(np.linalg.qr(columns, mode="r"))
    return np.pad(found, ((0, found.shape[1] - len(found)), (0, 0)))

"""Least squares in exact fractions, by Gauss-Jordan elimination."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np


def fractions(values):
    return np.array([Fraction(str(value)) for value in values])


def inverse(matrix):
    size = len(matrix)
    work = np.hstack([matrix, np.eye(size, dtype=int).astype(object)]) + Fraction(0)
    for column in range(size):
        pivot = next(row for row in range(column, size) if work[row, column])
        work[[column, pivot]] = work[[pivot, column]]
        work[column] /= work[column, column]
        for row in set(range(size)) - {column}:
            work[row] -= work[row, column] * work[column]
    return work[:, size:]


@dataclass
class Solved:
    x: np.ndarray
    coefficients: np.ndarray
    unscaled: np.ndarray
    """The covariance of the coefficients, over σ²."""
    residuals: np.ndarray
    sse: Fraction


def solve(columns, y, weights=None, constraints=()):
    """`constraints` are rows of weights, each followed by its value; they get a multiplier each."""
    x = np.array(columns, dtype=object).T + Fraction(0)
    w = np.ones(len(y), dtype=object) if weights is None else weights
    size, held = x.shape[1], np.array(constraints, dtype=object).reshape(-1, x.shape[1] + 1)
    corner = np.zeros((len(held), len(held)), dtype=object)
    inverted = inverse(np.block([[(x.T * w) @ x, held[:, :-1].T], [held[:, :-1], corner]]))
    coefficients = (inverted @ np.append((x.T * w) @ y, held[:, -1]))[:size]
    residuals = y - x @ coefficients
    return Solved(x, coefficients, inverted[:size, :size], residuals, w @ residuals**2)

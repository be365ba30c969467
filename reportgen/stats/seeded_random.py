"""Random numbers that every machine and every release draws alike."""

import hashlib
import json
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wholes = NDArray[np.int64]
Shares = NDArray[np.float64]


class SeededRandom:
    """NumPy promises a fixed stream only for PCG64's raw bits, so all else is made here."""

    def __init__(self, *names: str) -> None:
        digest = hashlib.sha256(json.dumps(names).encode()).digest()
        self._bits = np.random.PCG64(int.from_bytes(digest))

    def among(self, values: range, *shape: int) -> Wholes:
        indices = self._bits.random_raw(shape) % np.uint64(len(values))
        return np.asarray(values.start + values.step * indices.astype(np.int64))

    def between(self, low: float, high: float, *shape: int) -> Shares:
        return low + (high - low) * (self.among(range(2**40), *shape) / 2**40)

    def several(self, values: range, count: int, including: Iterable[int] = ()) -> list[int]:
        """Different ones, in ascending order."""
        chosen = set(including)
        while len(chosen) < count:
            chosen.update(self.among(values, count - len(chosen)).tolist())
        return sorted(chosen)

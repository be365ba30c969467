"""Scratch space for arrays: memory while they are small, a temporary file beyond that."""

import io
import tempfile
import threading
import weakref
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.stats.exact import Exact, Floats

IN_MEMORY = 8 * 2**20


class Store:
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        self._lock = threading.Lock()
        weakref.finalize(self, self._file.close)

    def put(self, values: NDArray[Any]) -> "Stored":
        with self._lock:
            offset = self._file.seek(0, 2)
            self._file.write(np.ascontiguousarray(values).data)
        return Stored(self, offset, values.shape, values.dtype)

    def put_numbers(self, values: Floats, largest: float) -> "Stored":
        """Short decimals take half the room as whole numbers, and come back the same."""
        exact = Exact.of(values, largest)
        if exact.whole_bits is None or exact.whole_bits > 31:
            return self.put(values)
        return replace(self.put(exact.high.astype(np.int32)), scale=float(1 / exact.unit))

    def put_frame(self, frame: pl.DataFrame) -> "Stored":
        # The oldest layout holds only a slice's own characters, not those of its whole block.
        packed = frame.write_ipc_stream(None, compat_level=pl.CompatLevel.oldest())
        return self.put(np.frombuffer(packed.getbuffer(), np.uint8))

    def read_into(self, values: NDArray[Any], offset: int) -> None:
        with self._lock:
            self._file.seek(offset)
            self._file.readinto(values.data)


@dataclass(frozen=True, slots=True)
class Stored:
    store: Store
    offset: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    scale: float | None = None
    """The power of ten that made whole numbers of the values, if one did."""

    def get(self) -> NDArray[Any]:
        values = np.empty(self.shape, self.dtype)
        if values.size:
            self.store.read_into(values, self.offset)
        return values if self.scale is None else values / self.scale

    def frame(self) -> pl.DataFrame:
        return pl.read_ipc_stream(io.BytesIO(self.get().data))

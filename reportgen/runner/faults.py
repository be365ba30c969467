"""Keeps a fault of our own in one report from stopping the others."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reportgen.problems import Place, Problems


@contextmanager
def gathered(problems: Problems, place: Place | None, contain_faults: bool) -> Iterator[None]:
    try:
        with problems.gathered():
            yield
    except MemoryError:
        problems.add("there is not enough memory for this report", place)
    except Exception as fault:
        if not contain_faults or os.environ.get("REPORTGEN_DEBUG"):
            raise
        import traceback

        origin = traceback.extract_tb(fault.__traceback__)[-1]
        what = f"{type(fault).__name__}: {str(fault)[:300]}"
        problems.add(
            f"internal error: {what} ({Path(origin.filename).name}:{origin.lineno})",
            place,
            "this is a fault in reportgen; REPORTGEN_DEBUG=1 shows more",
        )

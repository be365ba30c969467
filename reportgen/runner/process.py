"""How many processes a run uses, and their settings."""

import gc
import os
import sys

from reportgen.cache import user_cache

_MOST_PROCESSES = 8  # each holds its own data in memory


def cores() -> int:
    """How many processes may work at once."""
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def tune() -> None:
    """For a process that is wholly ours: the command line's, or a worker's."""
    # The matrices are small, and idle BLAS threads spin on cores that have other work.
    for library in ("OPENBLAS", "MKL", "OMP"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # looking for them reads every package
    # Charts use our fonts alone. matplotlib caches its list of fonts, so ours is kept apart.
    os.environ["MPL_IGNORE_SYSTEM_FONTS"] = "1"
    os.environ["MPLCONFIGDIR"] = str(user_cache() / "matplotlib")
    gc.set_threshold(200_000, 20, 100)  # imports make many objects and little garbage
    sys.setswitchinterval(0.0002)  # or a thread that imports keeps those that read waiting
    if sys.platform == "linux":
        _keep_freed_memory()


def _keep_freed_memory() -> None:
    """By default glibc returns each large array to the system, which doubles a pass's time."""
    import ctypes

    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        trim_threshold, mmap_threshold, arena_max = -1, -3, -8
        mallopt(trim_threshold, 512 * 2**20)
        mallopt(mmap_threshold, 32 * 2**20)
        mallopt(arena_max, 1)  # or every thread keeps its own freed memory

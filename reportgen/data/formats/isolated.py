"""Runs a reader of binary files in a process of its own.

The native libraries trust the sizes that a file states, so a damaged or hostile one can crash them
or fill the memory. Here that ends in a message.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from reportgen.problems import Place, ReportError, refusal

MAX_MEMORY = 4 * 2**30

# With -I, no module is taken from the working folder, where a spec's author can put files.
_CHILD = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_T = TypeVar("_T")


def isolated(reader: Callable[..., _T], path: Path, name: str, *arguments: object) -> _T:
    """What `reader(path, *arguments)` gives. Messages call the file by its `name`."""
    seconds = 30 + path.stat().st_size / 100_000
    command = [sys.executable, "-I", "-c", _CHILD, *filter(None, sys.path)]
    job = pickle.dumps((reader, (path, *arguments)))
    try:
        run = subprocess.run(command, input=job, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise damaged(name, "it takes too long") from None
    if run.returncode:
        raise damaged(name, "it is damaged, or needs more memory than the limit")
    result: _T
    result, failure = pickle.loads(run.stdout)
    if failure:
        raise damaged(name, failure)
    return result


def damaged(name: str, reason: object) -> ReportError:
    hint = "open it in the program that made it and save it again, or export it as CSV"
    first_line = str(reason).partition("\n")[0][:200]
    return refusal(f"cannot read this file: {first_line}", Place(name), hint)


def serve() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    reader, arguments = pickle.load(sys.stdin.buffer)
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        outcome = reader(*arguments), ""
    except Exception as error:
        outcome = None, str(error) or type(error).__name__
    pickle.dump(outcome, answer)
    answer.flush()

"""`python -m benchmarks [NAME ...]`, with any of the names in `ALL`."""

import os
import sys
from contextlib import chdir
from tempfile import TemporaryDirectory

from benchmarks.engines import postgres, spark
from benchmarks.large import exams, growth, large, limits
from benchmarks.marking import marking
from benchmarks.panel import panel
from benchmarks.release import release
from benchmarks.small import many, small

ALL = {
    run.__name__: run
    for run in (small, many, release, large, panel, growth, limits, exams, marking, postgres, spark)
}

if unknown := set(sys.argv[1:]) - ALL.keys():
    sys.exit(f"no benchmark {min(unknown)}: there are {', '.join(ALL)}")
print("| Work | reportgen | Against | Ratio | Target |\n| --- | --- | --- | ---: | --- |")
with TemporaryDirectory() as folder, chdir(folder):
    os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
    # An installed package has its bytecode, so a checkout must be allowed to keep its own.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in sys.argv[1:] or ALL:
        ALL[name]()

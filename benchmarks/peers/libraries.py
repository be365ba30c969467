"""What a small report imports, in two processes as a build does, with none of our own code."""

import gc
import os
import subprocess
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

CHARTS = "import gc, os; gc.disable(); import matplotlib.figure; os._exit(0)"
OTHERS = ("numpy", "polars", "pydantic.main", "yaml", "scipy.special", "markdown_it", "jinja2")

gc.disable()
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "MPL_IGNORE_SYSTEM_FONTS": "1"}
with (
    TemporaryDirectory() as cache,
    subprocess.Popen([sys.executable, "-c", CHARTS], env=os.environ | {"MPLCONFIGDIR": cache}),
):
    for name in OTHERS:
        import_module(name)
os._exit(0)

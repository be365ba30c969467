"""Statistical reports that show the working."""

from typing import TYPE_CHECKING

from reportgen.problems import Problem, ReportError
from reportgen.version import __version__

__all__ = [
    "Analysis",
    "AnalysisResult",
    "FitResult",
    "Problem",
    "ReportError",
    "__version__",
    "analyse",
    "build",
]

if TYPE_CHECKING:
    from reportgen.api import Analysis, AnalysisResult, FitResult, analyse, build
else:

    def __getattr__(name):
        # On first use, so that the command line does not wait for numpy.
        if name not in __all__:
            raise AttributeError(f"module 'reportgen' has no attribute {name!r}")
        from reportgen import api

        return getattr(api, name)

    def __dir__():
        return __all__

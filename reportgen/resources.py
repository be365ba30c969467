"""Templates, stylesheets, fonts and language files: the user's own first, then ours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from reportgen.inputs import Inputs

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout keeps it at the top level.
BUNDLED = next(p for p in (_PACKAGE / "_bundled", _PACKAGE.parent) if p.is_dir()) / "templates"


@dataclass(frozen=True)
class Templates:
    inputs: Inputs
    homes: Sequence[Path] = ()
    """The folders whose `templates/` may override ours, nearest first."""

    def layers(self, name: str) -> list[Path]:
        """Every file of this name, the one that wins first."""
        own = (self.inputs.find_optional(f"templates/{name}", home) for home in self.homes)
        files = [file for file in own if file]
        if ours := _bundled(name):
            files.append(ours)
        return list(dict.fromkeys(files))

    def has_own(self, *names: str) -> bool:
        """Whether the user overrides any of these."""
        return any(len(self.layers(name)) > 1 for name in names)


@lru_cache(256)
def _bundled(name: str) -> Path | None:
    ours = BUNDLED / name
    return ours if ours.resolve().is_relative_to(BUNDLED.resolve()) and ours.is_file() else None

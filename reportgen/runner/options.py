"""What a run is asked to do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from reportgen.cache import user_cache
from reportgen.inputs import Databases
from reportgen.render import FORMATS

ALL_FORMATS = (*FORMATS, "json")
DEFAULT_FORMATS = ("html", "pdf", "json")


@dataclass(frozen=True)
class Options:
    out: Path = Path("output")
    formats: tuple[str, ...] = DEFAULT_FORMATS
    """With none, the specs are only checked."""
    languages: tuple[str, ...] = ()
    """In place of each spec's own."""
    settings: Mapping[str, str] = field(default_factory=dict)
    allow: tuple[Path, ...] = ()
    databases: Databases = field(default_factory=Databases)
    has_index: bool = False
    """Whether the run writes an index, for its pages to link to. The run itself sets it."""
    strict: bool = False
    force: bool = False
    cache: Path = field(default_factory=user_cache)
    processes: int = 1
    """More than one only for the command line: a worker would run a caller's script again."""
    contain_faults: bool = False
    """Whether a fault of our own becomes a problem of that report, instead of being raised."""


def parse_formats(
    names: str | Iterable[str], known: Iterable[str] = ALL_FORMATS
) -> tuple[str, ...]:
    """From "html,pdf" or a list. Raises ValueError."""
    words = names.replace(",", " ").split() if isinstance(names, str) else names
    formats, choices = tuple(dict.fromkeys(word.lower() for word in words)), tuple(known)
    for name in formats or [""]:
        if name not in choices:
            raise ValueError(f'no format "{name}": the choices are {", ".join(choices)}')
    return formats

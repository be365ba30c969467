"""Which specs a run builds, and where in the output folder each one goes."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.inputs import Inputs, Progress, no_progress, shown
from reportgen.problems import Place, Problems, did_you_mean
from reportgen.resources import Templates
from reportgen.runner.manifest import OwningSpec
from reportgen.runner.options import Options

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Target:
    path: Path
    name: str
    """Its outputs' path in the output folder, without a suffix."""
    named: bool = True
    """Whether it was asked for by name, and not found in a folder."""
    content: Mapping[str, Any] | None = field(default=None, compare=False)
    """A spec given as a dict."""

    @property
    def place(self) -> Place:
        return Place(shown(self.path))

    def origin(self, out: Path) -> OwningSpec:
        """A spec is known by its path from the output folder, so the two can move together."""
        if self.content is not None:
            return OwningSpec("build", "a dict")
        spec = f"{_seen_from(out, self.path)} as {self.name}"
        if not _is_searched_for(self.path.name):
            return OwningSpec("build", spec)
        folder = self.path.parents[self.name.count("/")]
        return OwningSpec("build", spec, _seen_from(out, folder))

    def templates(self, options: Options, progress: Progress = no_progress) -> Templates:
        """The spec's templates, and with them its `inputs`."""
        homes = tuple(dict.fromkeys([self.path.parent, Path.cwd()]))
        return Templates(Inputs([*homes, *options.allow], progress, options.databases), homes)


SpecSource = Path | Mapping[str, Any]


def find_targets(sources: Iterable[SpecSource], out: Path, problems: Problems) -> list[Target]:
    found: dict[Path, Target] = {}
    for source in sources:
        for target in _targets(source, out, problems):
            if target.named or target.path not in found:
                found[target.path] = target
    return list(found.values())


def _targets(source: SpecSource, out: Path, problems: Problems) -> Iterator[Target]:
    if isinstance(source, Mapping):
        yield Target(Path("report.yaml").absolute(), "report", content=source)
        return
    path, place = Path(os.path.realpath(source.parent), source.name), Place(str(source))
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises on a name that is too long)
        path = path.resolve()
        specs = list(_specs_in(path, out))
        if not specs:
            problems.add("this folder holds no spec", place, "a spec is a .yaml file")
        for spec in specs:
            yield Target(spec, spec.relative_to(path).with_suffix("").as_posix(), named=False)
    elif not os.path.isfile(path):  # noqa: PTH113
        beside = [p.name for p in _specs_in(path.parent, out, deep=False)]
        hint = did_you_mean(path.name, beside) or 'name a spec, or start one with "reportgen init"'
        problems.add("no such spec or folder", place, hint)
    elif path.suffix.lower() not in (*_SUFFIXES, ".json"):
        hint = f'for a data file, "reportgen init {source}" writes one'
        problems.add("this is not a spec, which is a .yaml file", place, hint)
    else:
        yield Target(path, path.stem)


def _specs_in(top: Path, out: Path, deep: bool = True) -> Iterator[Path]:
    for folder, inner, files in os.walk(top):
        inner[:] = sorted(name for name in inner if deep and _holds_specs(Path(folder, name), out))
        for name in sorted(files):
            if _is_searched_for(name):
                yield Path(folder, name)


def _is_searched_for(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _seen_from(out: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, os.path.realpath(out))).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


def _holds_specs(folder: Path, out: Path) -> bool:
    skipped = folder.name.startswith(".") or folder.name == "templates"
    return not (skipped or os.path.realpath(folder) == os.path.realpath(out))

"""From a file or a dict to a checked `Spec`, with its chapters."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.inputs import Inputs, read_text, shown
from reportgen.methods.catalogue import method_named
from reportgen.methods.regression import FitSpec
from reportgen.problems import Place, Problem, Problems, did_you_mean, refusal
from reportgen.spec import limits
from reportgen.spec.located import Node, Scalar
from reportgen.spec.sources import DataSpec
from reportgen.spec.tree import from_python, read_yaml
from reportgen.study.checks import checked, sound_part
from reportgen.study.spec import Spec

_SLOT = re.compile(r"\{\{([^{}]*)\}\}")


@dataclass(frozen=True)
class LoadedSpec:
    spec: Spec | None
    """With problems, only the part of the spec that they leave sound, if any."""
    problems: tuple[Problem, ...]
    chapters: tuple[Path, ...]
    params: tuple[str, ...]
    """The names that the spec or its chapters declare."""


def read_spec(
    source: Path | Mapping[str, Any],
    inputs: Inputs,
    settings: Mapping[str, str] | None = None,
    languages: Sequence[str] = (),
    has_frame: bool = False,
) -> LoadedSpec:
    """The spec and its problems. `settings` replace those params, and `languages` its own."""
    loader = _Loader(inputs, settings or {}, tuple(map(Scalar, languages)), has_frame)
    spec = None
    with loader.problems.gathered():
        if isinstance(source, Mapping):
            spec = loader.spec(from_python(source), Path("report.yaml").absolute(), ())
        else:
            spec = loader.file(inputs.find(os.fspath(source), Path()), ())
    problems = _in_file_order(loader.misread.found, loader.problems.found)
    spec = sound_part(spec) if spec and problems else spec
    return LoadedSpec(spec, problems, tuple(loader.chapters), tuple(loader.params))


class _Loader:
    """`handouts` are the specs that a spec is a chapter of, the outermost first."""

    def __init__(
        self,
        inputs: Inputs,
        settings: Mapping[str, str],
        languages: tuple[Scalar, ...],
        has_frame: bool,
    ) -> None:
        self.inputs, self.settings = inputs, settings
        self.languages, self.has_frame = languages, has_frame
        self.problems, self.misread = Problems(), Problems()
        self.chapters: list[Path] = []
        self.params: dict[str, Scalar] = {}

    def file(self, path: Path, handouts: tuple[Spec, ...]) -> Spec:
        if path.stat().st_size > limits.BYTES:
            message = f"the spec is larger than the limit of {limits.BYTES:,} bytes"
            raise refusal(message, Place(shown(path)), "keep large data in a file of its own")
        return self.spec(read_yaml(read_text(path), shown(path), self.misread), path, handouts)

    def spec(self, tree: Node, path: Path, handouts: tuple[Spec, ...]) -> Spec:
        spec = Spec.model_validate(tree, context=self.problems)
        if handouts:
            spec = _as_chapter_of(handouts[-1], spec)
        given = {name: Scalar(text) for name, text in self.settings.items() if name in spec.params}
        params, languages = spec.params | given, tuple(dict.fromkeys(self.languages or spec.lang))
        self.params |= params
        spec = spec.model_copy(update={"path": path, "params": params, "lang": languages})
        spec = self.with_file_names(_with_default(spec))
        spec, problems = checked(spec, self.has_frame and not handouts)
        self.problems.found += problems
        if spec.exam and spec.exam.part_files:  # they are read, and built, as chapters are
            spec = spec.model_copy(update={"chapter_files": spec.exam.part_files})
        return self.with_chapters(spec, (*handouts, spec))

    def with_file_names(self, spec: Spec) -> Spec:
        """With the params filled into the names of its data files, wherever they stand."""
        update: dict[str, object] = {"data": self.filled(spec.data, spec)}
        for section, named in (("fits", spec.fits), ("analyses", spec.analyses)):
            update[section] = {
                name: one.model_copy(update={"data": self.filled(one.data, spec)})
                for name, one in named.items()
            }
        return spec.model_copy(update=update)

    def filled(self, data: DataSpec | None, spec: Spec) -> DataSpec | None:
        if data is None or not any(_SLOT.search(name) for name in data.file_names):
            return data
        values = {f"params.{name}": value for name, value in spec.params.items()}
        for file in data.file_names:
            for slot in _SLOT.finditer(file):
                if (name := slot[1].strip()) not in values:
                    hint = did_you_mean(name, values) or 'a file name can use only "params"'
                    if "params" not in spec.spoilt:
                        self.problems.add(f'no value "{name}"', file.place_at(slot.start()), hint)
                    return data.model_copy(update={"spoilt": frozenset({"file"})})

        def fill(file: Scalar) -> Scalar:
            name = _SLOT.sub(lambda slot: values[slot[1].strip()][:255], file[:4096])
            return Scalar(name, file.place)

        join = [j.model_copy(update={"file": fill(j.file)}) if j.file else j for j in data.join]
        return data.model_copy(update={"file": tuple(map(fill, data.file)), "join": tuple(join)})

    def with_chapters(self, spec: Spec, handouts: tuple[Spec, ...]) -> Spec:
        chapters: dict[str, Spec] = {}
        for name in spec.chapter_files[: limits.CHAPTERS + 1]:
            with self.problems.gathered():
                path = self.inputs.find(name, spec.path.parent, name.place)
                self.admit(name, path, [handout.path.resolve() for handout in handouts])
                if path.stem in chapters:
                    hint = "a chapter's results go under its file name, so rename one"
                    raise refusal(f'two chapters are named "{path.stem}"', name.place, hint)
                chapter = chapters[path.stem] = self.file(path, handouts)
                if chapter.each:
                    hint = "a chapter is one part of one report"
                    self.problems.add('a chapter cannot have "each"', chapter.each.place, hint)
        lost = {"chapter_files"} if len(chapters) < len(spec.chapter_files) else set()
        update = {"chapters": tuple(chapters.values()), "spoilt": spec.spoilt | lost}
        return spec.model_copy(update=update)

    def admit(self, name: Scalar, path: Path, handouts: list[Path]) -> None:
        if path.resolve() in handouts:
            hint = "a spec cannot be its own chapter, even through another"
            raise refusal(f'the chapter "{name}" includes itself', name.place, hint)
        if len(handouts) > limits.CHAPTER_DEPTH:
            message = f"chapters are nested deeper than the limit of {limits.CHAPTER_DEPTH}"
            raise refusal(message, name.place)
        if len(self.chapters) >= limits.CHAPTERS:
            message = f"there are more chapters than the limit of {limits.CHAPTERS}"
            raise refusal(message, Place(shown(handouts[0])))
        self.chapters.append(path.resolve())


def _with_default(spec: Spec) -> Spec:
    """A formula alone gives one fit, and data alone give a description of every column."""
    if spec.formula and not spec.fits and "fits" not in spec.spoilt:
        fit = FitSpec.model_construct(place=spec.formula.place)
        return spec.model_copy(update={"fits": {Scalar("fit", fit.place): fit}})
    asked = (spec.formula, spec.named, spec.blocks, spec.chapter_files, spec.exam)
    if spec.data and not spec.spoilt and not any(asked):
        whole_file = method_named("describe").spec.model_construct(describe=(), place=spec.place)
        return spec.model_copy(update={"analyses": {Scalar("data", spec.place): whole_file}})
    return spec


def _as_chapter_of(handout: Spec, chapter: Spec) -> Spec:
    """The handout's languages and params win. Its other settings fill the chapter's gaps."""
    update: dict[str, object] = {
        "lang": handout.lang,
        "params": chapter.params | handout.params,
        "conventions": chapter.conventions.over(handout.conventions),
    }
    for name in {"inference", "working"} - chapter.model_fields_set:
        update[name] = getattr(handout, name)
    return chapter.model_copy(update=update)


def _in_file_order(misread: list[Problem], others: list[Problem]) -> tuple[Problem, ...]:
    """Other problems on a line that YAML misread only follow from that, and are left out."""
    lines = set(map(_line, misread))
    problems = dict.fromkeys([*misread, *(p for p in others if _line(p) not in lines)])
    return tuple(sorted(list(problems)[: limits.PROBLEMS], key=_line))


def _line(problem: Problem) -> tuple[str, int]:
    return (problem.place.file if problem.place else "", problem.line)

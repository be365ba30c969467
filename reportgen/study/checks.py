"""The checks across the sections of a spec, and what is left of one that has mistakes."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from reportgen.problems import Problem
from reportgen.result import MEMBER
from reportgen.spec import limits
from reportgen.spec.exam import NO_DATA, NO_DATA_HINT
from reportgen.spec.layout import PlotBlock, ResultBlock
from reportgen.spec.located import Scalar
from reportgen.spec.messages import name_hint
from reportgen.spec.parts import Wording, members
from reportgen.spec.sources import ColumnSpec
from reportgen.study.spec import Spec

_RESERVED = ("params", "each")
_FOUNDATIONS = {"*", "data", "formula", "fits", "analyses", "params", "each", "lang", "exam"}
_NOTHING_SHOWN: dict[str, Any] = {"plots": {}, "report": (), "appendix": ()}


def checked(spec: Spec, has_frame: bool) -> tuple[Spec, list[Problem]]:
    """The spec, with the sections that are wrong marked as spoilt, and their problems."""
    checks = {
        "data": _sources(spec, has_frame),
        "fits": _fits(spec),
        "exam": _exam(spec),
        "plots": _plots(spec),
        "report": _blocks(spec),
        "title": _translations(spec),
        "*": _emptiness(spec),
    }
    found = {section: list(islice(check, limits.PROBLEMS)) for section, check in checks.items()}
    spoilt = spec.spoilt | {section for section, problems in found.items() if problems}
    return spec.model_copy(update={"spoilt": spoilt}), list(chain(*found.values()))


def sound_part(spec: Spec) -> Spec | None:
    """The spec less its spoilt parts and all that needs them, so its data can still be checked."""
    if spec.spoilt & _FOUNDATIONS or not all(p.is_sound for p in (spec.data, spec.exam) if p):
        return None
    fits = {name: fit for name, fit in spec.fits.items() if fit.is_sound}
    analyses = {name: one for name, one in spec.analyses.items() if one.is_sound}
    expect = {key: tuple(c for c in claims if c.is_sound) for key, claims in spec.expect.items()}
    chapters = tuple(filter(None, map(sound_part, spec.chapters)))
    lost_a_result = len(fits) + len(analyses) < len(spec.named)
    lost_a_chapter = "chapter_files" in spec.spoilt or chapters != spec.chapters
    kept: dict[str, Any] = {"fits": fits, "analyses": analyses, "chapters": chapters}
    kept["expect"] = {} if "expect" in spec.spoilt else expect
    kept |= dict.fromkeys(spec.spoilt & {"title", "subtitle", "author", "date", "logo"})
    shown = [*spec.plots.values(), *spec.blocks]
    if lost_a_result or lost_a_chapter:  # any text, block, claim or question might name it
        if spec.exam:
            return None
        kept |= _NOTHING_SHOWN | {"expect": {}, "title": None, "subtitle": None}
    elif spec.spoilt & _NOTHING_SHOWN.keys() or not all(part.is_sound for part in shown):
        kept |= _NOTHING_SHOWN
    return spec.model_copy(update=kept)


def _emptiness(spec: Spec) -> Iterator[Problem]:
    joined = spec.chapter_files or (spec.exam and spec.exam.part_files)
    if not (spec.spoilt or spec.named or spec.report or joined or spec.appendix):
        hint = 'the smallest spec is two lines, "data: FILE" and "formula: y ~ x"'
        yield Problem("the spec has no formula, fits, report or chapters", spec.place, hint)


def _sources(spec: Spec, has_frame: bool) -> Iterator[Problem]:
    own = [one.data for one in spec.named.values()]
    rows_come_later = has_frame or "exam" in spec.spoilt or (spec.exam and spec.exam.sample is None)
    for data in filter(None, own if rows_come_later else [spec.data, *own]):
        if not data.spoilt and not (data.file or data.database or data.values or data.moments):
            yield Problem('"data" needs "file", "values" or "moments"', data.place)


def _fits(spec: Spec) -> Iterator[Problem]:
    for name, one in spec.named.items():
        if name in _RESERVED or not name.strip():
            message = f'this {one.noun} cannot be named "{name}"'
            yield Problem(message, name.place, "give it another name")
    for name in spec.analyses:
        if name in spec.fits:
            yield Problem(f'"{name}" is the name of a fit too', name.place, "give it another name")
    for name, fit in spec.fits.items():
        if not (fit.formula or spec.formula or fit.spoilt or "formula" in spec.spoilt):
            hint = 'add "formula: y ~ x" to it, or to the spec for every fit'
            yield Problem(f'the fit "{name}" has no formula', name.place, hint)


def _exam(spec: Spec) -> Iterator[Problem]:
    exam, data = spec.exam, spec.data
    if exam is None or not exam.is_sound or "data" in spec.spoilt:
        return
    for key, value in (("each", spec.each), ("chapters", spec.chapter_files)):
        if value:
            yield Problem(f'"exam" does not go with "{key}"', exam.place)
    given = [key for key in data.typed_keys() if getattr(data, key)] if data else []
    if exam.generate and (extra := [key for key in given if key != "columns"]):
        hint = 'keep only "columns" in "data", or draw its rows with "sample"'
        yield Problem(f'"generate" makes the data, so "{extra[0]}" has no use', exam.place, hint)
    if exam.sample and (not given or "moments" in given or "two_way" in given):
        yield Problem('"sample" needs "data" with rows to draw from', exam.place)
    if spec.spoilt & {"fits", "formula", "analyses"}:
        return
    wants_rows = any(one.needs_data and not one.data for one in spec.named.values())
    if exam.part_files:
        if spec.named or data:
            hint = "move its data, fits and analyses to a part's own spec"
            yield Problem('an exam with "parts" computes nothing itself', exam.place, hint)
    elif not (exam.generate or exam.sample):
        if wants_rows or not spec.named:
            yield Problem(NO_DATA, exam.place, NO_DATA_HINT)
    elif not wants_rows:
        hint = 'add "formula: y ~ x", or "analyses"'
        yield Problem("an exam needs a fit or an analysis on its own rows", exam.place, hint)


def _plots(spec: Spec) -> Iterator[Problem]:
    for plot in spec.plots.values():
        for name in plot.fits:
            yield from _reference(name, spec)


def _blocks(spec: Spec) -> Iterator[Problem]:
    plots_are_known = spec.plots or "plots" not in spec.spoilt
    for block in spec.blocks:
        if isinstance(block, ResultBlock):
            for name in block.fits:
                yield from _reference(name, spec)
        plot = block.plot if isinstance(block, PlotBlock) else None
        if plot and plots_are_known and plot not in spec.plots:
            hint = name_hint(plot, list(spec.plots)) or 'describe it under "plots"'
            yield Problem(f'no plot "{plot}"', plot.place, hint)


def _reference(name: Scalar, spec: Spec) -> Iterator[Problem]:
    named = spec.named
    if name in named or (not named and spec.spoilt & {"fits", "formula", "analyses"}):
        return
    whole = MEMBER.split(name)[0]
    one = named.get(Scalar(whole))
    if one is None:
        hint = name_hint(whole, list(named)) or 'add "formula", "fits" or "analyses" to the spec'
        noun = "fit or analysis" if spec.analyses else "fit"
        yield Problem(f'no {noun} "{whole}"', name.place, hint)
    elif ".groups." in name and not (one.has_groups or one.spoilt):
        yield Problem(f'the {one.noun} "{whole}" has no groups', name.place, 'give it "by: COLUMN"')


def _translations(spec: Spec) -> Iterator[Problem]:
    if "lang" in spec.spoilt:
        return
    for part in spec.parts():
        for field, value in vars(part).items():
            # A level that is not translated is printed as the data has it; grammar is optional.
            if isinstance(part, ColumnSpec) and field in ("names", "article", "singular"):
                continue
            for wording in members(value):
                if isinstance(wording, Wording) and "" not in wording.versions:
                    place = next(iter(wording.versions.values())).place
                    for code in spec.lang:
                        if code not in wording.versions:
                            hint = f'add "{code}: …", or give one text for every language'
                            yield Problem(f'this text has no "{code}" version', place, hint)

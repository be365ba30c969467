"""What a study finds, apart from its pages: the results file, and the verdicts of a run."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from reportgen.problems import Problem, Problems
from reportgen.report.context import Context
from reportgen.report.notices import note_text
from reportgen.result import Figures, Note, Result
from reportgen.spec.parts import Part, Wording
from reportgen.study.study import Study
from reportgen.working.claims import Claim
from reportgen.working.scope import all_figures

FORMAT = 1
# Lists of labels could name the rows of another value of `each`.
_UNSTATED = {"title", "data", "labels"}
_OF_THE_DATA = ("where", "derive", "frequency", "table", "query")


def results(context: Context) -> dict[str, Any]:
    """Every figure, note and verdict. Raises if a claim of `expect` is wrong."""
    study = context.study
    entries = {
        name: all_figures(result) | study.joint_figures.get(name, {})
        for name, result in study.results.items()
    }
    return {
        "format": FORMAT,
        "sources": _sources(study),
        "fits": {name: entry for name, entry in entries.items() if name in study.spec.fits},
        "analyses": {name: entry for name, entry in entries.items() if name not in study.spec.fits},
        "definitions": {name: _definition(result) for name, result in study.results.items()},
        "left_out": study.left_out,
        "notes": [_note(note, context) for note in context.notes],
        "expect": [_claim(claim, context) for claim in context.claims],
        "chapters": {stem: results(chapter) for stem, chapter in context.chapters.items()},
    }


def verified(context: Context) -> list[Claim]:
    """The claims of every chapter. Raises with all the wrong ones."""
    problems, claims = Problems(), []
    for one in context.family():
        with problems.gathered():
            claims += one.claims
    problems.stop_if_any()
    return claims


def warnings(context: Context) -> list[Problem]:
    """The notes of level `warning` that the spec does not expect, and undefined live values.

    Like notes on groups are gathered. The report must have been composed.
    """
    found = []
    for one in context.family():
        alike: dict[object, list[Note]] = {}
        for note in one.notes:
            if note.level == "warning" and note.code not in one.study.spec.notes:
                key = id(note) if note.result.group is None else (note.code, note.result.plan)
                alike.setdefault(key, []).append(note)
        found += [_warning(notes, one.in_english) for notes in alike.values()]
        found += one.live.undefined
    return found


def _sources(study: Study) -> list[dict[str, str]]:
    tables = (result.dataset.table for result in study.results.values())
    found: dict[Path, dict[str, str]] = {}
    for table in filter(None, tables):
        for at, file in enumerate(table.origin.all_files):
            entry = {"file": file.name, "sha256": study.inputs.checksum(file.path)}
            if table.origin.is_set and at < len(table.origin.files):
                entry["of"] = PurePath(table.name).name
            found.setdefault(file.path, entry)
    return list(found.values())


def _warning(notes: list[Note], context: Context) -> Problem:
    first, hint = notes[0], ""
    if len(notes) > 1:
        groups = context.names.some([note.result.group or "" for note in notes[1:]])
        hint = f"this warning is also given for {context.language.plain(groups)}"
    message = f"{first.code} in {first.result.name}: {_note(first, context)['text']}"
    return Problem(message, first.result.plan.place, hint)


def _note(note: Note, context: Context) -> dict[str, str]:
    text = context.language.plain(note_text(note, context.names))
    return {"code": note.code, "level": note.level, "fit": note.result.name, "text": text}


def _claim(claim: Claim, context: Context) -> dict[str, Any]:
    why = str(claim.spec.rounding or "") or context.names.worded(claim.spec.misprint)
    stated = {"name": str(claim.name), "printed": claim.printed}
    return stated | {"exact": claim.exact, "verdict": claim.verdict, "why": why or None}


def _definition(result: Result) -> Figures:
    """How it was defined, in plain values: what `reportgen diff` needs to say why it changed."""
    plan, table = result.plan, result.dataset.table
    found: Figures = _plain(plan.spec) | result.definition()
    found |= {f"data_{key}": v for key, v in _plain(plan.data).items() if key in _OF_THE_DATA}
    named = re.findall(r"\bparams\.(\w+)", str(found))
    if params := {name: str(v) for name, v in plan.settings.params.items() if name in named}:
        found["params"] = params
    if table:
        found |= {"file": PurePath(table.name).name, "rows": result.dataset.size}
        if lookups := table.origin.lookups:
            found["data_join"] = [f"{one.name} by {', '.join(one.key)}" for one in lookups]
        found["columns"] = sorted({str(request.name) for request in plan.requests})
    found |= _plain(plan.settings.conventions)
    return found


def _plain(value: object) -> Any:
    """A part has only the fields that differ from their defaults."""
    if isinstance(value, Part):
        fields = type(value).model_fields
        typed = {
            name: _plain(getattr(value, name))
            for name in dict.fromkeys(value.typed_keys().values())
            if name not in _UNSTATED
            if getattr(value, name) != fields[name].get_default(call_default_factory=True)
        }
        return {name: plain for name, plain in typed.items() if plain != {}}
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Wording):
        return _plain(value.versions)
    return value if isinstance(value, int | float | None) else str(value)

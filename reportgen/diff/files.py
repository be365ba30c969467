"""The results files to compare, by the name of their report."""

import json
import os
import re
from pathlib import Path
from typing import Any

from reportgen.problems import Place, refusal
from reportgen.report.results import FORMAT
from reportgen.spec.parts import LANGUAGE_CODE

Results = dict[str, Any]


def paired(old: Path, new: Path) -> dict[str, tuple[Results | None, Results | None]]:
    """Two files are one report whatever their names; those of two folders pair by name."""
    are_folders = [os.path.isdir(path) for path in (old, new)]  # noqa: PTH112
    if not any(are_folders):
        return {new.stem: (_required(old), _required(new))}
    if not all(are_folders):
        other = new if are_folders[0] else old
        raise refusal("this is no folder", Place(str(other)), "give two files or two folders")
    before, after = _in_folder(old), _in_folder(new)
    if not (before or after):
        raise refusal("neither folder has a results file", hint="build them with --to json")
    return {name: (before.get(name), after.get(name)) for name in sorted(before | after)}


def _in_folder(folder: Path) -> dict[str, Results]:
    found = {}
    for file in folder.rglob("*.json"):
        name = file.relative_to(folder).as_posix().removesuffix(".json")
        if not re.search(r"(^|/)\.", name) and (results := _read(file)):
            found[name] = results
    return {name: one for name, one in found.items() if not _is_translation(name, found)}


def _is_translation(name: str, found: dict[str, Results]) -> bool:
    """STEM.it.json repeats the figures of STEM.json."""
    stem, _, code = name.rpartition(".")
    if stem not in found or not re.fullmatch(LANGUAGE_CODE, code):
        return False
    return all(found[name].get(key) == found[stem].get(key) for key in ("fits", "analyses"))


def _required(file: Path) -> Results:
    results = _read(file)
    if results is None:
        raise refusal("this is not a results file", Place(str(file)), "build one with --to json")
    return results


def _read(file: Path) -> Results | None:
    """None for JSON of another kind, such as an exam's key."""
    try:
        content = json.loads(file.read_bytes())
    except OSError as error:
        raise refusal(f"cannot read it: {error.strerror}", Place(str(file))) from None
    except (ValueError, RecursionError):
        raise refusal("this is not valid JSON", Place(str(file))) from None
    if not (isinstance(content, dict) and isinstance(content.get("fits"), dict)):
        return None
    if content.get("format") != FORMAT:
        message = "these results are in a format that this version does not know"
        raise refusal(message, Place(str(file)), "upgrade reportgen")
    return content

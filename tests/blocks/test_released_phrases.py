"""A user's complete copy of a released language file still loads and builds."""

import re
from pathlib import Path

import yaml

from reportgen.language.words import built_in_phrases, retired_phrases

LINES = Path(__file__).with_name("released_phrases.txt").read_text("utf-8").splitlines()
RELEASED = {key: set(slots) for key, *slots in map(str.split, LINES)}


def slots(phrase):
    return set(re.findall(r"\{(\w+)\}", re.sub(r"\$[^$]+\$", "", phrase)))


def is_retired(key):
    return key.removesuffix("_one") in retired_phrases()


def test_every_released_phrase_keeps_its_slots_or_is_retired():
    phrases = built_in_phrases("en")
    for key, wanted in RELEASED.items():
        if not is_retired(key):
            assert wanted <= slots(phrases[key.removesuffix("_one")]), key


def test_no_retired_phrase_is_still_ours():
    assert not [key for key in built_in_phrases("en") if is_retired(key)]


def test_a_complete_old_file_builds_with_one_warning(page, project):
    sections = {}
    for key, names in RELEASED.items():
        section, name = key.split(".")
        old = " ".join(["OLD", *(f"{{{slot}}}" for slot in sorted(names))])
        sections.setdefault(section, {})[name] = "." if section == "number" else old
    project.save("templates/locales/en.yaml", yaml.safe_dump(sections))
    assert "OLD" in page("data: athletes.csv\nformula: jump ~ age\n")
    run = project.run("check s.yaml --strict")
    assert run.status == 0 and run.err.count("no longer used") == 1
    assert all(key in run.err for key in RELEASED if is_retired(key))


def test_an_own_phrase_for_more_also_ends_a_list_of_rows(page, project):
    project.save("templates/locales/fr.yaml", "name: {more: '{count} autres'}\n")
    project.save("gaps.csv", "x,y\n" + ",1\n" * 15 + "1,2\n2,3\n4,4\n")
    assert "3 autres" in page("lang: fr\ndata: gaps.csv\nformula: y ~ x\n")

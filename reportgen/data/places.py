"""Which labels of a column are places that contain others, as Italia among its regions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("places.tsv")
SEVERAL = 3
MOST_COUNTRIES = 100
"""Among so many countries, a group such as Low income has members, whichever they are."""

_WITH_MEMBER_COUNT = re.compile(r"^(eu|ue|ea|eea|european union|unione europea|euro area)\W*\d.*")


class Area(NamedTuple):
    code: str
    kind: str
    """`world`; a `union`, whose members are listed, or another `group`; a `country`; or within
    one, a statistical `area` or an administrative `part`."""
    parents: list[str]


def key(name: str) -> str:
    """The same for the spellings of one name: no case, accents, punctuation or brackets."""
    name = unicodedata.normalize("NFKD", name.casefold()).replace("&", "and")
    name = _WITH_MEMBER_COUNT.sub(r"\1", name)
    return re.sub(r"\(.*\)|/.*|[\W_]", "", name)


def containers(rows_of: Mapping[str, int]) -> dict[str, bool]:
    """Of a column's labels and their counts: those that contain others, and if that is certain."""
    named = _read_together(rows_of)
    if 2 * len(named) <= len(rows_of):
        return {}
    within: dict[str, set[str]] = defaultdict(set)
    for label, areas in named.items():
        for code in set().union(*(_ancestors(area.code) for area in areas)):
            within[code].add(label)
    parts = {
        label: set().union(*(within[area.code] for area in areas)) - {label}
        for label, areas in named.items()
    }
    countries = {label for label, areas in named.items() if areas[0].kind == "country"}
    units = Counter(_rank(named[label][0]) for label in named if not parts[label])
    among_countries, found = 2 * len(countries) > len(named), {}
    for label, (area, *namesakes) in named.items():
        if area.kind == "group" and among_countries:
            found[label] = len(countries) >= MOST_COUNTRIES
        elif label in countries and among_countries and len(parts[label]) < 2:
            continue  # a country that we know by another name may be a province's namesake
        elif inside := parts[label]:
            # A total has as many rows as each of its parts. Italia among birthplaces does not.
            like_its_parts = rows_of[label] == max(rows_of[part] for part in inside)
            several = len(inside) >= SEVERAL and len(inside) > units[_rank(area)]
            found[label] = several and like_its_parts and not namesakes
    return found


def is_place(label: str) -> bool:
    return bool(_areas_named(label))


def _read_together(labels: Mapping[str, int]) -> dict[str, list[Area]]:
    """What each label may mean beside the others. Georgia is a country, or one of the States."""
    named = {label: areas for label in labels if (areas := _areas_named(label))}
    countries = {label for label in named if any(a.kind == "country" for a in named[label])}
    if 2 * len(countries) > len(labels):
        for label in countries:
            named[label] = [area for area in named[label] if area.kind == "country"]
    votes = Counter(country for areas in named.values() for country in _countries_around(areas))
    read = {}
    for label, areas in named.items():
        home = max(sorted(_countries_around(areas)), key=votes.__getitem__, default=None)
        at_home = [area for area in areas if area.code.split("-")[0] == home]
        wider = [area for area in areas if "-" not in area.code]
        read[label] = at_home if at_home and (votes[home or ""] > 1 or not wider) else wider
    return read


def _countries_around(areas: list[Area]) -> set[str]:
    return {area.code[:2] for area in areas if "-" in area.code}


def _rank(area: Area) -> tuple[str, int]:
    """Equal for places of one order, such as Italy's regions."""
    if area.kind != "part":
        return area.kind, 0
    return area.kind, sum(_table()[0][code].kind == "part" for code in _ancestors(area.code))


def _areas_named(label: str) -> list[Area]:
    by_name = _table()[1]
    name = key(label)
    if name in by_name:
        return by_name[name]
    if code := re.search(r",([A-Z]{2}\w*)$", label):  # Eurostat's JAN,EU28
        return by_name.get(key(code[1]), [])
    if label.endswith(".") and len(name) > 8:  # cut short, as EmiliaRomag.
        return next((areas for full, areas in by_name.items() if full.startswith(name)), [])
    return []


@cache
def _ancestors(code: str) -> frozenset[str]:
    parents = _table()[0][code].parents
    return frozenset(parents).union(*map(_ancestors, parents))


@cache
def _table() -> tuple[dict[str, Area], dict[str, list[Area]]]:
    """The places by their codes, and by their names."""
    by_code: dict[str, Area] = {}
    by_name: dict[str, list[Area]] = {}
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            code, kind, parents, names = line.split("\t")
            by_code[code] = Area(code, kind, parents.split())
            for name in names.split():
                by_name.setdefault(name, []).append(by_code[code])
    return by_code, by_name

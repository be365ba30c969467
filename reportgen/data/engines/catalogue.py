"""Which table a name in a spec means. Only a listed one is ever read."""

from collections.abc import Iterable
from typing import NamedTuple

from reportgen.data.names import matches
from reportgen.problems import did_you_mean, refusal
from reportgen.spec.located import Scalar


class ListedTable(NamedTuple):
    schema: str
    name: str
    is_at_hand: bool
    """Whether its name needs no schema."""
    is_stored: bool
    """Whether it has rows of its own, unlike a view."""


def find_table(name: Scalar, tables: Iterable[ListedTable], where: str) -> ListedTable:
    tables = list(tables)
    usual = {one.name if one.is_at_hand else f"{one.schema}.{one.name}": one for one in tables}
    known = {f"{one.schema}.{one.name}": one for one in tables} | usual
    if len(found := matches(name, known)) != 1:
        raise refusal(f'no table "{name}" in {where}', name.place, did_you_mean(name, usual))
    return known[found[0]]

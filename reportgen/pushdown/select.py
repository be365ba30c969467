"""Terms to one SELECT. What several terms share gets a name, in a subquery below them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import sqlglot
from sqlglot import exp

from reportgen.data.engines.engine import Relation
from reportgen.pushdown.terms import ONE, Parts, Term, truth

_SUBQUERY_COST = 8
"""What is cheaper than this is simply worked out again."""


def select(relation: Relation, outputs: Sequence[Term], where: Term = ONE, ending: str = "") -> str:
    """The outputs are o1, o2 and so on. `ending` may group them, order them or limit them."""
    query = _Query(relation)
    kept = None if where.constant == 1 else query.add(truth(where))
    return query.text([query.add(output) for output in outputs], kept, ending)


@cache
def _translated(form: str, dialect: str) -> Parts:
    tree = sqlglot.parse_one(form, dialect="postgres")
    for column in list(tree.find_all(exp.Column)):
        column.this.set("this", f"operand{'abc'.index(column.name)}")
    pieces = re.split(r"operand(\d)", tree.sql(dialect))
    return tuple(int(piece) if at % 2 else piece for at, piece in enumerate(pieces))


@dataclass(frozen=True)
class _Step:
    parts: Parts
    operands: tuple[int, ...]
    role: str

    @property
    def cost(self) -> int:
        """In additions, roughly."""
        if not self.operands and self.role != "field":
            return 0
        text = "".join(part for part in self.parts if isinstance(part, str))
        if self.role == "field":
            return 20 if "(" in text else 0
        return 20 if re.search(r"LN|LOG|EXP|POWER|SQRT|WHEN.*WHEN| IN ", text) else 1

    @property
    def uses(self) -> Iterator[int]:
        if self.role == "lookup":
            return iter(self.operands)
        return (self.operands[part] for part in self.parts if isinstance(part, int))


class _Query:
    """Its steps are numbered, each after its operands. Terms that are alike are one step."""

    def __init__(self, relation: Relation) -> None:
        self._relation, self._engine = relation, relation.engine
        self._numbers: dict[_Step, int] = {}
        self._seen: dict[Term, int] = {}
        self._steps: list[_Step] = []
        self._levels: dict[int, int] = {}
        """Of the steps that have names: the subquery that works each out, from 0."""

    def add(self, term: Term) -> int:
        if term not in self._seen:
            step = _Step(self._parts(term), tuple(map(self.add, term.operands)), term.role)
            if self._numbers.setdefault(step, len(self._steps)) == len(self._steps):
                self._steps.append(step)
            self._seen[term] = self._numbers[step]
        return self._seen[term]

    def text(self, outputs: Sequence[int], kept: int | None, ending: str) -> str:
        filtered, top = self._place(outputs, kept)
        columns = [f"{self._written(step)} AS o{at}" for at, step in enumerate(outputs, 1)]
        wanted = self._named_in(outputs)
        before, after = "", ""
        for level in range(top, 0, -1):
            joins = ""
            if level < top:
                own = [step for step in sorted(wanted) if self._levels[step] == level]
                columns = [self._column(step, level) for step in sorted(wanted)]
                joins = "".join(self._join(s) for s in own if self._steps[s].role == "lookup")
                wanted = wanted - {*own} | self._named_in(
                    [o for s in own for o in self._steps[s].uses]
                )
            where = ""
            if level == filtered and kept is not None:
                where, wanted = f" WHERE {self._written(kept)}", wanted | self._named_in([kept])
            start, end = ("", "") if level % self._engine.fence_every else self._engine.fence
            if level == top:
                start, end = "", f" {ending}"
            before += f"{start}SELECT {', '.join(columns) or '1 AS one'} FROM ("
            after = f") AS s{joins}{where}{end}{after}"
        fields = ", ".join(self._column(step, 0) for step in sorted(wanted)) or "1 AS one"
        return f"{before}SELECT {fields} FROM {self._relation.sql} AS t{after}"

    def _place(self, outputs: Sequence[int], kept: int | None) -> tuple[int, int]:
        """Gives the level of the WHERE and of the outputs. Nothing else sees the rows it drops."""
        uses = Counter([*outputs, kept, *(used for step in self._steps for used in step.uses)])
        ready: list[int] = []  # the lowest level that can write each step out
        costs: list[int] = []  # the cost of writing each step out
        filtered = 1
        for at, step in enumerate(self._steps):
            level = max((ready[operand] for operand in step.operands), default=1)
            inner = (costs[used] for used in step.uses if self._levels.get(used, 0) == 0)
            costs.append(step.cost + sum(inner))
            is_shared = (uses[at] - 1) * costs[at] > _SUBQUERY_COST and step.role != "aggregate"
            if step.role == "field":
                self._levels[at] = 0
            elif is_shared or step.role in ("window", "lookup"):
                self._levels[at] = level = max(level, filtered)
                level += 1
            ready.append(level)
            if at == kept:
                filtered = level
        return filtered, max([filtered, *(ready[output] for output in outputs)])

    def _named_in(self, steps: Sequence[int]) -> set[int]:
        found = set()
        for step in steps:
            found |= {step} if step in self._levels else self._named_in([*self._steps[step].uses])
        return found

    def _column(self, step: int, level: int) -> str:
        if self._levels[step] < level:
            return f"v{step}"
        value = f"j{step}.v" if self._steps[step].role == "lookup" else self._spelt(step)
        return f"{value} AS v{step}"

    def _join(self, step: int) -> str:
        [table], [key] = self._steps[step].parts, self._steps[step].operands
        return f" LEFT JOIN {table} AS j{step}(k, v) ON {self._written(key)} = j{step}.k"

    def _written(self, step: int) -> str:
        return f"v{step}" if step in self._levels else f"({self._spelt(step)})"

    def _spelt(self, at: int) -> str:
        step = self._steps[at]
        parts = (p if isinstance(p, str) else self._written(step.operands[p]) for p in step.parts)
        return "".join(parts)

    def _parts(self, term: Term) -> Parts:
        if term.constant is not None and term.may_lack:
            return _translated("CAST(NULL AS DOUBLE)", self._engine.dialect)
        if term.constant is not None:
            return (self._engine.literal(term.constant),)
        if isinstance(term.form, str):
            return _translated(term.form, self._engine.dialect)
        return term.form

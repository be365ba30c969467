"""Each of the sample's questions, in SQL.

A question that takes only sums is a generator: it yields the aggregates that it needs, is sent
their values, and returns its answer. So those that are asked together share their passes.
"""

import math
from collections.abc import Generator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

import numpy as np

from reportgen.data.engines.engine import Row
from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, ExactSum, Expression
from reportgen.pushdown import scan as limits
from reportgen.pushdown.compiling import NO_FORM, Compiler
from reportgen.pushdown.operations import log
from reportgen.pushdown.products import centre_of, products_of, refined, square
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import (
    COUNT,
    ONE,
    Term,
    aggregate,
    all_of,
    any_of,
    careful_sum,
    comparison,
    condition,
    holds,
    lacking,
    number,
    plain_sum,
    total,
)
from reportgen.sample import questions as ask
from reportgen.sample.answers import Answers
from reportgen.sample.dataset import NeedsRowsError
from reportgen.sample.order import SortedRuns
from reportgen.sample.questions import PRIME, SCRAMBLING, LevelSums, Question, ValueSums
from reportgen.sample.ranks import RankProducts, Sorted
from reportgen.sample.rows import Chunk, concatenate
from reportgen.stats.exact import Floats
from reportgen.stats.summary import Summary

Sums = Generator[list[Term], Row, Any]
_MOST_AGGREGATES = 1600
_MOST_DRAWN = 300_000
_MOST_PLAIN = 10_000_000
"""Over more rows, the rounding of plain sums of products would show in Chow's statistic."""
_UNSURE = "a value in some row is past what the engine's numbers can tell"


class Answerer:
    """Of the rows `where`, which number `size`."""

    def __init__(self, scan: Scan, columns: Mapping[Request, Term], where: Term, size: int) -> None:
        self.scan, self.columns, self.where, self.size = scan, columns, where, size
        self.sql = Compiler(columns.__getitem__, scan.identity, scan.engine, self._centre)
        self.careful_sum = partial(careful_sum, engine=scan.engine)
        self.sum = partial(careful_sum if size > _MOST_PLAIN else plain_sum, engine=scan.engine)

    def answer(self, answers: Answers) -> None:
        summed = {q: work for q in answers.open if (work := self._summed(q))}
        asked = {question: next(work) for question, work in summed.items()}
        while asked:
            values = iter(self._aggregates([term for terms in asked.values() for term in terms]))
            for question, terms in list(asked.items()):
                try:
                    asked[question] = summed[question].send([next(values) for _ in terms])
                except StopIteration as end:
                    answers.settle(question, end.value)
                    del asked[question]
        self._pick(answers)
        for question in answers.open:
            answers.settle(question, self._alone(question))

    def first(self, count: int, where: Term = ONE, order: str = "") -> Chunk:
        ending = f"ORDER BY 1 {order} LIMIT {count}"
        return self.scan.chunk(self.columns, all_of([self.where, where]), ending)

    def _aggregates(self, terms: Sequence[Term]) -> list[Any]:
        batches = (
            terms[at : at + _MOST_AGGREGATES] for at in range(0, len(terms), _MOST_AGGREGATES)
        )
        return [value for batch in batches for value in self.scan.rows(batch, self.where)[0]]

    def _summed(self, question: Question[Any]) -> Sums | None:
        match question:
            case ask.Range(of):
                return self._range(self.sql.numbers(of))
            case ask.Totals(of, weight):
                return self._totals(of, self._number(weight))
            case ask.Products(stack, weight):
                return self._products(self.sql.numbers(stack), self._number(weight))
            case ask.ProductsRoot(stack, weight):
                return self._root(self.sql.numbers(stack), self._number(weight))
            case ask.ExactProducts():
                return self._summary(question)
            case ask.Fingerprint():
                return self._fingerprint()
        return None

    def _alone(self, question: Question[Any]) -> Any:
        match question:
            case ask.First(count, where):
                return self.first(count, holds(self.sql.one(where)))
            case ask.Last(count):
                return self.first(count, order="DESC")
            case ask.SumsByLevel(category, stack):
                found = self._groups([self.columns[category]], self.sql.numbers(stack), None)
                assert found is not None
                return LevelSums(found[0][0].astype(np.intp), found[1])
            case ask.SumsByValue(by, stack, most):
                return self._by_value(self.sql.numbers(by), self.sql.numbers(stack), most)
            case SortedRuns(of, counts):
                values, units = self._some_groups(self.sql.numbers(of), [self._number(counts)])
                return question.of_values(values[0], units[0])
            case Sorted(columns, counts):
                return self._ranks([*map(self._number, columns)], self._number(counts))
        raise NeedsRowsError(NO_FORM)

    def _number(self, expression: Expression) -> Term:
        return number(self.sql.one(expression))

    def _range(self, terms: Sequence[Term]) -> Sums:
        ends = [aggregate(end, term) for term in terms for end in ("MIN", "MAX")]
        complete, *found = yield [_complete(terms), *ends]
        return (min(found), max(found)) if complete == self.size else (math.nan, math.nan)

    def _totals(self, of: Expression, weight: Term) -> Sums:
        terms = self.sql.numbers(of)
        sums = [self.careful_sum(term * weight) for term in terms]
        found = self._checked((yield [_complete([*terms, weight]), *sums]))
        return found if isinstance(self.sql.compiled(of), list) else np.asarray(found[0])

    def _products(self, terms: Sequence[Term], weight: Term) -> Sums:
        found = yield [_complete([*terms, weight]), *products_of(terms, weight, self.sum)]
        return square(self._checked(found).tolist(), len(terms))

    def _root(self, terms: Sequence[Term], weight: Term) -> Sums:
        sums = yield from self._products(terms, weight)
        loss = max([1, *map(self._cancellation, self.sql.exact_sums)])
        mixed = yield from refined(sums, terms, np.zeros(len(terms)), weight, self.sum, loss)
        return mixed.root()

    def _cancellation(self, exact: ExactSum) -> float:
        """By how much its terms outweigh it. The engine's doubles lose that much."""
        rows = self._pilot.evaluation()
        sizes = np.zeros(len(rows))
        for weight, term in zip(exact.weights, exact.terms, strict=True):
            values = rows.in_full(term)
            is_unrounded = (values % 1 == 0).all() and np.abs(values).max() < 2**53
            centre = self._centre(term) if is_unrounded else 0
            sizes += np.abs(float(weight) * (values - centre))
        return float(np.linalg.norm(sizes) / (np.linalg.norm(rows[exact]) or math.inf))

    def _summary(self, question: ask.ExactProducts) -> Sums:
        terms = [self._number(column) for column in question.columns]
        centres = np.zeros(len(terms))
        if terms[0].constant == 1:
            centres[1:] = [self._centre(column) for column in question.columns[1:]]
        terms = [term - centre for term, centre in zip(terms, centres, strict=True)]
        counts, weights = self._number(question.counts), self._number(question.weights)
        logs = [] if weights.constant == 1 else [self.careful_sum(log(weights) * counts)]
        products = products_of(terms, counts * weights, self.sum)
        complete, n, *found = yield [_complete(terms), aggregate("SUM", counts), *products, *logs]
        if complete < self.size:
            return None
        sums = square(found[: len(products)], len(terms))
        mixed = yield from refined(sums, terms, centres, counts * weights, self.sum)
        return Summary(mixed.products(centres), Decimal(int(n)), found[-1] if logs else 0.0)

    def _fingerprint(self) -> Sums:
        [found] = yield [aggregate("SUM", self._scrambled)]
        return int(found)

    def _checked(self, found: Row) -> Floats:
        """The sums that follow a count of `_complete`. SUM passes over a NULL in silence."""
        sums = np.array(found[1:], float)
        if found[0] < self.size or not np.isfinite(sums).all():
            raise NeedsRowsError(_UNSURE)
        return sums

    def _centre(self, expression: Expression) -> float:
        return centre_of(self._pilot.evaluation().in_full(expression))

    @cached_property
    def _pilot(self) -> Chunk:
        terms = [*map(number, self.columns.values())]
        rows = np.array(self.scan.rows(terms, self.where, "LIMIT 2000"), float).reshape(
            -1, len(terms)
        )
        return Chunk(np.arange(len(rows)), dict(zip(self.columns, rows.T, strict=True)))

    @cached_property
    def _scrambled(self) -> Term:
        """As `questions.scrambled`."""
        factor, shift = SCRAMBLING
        mixed = Term(f"a % {PRIME} * {factor} % {PRIME}", (self.scan.identity,))
        return Term(f"a * (a + {shift}) % {PRIME}", (mixed,))

    def _pick(self, answers: Answers) -> None:
        """The rows drawn by chance, and the extreme ones: those that pass all but a few of them."""
        drawn = [q for q in answers.open if isinstance(q, ask.RandomShare)]
        largest = [q for q in answers.open if isinstance(q, ask.Largest)]
        if not drawn and not largest:
            return
        enough = (math.sqrt(4 * question.count / self.size) for question in largest)
        share = min(1, max([*(question.share for question in drawn), *enough]))
        if any(question.share * self.size > _MOST_DRAWN for question in drawn):
            raise NeedsRowsError("`order` needs every row")
        is_drawn = condition(f"a < {math.ceil(share * PRIME)}", self._scrambled)
        rows = self.scan.chunk(self.columns, all_of([self.where, is_drawn]))
        _settle(answers, rows, [q for q in answers.open if _is_answered_by_a_draw(q, len(rows))])
        if largest:
            _settle(answers, self._with_extremes(rows, largest) if share < 1 else rows, largest)

    def _with_extremes(self, drawn: Chunk, questions: Sequence[ask.Largest]) -> Chunk:
        tests, rows = [], drawn.evaluation()
        for question in questions:
            measure = self._number(question.by)
            values = np.sort(rows[question.by][~np.isnan(rows[question.by])])
            if len(values) >= question.count:
                bar = values[-question.count]
                # Rows that tie with it may be millions, and the engine may round them upwards.
                tests += [comparison(">", measure, bar + 1e-9 * abs(bar)), lacking(measure)]
            elif len(values) or not len(drawn):
                tests.append(ONE)
        where = all_of([self.where, any_of(tests)])
        most = max(_MOST_DRAWN, 3 * len(drawn))
        # Without the order, a planner expects to stop early, and takes one core.
        extremes = self.scan.chunk(self.columns, where, f"ORDER BY 1 LIMIT {most}")
        if len(extremes) == most:
            raise NeedsRowsError(_UNSURE)
        both = concatenate([drawn, extremes])
        return both[np.unique(both.numbers, return_index=True)[1]]

    def _groups(
        self,
        keys: Sequence[Term],
        terms: Sequence[Term],
        most: int | None,
        further: Sequence[Term] = (),
    ) -> tuple[Floats, Floats, list[Row]] | None:
        """The keys ascending, the sums for each, and its further aggregates."""
        sums = [_complete([*keys, *terms]), *(self.sum(term) for term in terms)]
        if len(sums) > _MOST_AGGREGATES:
            raise NeedsRowsError("it has too many columns to add up")
        rows = self.scan.grouped([*map(number, keys)], [*sums, *further], self.where, most)
        if rows is None:
            return None
        width = len(keys) + len(sums)
        table = np.array([row[:width] for row in rows], float).T
        order = np.lexsort(table[: len(keys)][::-1]) if keys else np.arange(1)
        found = table[len(keys) + 1 :, order]
        self._checked([table[len(keys)].sum(), *found.sum(axis=1)])
        return table[: len(keys), order] + 0.0, found, [rows[at][width:] for at in order]

    def _some_groups(self, keys: Sequence[Term], terms: Sequence[Term]) -> tuple[Floats, Floats]:
        if (found := self._groups(keys, terms, limits.MOST_ROWS)) is None:
            raise NeedsRowsError(f"a column has more than {limits.MOST_ROWS:,} different values")
        return found[:2]

    def _by_value(self, keys: Sequence[Term], terms: Sequence[Term], most: int) -> ValueSums | None:
        found = self._groups(keys, terms, most, [aggregate("MIN", self.scan.identity)])
        if found is None:
            return None
        numbers = [row[0] for row in found[2]]
        first = self.scan.chunk(self.columns, self.scan.numbered(numbers))
        return ValueSums(*found[:2], first[np.searchsorted(first.numbers, numbers)])

    def _ranks(self, columns: Sequence[Term], counts: Term) -> RankProducts:
        [units] = self._aggregates([aggregate("SUM", counts)])
        ranks, distinct = [], []
        for column in columns:
            up_to, tied = (
                Term(
                    ("SUM(", 1, ") OVER (ORDER BY ", 0, f" RANGE {frame})"),
                    (column, counts),
                    "window",
                )
                for frame in ("UNBOUNDED PRECEDING", "CURRENT ROW")
            )
            ranks.append(up_to - tied * 0.5 - units / 2)
            distinct.append(aggregate("SUM", counts / tied))
        products = products_of(ranks, counts, self.sum)
        found = self._aggregates([*distinct, *products])
        sizes = tuple(round(size) for size in found[: len(columns)])
        return RankProducts(square(found[len(columns) :], len(columns)), sizes)


def _is_answered_by_a_draw(question: Question[Any], size: int) -> bool:
    """A table has no first or last rows, so any will do."""
    match question:
        case ask.First(count, where):
            return where is UNIT and count <= size
        case ask.Last(count):
            return count <= size
    return isinstance(question, ask.RandomShare)


def _settle(answers: Answers, rows: Chunk, questions: Sequence[Question[Any]]) -> None:
    for question in questions:
        answers.settle(question, question.of_piece(rows, rows.evaluation()))


def _complete(terms: Sequence[Term]) -> Term:
    """How many rows have a value in all of them."""
    doubtful = [term for term in terms if term.may_lack]
    return aggregate("COUNT", total(doubtful)) if doubtful else COUNT

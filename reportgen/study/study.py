"""One report's worth of analysis: every fit and analysis of a spec, and of its chapters."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import islice
from pathlib import PurePath
from typing import Any

from reportgen.blocks.kinds import View
from reportgen.data.names import matches
from reportgen.inputs import Inputs
from reportgen.methods.catalogue import method_of, view_of
from reportgen.problems import Problem, Problems, ReportError, did_you_mean, refusal
from reportgen.result import MEMBER, Figures, Note, Result
from reportgen.sample.dataset import Dataset, NeedsRowsError
from reportgen.sample.plan import Plan
from reportgen.sample.rows import LISTED
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import PlotSpec, ResultBlock
from reportgen.spec.located import Scalar
from reportgen.study.spec import Spec
from reportgen.working.scope import ResultScope


@dataclass(frozen=True, eq=False)
class Study:
    """Nothing is computed until it is asked for, so one report's problem stops no other."""

    spec: Spec
    inputs: Inputs
    work: tuple[tuple[Plan[AnalysisSpec], Dataset], ...]
    chapters: Mapping[str, "Study"]
    each: str | None = None
    earlier: tuple[Problem, ...] = ()
    """Found before computing. They are reported with those of the other results."""
    notices: tuple[Problem, ...] = ()
    """Warnings for whoever builds the reports, which are printed in none of them."""

    @property
    def results(self) -> Mapping[str, Result]:
        """Of the fits and analyses that have no problem."""
        return self._computed[0]

    @property
    def problems(self) -> Problems:
        """Of its results and of its chapters'."""
        inner = (found for chapter in self.chapters.values() for found in chapter.problems.found)
        return Problems([*self._computed[1].found, *inner])

    @property
    def left_out(self) -> list[dict[str, Any]]:
        """The rows that are no units, as the results file lists them."""
        tables = (dataset.table for dataset in dict.fromkeys(d for _, d in self.work))
        rows = (
            {"file": PurePath(table.name).name or None, **asdict(row)}
            for table in tables
            if table
            for row in table.left_out.values()
        )
        return list(islice(rows, LISTED))

    @cached_property
    def scope(self) -> Mapping[str, Any]:
        """What an expression can name."""
        chapters = {
            stem: {"fits": chapter.scope, "analyses": chapter.scope}
            for stem, chapter in self.chapters.items()
        }
        extras = {"chapters": chapters, "params": self.spec.params, "each": self.each}
        scope: dict[str, Any] = {name: value for name, value in extras.items() if value}
        for name in map(str, self.spec.named):
            if name in self.results:
                scope[name] = ResultScope(self.results[name], self.joint_figures.get(name))
            else:
                scope[name] = _Failed()
        return scope

    @cached_property
    def notes(self) -> list[Note]:
        """On each result and each of its groups."""
        notes, seen = [], set()
        for result in self.results.values():
            table = result.dataset.table if result.plan.spec.needs_data else None
            if table and result.dataset not in seen:
                seen.add(result.dataset)
                partial = result.dataset.partial_lookups()
                notes += [Note("unmatched", result, {"lookup": lookup}) for lookup in partial]
            if result.tally("dropped").count:
                notes.append(Note("missing-rows", result, level="info"))
            for one in (result, *result.groups.values()):
                notes += one.notes()
        return notes

    @cached_property
    def joint_figures(self) -> Mapping[str, Figures]:
        """What blocks have computed of several results together, by the name of the first."""
        found: dict[str, Figures] = {}
        for view, results in self.views(self.spec.blocks):
            with suppress(ReportError):  # the block itself reports it
                for key, entries in (view.figures(results) if view.figures else {}).items():
                    found.setdefault(results[0].name, {}).setdefault(key, {}).update(entries)
        return found

    def views(self, items: Iterable[object]) -> Iterator[tuple[View[Any], list[Result]]]:
        """For each block of results that has no problem: what shows it, and what it shows."""
        for block in items:
            if isinstance(block, ResultBlock):
                with suppress(ReportError):  # the block itself reports it
                    results = self.shown_by(block)
                    yield view_of(block, results), results

    def shown_by(self, part: ResultBlock | PlotSpec) -> list[Result]:
        """The results that a block or a plot names; the first, if it names none."""
        if not self.spec.named:
            raise refusal("there is no fit to show", part.place, "add `data:` and `formula:`")
        return [self.find(name) for name in part.fits or list(self.spec.named)[:1]]

    def find(self, reference: Scalar) -> Result:
        """The result `NAME`, or its member `NAME.groups.LEVEL` or `NAME.columns.COLUMN`."""
        if reference in self.results:
            return self.results[reference]
        name, *path = MEMBER.split(reference)
        if name not in self.results:
            raise ReportError()  # the spec's checks, or the result's own problem, say why
        result = self.results[name]
        for heading, key in zip(path[::2], path[1::2], strict=True):
            members = result.members().get(heading, {})
            if len(found := matches(key, members)) != 1:
                message = f'{result.plan.mention} has no {heading.removesuffix("s")} "{key}"'
                lacks = "it has no `by`" if heading == "groups" else "it has no list of columns"
                raise refusal(message, reference.place, did_you_mean(key, members) or lacks)
            result = members[found[0]]
        return result

    @cached_property
    def _computed(self) -> tuple[dict[str, Result], Problems]:
        results, problems = {}, Problems(self.earlier)
        for plan, dataset in self.work:
            with problems.gathered():
                results[str(plan.name)] = _result(plan, dataset)
        return results, problems


def _result(plan: Plan[AnalysisSpec], dataset: Dataset) -> Result:
    compute = method_of(plan.spec).compute
    try:
        return compute(dataset, plan)
    except NeedsRowsError as reason:
        return compute(dataset.at_hand(str(reason)), plan)


class _Failed(dict[str, Any]):
    """A result with a problem. That is reported once, so whatever names it stops in silence."""

    def __contains__(self, key: object) -> bool:
        raise ReportError()

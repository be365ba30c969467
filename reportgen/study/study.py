"""One report's worth of analysis: every fit and analysis of a spec, and of its chapters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.blocks.kinds import View
from reportgen.data.names import matches
from reportgen.data.read import read_table
from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.methods.catalogue import method_of, view_of
from reportgen.problems import Problem, Problems, ReportError, did_you_mean, refusal
from reportgen.result import Figures, Note, Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import PlotSpec, ResultBlock
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.study.plans import plan_of
from reportgen.study.spec import Spec
from reportgen.working.scope import ResultScope

MOST_REPORTS = 2000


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

    @property
    def results(self) -> Mapping[str, Result]:
        """Of the fits and analyses that have no problem."""
        return self._computed[0]

    @property
    def problems(self) -> Problems:
        """Of its results and of its chapters'."""
        inner = (found for chapter in self.chapters.values() for found in chapter.problems.found)
        return Problems([*self._computed[1].found, *inner])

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
        notes = []
        for result in self.results.values():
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
        """The result `NAME`, or the group `NAME.groups.LEVEL`."""
        name, _, level = reference.partition(".groups.")
        if reference in self.results:
            return self.results[reference]
        if name not in self.results:
            raise ReportError()  # the spec's checks, or the result's own problem, say why
        whole = self.results[name]
        if len(found := matches(level, whole.groups)) != 1:
            hint = did_you_mean(level, whole.groups) or "it has no `by`"
            raise refusal(f'{whole.plan.mention} has no group "{level}"', reference.place, hint)
        return whole.groups[found[0]]

    @cached_property
    def _computed(self) -> tuple[dict[str, Result], Problems]:
        results, problems = {}, Problems(self.earlier)
        for plan, dataset in self.work:
            with problems.gathered():
                results[str(plan.name)] = method_of(plan.spec).compute(dataset, plan)
        return results, problems


class _Failed(dict[str, Any]):
    """A result with a problem. That is reported once, so whatever names it stops in silence."""

    def __contains__(self, key: object) -> bool:
        raise ReportError()


def studies(spec: Spec, inputs: Inputs, frame: object | None = None) -> Iterator[Study]:
    """The spec's one study, or one for each value of `each`."""
    whole, requests = _prepare(spec, inputs, frame)
    if spec.each is None:
        yield whole
        return
    Problems(whole.earlier).stop_if_any()
    key = Request(spec.each, "category")
    own = {dataset for plan, dataset in whole.work if plan.spec.data}
    shares = {
        dataset: _shares(dataset, key, asked, dataset in own) for dataset, asked in requests.items()
    }
    values = list(dict.fromkeys(value for share in shares.values() for value in share))
    if not values:
        raise refusal("`each` needs a fit or an analysis on rows of data", spec.each.place)
    for value in values:
        work, lacking = [], Problems()
        for plan, dataset in whole.work:
            if not shares[dataset]:
                work.append((plan, dataset))
            elif value in shares[dataset]:
                work.append((plan, shares[dataset][value]))
            else:
                lacking.add(f'the data of {plan.mention} have no rows for "{value}"', plan.place)
        yield replace(whole, work=tuple(work), each=value, earlier=tuple(lacking.found))


def _prepare(
    spec: Spec, inputs: Inputs, frame: object | None
) -> tuple[Study, dict[Dataset, list[Request]]]:
    """Reads each data source once, with every column that any analysis or block wants from it."""
    problems = Problems()
    common = spec.data or (None if frame is None else DataSpec())
    plans: dict[object, list[Plan[AnalysisSpec]]] = defaultdict(list)
    for name in spec.named:
        with problems.gathered():
            plan = plan_of(name, spec, common)
            plans[plan.data.place or id(plan.data)].append(plan)  # a YAML alias has one place
    sources, requests = {}, {}
    for key, sharing in plans.items():
        data = sharing[0].data
        asked = [request for plan in sharing for request in (*plan.requests, *_shown(spec, plan))]
        asked += [Request(spec.each, "category")] if spec.each else []
        with problems.gathered():
            given = frame if data is common else None
            table = None
            if sharing[0].spec.needs_data and not data.moments:
                table = read_table(data, asked, spec.path.parent, inputs, given)
            sources[key] = Dataset(data, table, requests=tuple(asked))
            requests[sources[key]] = asked
    by_name = {plan.name: (plan, sources[key]) for key in sources for plan in plans[key]}
    chapters = {}
    for chapter in spec.chapters:
        if chapter.each:
            problems.add("a chapter cannot have `each`", chapter.each.place, "build it on its own")
        chapters[chapter.path.stem] = _prepare(chapter, inputs, None)[0]
    work = tuple(by_name[name] for name in spec.named if name in by_name)
    return Study(spec, inputs, work, chapters, earlier=tuple(problems.found)), requests


def _shown(spec: Spec, plan: Plan[AnalysisSpec]) -> Iterator[Request]:
    """The further columns that blocks print."""
    for block in spec.blocks:
        if isinstance(block, ResultBlock):
            about = block.fits or tuple(spec.named)[:1]
            if any(name.partition(".groups.")[0] == plan.name for name in about):
                yield from (Request(column, "either") for column in block.data_columns)


def _shares(
    dataset: Dataset, key: Request, requests: list[Request], is_own: bool
) -> dict[str, Dataset]:
    """A dataset for each value. Empty for a fit's own data without the column: it is used whole."""
    table = dataset.table
    if table is None or (is_own and not matches(key.name, table.headers)):
        return {}
    levels = dataset.column(key).levels or ()
    if len(levels) > MOST_REPORTS:
        raise refusal(
            f"`each` would make more reports than the limit of {MOST_REPORTS}", key.name.place
        )
    totals = list(table.left_out)
    rows, _ = dataset.rows(requests).sift(lambda chunk: {"totals": np.isin(chunk.numbers, totals)})
    return {levels[code]: replace(dataset, share=share) for code, share in rows.split(key).items()}

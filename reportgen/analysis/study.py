"""One report's worth of analysis: every fit of a spec, and of its chapters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.analysis.figures import FitScope
from reportgen.analysis.fit import Fit
from reportgen.analysis.fitting import fit
from reportgen.analysis.notes import Note, notes_on
from reportgen.analysis.plan import Plan, plan_fit
from reportgen.analysis.source import Source
from reportgen.data.names import matches
from reportgen.data.read import read_table
from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.problems import Problem, Problems, ReportError, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.models import Block, DataSpec, PlotSpec, Spec

MOST_REPORTS = 2000


@dataclass(frozen=True, eq=False)
class Study:
    """Nothing is fitted until it is asked for, so one report's problem stops no other."""

    spec: Spec
    inputs: Inputs
    work: tuple[tuple[Plan, Source], ...]
    chapters: Mapping[str, "Study"]
    each: str | None = None
    earlier: tuple[Problem, ...] = ()
    """Found before fitting. They are reported with those of the other fits."""

    @cached_property
    def fits(self) -> Mapping[str, Fit]:
        """Those that have no problem."""
        return self._fitted[0]

    @property
    def problems(self) -> Problems:
        """Of its fits and of its chapters'."""
        inner = (found for chapter in self.chapters.values() for found in chapter.problems.found)
        return Problems([*self._fitted[1].found, *inner])

    @cached_property
    def scope(self) -> Mapping[str, Any]:
        """What an expression can name."""
        fits = {
            str(name): FitScope(self.fits[name]) if name in self.fits else _Failed()
            for name in self.spec.fits
        }
        chapters = {stem: {"fits": chapter.scope} for stem, chapter in self.chapters.items()}
        extras = {"chapters": chapters, "params": self.spec.params, "each": self.each}
        return {name: value for name, value in extras.items() if value} | fits

    @cached_property
    def notes(self) -> list[Note]:
        return [note for found in self.fits.values() for note in notes_on(found)]

    def shown_by(self, part: Block | PlotSpec) -> list[Fit]:
        """The fits that a block or a plot names; the first, if it names none."""
        if not self.spec.fits:
            raise refusal("there is no fit to show", part.place, "add `data:` and `formula:`")
        return [self.find(name) for name in part.fits or list(self.spec.fits)[:1]]

    def find(self, reference: Scalar) -> Fit:
        """The fit `NAME`, or the group `NAME.groups.LEVEL`."""
        name, _, level = reference.partition(".groups.")
        if reference in self.fits:
            return self.fits[reference]
        if name not in self.fits:
            raise ReportError()  # the spec's checks, or the fit's own problem, say why
        groups = self.fits[name].groups
        if len(found := matches(level, groups)) != 1:
            hint = did_you_mean(level, groups) or "that fit has no `by`"
            raise refusal(f'the fit "{name}" has no group "{level}"', reference.place, hint)
        return groups[found[0]]

    @cached_property
    def _fitted(self) -> tuple[dict[str, Fit], Problems]:
        fits, problems = {}, Problems(self.earlier)
        for plan, source in self.work:
            with problems.gathered():
                fits[str(plan.name)] = fit(source, plan)
        return fits, problems


class _Failed(dict[str, Any]):
    """A fit with a problem. That is reported once, so whatever names the fit stops in silence."""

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
    own = {source for plan, source in whole.work if plan.spec.data}
    shares = {
        source: _shares(source, key, asked, source in own) for source, asked in requests.items()
    }
    values = list(dict.fromkeys(value for share in shares.values() for value in share))
    if not values:
        raise refusal("`each` needs a fit on rows of data", spec.each.place)
    for value in values:
        work, lacking = [], Problems()
        for plan, source in whole.work:
            if not shares[source]:
                work.append((plan, source))
            elif value in shares[source]:
                work.append((plan, shares[source][value]))
            else:
                lacking.add(
                    f'the data of the fit "{plan.name}" have no rows for "{value}"', plan.place
                )
        yield replace(whole, work=tuple(work), each=value, earlier=tuple(lacking.found))


def _prepare(
    spec: Spec, inputs: Inputs, frame: object | None
) -> tuple[Study, dict[Source, list[Request]]]:
    """Reads each data source once, with every column that any fit or block wants from it."""
    problems = Problems()
    common = spec.data or (None if frame is None else DataSpec())
    plans: dict[object, list[Plan]] = defaultdict(list)
    for name in spec.fits:
        with problems.gathered():
            plan = plan_fit(name, spec, common)
            plans[plan.data.place or id(plan.data)].append(plan)  # a YAML alias has one place
    sources, requests = {}, {}
    for key, sharing in plans.items():
        data = sharing[0].data
        asked = [request for plan in sharing for request in (*plan.requests, *_shown(spec, plan))]
        asked += [Request(spec.each, "category")] if spec.each else []
        with problems.gathered():
            given = frame if data is common else None
            table = (
                None if data.moments else read_table(data, asked, spec.path.parent, inputs, given)
            )
            sources[key] = Source(data, table)
            requests[sources[key]] = asked
    by_name = {plan.name: (plan, sources[key]) for key in sources for plan in plans[key]}
    chapters = {}
    for chapter in spec.chapters:
        if chapter.each:
            problems.add("a chapter cannot have `each`", chapter.each.place, "build it on its own")
        chapters[chapter.path.stem] = _prepare(chapter, inputs, None)[0]
    work = tuple(by_name[name] for name in spec.fits if name in by_name)
    return Study(spec, inputs, work, chapters, earlier=tuple(problems.found)), requests


def _shown(spec: Spec, plan: Plan) -> Iterator[Request]:
    """The further columns that `data` blocks print."""
    for block in (*(spec.report or ()), *spec.appendix):
        about = block.fits or tuple(spec.fits)[:1]
        if block.kind == "data" and any(
            name.partition(".groups.")[0] == plan.name for name in about
        ):
            yield from (Request(column, "either") for column in block.columns)


def _shares(
    source: Source, key: Request, requests: list[Request], is_own: bool
) -> dict[str, Source]:
    """A source for each value. Empty for a fit's own data without the column: it is used whole."""
    table = source.table
    if table is None or (is_own and not matches(key.name, table.headers)):
        return {}
    levels = source.column(key).levels or ()
    if len(levels) > MOST_REPORTS:
        raise refusal(
            f"`each` would make more reports than the limit of {MOST_REPORTS}", key.name.place
        )
    totals = list(table.left_out)
    rows, _ = source.rows(requests).sift(lambda chunk: {"totals": np.isin(chunk.numbers, totals)})
    return {levels[code]: replace(source, share=share) for code, share in rows.split(key).items()}

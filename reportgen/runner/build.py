"""A run: find the specs, skip the unchanged ones, make the rest, and link them all."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.inputs import shown
from reportgen.problems import Problem, Problems, ReportError
from reportgen.render.drawings import CHART_MODULE, Drawings
from reportgen.runner.build_log import BuildLog, BuildOutcome
from reportgen.runner.console import Console
from reportgen.runner.faults import gathered
from reportgen.runner.manifest import KnownToExist
from reportgen.runner.names import folded
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job, SpecPlan, plan, undeclared
from reportgen.runner.records import BuildRecord, BuildRecords, recipe_of
from reportgen.runner.site import write_index
from reportgen.runner.targets import SpecSource, Target, find_targets

if TYPE_CHECKING:
    from reportgen.runner.workers import Workers


def build(
    sources: Sequence[SpecSource],
    options: Options,
    console: Console,
    frame: object = None,
    drawings: Drawings | None = None,
) -> BuildOutcome:
    """Build specs and folders of specs. Problems are in the outcome; they are not raised."""
    log = BuildLog(options, console)
    try:
        if options.formats:
            log.outputs.open_for("build")
        _Run(sources, log, frame, drawings).build()
    except ReportError as error:
        log.fail(error.problems)
    finally:
        console.clear()
    return log.outcome


class _Run:
    def __init__(
        self, sources: Sequence[SpecSource], log: BuildLog, frame: object, drawings: Drawings | None
    ) -> None:
        self.log, self.frame, self.options, self.console = log, frame, log.options, log.console
        cache = None if self.options.force else self.options.cache / "drawings"
        self.drawings = drawings or Drawings(cache)
        # A caller that brings its own drawings, as `serve` does, has matplotlib loaded already.
        has_pictures = not {"json", "xlsx"}.issuperset(self.options.formats)
        self.draws_apart = drawings is None and has_pictures and self.options.processes > 1
        self.store = BuildRecords(self.options.cache, self.options.out)
        self.folders = [s for s in sources if isinstance(s, Path) and os.path.isdir(s)]  # noqa: PTH112
        problems = Problems()
        found = find_targets(sources, self.options.out, problems)
        self.log.fail(problems.found)
        self.log.outputs.protect(target.path for target in found)
        has_pages = not {"html", "pdf", "slides"}.isdisjoint(self.options.formats)
        if has_pages and not all(target.named for target in found):
            self.options = replace(self.options, has_index=True)
        self.names = sorted(folded(target.name) for target in found)
        self.records = {target: self.last_record(target) for target in found}
        """By target, in order: its last record, until the target is read again."""

    def build(self) -> None:
        stale = self.stale()
        with ExitStack() as stack:
            workers = stack.enter_context(self.workers()) if stale else None
            plans = self.read(stale)
            if not self.settings_are_declared():
                self.log.fail(problem for plan in plans for problem in plan.reading.problems)
                return
            self.skip_all_but(plans)
            if workers:
                self.make(plans, workers)
        if self.options.formats:
            self.link()
            self.log.remove_gone(self.known_to_exist())

    def workers(self) -> "Workers":
        from reportgen.runner.workers import Workers

        workers = Workers(self.options.processes)
        if self.draws_apart:
            workers.start_one(CHART_MODULE)
        return workers

    def is_recorded(self, target: Target) -> bool:
        return bool(self.options.formats) and target.content is None and self.frame is None

    def last_record(self, target: Target) -> BuildRecord:
        return self.store.last(target.path) if self.is_recorded(target) else BuildRecord("")

    def taken(self, target: Target) -> tuple[str, ...]:
        """The other specs' names that a value of `each` could clash with."""
        return tuple(name for name in self.names if name.startswith(f"{folded(target.name)}-"))

    def recipe(self, target: Target) -> str:
        if not self.is_recorded(target):
            return ""
        asked = replace(self.options, out=Path(), force=False, processes=1, contain_faults=False)
        return recipe_of(target.name, self.taken(target), asked)

    def stale(self) -> list[Target]:
        """The targets to build. An unchanged one that is not a chapter keeps its files."""
        current = [
            target
            for target, record in self.records.items()
            if record.recipe and not self.options.force and record.is_current(self.recipe(target))
        ]
        self.drop_chapters(current)
        return [target for target in self.records if target not in current]

    def read(self, stale: list[Target]) -> list[SpecPlan]:
        progress = self.console.progress
        plans = [plan(t, self.taken(t), self.options, self.frame, progress) for t in stale]
        for each in plans:
            last, reading = self.records[each.target], each.reading
            chapters = [str(path) for path in reading.chapters]
            if reading.spec is None:
                chapters += last.chapters
            self.records[each.target] = replace(last, chapters=chapters, params=[*reading.params])
            self.log.depend_on(each.templates.inputs.read_so_far())
            self.log.outputs.protect(each.named_files())
        self.drop_chapters(self.records)
        return [each for each in plans if each.target in self.records]

    def drop_chapters(self, handouts: Collection[Target]) -> None:
        """A spec in a folder is not built alone if a handout has it as a chapter."""
        paths = {target: str(target.path.resolve()) for target in self.records}
        within = {paths[target]: set(self.records[target].chapters) for target in handouts}
        chapters = {
            chapter
            for handout, inner in within.items()
            for chapter in inner
            # Specs that include each other are still built, so that the cycle is reported.
            if handout not in within.get(chapter, ())
        }
        self.records = {
            t: r for t, r in self.records.items() if t.named or paths[t] not in chapters
        }

    def settings_are_declared(self) -> bool:
        declared = {name for record in self.records.values() for name in record.params}
        unknown = undeclared(self.options.settings, declared)
        self.log.fail(unknown)
        return not unknown

    def skip_all_but(self, plans: list[SpecPlan]) -> None:
        stale = {each.target for each in plans}
        for target, record in self.records.items():
            if target not in stale:
                self.log.keep(record, shown(target.path), target.origin(self.options.out))
                self.console.say(f"unchanged {shown(target.path)}")

    def make(self, plans: list[SpecPlan], workers: "Workers") -> None:
        jobs = [job for each in plans for job in each.jobs(self.options)]
        records = {each: self.new_record(each) for each in plans}
        open_jobs, done = Counter(job.plan for job in jobs), dict.fromkeys(plans, 0.0)
        work = partial(_editions, options=self.options, drawings=self.drawings)
        # With one job, this process does it while a worker draws its charts.
        if self.draws_apart and len(jobs) == 1:
            self.drawings.submit = workers.submit
        # A job on a database is a batch of one, and so runs here, where Ctrl+C cancels its query.
        batches = [[job for job in jobs if not job.plan.reads_a_server]]
        batches += [[job] for job in jobs if job.plan.reads_a_server]
        for job, edition in chain.from_iterable(workers.stream(work, b, _lost) for b in batches):
            if edition:
                self.log.receive(edition, job.plan, records[job.plan])
                done[job.plan] += 1 / (edition.reports * job.plan.languages)
                share = sum(min(part, 1) for part in done.values()) / len(plans)
                self.console.progress(f"of the reports; the latest is {edition.name}", share)
            else:  # the job has ended
                open_jobs[job.plan] -= 1
                if open_jobs[job.plan] == 0:
                    self.close_record(job.plan.target, records[job.plan])
        self.store.prune()
        self.drawings.prune()

    def new_record(self, each: SpecPlan) -> BuildRecord:
        known = self.records[each.target]
        recipe = "" if each.reads_a_server else self.recipe(each.target)  # it may always differ
        return BuildRecord(recipe, chapters=known.chapters, params=known.params)

    def close_record(self, target: Target, record: BuildRecord) -> None:
        # A spec that gave no page has failed, so its earlier files are not removed.
        if not record.pages:
            record.has_all_editions = False
        if not record.recipe:  # a failed edition keeps its earlier files, and the index links them
            for name, page in self.records[target].pages.items():
                is_gone = record.has_all_editions and name not in record.editions
                if name not in record.pages and not is_gone:
                    record.pages[name] = page
                    self.log.outcome.files += [self.options.out / file for file in page.files]
        self.records[target] = record
        if self.is_recorded(target):
            self.store.save(target.path, record)

    def known_to_exist(self) -> KnownToExist:
        known, out = KnownToExist(), self.options.out
        for folder in self.folders:
            specs = find_targets([folder], out, Problems())
            known.all_specs(target.origin(out) for target in specs)
        for target, record in self.records.items():
            # A spec given as a dict has no lasting identity, so no earlier files count as its own.
            if record.has_all_editions and target.content is None:
                known.all_reports(target.origin(out), record.editions.values())
                if not self.options.languages:
                    known.all_editions(target.origin(out), record.editions)
        return known

    def link(self) -> None:
        if not self.options.has_index:
            return
        pages = [
            page for record in self.records.values() for _, page in sorted(record.pages.items())
        ]
        problems = Problems()
        with gathered(problems, None, self.options.contain_faults):
            write_index(self.folders[0], pages, self.log, self.store)
        self.log.fail(problems.found)


def _editions(job: Job, options: Options, drawings: Drawings) -> Iterator[Edition]:
    """The heavy libraries are imported only in the process that does the job."""
    from reportgen.runner.editions import editions

    return editions(job, options, drawings)


def _lost(job: Job) -> Edition:
    target = job.plan.target
    problem = Problem("the process that built this was killed", target.place, "is memory short?")
    return Edition(target.name, target.name, {}, (problem,))

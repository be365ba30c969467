"""A run: find the specs, skip the unchanged ones, make the rest, and link them all."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.inputs import shown
from reportgen.problems import Problem, Problems, ReportError
from reportgen.render.drawings import CHART_MODULE, Drawings
from reportgen.render.links import BuiltEdition
from reportgen.runner.build_log import BuildLog, BuildOutcome
from reportgen.runner.console import Console
from reportgen.runner.faults import gathered
from reportgen.runner.manifest import INDEX_ORIGIN, KnownToExist
from reportgen.runner.names import folded
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job, SpecPlan, plan, undeclared
from reportgen.runner.records import BuildRecord, BuildRecords, digest, recipe_of
from reportgen.runner.targets import SpecSource, Target, find_targets

if TYPE_CHECKING:
    from reportgen.runner.workers import Workers

_INDEX = "index.html"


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
        self.last_records = {
            target: self.store.last(target.path) if self.is_recorded(target) else BuildRecord("")
            for target in found
        }
        self.records = dict(self.last_records)
        """Of the targets, in order. One that is read again starts a new record."""

    def build(self) -> None:
        unchanged = set(filter(self.is_unchanged, self.records))
        self.drop_chapters(unchanged)
        if stale := [target for target in self.records if target not in unchanged]:
            from reportgen.runner.workers import Workers

            with Workers(self.options.processes) as workers:
                if self.draws_apart:
                    workers.start_one(CHART_MODULE)
                plans = self.read(stale)
                self.check_settings(plans)
                self.keep(unchanged)
                self.make(plans, workers)
        else:
            self.check_settings([])
            self.keep(unchanged)
        if self.options.formats:
            self.link()
            self.log.remove_gone(self.known_to_exist())

    def is_recorded(self, target: Target) -> bool:
        return bool(self.options.formats) and target.content is None and self.frame is None

    def is_unchanged(self, target: Target) -> bool:
        record = self.records[target]
        if self.options.force or not record.recipe:
            return False
        return record.is_current(self.recipe(target))

    def taken(self, target: Target) -> tuple[str, ...]:
        """The other specs' names that a value of `each` could clash with."""
        return tuple(name for name in self.names if name.startswith(f"{folded(target.name)}-"))

    def recipe(self, target: Target) -> str:
        if not self.is_recorded(target):
            return ""
        asked = replace(self.options, out=Path(), force=False, processes=1, contain_faults=False)
        return recipe_of(target.name, self.taken(target), asked)

    def read(self, stale: list[Target]) -> list[SpecPlan]:
        progress = self.console.progress
        plans = [plan(t, self.taken(t), self.options, self.frame, progress) for t in stale]
        for each in plans:
            target, reading = each.target, each.reading
            chapters = list(reading.chapters)
            if reading.spec is None:  # a broken handout may not have named them all
                chapters += self.last_records[target].chapters
            recipe = "" if each.reads_a_server else self.recipe(target)  # it may always differ
            self.records[target] = BuildRecord(recipe, chapters=chapters, params=[*reading.params])
            self.log.depend_on(each.templates.inputs.read_so_far())
            self.log.outputs.protect(each.named_files())
        self.drop_chapters(self.records)
        return [each for each in plans if each.target in self.records]

    def drop_chapters(self, handouts: Collection[Target]) -> None:
        """A spec in a folder is not built alone if a handout has it as a chapter."""
        paths = {target: target.path.resolve() for target in self.records}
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

    def check_settings(self, plans: list[SpecPlan]) -> None:
        """An undeclared one stops the run. A spec's mistake may be the cause, so those are said."""
        declared = {name for record in self.records.values() for name in record.params}
        if unknown := undeclared(self.options.settings, declared):
            raise ReportError(*unknown, *chain(*(each.reading.problems for each in plans)))

    def keep(self, unchanged: Collection[Target]) -> None:
        for target, record in self.records.items():
            if target in unchanged:
                self.log.keep(record, shown(target.path), target.origin(self.options.out))
                self.console.say(f"unchanged {shown(target.path)}")

    def make(self, plans: list[SpecPlan], workers: "Workers") -> None:
        jobs = [job for each in plans for job in each.jobs(self.options)]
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
                self.log.receive(edition, job.plan, self.records[job.plan.target])
                done[job.plan] += 1 / (edition.reports * job.plan.languages)
                share = sum(min(part, 1) for part in done.values()) / len(plans)
                self.console.progress(f"of the reports; the latest is {edition.name}", share)
            else:  # the job has ended
                open_jobs[job.plan] -= 1
                if open_jobs[job.plan] == 0:
                    self.close_record(job.plan.target)
        self.store.prune()
        self.drawings.prune()

    def close_record(self, target: Target) -> None:
        record = self.records[target]
        # A spec that gave no page has failed, so its earlier files are not removed.
        if not record.pages:
            record.has_all_editions = False
        if not record.recipe:  # a failed edition keeps its earlier files, and the index links them
            for name, page in self.last_records[target].pages.items():
                is_gone = record.has_all_editions and name not in record.editions
                if name not in record.pages and not is_gone:
                    record.pages[name] = page
                    self.log.outcome.files += [self.options.out / file for file in page.files]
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
        pages = [
            page for record in self.records.values() for _, page in sorted(record.pages.items())
        ]
        has_own_index = any(_INDEX in page.files for page in pages)  # made from index.yaml
        if self.options.has_index and pages and not has_own_index:
            problems = Problems()
            with gathered(problems, None, self.options.contain_faults):
                self.write_index(pages)
            self.log.fail(problems.found)

    def write_index(self, pages: list[BuiltEdition]) -> None:
        """In the language that most of the pages are in."""
        target = Target(self.folders[0].resolve() / _INDEX, "index")
        recipe = recipe_of([(p.title, p.subtitle, p.author, p.language, *p.files) for p in pages])
        last = self.store.last(target.path)
        if not self.options.force and last.is_current(recipe):
            self.log.keep(last, "the index", INDEX_ORIGIN)
            return
        from reportgen.language import load_language
        from reportgen.language.words import built_in_languages
        from reportgen.render.context import RenderContext
        from reportgen.render.index import render_index

        templates = target.templates(self.options)
        [(code, _)] = Counter(page.language for page in pages).most_common(1)
        # A language that only a subfolder's templates define is not known up here.
        if code not in built_in_languages() and not templates.layers(f"locales/{code}.yaml"):
            code = "en"
        # The figures beside a Markdown or TeX file are no downloads of their own.
        lists_figures = "svg" in self.options.formats or "png" in self.options.formats
        try:
            context = RenderContext(load_language(code, templates), templates, Drawings())
            content = render_index(pages, context, lists_figures)
        finally:
            read = templates.inputs.read_so_far()
            self.log.depend_on(read)
        index = {_INDEX: BuiltEdition(_INDEX, "", code, {_INDEX: digest(content)})}
        self.log.write({_INDEX: content}, index, "the index", INDEX_ORIGIN)
        self.console.say(f"wrote {shown(self.options.out / _INDEX)}")
        self.store.save(target.path, BuildRecord(recipe, read, index))


def _editions(job: Job, options: Options, drawings: Drawings) -> Iterator[Edition]:
    """The heavy libraries are imported only in the process that does the job."""
    from reportgen.runner.editions import editions

    return editions(job, options, drawings)


def _lost(job: Job) -> Edition:
    target = job.plan.target
    problem = Problem("the process that built this was killed", target.place, "is memory short?")
    return Edition(target.name, target.name, {}, (problem,))

"""A run: find the specs, skip the unchanged ones, make the rest, and link them all."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from reportgen.inputs import shown
from reportgen.problems import Problem, Problems
from reportgen.render.drawings import Drawings
from reportgen.runner import parallel
from reportgen.runner.build_log import BuildLog, Outcome
from reportgen.runner.console import Console
from reportgen.runner.faults import gathered
from reportgen.runner.names import folded
from reportgen.runner.options import Options
from reportgen.runner.plans import Edition, Job, SpecPlan, plan, undeclared
from reportgen.runner.records import Record, Records, is_current, recipe_of
from reportgen.runner.site import write_index
from reportgen.runner.targets import SpecSource, Target, find_targets


def build(
    sources: Sequence[SpecSource],
    options: Options,
    console: Console,
    frame: object = None,
    drawings: Drawings | None = None,
) -> Outcome:
    """Build specs and folders of specs. Problems are in the outcome; they are not raised."""
    with ExitStack() as finish:
        finish.callback(console.clear)
        if drawings is None:
            folder = None if options.force else options.cache / "drawings"
            drawings = finish.enter_context(closing(Drawings(folder)))
        run = _Run(sources, options, console, frame, drawings)
        plans = run.read(run.stale())
        if run.settings_are_declared():
            run.skip_all_but(plans)
            run.make(plans)
            run.link([source for source in sources if isinstance(source, Path)])
        else:
            run.log.fail(problem for plan in plans for problem in plan.reading.problems)
    return run.log.outcome


class _Run:
    def __init__(
        self,
        sources: Sequence[SpecSource],
        options: Options,
        console: Console,
        frame: object,
        drawings: Drawings,
    ) -> None:
        self.options, self.console, self.frame, self.drawings = options, console, frame, drawings
        self.log, self.store = BuildLog(options, console), Records(options.cache, options.out)
        problems = Problems()
        found = find_targets(sources, options.out, problems)
        self.log.fail(problems.found)
        self.log.outputs.protect(target.path for target in found)
        self.names = sorted(folded(target.name) for target in found)
        self.records = {t: self.store.last(t.path) if self.keeps(t) else Record("") for t in found}
        """By target, in order: its last record, until the target is read again."""

    @property
    def targets(self) -> Collection[Target]:
        return self.records.keys()

    def keeps(self, target: Target) -> bool:
        return bool(self.options.formats) and target.content is None and self.frame is None

    def taken(self, target: Target) -> tuple[str, ...]:
        return tuple(name for name in self.names if name.startswith(f"{folded(target.name)}-"))

    def recipe(self, target: Target) -> str:
        if not self.keeps(target):
            return ""
        asked = replace(self.options, out=Path(), force=False, may_fork=False, contain_faults=False)
        return recipe_of(target.name, self.taken(target), asked)

    def stale(self) -> list[Target]:
        """The targets to build. An unchanged one that is not a chapter keeps its files."""
        current = [
            target
            for target, record in self.records.items()
            if record.recipe and not self.options.force and is_current(record, self.recipe(target))
        ]
        self.drop_chapters(current)
        return [target for target in self.targets if target not in current]

    def read(self, stale: list[Target]) -> list[SpecPlan]:
        if len(stale) == 1 and self.options.may_fork:
            self.drawings.warm(self.options.formats)
        progress = self.console.progress
        plans = [plan(t, self.taken(t), self.options, self.frame, progress) for t in stale]
        for each in plans:
            last, reading = self.records[each.target], each.reading
            chapters = [str(path) for path in reading.chapters]
            chapters += last.chapters if reading.spec is None else []
            self.records[each.target] = replace(last, chapters=chapters, params=[*reading.params])
            self.log.depend_on(each.templates.inputs.read_so_far())
            self.log.outputs.protect(each.named_files())
        self.drop_chapters(self.targets)
        return [each for each in plans if each.target in self.targets]

    def drop_chapters(self, handouts: Collection[Target]) -> None:
        """A spec in a folder is not built alone if a handout has it as a chapter."""
        paths = {target: str(target.path.resolve()) for target in self.targets}
        within = {paths[target]: set(self.records[target].chapters) for target in handouts}
        chapters = {
            chapter
            for handout, inner in within.items()
            for chapter in inner
            if handout not in within.get(chapter, ())  # a cycle is built, for its message
        }
        self.records = {
            t: r for t, r in self.records.items() if t.named or paths[t] not in chapters
        }

    def settings_are_declared(self) -> bool:
        declared = {name for record in self.records.values() for name in record.params}
        self.log.fail(unknown := undeclared(self.options.settings, declared))
        return not unknown

    def skip_all_but(self, plans: list[SpecPlan]) -> None:
        stale = {each.target for each in plans}
        for target in (target for target in self.targets if target not in stale):
            self.log.keep(self.records[target], shown(target.path))
            self.console.say(f"unchanged {shown(target.path)}")

    def make(self, plans: list[SpecPlan]) -> None:
        if not plans:
            return
        processes = parallel.cores() if self.options.may_fork else 1
        jobs = [job for each in plans for job in each.jobs(processes, self.options)]
        if len(jobs) > 1 and processes > 1:
            self.drawings.close()  # the cores have better work than to help each other
        elif self.options.may_fork:
            self.drawings.warm(self.options.formats)
        from reportgen.runner.editions import editions

        records = {each: self.new_record(each) for each in plans}
        open_jobs, shares = Counter(job.plan for job in jobs), dict.fromkeys(plans, 0.0)
        work = partial(editions, options=self.options, drawings=self.drawings)
        with closing(parallel.stream(work, jobs, processes, _lost)) as made:
            for job, edition in made:
                if edition:
                    self.log.receive(edition, job.plan, records[job.plan])
                    shares[job.plan] += 1 / (edition.reports * job.plan.languages)
                    share = sum(min(share, 1) for share in shares.values()) / len(plans)
                    self.console.progress(f"of the reports; the latest is {edition.name}", share)
                    continue
                open_jobs[job.plan] -= 1
                if not open_jobs[job.plan]:
                    self.close_record(job.plan.target, records[job.plan])
        self.store.prune()
        self.drawings.prune()

    def new_record(self, each: SpecPlan) -> Record:
        known = self.records[each.target]
        return Record(self.recipe(each.target), chapters=known.chapters, params=known.params)

    def close_record(self, target: Target, record: Record) -> None:
        if not record.recipe:  # what failed still has its earlier files, and the index links them
            earlier = {n: p for n, p in self.records[target].pages.items() if n not in record.pages}
            record.pages |= earlier
            self.log.outcome.files += [
                self.options.out / f for p in earlier.values() for f in p.files
            ]
        self.records[target] = record
        if self.keeps(target):
            self.store.save(target.path, record)

    def link(self, sources: list[Path]) -> None:
        if all(target.named for target in self.targets) or not {"html", "pdf"} & {
            *self.options.formats
        }:
            return
        pages = [
            page for record in self.records.values() for _, page in sorted(record.pages.items())
        ]
        problems = Problems()
        with gathered(problems, None, self.options.contain_faults):
            write_index(next(filter(Path.is_dir, sources)), pages, self.log, self.store)
        self.log.fail(problems.found)


def _lost(job: Job) -> Edition:
    target = job.plan.target
    problem = Problem("the process that built this was killed", target.place, "is memory short?")
    return Edition(target.name, target.name, {}, (problem,))

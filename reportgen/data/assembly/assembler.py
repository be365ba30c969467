"""Each source is read under its own rules, given its lookups' columns, and put on the stack.

The stack is then read like one file, so a level or a code means the same in all its rows.
"""

import gc
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

import numpy as np
import polars as pl

from reportgen.data.assembly import agreement
from reportgen.data.assembly.lookups import Joiner, spec_of
from reportgen.data.assembly.members import FileOfSet, check_units, members_of
from reportgen.data.assembly.restating import Restated, Wishes, line_in, text_in
from reportgen.data.assembly.sifting import Sifter
from reportgen.data.assembly.stack import StackedFiles, StackedSource
from reportgen.data.columns import load
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import fold, matches
from reportgen.data.origin import DataFile
from reportgen.data.source import Codebook, Dialects, NoRowsError, RawTable
from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.problems import Place, Problems, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

Opener = Callable[[DataSpec, Iterable[str]], RawTable]
"""Opens the one source of a spec, given names of columns that it should have."""
_MOST_FAULTY_FILES = 5
_CELLS_BETWEEN_SWEEPS = 500_000


class Assembler:
    def __init__(
        self, spec: DataSpec, requests: Sequence[Request], every_column: bool, opener: Opener
    ) -> None:
        self.spec, self.requests, self.opener = spec, requests, opener
        keys = [ours for join in spec.join for ours in join.key]
        named = [Request(name, "category") for name in (spec.label, *keys) if name]
        counts = [Request(spec.frequency, "number")] if spec.frequency else []
        listed = [name for name, column in spec.columns.items() if column.levels]
        self.wishes = Wishes([*requests, *named, *counts], every_column, listed)
        self.joiners = []
        for number, join in enumerate(spec.join, 1):
            own = spec_of(join, spec)
            source = opener(own, join.key.values())
            self.joiners.append(Joiner(number, join, source, own, self.wishes))
        added = [spec.file_column or "", *(h for joiner in self.joiners for h in joiner.used)]
        names = [*(request.name for request in self.wishes.requests), *spec.columns]
        self.names = [name for name in names if name in keys or not matches(name, added)]
        self.sifter = Sifter(spec)
        self._headers_of: dict[str, set[str]] = {}
        self._unswept = 0

    def from_source(self, source: RawTable, stem: str) -> LoadedTable:
        stack = StackedFiles(self.joiners, is_set=False)
        file = DataFile(PurePath(source.name).name, source.path) if source.path else None
        self._add(stack, source, lambda: source, {}, stem)
        stack.parts[0] = replace(stack.parts[0], file=file)
        return self._load(stack, replace(stack.as_source(source.name), remarks=source.remarks))

    def from_files(self, folder: Path, inputs: Inputs) -> LoadedTable:
        spec, stack, problems = self.spec, StackedFiles(self.joiners, is_set=True), Problems()
        members, excluded = self._without_excluded(members_of(spec, folder, inputs))
        read = []
        for member in members:
            reopen = partial(self.opener, spec.model_copy(update={"file": (member.file,)}))
            with problems.gathered(), suppress(NoRowsError):
                self._add_file(stack, member, partial(reopen, self.names))
                read.append(member)
            if len(problems.found) >= _MOST_FAULTY_FILES:
                break
        check_units(read, spec, folder, inputs)
        problems.stop_if_any()
        if not read:
            raise refusal("none of the files has rows of data", spec.file[0].place)
        source = stack.as_source(str(spec.file[0]) if len(spec.file) == 1 else "the listed files")
        if excluded:
            source.remark("excluded_files", count=len(excluded), files=_some(excluded))
        if empty := [member for member in members if member.file not in self._headers_of]:
            source.remark("empty_files", count=len(empty), files=_some(empty))
        return self._load(stack, source)

    def _without_excluded(
        self, members: list[FileOfSet]
    ) -> tuple[list[FileOfSet], list[FileOfSet]]:
        kept, excluded = list[FileOfSet](), list[FileOfSet]()
        for member in members:
            named = {n for n in (*self.spec.exclude, *self.spec.keep) if matches(n, member.labels)}
            self.sifter.found |= named
            (kept if named.isdisjoint(self.spec.exclude) else excluded).append(member)
        return kept, excluded

    def _add_file(
        self, stack: StackedFiles, member: FileOfSet, reopen: Callable[[], RawTable]
    ) -> None:
        # A source refers to itself, so its cells would stay until the collector came round.
        if self._unswept > _CELLS_BETWEEN_SWEEPS:
            gc.collect()
            self._unswept = 0
        source = reopen()
        self._add(stack, source, reopen, member.partition, member.stem)
        assert source.path
        file = DataFile(member.shown, source.path, tuple(source.remarks.values()))
        stack.parts[-1] = replace(stack.parts[-1], file=file)

    def _add(
        self,
        stack: StackedFiles,
        source: RawTable,
        reopen: Callable[[], RawTable],
        partition: Mapping[str, str],
        stem: str,
    ) -> None:
        spec = self.spec
        constants = {c: value for c, value in partition.items() if not matches(c, source.headers)}
        if spec.file_column:
            if taken := matches(spec.file_column, [*source.headers, *constants]):
                message = f'{source.name} already has a column "{taken[0]}"'
                raise refusal(message, spec.file_column.place, "give `file_column` another name")
            constants[str(spec.file_column)] = stem
        own = list(filter(None, [*source.headers, *constants]))
        known = set(map(fold, stack.headers))
        stack.headers += dict.fromkeys(header for header in own if fold(header) not in known)
        own_folded = set(map(fold, own))
        present = [header for header in stack.headers if fold(header) in own_folded]
        roles = self.wishes.of(present)
        constants = {h: constants[c] for h in roles for c in matches(h, constants)[:1]}
        roles = {header: wanted for header, wanted in roles.items() if header not in constants}
        columns = {header: source.index_of(Scalar(header, spec.place)) for header in roles}
        label, frequency = (
            next((columns[header] for header in matches(name or "", columns)), None)
            for name in (spec.label, spec.frequency)
        )
        restated = Restated(source, spec, columns, roles, label, frequency)
        self._unswept += restated.spool.rows * len(source.headers)
        gone = self.sifter.sift(restated.evidence, stack.rows) if spec.totals else {}
        self._headers_of[source.name] = own_folded
        self._describe(stack, restated)
        stack.parts.append(StackedSource(source.name, None, reopen, columns, stack.rows + 1))
        for start, block in zip(restated.spool.starts, restated.blocks(0), strict=False):
            block = block.with_columns(
                pl.lit(value or None, pl.String).alias(text_in(h)) for h, value in constants.items()
            )
            stack.add(self._joined(block, source, present, start, gone, stack.rows + 1))

    def _describe(self, stack: StackedFiles, restated: Restated) -> None:
        source = restated.spool.source
        stack.is_unordered |= source.is_unordered
        for header, column in restated.columns.items():
            dialects = stack.dialects.setdefault(header, Dialects())
            restated.note(header, dialects)
            ours, theirs = stack.codebooks.get(header, Codebook()), source.codebook(column)
            dialects.problems += agreement.recoded(ours, theirs, header, source.name)
            stack.codebooks[header] = agreement.merged(ours, theirs)
            if source.titles and source.titles[column]:
                stack.titles.setdefault(header, source.titles[column])

    def _joined(
        self,
        block: pl.DataFrame,
        source: RawTable,
        headers: Sequence[str],
        start: int,
        gone: Collection[int],
        first_row: int,
    ) -> pl.DataFrame:
        units = ~np.isin(np.arange(start, start + block.height), list(gone))
        lines, owners = block[line_in(0)], dict.fromkeys(headers, source.name or "the data")
        for joiner in self.joiners:
            ours = []
            for name in joiner.join.key:
                if not (found := matches(name, owners)):
                    message = f'no column "{name}" in {source.name or "the data"}'
                    raise refusal(message, name.place, did_you_mean(name, owners))
                ours.append(found[0])
            for header in joiner.used:
                if twins := matches(header, owners):
                    message = f'"{header}" is a column of both {owners[twins[0]]} and {joiner.name}'
                    hint = "rename it in one of them or, if it should match too, add it to `key`"
                    raise refusal(message, joiner.join.place, hint)
            block = joiner.add_to(
                block, ours, units, first_row, lambda at: source.place(lines[at], None)
            )
            owners = dict.fromkeys(joiner.headers, joiner.name) | owners
        return block

    def _load(self, stack: StackedFiles, source: RawTable) -> LoadedTable:
        problems, roles = Problems(), self.wishes.of(stack.headers)
        for name, has in self._headers_of.items():
            for header in (header for header in roles if fold(header) not in has):
                having = next(n for n, theirs in self._headers_of.items() if fold(header) in theirs)
                hint = did_you_mean(header, sorted(has))
                problems.add(f'no column "{header}" here, as {having} has', Place(name), hint)
        del problems.found[_MOST_FAULTY_FILES:]
        problems.stop_if_any()
        for header, wanted in roles.items():
            is_listed = matches(header, self.wishes.categories)
            if len(stack.parts) > 1 and "category" in wanted and not is_listed:
                is_key = any(matches(header, j.key) for j in self.spec.join)
                if not is_key or any(matches(r.name, [header]) for r in self.requests):
                    problems.found += agreement.lost_zeros(stack, header)
        for joiner in self.joiners:
            with problems.gathered():
                joiner.check_matches()
        problems.stop_if_any()
        requests = list(self.requests)
        if self.wishes.every_column:
            requests += [Request(Scalar(header), "either") for header in source.headers]
        table = load(source, self.spec, requests, self.spec.frequency, self.sifter.finish)
        return replace(table, origin_of=stack.origin)


def _some(members: Sequence[FileOfSet]) -> str:
    first = ", ".join(member.shown for member in members[:10])
    return f"{first}, …" if len(members) > 10 else first

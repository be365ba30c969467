"""The slow work, shared by the reports of one run: charts, equations and PDF pages.

This module stays light, since a run imports it before anything else.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from reportgen.cache import Store
from reportgen.render.worker import Worker

if TYPE_CHECKING:
    from reportgen.document.chart import Chart
    from reportgen.language import Language
    from reportgen.render.drawing_cache import DrawingCache

Picture = Literal["svg", "png", "pdf"]
UNLABELLED = b"data-unlabelled"
"""The attribute of an SVG chart that counts the labels for which it had no room."""


class Drawings:
    def __init__(self, cache: Path | None = None) -> None:
        self._folder = cache
        self._painter = Worker("reportgen.render.charts.figure", "draw")

    def warm(self, formats: Iterable[str]) -> None:
        """Start importing what these formats need. Call it before any thread exists."""
        wanted = set(formats)
        if wanted - {"json", "xlsx", "moodle"}:
            self._painter.start()

    def close(self) -> None:
        self._painter.close()

    def prune(self) -> None:
        if self._folder:
            Store(self._folder).prune()

    def charts(
        self,
        charts: Sequence["Chart"],
        format: Picture,
        language: "Language",
        meanwhile: Callable[[], object] = tuple,
    ) -> list[bytes]:
        """Each chart drawn; an SVG names its fonts but lacks them. See `Worker.run`."""
        marks = {key: mark for key, mark in language.phrases.items() if key.startswith("number.")}
        numbers = type(language)("", marks)
        keys = [self._cache.key(chart, format, marks) for chart in charts]
        drawn = {key: item for key in keys if (item := self._cache.get(key))}
        pairs = zip(keys, charts, strict=True)
        jobs = {key: (chart, format, numbers) for key, chart in pairs if key not in drawn}
        for key, item in zip(jobs, self._painter.run([*jobs.values()], meanwhile), strict=True):
            self._cache.put(key, item)
            drawn[key] = item
        return [drawn[key] for key in keys]

    def equation(self, tex: str, display: bool, decimal: str) -> str:
        """An SVG element that sits on the baseline of the text around it."""
        key = self._cache.key(tex, display, decimal)
        if (item := self._cache.get(key)) is None:
            from reportgen.render.maths.drawn import typeset

            item = typeset(tex, display, decimal).encode()
            self._cache.put(key, item)
        return item.decode()

    @cached_property
    def _cache(self) -> "DrawingCache":
        from reportgen.render.drawing_cache import DrawingCache

        return DrawingCache(self._folder)

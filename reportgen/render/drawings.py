"""Charts and equations, each drawn once: kept in memory and, given a folder, between runs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from reportgen.cache import FolderCache, key_of, versioned_key_of

if TYPE_CHECKING:
    from concurrent.futures import Future

    from reportgen.document.chart import Chart
    from reportgen.language import Language

Picture = Literal["svg", "png", "pdf"]
CHART_MODULE = "reportgen.render.charts.figure"
UNLABELLED = b"data-unlabelled"
"""The attribute of an SVG chart that counts the labels for which it had no room."""
_MOST_IN_MEMORY = 1000


class Drawings:
    def __init__(self, cache: Path | None = None) -> None:
        self._store = FolderCache(cache) if cache else None
        self._memory: dict[str, bytes] = {}
        self._ordered: dict[str, Future[dict[str, bytes]]] = {}
        self.submit: Callable[..., Future[dict[str, bytes]]] | None = None
        """Starts a function in a process that has matplotlib ready. Without it, we draw here."""

    def order(self, charts: Iterable["Chart"], format: Picture, language: "Language") -> None:
        """These will be asked for. Another process, if there is one, draws them meanwhile."""
        if not self.submit:
            return
        bare = _only_numbers(language)
        keyed = ((self._key(chart, format, bare.phrases), chart) for chart in charts)
        new = {key: one for key, one in keyed if key not in self._ordered and not self._kept(key)}
        if new:
            self._ordered |= dict.fromkeys(new, self.submit(_draw_all, new, format, bare))

    def chart(self, chart: "Chart", format: Picture, language: "Language") -> bytes:
        bare = _only_numbers(language)
        key = self._key(chart, format, bare.phrases)

        def draw() -> bytes:
            self.order([chart], format, language)
            if order := self._ordered.pop(key, None):
                return order.result()[key]
            return _draw_all({key: chart}, format, bare)[key]

        return self._once(key, draw)

    def equation(self, tex: str, display: bool, decimal: str) -> str:
        """An SVG element that sits on the baseline of the text around it."""

        def draw() -> bytes:
            from reportgen.render.maths.drawn import typeset

            return typeset(tex, display, decimal).encode()

        return self._once(self._key(tex, display, decimal), draw).decode()

    def prune(self) -> None:
        if self._store:
            self._store.prune()

    def _key(self, *content: object) -> str:
        return versioned_key_of(*content) if self._store else key_of(*content)

    def _kept(self, key: str) -> bytes | None:
        return self._memory.get(key) or (self._store.get(key) if self._store else None)

    def _once(self, key: str, draw: Callable[[], bytes]) -> bytes:
        drawing = self._kept(key)
        if drawing is None:
            drawing = draw()
            if self._store:
                self._store.put(key, drawing)
        if len(self._memory) >= _MOST_IN_MEMORY:
            self._memory.clear()
        self._memory[key] = drawing
        return drawing


def _only_numbers(language: "Language") -> "Language":
    """A chart's texts are already translated, so only the number format belongs in its key."""
    marks = {key: mark for key, mark in language.phrases.items() if key.startswith("number.")}
    return replace(language, phrases=marks)


def _draw_all(
    charts: dict[str, "Chart"], format: Picture, language: "Language"
) -> dict[str, bytes]:
    from reportgen.render.charts import figure

    return {key: figure.draw(chart, format, language) for key, chart in charts.items()}

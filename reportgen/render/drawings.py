"""Charts and equations, each drawn once: kept in memory and, given a folder, between runs."""

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from reportgen.cache import Store, key_of, versioned_key_of

if TYPE_CHECKING:
    from reportgen.document.chart import Chart
    from reportgen.language import Language

Picture = Literal["svg", "png", "pdf"]
CHART_MODULE = "reportgen.render.charts.figure"
UNLABELLED = b"data-unlabelled"
"""The attribute of an SVG chart that counts the labels for which it had no room."""
_MOST_IN_MEMORY = 1000


class Drawings:
    def __init__(self, cache: Path | None = None) -> None:
        self._store = Store(cache) if cache else None
        self._memory: dict[str, bytes] = {}
        self.call: Callable[..., bytes] = operator.call
        """How a chart is drawn: here, or in a process that has matplotlib ready."""

    def chart(self, chart: "Chart", format: Picture, language: "Language") -> bytes:
        marks = {key: mark for key, mark in language.phrases.items() if key.startswith("number.")}
        draw = partial(self.call, _draw, chart, format, replace(language, phrases=marks))
        return self._once(draw, chart, format, marks)

    def equation(self, tex: str, display: bool, decimal: str) -> str:
        """An SVG element that sits on the baseline of the text around it."""

        def draw() -> bytes:
            from reportgen.render.maths.drawn import typeset

            return typeset(tex, display, decimal).encode()

        return self._once(draw, tex, display, decimal).decode()

    def prune(self) -> None:
        if self._store:
            self._store.prune()

    def _once(self, draw: Callable[[], bytes], *content: object) -> bytes:
        key = versioned_key_of(*content) if self._store else key_of(*content)
        if key in self._memory:
            return self._memory[key]
        drawing = self._store.get(key) if self._store else None
        if drawing is None:
            drawing = draw()
            if self._store:
                self._store.put(key, drawing)
        if len(self._memory) >= _MOST_IN_MEMORY:
            self._memory.clear()
        self._memory[key] = drawing
        return drawing


def _draw(chart: "Chart", format: Picture, language: "Language") -> bytes:
    from reportgen.render.charts import figure

    return figure.draw(chart, format, language)

"""What a renderer works with: a language, the templates, and the drawings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from reportgen.render.drawings import UNLABELLED, Drawings, Picture
from reportgen.render.links import Links

if TYPE_CHECKING:
    from jinja2 import Environment, Template

    from reportgen.document.chart import Chart
    from reportgen.language import Language
    from reportgen.resources import Templates

__all__ = ["Drawings", "RenderContext"]


@dataclass
class RenderContext:
    language: "Language"
    templates: "Templates"
    drawings: Drawings
    warnings: list[str] = field(default_factory=list)
    links: Links = field(default_factory=Links)

    def picture(self, chart: "Chart", format: Picture) -> bytes:
        """A chart as a file that stands alone."""
        from reportgen.render.fonts import with_fonts

        [picture] = self.draw_charts([chart], format)
        return with_fonts(picture.decode()).encode() if format == "svg" else picture

    def draw_charts(self, charts: Sequence["Chart"], format: Picture) -> list[bytes]:
        """To stand inside a page: an SVG names our fonts, and does not embed them."""
        drawings = [self.drawings.chart(chart, format, self.language) for chart in charts]
        for chart, drawing in zip(charts, drawings, strict=True):
            if found := re.match(rb'<svg %s="(\d+)"' % UNLABELLED, drawing):
                name = f'the chart of "{chart.y.title}" against "{chart.x.title}"'
                self.warn(
                    f"{name} has no room for {int(found[1])} of its labels: name fewer points"
                )
        return drawings

    @cached_property
    def page_words(self) -> dict[str, str]:
        """The `page` section of the language, which is a template's `words`."""
        phrases = self.language.phrases.items()
        return {key.removeprefix("page."): text for key, text in phrases if key.startswith("page.")}

    def template(self, name: str) -> "Template":
        """The user's template of this name, else ours. Only `.html` ones escape their values."""
        return self._environment.get_template(name)

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    @cached_property
    def _environment(self) -> "Environment":
        from reportgen.render.sandbox import Sandbox

        return Sandbox(self.templates)

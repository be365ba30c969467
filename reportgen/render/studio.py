"""What a renderer works with: a language, the templates, and an easel for the drawings."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from reportgen.render.easel import Easel, Picture

if TYPE_CHECKING:
    from jinja2 import Environment, Template

    from reportgen.document.chart import Chart
    from reportgen.language import Language
    from reportgen.resources import Templates

__all__ = ["Easel", "Studio"]


@dataclass
class Studio:
    language: "Language"
    templates: "Templates"
    easel: Easel
    warnings: list[str] = field(default_factory=list)

    def picture(self, chart: "Chart", format: Picture) -> bytes:
        """A chart as a file that stands alone."""
        from reportgen.render.fonts import with_fonts

        [picture] = self.easel.charts([chart], format, self.language)
        return with_fonts(picture.decode()).encode() if format == "svg" else picture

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

"""Jinja for templates that may come with a pull request: no code, no files, plain errors."""

from collections.abc import Callable
from traceback import walk_tb
from typing import Any, NoReturn

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from reportgen.inputs import read_text
from reportgen.problems import Place, ReportError, refusal
from reportgen.resources import BUNDLED, Templates

BUILT_IN = "builtin/"
"""Before a name, it skips the user's override, so that an override can extend ours."""
_FOLDER = "templates/"
_LONGEST_REPEAT = 100_000
_HINT = "see docs/templates.md for the values that a template gets"


class _Loader(BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self.sources: dict[str, str] = {}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        templates = self.templates
        if template.startswith(BUILT_IN):
            templates = Templates(templates.inputs)
        parts = template.removeprefix(BUILT_IN).replace("\\", "/").split("/")
        files = [] if ".." in parts else templates.layers("/".join(parts))
        if not files:
            raise LookupError(f'no template "{template}"')
        ours = files[0].is_relative_to(BUNDLED)
        source = files[0].read_text("utf-8") if ours else read_text(files[0])
        self.sources[_FOLDER + template] = source
        return source, _FOLDER + template, None

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        try:
            return super().load(environment, name, globals)
        except (RecursionError, SyntaxError):
            raise refusal("this template is nested too deeply", Place(_FOLDER + name)) from None


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, templates: Templates) -> None:
        self._loader = _Loader(templates)
        super().__init__(
            loader=self._loader,
            autoescape=lambda name: (name or "").endswith(".html"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        # The same inputs give the same bytes.
        del self.filters["random"], self.globals["lipsum"]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        sizes = [len(v) if hasattr(v, "__len__") else abs(v) for v in (left, right)]
        if not isinstance(left, float) and sizes[0] * sizes[1] > _LONGEST_REPEAT:
            raise SecurityError(f"a product is past the limit of {_LONGEST_REPEAT}")
        multiply: Callable[[Any, Any], Any] = self.binop_table[operator]
        return multiply(left, right)

    def handle_exception(self, source: str | None = None) -> NoReturn:
        """Jinja sends every failure, in compiling or in rendering, through here."""
        try:
            super().handle_exception(source)
        except ReportError:
            raise
        except TemplateSyntaxError as error:
            place = self._place(error.filename or "", error.lineno)
            raise refusal(f"mistake in this template: {error.message}", place, _HINT) from None
        except Exception as error:
            frames = [(f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__)]
            places = [self._place(*frame) for frame in frames if frame[0] in self._loader.sources]
            where = places[-1] if places else None
            raise refusal(f"mistake in this template: {error}", where, _HINT) from None

    def _place(self, file: str, line: int) -> Place:
        lines = self._loader.sources.get(file, "").split("\n")
        return Place(file, line, text="".join(lines[line - 1 : line]))

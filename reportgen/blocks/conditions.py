"""A result's `where` in words."""

from reportgen.blocks.names import Names
from reportgen.blocks.recipes import Writer
from reportgen.document.text import Text
from reportgen.result import Result


def condition_text(result: Result, names: Names) -> Text:
    """Empty without a `where`."""
    where = result.plan.where
    return Writer(result.dataset, names).condition(where.tree) if where else ()

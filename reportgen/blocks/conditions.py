"""A result's `where` in words."""

from reportgen.blocks.names import Names
from reportgen.blocks.recipes import RecipeWriter
from reportgen.document.text import Text
from reportgen.result import Result


def condition_text(result: Result, names: Names) -> Text:
    """Empty without a `where`."""
    where = result.plan.where
    return RecipeWriter(result.dataset, names).condition(where.tree) if where else ()

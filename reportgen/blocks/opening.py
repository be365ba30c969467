"""For a method whose summary starts with the paragraph that also opens a default report."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.text import Text
from reportgen.result import Result


def scope(result: Result, names: Names) -> Text:
    """Which units a result is about, if `where` chose them."""
    condition = names.where(result)
    return names.say("inference.scope", condition=condition) if condition else ()


@dataclass(frozen=True)
class Opening:
    words: Callable[[Any, Names], Text]

    def findings(self, result: Result, names: Names) -> list[Text]:
        """Among several results, it is said again in the result's own section, which is far off."""
        if names.one_result:
            names.said.add((result, self))
        return [self._scoped(result, names)]

    def unless_said(self, result: Result, names: Names) -> Text:
        return () if (result, self) in names.said else self._scoped(result, names)

    def _scoped(self, result: Result, names: Names) -> Text:
        return sentences([self.words(result, names), scope(result, names)])

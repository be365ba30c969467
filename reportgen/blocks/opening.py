"""For a method whose summary starts with the paragraph that also opens a default report."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reportgen.blocks.names import Names
from reportgen.document.text import Text
from reportgen.result import Result


@dataclass(frozen=True)
class Opening:
    words: Callable[[Any, Names], Text]

    def findings(self, result: Result, names: Names) -> list[Text]:
        """Among several results, it is said again in the result's own section, which is far off."""
        if names.one_result:
            names.said.add((result, self))
        return [self.words(result, names)]

    def unless_said(self, result: Result, names: Names) -> Text:
        return () if (result, self) in names.said else self.words(result, names)

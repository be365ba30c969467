"""For a method whose summary starts with the paragraph that also opens a default report."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.text import Text
from reportgen.result import Result


@dataclass(frozen=True)
class Opening:
    words: Callable[[Any, Names], Text]
    decision: Callable[[Any, Names], Text] = lambda result, names: ()
    """What its test says, if that is a paragraph of its own at the head of a report."""

    def findings(self, result: Result, names: Names) -> list[Text]:
        """In a report of several results the summary is far below, so it repeats them."""
        if names.one_result:
            names.said.add((result, self))
        return self._texts(result, names)

    def unless_said(self, result: Result, names: Names) -> Text:
        return () if (result, self) in names.said else sentences(self._texts(result, names))

    def _texts(self, result: Result, names: Names) -> list[Text]:
        condition = names.where(result)
        scope = names.say("inference.scope", condition=condition) if condition else ()
        texts = sentences([self.words(result, names), scope]), self.decision(result, names)
        return [text for text in texts if text]

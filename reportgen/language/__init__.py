"""Words and number formats."""

from reportgen.language.words import Language, load_language

__all__ = ["Language", "load_language"]

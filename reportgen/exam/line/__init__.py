"""All that an exam knows of a straight line. The rest of `exam` sees only named figures."""

from reportgen.exam.line.blanks import blank_working
from reportgen.exam.line.generate import Generator, columns_to_sample
from reportgen.exam.line.working import working

__all__ = ["Generator", "blank_working", "columns_to_sample", "working"]

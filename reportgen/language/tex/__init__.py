"""The part of TeX's mathematics that every output format can show, and that runs nothing."""

from reportgen.language.tex.check import check_tex
from reportgen.language.tex.plain import tex_to_text

__all__ = ["check_tex", "tex_to_text"]

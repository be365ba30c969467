"""A document as Typst source, from which the PDF is made.

This package says what is on the page, as calls to functions. The template defines them, and so
decides the look.
"""

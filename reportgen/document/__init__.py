"""The format-neutral document: blocks write it, renderers read it."""

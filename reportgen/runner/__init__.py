"""The one `build()`: from specs to files, skipping what is unchanged.

Nothing heavy is imported until a report must be made, so that a run with nothing to do is quick.
"""

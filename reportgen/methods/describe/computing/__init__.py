"""The figures of a description. Nothing here is worded."""

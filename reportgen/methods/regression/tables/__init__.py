"""The blocks that are mainly tables."""

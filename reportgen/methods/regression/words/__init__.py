"""The blocks that are mainly sentences."""

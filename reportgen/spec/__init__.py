"""YAML to validated values that keep their places, and the sections that all methods share."""

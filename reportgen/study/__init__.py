"""A whole spec, loaded and checked, and the results of all that it asks for."""

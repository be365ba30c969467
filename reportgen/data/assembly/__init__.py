"""One table out of several files, and the lookups that add columns to it."""

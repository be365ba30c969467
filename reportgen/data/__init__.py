"""Files to a typed table with row labels."""

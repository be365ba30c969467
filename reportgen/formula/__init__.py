"""Text to terms, conditions and values; terms to a design matrix. It runs no code."""

"""A study in one language, as a document and as a results file."""

"""Which rows an analysis uses, and the questions that it can ask of them."""

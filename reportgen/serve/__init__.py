"""`reportgen serve`: a loop round `build()`, and a small server for what it writes."""

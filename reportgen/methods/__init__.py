"""The statistical methods, a folder each. `catalogue` lists them."""

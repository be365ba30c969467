"""What the pages of all methods share: prose, numbering, names, table cells and steps."""

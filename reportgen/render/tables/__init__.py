"""The layout of tables, which every format shares."""

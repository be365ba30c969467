"""Fits to document nodes. Nothing here knows HTML or matplotlib."""

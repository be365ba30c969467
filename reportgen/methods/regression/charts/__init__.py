"""Fits to charts, as data."""

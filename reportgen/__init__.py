"""Least-squares reports that show the working."""

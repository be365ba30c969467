"""Exercises: different data for each student, their key, and the documents that hold them."""

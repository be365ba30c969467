"""Least squares and its errors: arrays in, numbers out."""

"""Fits on projected columns: net of absorbed effects, or as instruments predict them."""

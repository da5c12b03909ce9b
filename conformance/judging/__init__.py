"""Deriving tolerances, and comparing outputs under them."""

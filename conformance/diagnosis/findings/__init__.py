"""Merges the failures of a run by cause, across ops, and ranks them by harm."""

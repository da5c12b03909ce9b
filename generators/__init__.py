"""Specs into cases. Nothing here knows an op by name."""

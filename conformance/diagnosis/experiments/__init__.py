"""Finds what sets a failure off, by putting changed cases to the live backend."""

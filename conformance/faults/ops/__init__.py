"""Faults that belong to one op or family, a package per spec family."""

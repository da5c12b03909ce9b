"""Baselines: the failures that a team knows about, and the gate that they make."""

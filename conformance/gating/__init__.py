"""Baselines, and whether the gate holds."""

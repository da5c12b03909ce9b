"""Faults between calls: every kernel is right on a fresh load, and keeps something that it should not."""

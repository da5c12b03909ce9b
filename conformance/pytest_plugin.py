"""The goldens as tests inside a backend's own pytest suite."""

"""Running cases in worker processes."""

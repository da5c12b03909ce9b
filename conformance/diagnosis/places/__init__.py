"""Says where outputs are wrong."""

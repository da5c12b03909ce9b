"""Whether a case is valid, what its answer is, and how far a backend may be off."""

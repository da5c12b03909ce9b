"""The fault catalogue, and what it is used for: strength and diagnosis."""

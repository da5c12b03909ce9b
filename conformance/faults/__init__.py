"""The fault catalogue: small, named, wrong variants of the reference."""

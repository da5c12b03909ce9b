"""The twins, grouped as the reference groups its functions."""

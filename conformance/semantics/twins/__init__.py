"""numpy twins of the reference's functions: the same bits, at the speed that real layers need. They define nothing."""

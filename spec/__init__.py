"""What each op is: the YAML specs, their schema and language, `Case` and `Tensor`."""

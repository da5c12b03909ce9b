"""Standard streams that the caller closed."""

import os


def open_standard_streams() -> None:
    """Otherwise the next pipe or file takes such a stream's number, and with it what was meant for the stream."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)

"""Correct kernels in numpy, written from the ops' definitions. tests/sound_backends.py makes backends of them."""

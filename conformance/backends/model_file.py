"""A model's path, for runtimes that take nothing else."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def model_file(model: bytes) -> Iterator[str]:
    """Leave the block before running the model: a crash inside it leaves the file behind."""
    descriptor, path = tempfile.mkstemp(prefix="opgold-", suffix=".tflite")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(model)
        yield path
    finally:
        Path(path).unlink()

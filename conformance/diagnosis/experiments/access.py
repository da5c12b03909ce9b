"""What experiments need of the command that ran the cases. It is light to import, as most runs make none."""

from collections.abc import Callable
from typing import NamedTuple

from ...running.protocol import Settings
from ...running.runner import Runner


class Access(NamedTuple):
    start: Callable[[], Runner]
    settings: Settings
    seconds: float
    """For all experiments together."""
    timeout: float
    is_tflite: bool = False

"""The schema of an entry in spec/divergences/: a place where TFLite is wrong."""

from typing import Literal, TypeAlias

from .closed import Closed
from .expression import Expr

KernelSet: TypeAlias = Literal["tflite", "tflite-ref"]


class Divergence(Closed):
    name: str
    ops: list[str]
    when: Expr
    why: str
    kernels: list[KernelSet]
    instead: list[str] = []
    """What those kernel sets do: `crash`, `refusal`, or the name of a fault that gives their outputs."""

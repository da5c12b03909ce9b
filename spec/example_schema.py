"""The schema of a worked example."""

from typing import Any

from .closed import Closed
from .expression import Expr


class Example(Closed):
    inputs: dict[str, Expr]
    outputs: list[Expr] | None = None
    breaks: str | None = None
    control: str | None = None
    types: dict[str, str] = {}
    attrs: dict[str, Any] = {}
    quant: dict[str, Expr] = {}
    storage: dict[str, Expr] = {}
    shapes: dict[str, list[int]] = {}
    fed: list[str] = []
    """Inputs that are never constant."""
    dialect: str = "tflite"
    why: str | None = None
    xnnpack: str | None = None
    """What XNNPACK does wrong here. It is a delegate, so its dissent is a finding and needs no `divergences` entry."""

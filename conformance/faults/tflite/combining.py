"""What TFLite does in the divergences of the ops that combine windows."""

from functools import partial
from typing import Any

from opgold.reference.combining.reduce_window import stablehlo_reduce_window
from opgold.reference.combining.scatter import scatter
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor

from ..fault import instead


@instead("STABLEHLO_REDUCE_WINDOW")
def keeps_unless_unordered(x: Tensor, init_value: Tensor, **attrs: Any) -> Tensor:
    functions = {"MAXIMUM": lambda a, b: a if a >= b else b, "MINIMUM": lambda a, b: a if a <= b else b}
    return call(partial(stablehlo_reduce_window, functions=functions), [x, init_value], attrs)[0]


@instead("STABLEHLO_SCATTER")
def keeps_unless_beaten(x: Tensor, indices: Tensor, updates: Tensor, **attrs: Any) -> Tensor:
    return call(partial(scatter, functions={"MAXIMUM": max, "MINIMUM": min}), [x, indices, updates], attrs)[0]

"""What the ops of this family may combine two elements with."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from ..stablehlo.elementwise import extreme

FUNCTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "ADD": operator.add,
    "MUL": operator.mul,
    "MAXIMUM": partial(extreme, max),
    "MINIMUM": partial(extreme, min),
    "ALL": operator.and_,
    "ANY": operator.or_,
    "REPLACE": lambda old, new: new,
}

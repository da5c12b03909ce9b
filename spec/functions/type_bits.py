"""A type's size, for where no operand of that type is at hand yet."""

from ..types import TYPES
from . import function


@function
def type_bits(kind: str) -> int:
    return TYPES[kind].bits

"""The words of a sentence, and the slices of a tensor along its first axis."""

from ..operand import Operand, array_of
from . import function


@function
def words_in(text: bytes) -> list[bytes]:
    """ASCII white space separates them."""
    return text.split()


@function
def has_equal_items(x: Operand) -> bool:
    return len({item.tobytes() for item in array_of(x)}) < x.shape[0]

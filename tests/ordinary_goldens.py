"""The stored cases that a backend with one type, rank 4 and constant weights would run."""

from functools import cache

from commands import shipped

from opgold.conformance.semantics.recipes import in_full
from opgold.spec.ordinary import unusual

WEIGHTS = {"float32": {"float32"}, "int8": {"int8"}, "uint8": {"uint8"}, "int16": {"int8", "int16"}}


def _elements(golden):
    return sum(tensor.size for tensor in (*golden.inputs, *golden.outputs) if tensor)


@cache
def _by_size(op, kind):
    return sorted((g for g in shipped(op) if g.dtype == kind and not (g.invalid or g.later_calls)), key=_elements)


def ordinary(op, kind, where=lambda golden: True):
    """Smallest first, as stored: `where` sees no values of a recipe's data or weights."""
    for golden in _by_size(op, kind):
        tensors = [tensor for tensor in (*golden.inputs, *golden.outputs) if tensor]
        coded = {tensor.kind for tensor in tensors if tensor.quant and tensor.element.bits <= 16}
        plain = all(len(tensor.shape) <= 4 for tensor in tensors) and coded <= {kind, *WEIGHTS[kind]}
        if plain and (golden.recipe.ordinary if golden.recipe else not unusual(golden.case())) and where(golden):
            yield golden


def made(goldens):
    return (in_full(golden, single_rounding=False) for golden in goldens)

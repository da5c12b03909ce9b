"""Generic faults in how a kernel splits a large sum: into panels of columns, and into blocks of depth."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name, data_operand
from opgold.spec.tensor import Array, Tensor

from .fault import Fault, narrow_fault
from .tampering import with_operands, zeroed

PANEL = 16
BLOCK = 128
FIRST_TERMS = 256


class Product(NamedTuple):
    """The operands that have a part for each column of the output."""

    weights: Tensor
    column_axis: int
    depth_axes: list[int]
    bias: Tensor | None

    @property
    def columns(self) -> int:
        return self.weights.shape[self.column_axis]

    @property
    def depth(self) -> int:
        return math.prod(self.weights.shape[axis] for axis in self.depth_axes)


def _weights_name(spec: Spec) -> str | None:
    """The second factor: its layout has the output's last axis, and an axis that the output lacks."""
    output = next(iter(spec.outputs.values())).layout or ["..."]
    for name, operand in spec.inputs.items():
        axes = set(operand.layout or ()) - {"..."}
        if spec.work and name != spec.data_name and not operand.optional and output[-1] in axes and axes - {*output}:
            return name
    return None


def _product(spec: Spec, name: str, case: Case) -> Product:
    operands = {key: next(iter(tensors), None) for key, tensors in by_name(spec.inputs, case.inputs).items()}
    weights, output = operands[name], next(iter(spec.outputs.values())).layout
    assert weights and output
    layout = [axis for axis in spec.inputs[name].layout or () if axis != "..."]
    if case.attrs.get(f"adj_{name}"):
        layout.reverse()
    axes = range(len(weights.shape) - len(layout), len(weights.shape))
    column = axes[layout.index(output[-1])]
    bias = next((operands.get(key) for key, operand in spec.inputs.items() if operand.part == "bias"), None)
    return Product(weights, column, [axis for axis in axes if axis != column], bias)


def _places(tensor: Tensor, axes: list[int]) -> Array:
    """Each element's place in the sum over those axes."""
    shape = [size if axis in axes else 1 for axis, size in enumerate(tensor.shape)]
    return np.arange(math.prod(shape)).reshape(shape)


def _first_panel(tensor: Tensor, axis: int) -> Tensor:
    return tensor.holding(tensor.view().take(np.arange(tensor.shape[axis]) % PANEL, axis))


def _first_panels_scales(product: Product) -> Tensor:
    quant = product.weights.quant
    assert quant
    scales = tuple(quant.scales[column % PANEL] for column in range(len(quant.scales)))
    return replace(product.weights, quant=replace(quant, scales=scales))


def _without_terms(product: Product, lost: Callable[[Array], Array]) -> Tensor:
    return zeroed(product.weights, lost(_places(product.weights, product.depth_axes)))


def _bias_per_block(product: Product) -> Tensor:
    assert product.bias
    return product.bias.holding(product.bias.view() * -(-product.depth // BLOCK))


_ONLY_FIRST_TERMS = (
    f"sums_only_{FIRST_TERMS}_terms",
    f"Only the first {FIRST_TERMS} terms of each sum are read, and the others count as zero.",
    "Loop over the whole depth, however long the kernel's buffer is.",
)


def _of_products(spec: Spec, weights: str) -> Iterator[Fault]:
    def fault(
        name: str, mistake: str, fix: str, fits: Callable[[Product], object], misread: Callable[[Product], Tensor]
    ) -> Fault:
        return narrow_fault(
            name,
            mistake,
            fix,
            lambda case: bool(fits(_product(spec, weights, case))),
            lambda case, right: with_operands(case, misread(_product(spec, weights, case))),
        )

    later = f"Every panel of {PANEL} output channels uses the first panel's"
    yield fault(
        "panels_share_weights",
        f"{later} weights.",
        "Advance the packed weights with each panel.",
        lambda p: p.columns > PANEL,
        lambda p: _first_panel(p.weights, p.column_axis),
    )
    yield fault(
        "panels_share_bias",
        f"{later} bias.",
        "Index the bias by the output channel, not by the place in the panel.",
        lambda p: p.columns > PANEL and p.bias,
        lambda p: _first_panel(p.bias or p.weights, -1),
    )
    yield fault(
        "panels_share_multipliers",
        f"{later} multipliers.",
        "Index multipliers and shifts by the output channel, not by the place in the panel.",
        lambda p: p.columns > PANEL and p.weights.quant,
        _first_panels_scales,
    )
    yield fault(
        "depth_blocks_restart_the_sum",
        f"Sums are taken in blocks of {BLOCK} terms, and each block overwrites the one before.",
        "Clear the accumulator before the first block only.",
        lambda p: p.depth > BLOCK,
        lambda p: _without_terms(p, lambda place: place < (p.depth - 1) // BLOCK * BLOCK),
    )
    yield fault(
        "depth_blocks_add_the_bias_again",
        f"Sums are taken in blocks of {BLOCK} terms, and each block adds the bias.",
        "Add the bias with the first block only.",
        lambda p: p.depth > BLOCK and p.bias,
        _bias_per_block,
    )
    yield fault(
        *_ONLY_FIRST_TERMS,
        lambda p: p.depth > FIRST_TERMS,
        lambda p: _without_terms(p, lambda place: place >= FIRST_TERMS),
    )


def _of_reductions(spec: Spec) -> Fault:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor]:
        data = data_operand(spec, case)
        return with_operands(case, zeroed(data, _places(data, Scope(spec, case)["axes"]) >= FIRST_TERMS))

    def reaches(case: Case) -> bool:
        return data_operand(spec, case).size > FIRST_TERMS * case.outputs[0].size

    return narrow_fault(*_ONLY_FIRST_TERMS, reaches, behaviour)


def faults(spec: Spec) -> Iterator[Fault]:
    if weights := _weights_name(spec):
        yield from _of_products(spec, weights)
    elif spec.tolerance and {"axes", "depth"} <= spec.let.keys():
        yield _of_reductions(spec)

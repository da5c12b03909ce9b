"""How far rounding can move a float sum, given its terms. docs/tolerances.md explains each figure."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import ElementType

from . import winograd
from .reference_bridge import run_reference

SHORT = 16
"""Up to this many terms, one rounding for each is tight enough."""
LONG = 64
"""Past this many products, chance bounds their roundings far better than counting does."""
_TRUNCATING = 4
"""What chance costs more where an accumulator truncates. Half has no room for that."""
_EXACT_ULPS = 4
_HALF_PASS = 64
"""The most rounded terms that a half-precision average is expected to add one after another."""


class Terms(NamedTuple):
    """What a spec says of its sums."""

    per_sum: float
    factors: tuple[int, ...] = ()
    """The positions of the inputs whose elements multiply to make a term. Any other float operand is added."""
    divisor: float = 1
    winograd: bool = False
    scaled: bool = False
    """The second factor stands for codes times scales, and a kernel may apply those at any point."""


class Allowance(NamedTuple):
    absolute: float
    per_magnitude: float
    is_exact: bool = False
    """The result needs no rounding."""


class Sums:
    """The sums behind one float output."""

    def __init__(self, case: Case, terms: Terms, answer: Tensor, position: int) -> None:
        self.case, self.terms, self.answer, self.position = case, terms, answer, position
        floats = {at: tensor for at, tensor in enumerate(case.inputs) if tensor and tensor.element.epsilon}
        self._factors = [floats.pop(at) for at in terms.factors if at in floats]
        self._addends = list(floats.values())

    @cached_property
    def magnitudes(self) -> Array:
        """The size that each element's error is proportional to, flat, in float32."""
        sizes = self._absolute_sums.astype(np.float64)
        with np.errstate(all="ignore"):
            if self._by_chance:
                # A sum that keeps growing loses its small terms, and those losses do not cancel.
                lopsided = np.nan_to_num(self.answer.view().ravel() / sizes, nan=0, posinf=0, neginf=0) ** 2
                roundings = np.minimum(self._roundings + lopsided * self.terms.per_sum / 2, self.terms.per_sum)
                sizes = sizes * (roundings / self._roundings)
            if self._tiles:
                sizes = np.maximum(sizes, self._tiles.magnitudes)
            return np.asarray(sizes.astype(np.float32))

    def allowance(self, element: ElementType) -> Allowance:
        """For a kernel that computes in that type."""
        roundings = self._roundings * (_TRUNCATING if self._by_chance and element.bits > 16 else 1)
        allowed = self._when_exact(element) or Allowance(element.tiny * max(1, roundings), element.epsilon * roundings)
        if self._tiles:
            return allowed._replace(per_magnitude=max(allowed.per_magnitude, self._tiles.error(element)))
        return allowed

    def overflow_limit(self, element: ElementType) -> float:
        """The magnitude past which some partial result may leave that type."""
        return float(element.high / (self._tiles.headroom(element) if self._tiles else self.terms.divisor))

    @cached_property
    def _absolute_sums(self) -> Array:
        return self._run_on(_sizes)

    @cached_property
    def _tiles(self) -> winograd.Tiles | None:
        if not (self.terms.winograd and self.answer.size):
            return None
        image, weights = (_sizes(tensor.view()) for tensor in self._factors)
        sums = _flat_sizes(run_reference(winograd.over_tiles(self._linear, self.terms.factors, image, weights))[0])
        return winograd.tiles(sums, self._absolute_sums, channels=self.terms.per_sum // 9)

    @cached_property
    def _by_chance(self) -> bool:
        """Equal terms round alike, so chance needs a factor of many values."""
        is_long_product = self.terms.per_sum > LONG and len(self._factors) > 1
        if is_long_product and self.terms.scaled and _changes_sign_often(self._factors[1].view()):
            return True  # Codes may be few, but their partial sums stay small.
        return is_long_product and any(_is_varied(tensor.view()) for tensor in self._factors)

    @cached_property
    def _roundings(self) -> float:
        return 3 + math.sqrt(self.terms.per_sum) / 2 if self._by_chance else self.terms.per_sum

    @cached_property
    def _step(self) -> float:
        """The greatest power of two that divides every term."""
        products = math.prod(grid_step(tensor.view()) for tensor in self._factors)
        return min([products, *(grid_step(tensor.view()) for tensor in self._addends)])

    @cached_property
    def _nonzero_terms(self) -> int:
        return round(float(self._run_on(lambda values: values != 0).max()) * self.terms.divisor)

    def _when_exact(self, element: ElementType) -> Allowance | None:
        """None unless every partial sum, in any order, is a normal number of that type."""
        if self.terms.per_sum <= SHORT or self.terms.scaled or not (self._factors and self.answer.size):
            return None
        total = float(self._absolute_sums.max()) * self.terms.divisor
        if not (element.tiny <= self._step < math.inf and 0 < total <= element.high):
            return None
        # The total is a float32, so it cannot tell 2²⁴ steps from one more.
        if round(total / self._step) > min(2 / element.epsilon, 2**24 - 4):
            return None
        if not all(_is_normal_in(element, tensor.view()) for tensor in (*self._factors, *self._addends)):
            return None
        if self.terms.divisor == 1:
            half_a_step = self._step / 2 / float(self.magnitudes.max())
            return Allowance(element.tiny / 4, min(_EXACT_ULPS * element.epsilon, half_a_step), is_exact=True)
        # Terms that are divided before they are added leave the grid. Adding a zero is still exact.
        rounded = min(self._nonzero_terms, _HALF_PASS) if element.bits == 16 else self._nonzero_terms
        underflow = element.tiny * (1 + self._nonzero_terms * element.epsilon)
        return Allowance(underflow, (2 + rounded / 2) * element.epsilon)

    @cached_property
    def _linear(self) -> Case:
        attrs = self.case.attrs
        return replace(self.case, attrs=attrs | {name: "NONE" for name in attrs if name == "fused_activation_function"})

    def with_first_factor(self, values: Array) -> Array:
        """Flat: Σ|terms| without the addends, were those the first factor's sizes."""
        first, second = self.terms.factors
        inputs = tuple(
            t.holding(values if at == first else _sizes(t.view()) if at == second else np.zeros(t.shape))
            if t and t.element.epsilon
            else t
            for at, t in enumerate(self.case.inputs)
        )
        return _flat_sizes(run_reference(replace(self._linear, inputs=inputs))[self.position]).astype(np.float64)

    def _run_on(self, change: Callable[[Array], Array]) -> Array:
        """The op on changed floats, without its activation."""
        inputs = tuple(t.holding(change(t.view())) if t and t.element.epsilon else t for t in self.case.inputs)
        return _flat_sizes(run_reference(replace(self._linear, inputs=inputs))[self.position])


def _sizes(values: Array) -> Array:
    # An infinite or NaN term decides the result whatever the order, and must not loosen the bound.
    sizes = np.abs(values)
    return np.where(np.isfinite(sizes), sizes, sizes.dtype.type(0))


def _flat_sizes(sums: Tensor) -> Array:
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(np.nan_to_num(np.abs(sums.view()).astype(np.float32), nan=0, posinf=np.inf).ravel())


def grid_step(values: Array) -> float:
    """The greatest power of two that divides them all: infinite for zeros alone, and 0 if one is not finite."""
    if not np.isfinite(values).all():
        return 0
    fractions, exponents = np.frexp(values[values != 0].astype(np.float32, copy=False))
    significands = (fractions * 2**24).astype(np.int32)
    lowest_bits = np.ldexp((significands & -significands).astype(np.float32), exponents - 24)
    return float(lowest_bits.min(initial=np.inf))


def _is_normal_in(element: ElementType, values: Array) -> bool:
    sizes = np.abs(values[values != 0])
    with np.errstate(over="ignore"):
        return bool((sizes >= element.tiny).all() and (sizes.astype(element.storage) == sizes).all())


def _is_varied(values: Array) -> bool:
    """Whether no size, at half precision, makes up more than an eighth of the nonzero elements."""
    leading_bits = np.abs(values[values != 0].astype(np.float32, copy=False)).view(np.uint32) >> 13
    return bool(leading_bits.size and 8 * np.bincount(leading_bits).max() <= leading_bits.size)


def _changes_sign_often(values: Array) -> bool:
    negative = values[values != 0] < 0
    return bool(4 * np.count_nonzero(negative[1:] != negative[:-1]) > negative.size)

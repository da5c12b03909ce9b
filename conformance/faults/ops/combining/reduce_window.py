"""Faults of REDUCE_WINDOW and STABLEHLO_REDUCE_WINDOW."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

from opgold.reference.combining.functions import FUNCTIONS
from opgold.reference.combining.reduce_window import fold_windows, spread_and_padded
from opgold.reference.numbers import f32
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ...fault import fault, unaffected

STABLEHLO = "STABLEHLO_REDUCE_WINDOW"
BOTH = ("REDUCE_WINDOW", STABLEHLO)


@dataclass(frozen=True)
class Windows:
    """Either op's question."""

    x: Tensor
    filler: Tensor
    start: Any
    combine: Callable[[Any, Any], Any]
    function: str
    window: Sequence[int]
    steps: Sequence[int]
    gaps: Sequence[int]
    spread: Sequence[int]
    edges: Sequence[int]

    def padded(self) -> Tensor:
        return spread_and_padded(self.x, self.filler, self.spread, self.edges)

    def folded(self, **misread: Any) -> Tensor:
        own = replace(self, **misread)
        return fold_windows(own.padded(), own.start, own.window, own.steps, own.gaps, own.combine)

    def cut_to_shape(self, result: Tensor) -> Tensor:
        return take(result, [range(dim) for dim in self.folded().shape])


def on_windows(mistake: Callable[[Windows], Tensor]) -> Callable[..., Tensor]:
    @wraps(mistake, assigned=("__name__",))
    def kernel(x: Tensor, init_value: Tensor, *given: Tensor, **attrs: Any) -> Tensor:
        names = ("window_dimensions", "window_strides", "window_dilations")
        lists = [each.values for each in given] or [attrs[name] or [1] * x.rank for name in names]
        spread, edges = attrs.get("base_dilations") or [1] * x.rank, attrs.get("padding") or [0, 0] * x.rank
        function, (window, steps, gaps) = attrs["reduce_function"], lists
        return mistake(
            Windows(x, init_value, init_value.item, FUNCTIONS[function], function, window, steps, gaps, spread, edges)
        )

    del kernel.__wrapped__
    return kernel


@fault(*BOTH, mistake="A window starts from its first element.", fix="Combine the initial value too.")
@on_windows
def ignores_init_value(w: Windows) -> Tensor:
    return w.folded(start=None, combine=lambda a, b: b if a is None else w.combine(a, b))


@fault(*BOTH, mistake="Each window starts from zero.", fix="Start from the initial value.")
@on_windows
def starts_from_zero(w: Windows) -> Tensor:
    return w.folded(start=0)


@fault(*BOTH, mistake="A dilated window has the right span, but reads neighbours.", fix="Step by the dilation.")
@on_windows
def dilated_window_reads_neighbours(w: Windows) -> Tensor:
    return w.cut_to_shape(w.folded(gaps=[1] * w.x.rank))


@fault(*BOTH, mistake="The output has the right shape, but the window moves by one.", fix="Move it by the stride.")
@on_windows
def moves_by_one(w: Windows) -> Tensor:
    return w.cut_to_shape(w.folded(steps=[1] * w.x.rank))


@fault(*BOTH, mistake="The number of windows is rounded up.", fix="Count only those that lie inside.")
@on_windows
def keeps_a_partial_window(w: Windows) -> Tensor:
    return w.folded(edges=[edge + at % 2 * (w.steps[at // 2] - 1) for at, edge in enumerate(w.edges)])


@fault(*BOTH, mistake="A sum is divided by the window's size, as in a pool.", fix="Leave the sum as it is.")
@on_windows
def averages(w: Windows) -> Tensor:
    unaffected(w.function != "ADD" or not w.x.is_float)
    sums, counts = w.folded(), w.folded(start=0, combine=lambda count, _: count + 1)
    return sums.with_values(total / count for total, count in zip(sums.values, counts.values))


@fault(*BOTH, mistake="Wide integers are combined as floats.", fix="Keep the tensor's own type.")
@on_windows
def combines_in_float32(w: Windows) -> Tensor:
    unaffected(w.x.type not in ("int32", "int64"))
    return w.folded(combine=lambda a, b: int(f32(w.combine(a, b))))


@fault(STABLEHLO, mistake="The padding and the holes are zero bytes.", fix="Fill them with the initial value.")
@on_windows
def pads_with_zeros(w: Windows) -> Tensor:
    return w.folded(filler=w.filler.with_values([0]))


@fault(STABLEHLO, mistake="The low and high paddings are exchanged.", fix="Put the first of each pair before the data.")
@on_windows
def edges_swapped(w: Windows) -> Tensor:
    return w.folded(edges=[w.edges[at ^ 1] for at in range(len(w.edges))])


@fault(STABLEHLO, mistake="The padding is read as all lows, then all highs.", fix="Read a pair for each axis.")
@on_windows
def padding_read_by_side(w: Windows) -> Tensor:
    return w.folded(edges=[edge for pair in zip(w.edges, w.edges[w.x.rank :]) for edge in pair])


@fault(STABLEHLO, mistake="Negative padding is taken for none.", fix="Crop by it.")
@on_windows
def never_crops(w: Windows) -> Tensor:
    return w.folded(edges=[max(edge, 0) for edge in w.edges])


@fault(STABLEHLO, mistake="The input is padded first, and then spread.", fix="Spread it first.")
@on_windows
def pads_before_spreading(w: Windows) -> Tensor:
    return w.folded(x=replace(w, spread=[]).padded(), edges=[])

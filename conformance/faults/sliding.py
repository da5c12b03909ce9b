"""Generic faults of kernels that slide a window over an image: stripes, and fast paths taken where they do not hold."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name, data_operand
from opgold.spec.tensor import Tensor

from .fault import Behaviour, Fault, narrow_fault
from .tampering import with_operands, zeroed

STRIPE = 16
FAST_CHANNELS = 4
"""A fast path is for at least one vector of channels."""
_HEIGHT, _WIDTH = 1, 2


def faults(spec: Spec) -> Iterator[Fault]:
    if "overhangs" not in spec.let or (spec.inputs[spec.data_name].layout or [])[:3] != ["batch", "height", "width"]:
        return

    def image(case: Case) -> Tensor:
        return data_operand(spec, case)

    def fast(name: str, mistake: str, fix: str, taken: Callable[[Scope], object], behaviour: Behaviour) -> Fault:
        def reaches(case: Case) -> bool:
            return case.outputs[0].shape[-1] >= FAST_CHANNELS and bool(taken(Scope(spec, case)))

        return narrow_fault(name, mistake, fix, reaches, behaviour)

    def without_halo(case: Case, right: list[Tensor]) -> list[Tensor]:
        """One run for the even stripes and one for the odd, each blind to the other's rows."""
        x, output = image(case), right[0]
        height, out_height = x.shape[_HEIGHT], output.shape[_HEIGHT]
        odd_input = (np.arange(height) * out_height // height // STRIPE % 2 == 1).reshape(-1, 1, 1)
        odd_output = (np.arange(out_height) // STRIPE % 2 == 1).reshape(-1, 1, 1)
        even, odd = (with_operands(case, zeroed(x, unseen))[0].view() for unseen in (odd_input, ~odd_input))
        return [output.holding(np.where(odd_output, odd, even))]

    def padded_only_at_the_end(scope: Scope) -> bool:
        return bool(tuple(scope["sizes"]) == image(scope.case).shape[1:3] and max(scope["overhangs"]) == 1)

    def reading_on(case: Case, right: list[Tensor]) -> list[Tensor]:
        x = image(case)
        batches, height, width, channels = x.shape
        below, beside = (max(overhang, 0) for overhang in Scope(spec, case)["overhangs"])
        batch, row, column = np.ogrid[:batches, : height + below, : width + beside]
        pixels = x.view().reshape(-1, channels).take((batch * height + row) * width + column, 0, mode="wrap")
        return with_operands(replace(case, attrs=case.attrs | {"padding": "VALID"}), x.holding(pixels))

    def even_pitch(case: Case, right: list[Tensor]) -> list[Tensor]:
        x = image(case)
        batches, height, width, channels = x.shape
        row, column = np.ogrid[:height, :width]
        return with_operands(case, x.holding(x.view().reshape(batches, -1, channels)[:, row * (width - 1) + column]))

    def one_batch(case: Case, right: list[Tensor]) -> list[Tensor]:
        values = right[0].view().copy()
        values[1:] = 0
        return [right[0].holding(values)]

    def undilated(case: Case, right: list[Tensor]) -> list[Tensor]:
        attrs = {name: 1 if name.startswith("dilation") else value for name, value in case.attrs.items()}
        _, height, width, _ = right[0].shape
        return [right[0].holding(with_operands(replace(case, attrs=attrs))[0].view()[:, :height, :width])]

    yield narrow_fault(
        "stripes_lack_their_halo",
        f"The output is made in stripes of {STRIPE} rows, and each is padded as if it were a whole image.",
        "Load the rows above and below a stripe that its windows reach, and pad only at the image's edge.",
        lambda case: case.outputs[0].shape[_HEIGHT] > STRIPE,
        without_halo,
    )
    yield fast(
        "unpadded_path_despite_end_padding",
        "The path for unpadded images is taken whenever no padding goes ahead of the image. Where some goes after it,"
        " the last windows read on into the next row.",
        "Check the padding on all four sides.",
        padded_only_at_the_end,
        reading_on,
    )
    yield fast(
        "stride_2_path_assumes_even_width",
        "At a stride of 2, the next row is found by steps of two pixels, so on an odd width each row starts one early.",
        "Advance by the input's width, not by what the windows consumed.",
        lambda scope: scope["strides"] == [2, 2] and image(scope.case).shape[_WIDTH] % 2,
        even_pitch,
    )
    yield fast(
        "stride_2_path_runs_one_batch",
        "The path for a stride of 2 has no loop over batches.",
        "Loop over the batches, or take the path for a batch of 1 only.",
        lambda scope: scope["strides"] == [2, 2] and image(scope.case).shape[0] > 1,
        one_batch,
    )
    yield fast(
        "unpadded_path_ignores_dilation",
        "The path for unpadded images is taken for a dilated window too, and reads neighbouring pixels.",
        "Take it only where both dilations are 1.",
        lambda scope: max(scope["dilations"]) > 1 and not scope["padded"],
        undilated,
    )
    for name, operand in spec.inputs.items():
        if "kernel_height" in (layout := operand.layout or []):
            yield fast(
                "three_by_three_path_upside_down",
                "The path for 3×3 windows takes the kernel's rows from last to first.",
                "The kernel's first row meets the window's first row.",
                lambda scope: list(scope["kernel"]) == [3, 3],
                _flipped(spec, name, layout.index("kernel_height")),
            )


def _flipped(spec: Spec, name: str, axis: int) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor]:
        (weights,) = filter(None, by_name(spec.inputs, case.inputs)[name])
        return with_operands(case, weights.holding(np.flip(weights.view(), axis)))

    return behaviour

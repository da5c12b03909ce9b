"""Generic faults in how a kernel holds and rounds numbers."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.reference.fixed_point import Rounding, rounding
from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import Array, Quant, Tensor

from ..semantics.reference_bridge import run_reference
from ..semantics.tolerance import unrounded_codes
from .fault import Behaviour, Fault
from .tampering import Change, if_visible, on_data, on_inputs, on_outputs, rerun


def _detour(kinds: tuple[str, ...], narrow: Any, within: float = np.inf) -> Change:
    """Values past `within` are left out, so that the fault must be caught by precision and not by overflow."""

    def change(tensor: Tensor) -> Tensor | None:
        if tensor.kind not in kinds:
            return None
        values = tensor.view()
        with np.errstate(all="ignore"):
            return tensor.holding(
                np.where(np.abs(values.astype(float)) > within, values, values.astype(narrow).astype(values.dtype))
            )

    return change


def _floats(where: Callable[[Array, Tensor], Array], value: Callable[[Array, Tensor], Any]) -> Change:
    def change(tensor: Tensor) -> Tensor | None:
        if tensor.element.family != "float":
            return None
        with np.errstate(all="ignore"):
            values = tensor.view().astype(float)
            chosen = where(values, tensor)
            return tensor.holding(np.where(chosen, value(values, tensor), values)) if chosen.any() else None

    return change


def faults(spec: Spec) -> Iterator[Fault]:
    def like_data(case: Case, tensor: Tensor) -> bool:
        return spec.inputs.get(tensor.name, spec.inputs[spec.data_name]).type == spec.inputs[spec.data_name].type

    through_half = _detour(("float32", "float64"), np.float16, 65504)
    keep = "Keep the tensor's own type throughout, or run the backend under --profile fp16."
    yield Fault("input_via_float16", "Float inputs are rounded to half precision.", keep, on_inputs(spec, through_half))
    if not spec.moves:
        yield Fault(
            "output_via_float16", "Float results are rounded to half precision.", keep, on_outputs(through_half)
        )
    yield Fault(
        "input_via_float32",
        "32- and 64-bit values pass through float32, which has 24 bits.",
        "Give these types a path of their own.",
        on_inputs(spec, _detour(("int32", "uint32", "int64", "uint64", "float64"), np.float32), like_data),
    )
    yield Fault(
        "input_via_int32",
        "64-bit integers are narrowed to 32 bits.",
        "Keep 64 bits, or refuse the type.",
        on_inputs(spec, _detour(("int64", "uint64"), np.int32), like_data),
    )
    yield Fault(
        "input_nan_as_zero",
        "A NaN in the input is read as zero.",
        "Compile without fast-math, and write comparisons so that a NaN falls through.",
        on_data(spec, _floats(lambda values, _: np.isnan(values), lambda *_: 0)),
    )
    yield Fault(
        "output_infinity_clamped",
        "Infinite results are clamped to the largest finite number.",
        "Without an activation, clamp to ±infinity, or not at all.",
        on_outputs(_floats(lambda values, _: np.isinf(values), lambda values, t: np.sign(values) * t.element.high)),
    )
    if not (spec.tolerance and spec.tolerance.floating):
        yield Fault(
            "input_subnormal_flushed",
            "Subnormal inputs are flushed to zero.",
            "Move floats as integers, or turn off flush-to-zero.",
            on_data(spec, _floats(lambda v, t: (v != 0) & (np.abs(v) < t.element.tiny), lambda v, _: v * 0)),
        )
        yield Fault(
            "output_negative_zero_lost",
            "A negative zero comes out positive, as when values are moved by adding them to zero.",
            "Copy the bits.",
            on_outputs(_floats(lambda values, _: (values == 0) & np.signbit(values), lambda *_: 0)),
        )
    if not spec.moves:
        yield from _quantization(spec)
    if spec.tolerance and spec.tolerance.quantized:
        yield from _rounding(spec)


def _quantization(spec: Spec) -> Iterator[Fault]:
    def requantizes(inner: Behaviour) -> Behaviour:
        """An op whose tensors all share one quantization has no need to read it."""

        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
            tensors = [t for t in (*case.inputs, *right) if t and (t.quant or t.element.epsilon)]
            return inner(case, right) if len({tensor.quant for tensor in tensors}) > 1 else None

        return behaviour

    def changed(change: Callable[[Quant], Quant]) -> Change:
        return lambda t: replace(t, quant=change(t.quant)) if t.quant and change(t.quant) != t.quant else None

    without_zero_point = changed(lambda quant: replace(quant, zero_points=(0,) * len(quant.zero_points)))
    first_scale = changed(lambda quant: replace(quant, scales=quant.scales[:1] * len(quant.scales)))

    def output_zero_point(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        output = without_zero_point(case.outputs[0])
        return rerun(spec, case, outputs=(output, *case.outputs[1:])) if output else None

    def input_scale(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        source, output = data_operand(spec, case).quant, case.outputs[0]
        if not (source and output.quant) or source.scales[0] == output.quant.scales[0]:
            return None
        rescaled = replace(output, quant=Quant(source.scales[:1], output.quant.zero_points[:1]))
        return rerun(spec, case, outputs=(rescaled, *case.outputs[1:]))

    def signed(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        if data_operand(spec, case).type != "UINT8":
            return None
        inputs, outputs = (
            tuple(t and replace(t, type="INT8") if t and t.type == "UINT8" else t for t in group)
            for group in (case.inputs, case.outputs)
        )
        results = run_reference(replace(case, inputs=inputs, outputs=outputs), wrap=True)
        return [replace(result, type=tensor.type) for result, tensor in zip(results, right)]

    yield Fault(
        "input_zero_point_ignored",
        "The inputs' zero points are taken to be 0.",
        "Subtract each input's zero point before any arithmetic.",
        requantizes(on_inputs(spec, without_zero_point)),
    )
    yield Fault(
        "output_zero_point_ignored",
        "The output's zero point is taken to be 0.",
        "Add it after rescaling, and before clamping.",
        requantizes(output_zero_point),
    )
    yield Fault(
        "output_scale_as_input",
        "The output is taken to have the input's scale.",
        "Rescale to the output's own scale.",
        if_visible(input_scale),
    )
    yield Fault(
        "first_channel_scale",
        "Every channel uses the first channel's scale.",
        "Keep a multiplier per channel.",
        on_inputs(spec, first_scale),
    )
    yield Fault("uint8_as_int8", "uint8 data is read as signed.", "Give uint8 a path of its own.", if_visible(signed))


def _rounding(spec: Spec) -> Iterator[Fault]:
    assert spec.tolerance and spec.tolerance.quantized
    steps = spec.tolerance.quantized.steps

    def inexact(case: Case, right: list[Tensor]) -> bool:
        return bool(right[0].quant and right[0].size and Scope(spec, case, right).value(steps, i=0))

    def scheme(name: Rounding) -> Behaviour:
        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
            with rounding(name):
                return run_reference(case, wrap=True) if inexact(case, right) else None

        return if_visible(behaviour)

    def from_reals(rounded: Callable[[Array], Array]) -> Behaviour:
        """`rounded` gets the distance from the zero point. The clamp is the one that the right answer shows."""

        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
            if not inexact(case, right):
                return None
            output = right[0]
            zero_point = output.quant.zero_points[0] if output.quant else 0
            codes = np.nan_to_num(rounded(unrounded_codes(case) - zero_point) + zero_point)
            return [
                output.holding(np.clip(codes, output.element.low, output.element.high).reshape(output.shape)),
                *right[1:],
            ]

        return behaviour

    def wrapping(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        if not inexact(case, right):
            return None
        output, codes = right[0], np.clip(np.nan_to_num(np.round(unrounded_codes(case))), -(2**31), 2**31)
        outside = (codes < output.element.low - 2) | (codes > output.element.high + 2)
        wrapped = np.where(outside, codes.astype(np.int64).astype(output.dtype), output.view().ravel())
        return [output.holding(wrapped.reshape(output.shape)), *right[1:]] if outside.any() else None

    nearest = "Round to nearest: add half a step before the last shift or conversion."
    same_bits = "This is within the standard tolerance. For TFLite's bits, see docs/requantization.md."
    yield Fault("saturation_wraps", "Results outside the output type wrap around.", "Clamp before narrowing.", wrapping)
    yield Fault("rounding_by_shift", "Requantization shifts right without rounding.", nearest, scheme("truncate"))
    yield Fault("rounding_down", "Results are rounded down.", nearest, from_reals(np.floor))
    yield Fault(
        "rounding_towards_zero", "Results are truncated towards zero, as a C cast does.", nearest, from_reals(np.trunc)
    )
    yield Fault(
        "rounding_single",
        "Requantization rounds once, where TFLite's default build rounds twice.",
        "If that is intended, check with --rounding single.",
        scheme("single"),
        profile="exact",
    )
    yield Fault(
        "rounding_float",
        "The accumulator is requantized by a float32 multiply.",
        same_bits,
        scheme("float"),
        profile="exact",
    )
    yield Fault(
        "rounding_in_reals",
        "The op is computed in floats on dequantized inputs, and the result is quantized.",
        same_bits,
        if_visible(from_reals(np.round)),
        profile="exact",
    )

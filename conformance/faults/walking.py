"""Generic faults in how a kernel walks its tensors: tails, counters, ranks and wiring."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.schema import Spec
from opgold.spec.scope import data_operand
from opgold.spec.tensor import Tensor

from .fault import Behaviour, Fault
from .tampering import Change, on_data, on_outputs


def blanked(tensor: Tensor, length: int, start: int) -> Tensor:
    """Seen as rows of `length`, with zero bytes from `start` on in each."""
    rows = tensor.view().reshape(-1, length).copy()
    rows[:, start:] = b"" if tensor.type == "STRING" else 0
    return tensor.holding(rows.reshape(tensor.shape))


def _tail(lanes: int, per_row: bool) -> Change:
    def change(tensor: Tensor) -> Tensor | None:
        length = tensor.shape[-1] if per_row and tensor.shape else tensor.size
        return (
            blanked(tensor, length, length - length % lanes)
            if tensor.size and length > lanes and length % lanes
            else None
        )

    return change


def _repeating(tensor: Tensor, period: int) -> Tensor | None:
    if not 0 < period < tensor.size:
        return None
    return tensor.holding(np.resize(tensor.view().ravel()[:period], tensor.shape))


def _size_in_16_bits(spec: Spec) -> Behaviour:
    def elements(tensor: Tensor) -> int:
        return 65_536 // tensor.element.width

    reading = on_data(spec, lambda tensor: _repeating(tensor, elements(tensor)))
    writing = on_outputs(lambda t: blanked(t, t.size, t.size % elements(t)) if t.size >= elements(t) else None)
    return lambda case, right: writing(case, right) or reading(case, right)


def _column_major(tensor: Tensor) -> Tensor | None:
    if len(tensor.shape) < 2 or min(tensor.shape[-2:]) < 2:
        return None
    return tensor.holding(tensor.view().swapaxes(-1, -2).reshape(tensor.shape))


def _outputs_reversed(case: Case, right: list[Tensor]) -> list[Tensor] | None:
    return right[::-1] if len(right) > 1 and len({tensor.type for tensor in right}) == 1 else None


def _eight_outputs(case: Case, right: list[Tensor]) -> list[Tensor] | None:
    return right[:8] + [blanked(t, t.size, 0) if t.size else t for t in right[8:]] if len(right) > 8 else None


def faults(spec: Spec) -> Iterator[Fault]:
    def refuses_high_ranks(case: Case, right: list[Tensor]) -> None:
        if len(data_operand(spec, case).shape) > 4:
            raise Refused("rank above 4")

    def refuses_empty(case: Case, right: list[Tensor]) -> None:
        if not all(tensor.size for tensor in right):
            raise Refused("empty output")

    finish = "Finish with a scalar loop, or a masked step, over the remainder."
    for lanes in (4, 32):
        yield Fault(
            f"output_tail_of_{lanes}",
            f"A loop writes {lanes} elements at a time and leaves the rest of the output unwritten.",
            finish,
            on_outputs(_tail(lanes, per_row=False)),
        )
    yield Fault(
        "output_row_tail_of_8",
        "Each output row is written 8 elements at a time, and its remainder is left unwritten.",
        finish,
        on_outputs(_tail(8, per_row=True)),
    )
    yield Fault(
        "input_row_tail_of_16",
        "Each input row is loaded 16 elements at a time, and its remainder reads as zero.",
        finish,
        on_data(spec, _tail(16, per_row=True)),
    )
    yield Fault(
        "output_count_in_8_bits",
        "The number of output elements is held in 8 bits.",
        "Count elements in size_t.",
        on_outputs(lambda t: blanked(t, t.size, t.size % 256) if t.size >= 256 else None),
    )
    yield Fault(
        "input_offset_in_8_bits",
        "The offset into the input is held in 8 bits, and wraps after 256 elements.",
        "Compute offsets in size_t.",
        on_data(spec, lambda tensor: _repeating(tensor, 256)),
    )
    yield Fault(
        "byte_size_in_16_bits",
        "A size or offset in bytes is held in 16 bits, and wraps at 64 KiB.",
        "Compute byte sizes in size_t, and split transfers that the hardware limits.",
        _size_in_16_bits(spec),
        needs_large_tensor=True,
    )
    yield Fault(
        "input_first_batch_only",
        "The input pointer does not advance along the first axis, so every batch reads the first.",
        "Add batch × the batch's size to the input offset.",
        on_data(spec, lambda t: _repeating(t, math.prod(t.shape[1:])) if len(t.shape) > 1 else None),
    )
    yield Fault(
        "input_rank_of_4",
        "Only the last four dims of the input are walked.",
        "Fold the leading dims into one, or refuse ranks above 4.",
        on_data(spec, lambda t: _repeating(t, math.prod(t.shape[-4:])) if len(t.shape) > 4 else None),
    )
    yield Fault(
        "input_column_major",
        "The input's last two axes are read in the wrong order.",
        "TFLite tensors are row-major: the last axis has stride 1.",
        on_data(spec, _column_major),
    )
    yield Fault(
        "output_scalar_as_vector",
        "A scalar result gets the shape [1].",
        "Give a scalar rank 0.",
        on_outputs(lambda tensor: None if tensor.shape else replace(tensor, shape=(1,))),
    )
    yield Fault(
        "outputs_reversed", "The outputs come in reverse order.", "Bind outputs by position.", _outputs_reversed
    )
    yield Fault(
        "outputs_past_8_unwritten",
        "A fixed table holds 8 outputs, and any further ones are never written.",
        "Size the table by the node's outputs.",
        _eight_outputs,
    )
    yield Fault(
        "refuses_rank_above_4", "Valid input of rank 5 or more is refused.", "Fold adjacent dims.", refuses_high_ranks
    )
    yield Fault(
        "refuses_empty_output", "A case with an empty output is refused.", "Return early, with success.", refuses_empty
    )

"""Faults of an LSTM's gates and cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from opgold.reference.recurrent.lstm import arithmetic_of, run_layer
from opgold.reference.recurrent.lstm_layer import Arithmetic, Gate, Layer, layer_of
from opgold.reference.recurrent.sequence import Row
from opgold.reference.registry import Kernel
from opgold.reference.tensor import Quant, Tensor

from ...fault import fault, unaffected
from .state import LSTMS, at_rest

Variant = Callable[[Layer, Arithmetic], Layer | Arithmetic]
_GATES = ("input_gate", "forget_gate", "cell_gate", "output_gate")


def _lstm_fault(mistake: str, fix: str) -> Callable[[Variant], Kernel]:
    """For a function that returns the layer as the kernel misreads it, or the kernel's wrong arithmetic."""

    def register(variant: Variant) -> Kernel:
        def kernel(*operands: Any, outs: Sequence[Tensor], **attrs: Any) -> list[Tensor]:
            layer = layer_of(operands, attrs["fused_activation_function"], attrs["cell_clip"], attrs["proj_clip"])
            changed = variant(layer, arithmetic_of(layer))
            layer, parts = (changed, arithmetic_of(layer)) if isinstance(changed, Layer) else (layer, changed)
            return run_layer(layer, parts, attrs.get("time_major", False), outs[0])[: len(outs)]

        kernel.__name__ = variant.__name__
        return fault(*LSTMS, mistake=mistake, fix=fix)(kernel)

    return register


def _each_gate(layer: Layer, change: Callable[[Gate], Gate]) -> Layer:
    gates: dict[str, Any] = {name: change(gate) for name in _GATES if (gate := getattr(layer, name))}
    return layer._replace(**gates)


@_lstm_fault("The cells are cleared at the start of each call.", "Keep both states.")
def cell_state_forgotten(layer: Layer, parts: Arithmetic) -> Layer:
    return layer._replace(cell_state=at_rest(layer.cell_state))


@_lstm_fault("The last output is cleared at the start of each call.", "Keep both states.")
def output_state_forgotten(layer: Layer, parts: Arithmetic) -> Layer:
    return layer._replace(output_state=at_rest(layer.output_state))


@_lstm_fault("An int8 state starts as zero bytes.", "Fill it with its zero point.")
def state_starts_at_code_0(layer: Layer, parts: Arithmetic) -> Layer:
    state = layer.output_state
    unaffected(not state.zero_point)
    return layer._replace(output_state=state.with_values([0] * state.size)) if state == at_rest(state) else layer


@_lstm_fault("The recurrent product leaves the state's zero point in.", "Subtract it, or fold it into the bias.")
def state_zero_point_kept(layer: Layer, parts: Arithmetic) -> Arithmetic:
    zero_point = layer.output_state.zero_point
    unaffected(not zero_point)
    return parts._replace(gate=lambda of, own, x, h, c: parts.gate(of, own, x, [v + zero_point for v in h], c))


@_lstm_fault("The gates are taken in ONNX's order.", "TFLite's is input, forget, cell, output.")
def gates_in_onnx_order(layer: Layer, parts: Arithmetic) -> Layer:
    return layer._replace(output_gate=layer.forget_gate, forget_gate=layer.cell_gate, cell_gate=layer.output_gate)


@_lstm_fault("1 is added to the forget gate's bias, as TensorFlow's cells do.", "The converter has added it already.")
def forget_bias_added(layer: Layer, parts: Arithmetic) -> Layer:
    bias = layer.forget_gate.bias
    one = 1 if bias.is_float else round(1 / bias.scale)
    return layer._replace(forget_gate=layer.forget_gate._replace(bias=bias.with_values(v + one for v in bias.values)))


@_lstm_fault("A missing input gate is taken to equal the forget gate.", "It is 1 − the forget gate.")
def coupled_gate_not_inverted(layer: Layer, parts: Arithmetic) -> Layer:
    unaffected(layer.input_gate)
    return layer._replace(input_gate=layer.forget_gate)


@_lstm_fault("The peepholes are ignored.", "Add each cell times its weight to the gate.")
def peepholes_ignored(layer: Layer, parts: Arithmetic) -> Layer:
    unaffected(not layer.forget_gate.peephole)
    return _each_gate(layer, lambda gate: gate._replace(peephole=None))


@_lstm_fault("The output gate's peephole sees the old cell.", "Compute that gate after the cell's update.")
def output_peephole_on_old_cell(layer: Layer, parts: Arithmetic) -> Arithmetic:
    unaffected(not layer.forget_gate.peephole)
    old: Row = []

    def gate(of: Layer, own: Gate, x: Row, output: Row, cell: Row) -> Row:
        if own is not of.output_gate:
            old[:] = cell
        return parts.gate(of, own, x, output, old)

    return parts._replace(gate=gate)


@_lstm_fault("The cell gate is not normalized.", "All four gates have a layer norm, or none.")
def cell_gate_not_normalized(layer: Layer, parts: Arithmetic) -> Layer:
    unaffected(not layer.cell_gate.norm)
    return layer._replace(cell_gate=layer.cell_gate._replace(norm=None))


@_lstm_fault("Every gate has the forget gate's norm weights.", "Each has its own.")
def norm_weights_shared(layer: Layer, parts: Arithmetic) -> Layer:
    shared = layer.forget_gate.norm
    unaffected(not shared)
    return _each_gate(layer, lambda g: g._replace(norm=g.norm and shared and g.norm.with_values(shared.values)))


@_lstm_fault("Every gate has the forget gate's weight scales.", "Keep two multipliers per gate.")
def gate_scales_shared(layer: Layer, parts: Arithmetic) -> Layer:
    unaffected(layer.x.is_float)
    quant = layer.forget_gate.weights.quant
    return _each_gate(layer, lambda gate: gate._replace(weights=replace(gate.weights, quant=quant)))


@_lstm_fault("The cell is taken to be Q4.11.", "Read its power of two from the state's scale.")
def cell_scale_fixed(layer: Layer, parts: Arithmetic) -> Arithmetic:
    unaffected(layer.x.is_float)
    fixed = layer._replace(cell_state=replace(layer.cell_state, quant=Quant((2.0**-11,), (0,))))
    return parts._replace(new_output=lambda _, cell, shown: parts.new_output(fixed, cell, shown))


@_lstm_fault("The cell is clipped from above only.", "Clip it to ± the limit.")
def cell_clip_one_sided(layer: Layer, parts: Arithmetic) -> Arithmetic:
    unaffected(not layer.cell_clip)
    free = layer._replace(cell_clip=0)
    return parts._replace(
        new_cell=lambda of, *rows: [*map(min, parts.new_cell(of, *rows), parts.new_cell(free, *rows))]
    )


@_lstm_fault("The activation option is applied to the cell gate alone.", "Apply it to the cell on its way out too.")
def output_always_through_tanh(layer: Layer, parts: Arithmetic) -> Arithmetic:
    unaffected(layer.activation == "TANH")
    return parts._replace(new_output=lambda of, *rows: parts.new_output(of._replace(activation="TANH"), *rows))


@_lstm_fault("Gates are computed four cells at a time, and the rest stay 0.", "Finish with a scalar loop.")
def gate_tail_of_4(layer: Layer, parts: Arithmetic) -> Arithmetic:
    cells = layer.forget_gate.bias.size
    unaffected(cells < 4 or cells % 4 == 0)
    return parts._replace(gate=lambda *given: parts.gate(*given)[: -(cells % 4)] + [0] * (cells % 4))

"""Makes one layer of a suite. Its large tensors come from fills, so that it can be stored as a recipe."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from opgold.spec.expression import Rejected
from opgold.spec.fill import Fill, filled
from opgold.spec.origin import Origin
from opgold.spec.schema import Input
from opgold.spec.suite_schema import LayerInput, Suite
from opgold.spec.tensor import Quant, Tensor

from . import drawing
from .aim import Aim
from .covering import Traits, allows
from .drawing import Choose, Drawing

MAX_ELEMENTS = 1 << 24
"""Of one operand. It keeps every process that handles a case within a few hundred megabytes."""

_CONSTANT_PARTS = ("weights", "bias", "coefficients", "parameter", "state", "intermediate")


class Filling(NamedTuple):
    """What a suite's `fill` gives: the tensor's quantization as a recipe stores it, and its values."""

    quant: Quant | None
    fill: Fill


class LayerDrawing(Drawing):
    """Factors that `traits` leaves open are drawn."""

    def __init__(self, suite: Suite, traits: Traits, choose: Choose, origin: Origin) -> None:
        self.suite = suite
        self.traits = {
            name: traits.get(name) or [*levels][choose(0, len(levels) - 1)] for name, levels in suite.factors.items()
        }
        if not allows(suite, self.traits):
            raise Rejected
        self.fillings: dict[str, Filling] = {}
        """By tensor."""
        spec, counts = suite.spec, {name: operand.count for name, operand in suite.inputs.items()}
        drawn_here = replace(
            spec,
            draw=suite.draw,
            calls=None,
            inputs={name: replace(operand, count=counts.get(name)) for name, operand in spec.inputs.items()},
            outputs={name: replace(output, quant=suite.outputs.get(name)) for name, output in spec.outputs.items()},
        )
        super().__init__(drawn_here, Aim(origin, {"op": spec.op, **suite.pins(self.traits)}), choose)

    def _resolve(self, name: str) -> Any:
        if name in self.spec.attrs and name not in self.aim.pins:
            given = self.suite.attrs.get(name) or self.suite.draw.get(name)
            return drawing.plain_option(self.value(given)) if given else self.spec.attrs[name].default
        return super()._resolve(name)

    def _input(self, name: str, declared: Input, index: int) -> Tensor | None:
        own = self.suite.inputs.get(name)
        if not own or (own.present and not self.value(own.present, i=index)):
            return None
        constant = bool(self.value(own.constant, i=index)) if own.constant else declared.part in _CONSTANT_PARTS
        tensor = Tensor(f"{name}_{index}" if own.count else name, self._type_of(declared.type), (), None, constant)
        if own.shape:
            tensor = replace(tensor, shape=tuple(map(int, self.about(tensor, own.shape, index))))
            if min(tensor.shape, default=1) < 1 or tensor.size > MAX_ELEMENTS:
                raise Rejected
        return self.stored(self._filled(tensor, own, index), own.storage, index)

    def _filled(self, tensor: Tensor, own: LayerInput, index: int) -> Tensor:
        if own.quant:
            tensor = replace(tensor, quant=self.about(tensor, own.quant, index))
        if own.value:
            values = self.about(tensor, own.value, index)
            return drawing.filled(tensor, values, keep_shape=own.shape is not None, where=own.value)
        assert own.fill is not None
        quant, fill = self.fillings[tensor.name] = self.about(tensor, own.fill, index)
        made = [made for name in self.spec.inputs for made in self._tensors.get(name, [None])]
        return filled(replace(tensor, quant=quant), fill, made)

    def tensor(self, name: str) -> Tensor:
        """That operand, which is drawn now if it was not yet."""
        self[name]
        return next(filter(None, self._tensors[name]))

    def operand_position(self, name: str) -> int:
        return [*self.spec.inputs].index(name)

    def fill_seed(self) -> int:
        return self.seed << 8 | len(self.fillings) * 2 % 256

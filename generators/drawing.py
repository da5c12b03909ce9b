"""Makes one case from a spec and a source of choices."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar, get_args

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Call, Case
from opgold.spec.errors import SpecError
from opgold.spec.expression import Expr, ExpressionError, Rejected, evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.functions.basic import f32
from opgold.spec.operand import Operand
from opgold.spec.schema import Attr, Input, Pattern, Spec
from opgold.spec.tensor import Array, Quant, Tensor

from .aim import Aim
from .draws import all_draws

T = TypeVar("T")

Choose: TypeAlias = Callable[[int, int], int]
"""An integer between two bounds. The lower one must lead to the simpler case."""

RealOutputs: TypeAlias = Callable[[Case], Sequence[Array]]
"""A case's unrounded real outputs, to which output scales are fitted."""

STYLES = ("generic", "halves", "limits", "saturating")
MAX_DRAWN_ELEMENTS = 200_000
_CONSTANT_CHANCE = {"either": 0.5, "mostly": 0.8}


@dataclass(frozen=True)
class Fit:
    """An output's quantization, to be settled once the real result is known."""

    settle: Callable[[Array], Quant]


class Drawing(dict[str, Any]):
    """The names of a spec, each drawn when it is first read."""

    def __init__(self, spec: Spec, aim: Aim, choose: Choose) -> None:
        super().__init__(CONSTANTS)
        self.spec, self.aim, self._choose = spec, aim, choose
        self.choices: list[int] = []
        self.slots: list[str] = []
        """The dims handed out so far, named after the expression that asked."""
        self.stretched = False
        self.subject: Tensor | None = None
        """The operand whose shape, quantization or values are being drawn."""
        self._attrs = spec.attrs_in(aim.dialect)
        self._tensors: dict[str, list[Tensor | None]] = {}
        self._resolving: list[str] = []
        self._dims_asked = 0
        self._functions = _Functions(self)
        self.seed = self.between(0, (1 << 24) - 1)
        rows = spec.signatures(aim.dialect)
        rows = [row for row in rows if all(self._pinned(name) in (None, *kinds) for name, kinds in row.items())]
        if not rows:
            raise SpecError(f"{spec.op}: the aim {aim.label} pins types that no row of `types` has")
        row = self.pick(rows, [len(next(iter(row.values()), [0])) for row in rows])
        self.update({name: self._pinned(name) or self.pick(kinds) for name, kinds in row.items()})

    def _pinned(self, variable: str) -> str | None:
        pin = self.aim.pins.get(variable)
        return self._word(pin) if isinstance(pin, Expr) else pin

    def _word(self, pin: Expr) -> Any:
        """A pinned type, pattern or enum value may be written bare."""
        bare = pin.source.isidentifier() and pin.source not in (*self.spec.draw, *self.spec.let, *self._attrs, *self)
        return pin.source if bare and pin.source not in ("True", "False", "None") else self.value(pin)

    def between(self, low: int, high: int) -> int:
        if low > high:
            raise Rejected
        if low == high:
            return low
        self.choices.append(self._choose(low, high))
        return self.choices[-1]

    def chance(self, probability: float) -> bool:
        return self.between(0, 99) >= round(100 * (1 - probability))

    def pick(self, items: Sequence[T], weights: Sequence[float] | None = None) -> T:
        if weights is None:
            return items[self.between(0, len(items) - 1)]
        scale = 1 if all(weight == int(weight) for weight in weights) else 100
        return self.pick(
            [item for item, weight in zip(items, weights, strict=True) for _ in range(round(weight * scale))]
        )

    def rng(self) -> np.random.Generator:
        """For bulk values. Element by element through `choose` is slow, and makes weak data."""
        return np.random.default_rng([self.seed, len(self.choices), *self._resolving[-1].encode()])

    def next_slot(self) -> str:
        self._dims_asked += 1
        return self._resolving[-1] + (f"#{self._dims_asked}" if self._dims_asked > 1 else "")

    def takes_stretch(self, slot: str) -> bool:
        self.slots.append(slot)
        if self.stretched or slot != self.aim.slot:
            return False
        self.stretched = True
        return True

    def value(self, expr: Expr, /, **extra: Any) -> Any:
        try:
            return evaluate(expr, ChainMap(extra, self) if extra else self, self._functions)
        except ExpressionError:
            # Specs need not guard every index and division against an empty axis.
            if self.stretched and self.aim.length == 0:
                raise Rejected from None
            raise

    def __missing__(self, name: str) -> Any:
        if name in self._resolving:
            raise SpecError(f"{self.spec.op}: {' needs '.join([*self._resolving, name])}")
        outer = self.subject, self._dims_asked
        self._resolving.append(name)
        self._dims_asked = 0
        try:
            self[name] = self._resolve(name)
        finally:
            self._resolving.pop()
            self.subject, self._dims_asked = outer
        return self[name]

    def _resolve(self, name: str) -> Any:
        if name in self.aim.pins:
            pin = self.aim.pins[name]
            pinned = self._word(pin) if isinstance(pin, Expr) else pin
            return plain_option(pinned) if name in self._attrs else pinned
        if name == "pattern":
            patterns = patterns_of(self.spec)
            return self.pick(patterns, [len(patterns) if pattern == "distinct" else 1 for pattern in patterns])
        if name == "calls" and self.spec.calls:
            return self.value(self.spec.calls)
        if name == "style":
            return self.pick(STYLES, [6, 2, 1, 1])
        if name in self._attrs:
            return plain_option(self._option(self._attrs[name]))
        if name in self.spec.inputs:
            declared = self.spec.inputs[name]
            count = self.value(declared.count) if declared.count else 1
            self._tensors[name] = [self._input(name, declared, index) for index in range(count)]
            operands = [tensor and Operand(tensor) for tensor in self._tensors[name]]
            return operands if declared.count else operands[0]
        if name in self.spec.draw or name in self.spec.let:
            return self.value(self.spec.draw.get(name) or self.spec.let[name])
        for dialect in self.spec.dialects.values():
            if name in dialect.attrs:
                return dialect.attrs[name].default
        raise KeyError(name)

    def _option(self, attr: Attr) -> Any:
        if attr.draw:
            return self.value(attr.draw)
        return attr.default != self.chance(0.5) if isinstance(attr.default, bool) else attr.default

    def _type_of(self, written: str) -> str:
        return str(self[written] if written in self.spec.types[0] else written).upper()

    def _input(self, name: str, declared: Input, index: int) -> Tensor | None:
        if declared.present and not self.value(declared.present, i=index):
            return None
        self._dims_asked = 0
        chance = _CONSTANT_CHANCE.get(declared.constant)
        constant = self.chance(chance) if chance else declared.constant == "always"
        tensor = Tensor(f"{name}_{index}" if declared.count else name, self._type_of(declared.type), (), None, constant)
        if declared.shape:
            tensor = replace(tensor, shape=tuple(map(int, self.about(tensor, declared.shape, index))))
            if min(tensor.shape, default=0) < 0 or tensor.size > MAX_DRAWN_ELEMENTS:
                raise Rejected
        if declared.quant:
            tensor = replace(tensor, quant=self.about(tensor, declared.quant, index))
        self.subject = tensor
        values = self.about(tensor, declared.value, index) if declared.value else self._functions["data"]()
        tensor = filled(tensor, values, keep_shape=declared.shape is not None, where=declared.value)
        return self.stored(tensor, declared.storage, index)

    def stored(self, tensor: Tensor, expr: Expr | None, index: int) -> Tensor:
        """Only a constant can have a storage."""
        storage = expr and self.about(tensor, expr, index)
        return replace(tensor, storage=storage, constant=True) if storage else tensor

    def about(self, subject: Tensor, expr: Expr, index: int = 0) -> Any:
        self.subject = subject
        return self.value(expr, i=index, self=Operand(subject))

    def case(self, real_outputs: RealOutputs) -> Case:
        """Output shapes are left empty: the spec's own expressions or the reference give them."""
        inputs: list[Tensor | None] = []
        for name in self.spec.inputs:
            self[name]
            inputs += self._tensors[name]
        attrs = {name: self[name] for name in self._attrs}
        if all(tensor.constant for tensor in inputs if tensor) and not (self.spec.random or self._data_has_storage()):
            # A converter folds such a node away, and several runtimes cannot load a model without inputs.
            first = next(tensor for tensor in self._tensors[self.spec.data_name] if tensor)
            inputs = [replace(first, constant=False) if tensor is first else tensor for tensor in inputs]
        outputs, quants = [], []
        for name, declared in self.spec.outputs.items():
            self._resolving.append(name)
            for index in range(self.value(declared.count) if declared.count else 1):
                shape = tuple(self.value(declared.declared_shape)) if declared.declared_shape else ()
                own_name = f"{name}_{index}" if declared.count else name
                outputs.append(Tensor(own_name, self._type_of(declared.type), shape))
                quants.append(self.about(outputs[-1], declared.quant, index) if declared.quant else None)
            self._resolving.pop()
        if self.aim.slot and not self.stretched:
            raise Rejected
        case = Case(self.spec.op, attrs, tuple(inputs), tuple(outputs), self.aim.dialect)
        if any(isinstance(quant, Fit) for quant in quants):
            # The placeholder marks an output as quantized, so that it is computed in floats.
            marked = [replace(t, quant=Quant((1.0,), (0,)) if q else None) for t, q in zip(outputs, quants)]
            reals = real_outputs(replace(case, outputs=tuple(marked)))
            quants = [q.settle(real) if isinstance(q, Fit) else q for q, real in zip(quants, reals)]
        case = replace(case, outputs=tuple(replace(tensor, quant=quant) for tensor, quant in zip(outputs, quants)))
        count = self["calls"] if self.spec.calls else 1
        return replace(case, later_calls=tuple(self._later_call(case, number) for number in range(1, count)))

    def _later_call(self, case: Case, number: int) -> Call:
        """With new values in the data operand, and the other feeds as they were."""
        name, feeds = self.spec.data_name, case.calls[0].feeds
        first, value = next((tensor for tensor in feeds if tensor.name == name), None), self.spec.inputs[name].value
        if not first:
            return Call(feeds, case.outputs)
        self._resolving.append(f"{name} of call {number}")
        self.subject = first
        values = self.about(first, value, number) if value else self._functions["data"]()
        self._resolving.pop()
        new = filled(first, values, keep_shape=True, where=value)
        return Call(tuple(new if tensor is first else tensor for tensor in feeds), case.outputs)

    def _data_has_storage(self) -> bool:
        return any(tensor and tensor.storage for tensor in self._tensors[self.spec.data_name])

    def continued(self, choose: Choose, label: str) -> None:
        """Lets a finished drawing make further draws, from another source."""
        self._choose, self._resolving = choose, [label]


class _Functions(dict[str, Callable[..., Any]]):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing

    def __missing__(self, name: str) -> Callable[..., Any]:
        draws = all_draws()
        self[name] = partial(draws[name], self._drawing) if name in draws else all_functions()[name]
        return self[name]


def patterns_of(spec: Spec) -> Sequence[str]:
    return spec.patterns or get_args(Pattern)


def plain_option(value: Any) -> Any:
    """As the flatbuffer would hold it."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain_option(item) for item in value]
    return f32(value) if isinstance(value, float) else value


def filled(tensor: Tensor, values: Any, *, keep_shape: bool, where: Expr | None) -> Tensor:
    try:
        result = tensor.holding(values)
    except OverflowError:
        # A drawn size or index that a narrow operand type cannot hold.
        raise Rejected from None
    except (TypeError, ValueError) as error:
        raise SpecError(f"{where.where if where else tensor.name}: not a {tensor.kind} tensor: {error}") from None
    if not keep_shape:
        return result
    if result.size != tensor.size:
        raise SpecError(f"{where.where if where else tensor.name}: {result.size} values for the shape {tensor.shape}")
    return replace(result, shape=tensor.shape)

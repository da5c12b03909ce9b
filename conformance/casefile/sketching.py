"""From a request to a sketch: a case whose types, shapes and options are settled, and whose values may be open."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from opgold.spec.case import Case
from opgold.spec.schema import Input, Output, Spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor
from opgold.spec.types import TYPES

from . import values
from .reading import Request
from .written import Written

MAX_OUTPUTS = 1000
_FED_PARTS = ("data", "index")
_CODED_PARTS = ("data", "weights", "coefficients", "state", "intermediate")


@dataclass(frozen=True)
class Slot:
    """An operand, with what the file says of it."""

    tensor: Tensor
    declared: Input | Output
    written: Mapping[str, Written]
    quantized: bool | None
    """None for a bias, which follows the weights."""
    scales: tuple[float, ...] = ()
    zero_point: int | None = None
    axis: int | None = None
    range: tuple[Any, Any] | None = None


@dataclass(frozen=True)
class Sketch:
    request: Request
    attrs: dict[str, Any]
    inputs: list[Slot | None]
    outputs: list[Slot]
    seed: int

    @property
    def spec(self) -> Spec | None:
        definition = self.request.outline.definition
        return definition if isinstance(definition, Spec) else None

    @property
    def case(self) -> Case:
        inputs = tuple(slot.tensor if slot else None for slot in self.inputs)
        return Case(self.request.outline.op, self.attrs, inputs, tuple(slot.tensor for slot in self.outputs))


def sketch_of(request: Request) -> Sketch:
    outline, given = request.outline, request.section("inputs")
    for name, declared in outline.inputs.items():
        if name not in given and not declared.optional:
            needed = ", ".join(name for name, each in outline.inputs.items() if not each.optional)
            raise request.entry.mistake(f"{outline.op} lacks its input {name}; it needs {needed}")
    types = _types(request)
    seed = request.section()["seed"].integer(0, (1 << 32) - 1) if "seed" in request.section() else 0
    inputs = [_input(request, name, types) if name in given else None for name in outline.inputs]
    sketch = Sketch(request, _attrs(request, types), inputs, [], seed)
    for name, output in _outputs(sketch):
        sketch.outputs.append(_slot(request, name, output, request.section("outputs", name), types))
    return sketch


def _types(request: Request) -> dict[str, str]:
    """By type variable. One that the file leaves open has its most usual type."""
    spec, typed = request.outline.definition, request.section().get("type")
    if not isinstance(spec, Spec):
        typed = typed or request.section("inputs", next(iter(request.outline.inputs))).get("type")
        return {"T": typed.one_of(TYPES, "a type") if typed else "float32"}
    rows, settled = spec.types, dict[str, str]()
    for variable, written in _named_types(request, spec):
        kind = written.one_of(TYPES, "a type")
        allowed = [variable] if variable in TYPES else [*dict.fromkeys(k for row in rows for k in row[variable])]
        if kind not in ([settled[variable]] if variable in settled else allowed):
            beside = f"beside {' and '.join(dict.fromkeys(settled.values()))}, " if settled else ""
            takes = settled.get(variable) or ", ".join(allowed)
            raise written.mistake(f"{beside}{spec.op} takes {takes} here, not {kind}")
        if variable not in TYPES:
            settled[variable], rows = kind, [row for row in rows if kind in row[variable]]
    return {variable: kinds[0] for variable, kinds in rows[0].items()} | settled


def _named_types(request: Request, spec: Spec) -> Iterator[tuple[str, Written]]:
    if typed := request.section().get("type"):
        yield spec.inputs[spec.data_name].type, typed
    for side, operands in (("inputs", request.outline.inputs), ("outputs", request.outline.outputs)):
        for name, declared in operands.items():
            if typed := request.section(side, name).get("type"):
                yield declared.type, typed
    for name, written in request.section("options").items():
        if variable := _repeated_type(spec, name):
            yield variable, written


def _repeated_type(spec: Spec, name: str) -> str | None:
    """The type variable that an option only repeats, as ARG_MAX's output_type does."""
    draw = spec.attrs[name].draw
    found = draw and re.fullmatch(r"upper\((\w+)\)", draw.source)
    return found[1] if found and found[1] in spec.types[0] else None


def _attrs(request: Request, types: Mapping[str, str]) -> dict[str, Any]:
    outline, given, attrs = request.outline, request.section("options"), dict[str, Any]()
    spec = outline.definition if isinstance(outline.definition, Spec) else None
    for name, attr in outline.options.items():
        if name in given:
            attrs[name] = values.option(given[name], attr, outline.sample(name), TYPES["int32" if spec else "int64"])
        elif spec and (variable := _repeated_type(spec, name)):
            attrs[name] = types[variable].upper()
        elif name == "quantized_bias_type" and (types.get("T"), types.get("B")) == ("int16", "int32"):
            # TFLite goes by the option, and would read this bias as int64.
            attrs[name] = "INT32"
        elif attr.default is None:
            raise request.entry.mistake(f"{outline.op} needs the option {name}")
        else:
            attrs[name] = attr.default
    return attrs


def _outputs(sketch: Sketch) -> Iterator[tuple[str, Output]]:
    request, spec = sketch.request, sketch.spec
    if not spec:
        yield from request.outline.outputs.items()
        return
    outputs: dict[str, Output] = {}
    for name, declared in spec.outputs.items():
        count = Scope(spec, sketch.case).value(declared.count) if declared.count else 1
        if not 0 < count <= MAX_OUTPUTS:
            raise request.entry.mistake(f"its options ask for {count:,} outputs, and not from 1 to {MAX_OUTPUTS:,}")
        outputs |= {f"{name}_{at}" if declared.count else name: declared for at in range(count)}
    for name, written in request.section("outputs").items():
        if name not in outputs:
            raise written.mistake(f"with these options, the last output is {[*outputs][-1]}")
    yield from outputs.items()


def _input(request: Request, name: str, types: Mapping[str, str]) -> Slot:
    declared, written = request.outline.inputs[name], request.section("inputs", name)
    whole, is_inner = request.section("inputs")[name], declared.part in ("state", "intermediate")
    for key in ("values", "range", "constant") if is_inner else ():
        if key in written:
            raise written[key].mistake("the op itself keeps this tensor, and it starts at rest")
    if "values" in written and "range" in written:
        raise written["range"].mistake("it has `values`, so there is nothing to fill")
    if declared.part == "parameter" and not written.keys() & {"values", "range"}:
        raise whole.mistake("a parameter needs `values`")
    if declared.part != "intermediate" and not written.keys() & {"shape", "values"}:
        raise whole.mistake("it needs `shape` or `values`")
    return _slot(request, name, declared, written, types)


def _slot(
    request: Request, name: str, declared: Input | Output, written: Mapping[str, Written], types: Mapping[str, str]
) -> Slot:
    kind = written["type"].one_of(TYPES, "a type") if "type" in written else types.get(declared.type, declared.type)
    constant = written["constant"].flag() if "constant" in written else declared.part not in _FED_PARTS
    tensor = Tensor(name, kind.upper(), values.shape(written["shape"]) if "shape" in written else (), None, constant)
    if "values" in written:
        tensor = values.holding(tensor, written["values"], has_shape="shape" in written)
    span = values.bounds(written["range"], tensor.element) if "range" in written else None
    said = [key for key in ("scale", "scales", "zero_point", "axis") if key in written]
    if "scale" in written and written["scale"].is_none:
        if len(said) > 1:
            raise written[said[1]].mistake("with `scale: none` the tensor is not quantized")
        return Slot(tensor, declared, written, False, range=span)
    if not said:
        return Slot(tensor, declared, written, _is_usually_quantized(request, declared, tensor), range=span)
    if tensor.element.family != "int":
        raise written[said[0]].mistake(f"{kind} is not quantized: give the tensor an integer type")
    return Slot(tensor, declared, written, True, *_quantization(tensor, written), span)


def _is_usually_quantized(request: Request, declared: Input | Output, tensor: Tensor) -> bool | None:
    spec, element = request.outline.definition, tensor.element
    if declared.part == "bias" and element.family == "int":
        return None
    if element.family != "int" or element.bits > 16 or declared.part not in _CODED_PARTS or tensor.kind == "uint16":
        return False
    if not isinstance(spec, Spec) or declared.part != "data":
        return True
    allowed = spec.ordinary.types.get(declared.type, ())
    return allowed == "any" or any(kind.startswith("q") for kind in allowed)


def _quantization(tensor: Tensor, written: Mapping[str, Written]) -> tuple[tuple[float, ...], int | None, int | None]:
    element, rank = tensor.element, len(tensor.shape)
    zero_point = written["zero_point"].integer(element.low, element.high) if "zero_point" in written else None
    if "scale" in written:
        for key in written.keys() & {"scales", "axis"}:
            raise written[key].mistake("`scale` is one for the whole tensor. For one per channel, write `scales`")
        return (values.scale(written["scale"]),), zero_point, None
    if "axis" not in written:
        if "scales" in written:
            raise written["scales"].mistake("`scales` needs the `axis` that they lie along")
        return (), zero_point, None
    if not rank:
        raise written["axis"].mistake("it needs a `shape` with an axis")
    axis = written["axis"].integer(-rank, rank - 1) % rank
    scales = tuple(map(values.scale, written["scales"].items)) if "scales" in written else ()
    if "scales" in written and len(scales) != tensor.shape[axis]:
        raise written["scales"].mistake(f"there are {len(scales)}, and axis {axis} has {tensor.shape[axis]} channels")
    return scales, zero_point, axis

"""Spells cases as constant C99 data, in the structs of c/opgold_cases.h."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden, Tolerance
from opgold.spec.tensor import Tensor

from ..backends.c_abi import attr_numbers
from ..backends.poison import room
from .index import FORMAT, Firmware

_GUARD_BYTES = 64
_TENSOR_BYTES = 136
"""sizeof(opgold_tensor) is at most this, and so is each struct of opgold_cases.h."""
_BYTES_A_LINE = 32
_UNSAFE = re.compile(rb"[^\w .-]")


class CaseSource:
    """One case's initializer, with upper bounds on the flash and RAM that it takes on a 32- or 64-bit target."""

    def __init__(self, golden: Golden, dialect: str, profile: str, rounding: str, call: int = 0) -> None:
        """A later call is spelt as a case of its own, to which the call before points."""
        self.golden = replace(golden.calls()[call], model=None) if call else golden
        self._next = CaseSource(golden, dialect, profile, rounding, call + 1) if golden.later_calls[call:] else None
        golden, self._symbol = self.golden, symbol(golden.id) + (f"_call{call}" if call else "")
        self._profile, self._case = profile, golden.case(dialect)
        self._answers = golden.outputs
        if rounding == "single" and golden.single_rounding_outputs:
            self._answers = golden.single_rounding_outputs
        self.ram: int = max(self._ram(), self._next.ram if self._next else 0)
        self._spell_data = False
        self._spelt()
        self.flash: int = self._flash + (self._next.flash if self._next else 0)

    def text(self) -> str:
        self._spell_data = True
        return (self._next.text() if self._next else "") + self._spelt()

    def _ram(self) -> int:
        """As opgold_runner.c lays it out: each buffer between guards, and a copy of each output."""
        inputs = [len(tensor.data or b"") if tensor else 0 for tensor in self._case.inputs]
        outputs = [2 * room(self._case, tensor) + _TENSOR_BYTES for tensor in self._case.outputs]
        return sum(size + _TENSOR_BYTES + 4 * _GUARD_BYTES for size in (*inputs, *outputs))

    def _spelt(self) -> str:
        golden, case = self.golden, self._case
        self._flash, self._arrays = _TENSOR_BYTES, list[str]()
        fields = {
            "id": self._text(case.id),
            "op": self._text(case.op),
            "rule": self._text(golden.invalid.rule if golden.invalid else None),
            "comparison": f"OPGOLD_{golden.compare.upper()}",
            "attr_count": len(case.attrs),
            "input_count": len(case.inputs),
            "output_count": len(case.outputs),
            "attrs": self._array("opgold_attr", 32, [self._attr(*item) for item in case.attrs.items()]),
            "inputs": self._array("opgold_stored", 72, [self._tensor(tensor) for tensor in case.inputs]),
            "outputs": self._array("opgold_output", 136, [self._output(at) for at in range(len(case.outputs))]),
            "model": self._bytes(case.model),
            "model_bytes": len(case.model or b""),
            "next_call": f"&{self._next._symbol}" if self._next else "NULL",
        }
        members = "".join(f"  .{name} = {value},\n" for name, value in fields.items())
        return f"{''.join(self._arrays)}static const opgold_case {self._symbol} = {{\n{members}}};\n"

    def _output(self, position: int) -> str:
        golden, declared = self.golden, self._case.outputs[position]
        tolerance = golden.tolerances[position] if golden.tolerances else Tolerance()
        answers = [] if golden.invalid else [self._answers[position]]
        if answers and self._profile == "fp16":
            answers += golden.half_outputs[position : position + 1]
        fields = {
            "declared": self._tensor(declared, room(self._case, declared)),
            "answer_count": len(answers),
            "answers": self._array("opgold_stored", 72, [self._tensor(answer) for answer in answers]),
        }
        if bound := getattr(tolerance, self._profile):
            beyond, rms = (math.inf if limit is None else limit for limit in (bound.beyond, bound.rms))
            limits = (bound.absolute, bound.relative, bound.per_magnitude, beyond, rms)
            fields["bound"] = self._array("opgold_bound", 40, [_braced(map(_number, limits))])
            fields["magnitudes"] = self._bytes(tolerance.magnitudes)
        if tolerance.bias and self._profile != "exact":
            fields["bias_limit"] = _number(tolerance.bias.limit)
            fields["unrounded"] = self._bytes(tolerance.bias.unrounded)
        return _braced(f".{name} = {value}" for name, value in fields.items())

    def _tensor(self, tensor: Tensor | None, size: int | None = None) -> str:
        if not tensor:
            return '{.name = "", .type = OPGOLD_OMITTED}'
        quant = "{0, 0, NULL, NULL}"
        if tensor.quant:
            scales = self._array("float", 4, [f"(float){_number(scale)}" for scale in tensor.quant.scales])
            zero_points = self._array("int64_t", 8, [str(zero) for zero in tensor.quant.zero_points])
            quant = f"{{{len(tensor.quant.scales)}, {tensor.quant.axis}, {scales}, {zero_points}}}"
        shape = self._array("int32_t", 4, [str(dim) for dim in tensor.shape])
        head = (self._text(tensor.name), f"OPGOLD_{tensor.type}", int(tensor.constant), len(tensor.shape))
        return _braced((*head, shape, quant, self._bytes(tensor.data), size or len(tensor.data or b"")))

    def _attr(self, name: str, value: object) -> str:
        numbers = [_number(number) for number in attr_numbers(value)]
        text = self._text(value if isinstance(value, str) else None)
        return _braced((self._text(name), text, len(numbers), self._array("double", 8, numbers)))

    def _text(self, text: str | None) -> str:
        if text is None:
            return "NULL"
        self._flash += len(text.encode()) + 8
        return '"' + _UNSAFE.sub(lambda found: b"\\%03o" % found[0][0], text.encode()).decode() + '"'

    def _array(self, kind: str, width: int, items: Sequence[str]) -> str:
        self._flash += width * len(items) + 16 * bool(items)
        return f"(const {kind}[]){_braced(items)}" if items else "NULL"

    def _bytes(self, data: bytes | None) -> str:
        if not data:
            return "NULL"
        self._flash += len(data) + 16
        name = f"{self._symbol}_{len(self._arrays)}"
        starts = range(0, len(data) if self._spell_data else 0, _BYTES_A_LINE)
        rows = ",\n".join(",".join(map(str, data[at : at + _BYTES_A_LINE])) for at in starts)
        self._arrays.append(f"static const unsigned char {name}[] OPGOLD_ALIGNED = {{\n{rows}}};\n")
        return name


def symbol(case_id: str) -> str:
    return f"case_{case_id.replace('-', '_')}"


def _braced(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _number(value: float) -> str:
    """Hexadecimal, which every compiler reads to the same bits."""
    if math.isfinite(value):
        return float(value).hex()
    return "NAN" if math.isnan(value) else "INFINITY" if value > 0 else "-INFINITY"


def source_file(cases: Iterable[CaseSource], firmware: Firmware, scratch_bytes: int = 0) -> Iterator[str]:
    yield f'/* Written by `opgold export`, format {FORMAT}. */\n#include <math.h>\n\n#include "opgold_cases.h"\n\n'
    symbols, ram = [], 0
    for case in cases:
        yield case.text() + "\n"
        symbols.append(symbol(case.golden.id))
        ram = max(ram, case.ram)
    yield "const opgold_case *const opgold_cases[] = {\n" + "".join(f"  &{name},\n" for name in symbols) + "};\n"
    yield f"const uint32_t opgold_case_count = {len(symbols)};\n"
    yield f'const char opgold_stamp[] = "{firmware.stamp}";\n'
    yield f"#ifndef OPGOLD_SCRATCH_BYTES\n#define OPGOLD_SCRATCH_BYTES {scratch_bytes}\n#endif\n"
    yield f"unsigned char opgold_arena[{ram} + OPGOLD_SCRATCH_BYTES];\n"
    yield "const size_t opgold_arena_bytes = sizeof opgold_arena;\n"

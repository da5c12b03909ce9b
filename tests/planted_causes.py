"""Backends that are the reference but for some planted causes, each in several ops. Name one as FILE:a+b+c."""

import os
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from opgold.conformance import Refused
from opgold.conformance.backends.reference import run as right

OPS = ["ABS", "CUMSUM", "GATHER_ND", "NEG", "RELU", "REVERSE_V2", "SIGN", "SQUEEZE", "TILE", "UNPACK"]


class Cause(NamedTuple):
    ops: list[str]
    reaches: Callable
    """From the first input, as a tensor."""
    spoil: Callable
    """From the first output, as an array."""


def _last_unwritten(output):
    output.reshape(-1)[-1:] = 0
    return output


def _rotated(output):
    return np.roll(output, 1)


def _raise(output):
    raise RuntimeError(f"no scratch for {output.size} elements of {output.dtype}")


def _refuse(output):
    raise Refused(f"{output.dtype} is not implemented")


def _of(*kinds):
    return lambda data: data.kind in kinds


CAUSES = {
    # These two are in the catalogue.
    "int64_as_int32": Cause(OPS, _of("int64"), lambda output: output.astype(np.int32).astype(np.int64)),
    "via_half": Cause(["NEG", "TILE", "REVERSE_V2"], _of("float32"), lambda o: o.astype(np.float16).astype(o.dtype)),
    "int8_off_by_5": Cause(["RELU", "ABS", "TILE"], _of("int8"), lambda output: output + np.int8(5)),
    "int8_rotated": Cause(["REVERSE_V2", "GATHER_ND", "UNPACK"], _of("int8"), _rotated),
    "int16_bit_flipped": Cause(OPS, _of("int16"), lambda output: output ^ np.int16(64)),
    "float_scaled": Cause(["RELU", "NEG", "CUMSUM", "ABS"], _of("float32"), lambda o: o * np.float32(1.25)),
    "long_rows_lose_their_end": Cause(OPS, lambda data: data.shape[-1:] > (20,), _last_unwritten),
    "rank_6_rotated": Cause(OPS, lambda data: len(data.shape) > 5, _rotated),
    "raises_on_rank_3": Cause(OPS[:6], lambda data: len(data.shape) == 3, _raise),
    "aborts_when_empty": Cause(["NEG", "ABS", "SIGN", "RELU"], lambda data: not data.size, lambda _: os.abort()),
    "refuses_uint8": Cause(OPS, _of("uint8"), _refuse),
}
UNCHECKED = "unchecked"


def struck_by(names, case):
    """The first of these causes that reaches a valid case."""
    causes = ((name, CAUSES[name]) for name in names if name != UNCHECKED)
    return next((name for name, cause in causes if case.op in cause.ops and cause.reaches(case.inputs[0])), None)


def __getattr__(backend):
    names = backend.split("+")
    if not {*names} <= {*CAUSES, UNCHECKED}:
        raise AttributeError(backend)

    def run(case):
        try:
            first, *others = right(case)
        except Refused:
            if UNCHECKED not in names:
                raise
            return [np.zeros(1)]
        name = struck_by(names, case)
        with np.errstate(all="ignore"):
            return [np.asarray(CAUSES[name].spoil(first.copy())) if name else first, *others]

    return run

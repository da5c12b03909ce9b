import ctypes
import itertools
import re
from pathlib import Path

import pytest
from ai_edge_litert.schema_py_generated import TensorType
from hypothesis import example, given
from hypothesis import strategies as st
from ways_in import C_TESTS, INCLUDE, opgold, shared_library

from opgold.conformance.backends import c_abi
from opgold.reference.activation import REAL_RANGES, activation_range
from opgold.reference.fixed_point import multiplier_of
from opgold.reference.neural.window import Axis
from opgold.reference.numbers import limits
from opgold.reference.tensor import Quant, Tensor
from opgold.spec.types import TYPES


@pytest.fixture(scope="module")
def helpers(tmp_path_factory):
    return ctypes.CDLL(str(shared_library(tmp_path_factory.mktemp("c") / "helpers.so", C_TESTS / "helpers.c")))


def result(function, count, *arguments):
    found = (ctypes.c_int32 * count)()
    function(*arguments, found)
    return tuple(found)


def test_include_dir_holds_the_header(capsys):
    with pytest.raises(SystemExit):
        opgold("--include-dir")
    assert (Path(capsys.readouterr().out.strip()) / "opgold.h").is_file()


def test_ctypes_has_the_headers_sizes(helpers):
    structs = (c_abi.CQuant, c_abi.CTensor, c_abi.CAttr, c_abi.CCall)
    assert list((ctypes.c_size_t * 4).in_dll(helpers, "sizes")) == list(map(ctypes.sizeof, structs))


def test_every_type_has_the_schemas_number_and_its_width(helpers):
    declared = dict(re.findall(r"OPGOLD_(\w+) = (\d+)", (INCLUDE / "opgold.h").read_text()))
    for kind, element in TYPES.items():
        code = getattr(TensorType, kind.upper())
        assert int(declared[kind.upper()]) == c_abi.TYPE_CODES[kind.upper()] == code
        assert helpers.width(code) == (0 if kind == "string" else element.width)


@given(st.floats(-1e30, 1e30) | st.floats(1e-11, 4))
@example(1 - 2**-33)
@example(-1 + 2**-33)
@example(0.5 + 2**-32)
@example(2.0**-32)
@example(2.0**-33)
@example(0.0)
def test_multiplier_is_the_references(helpers, real):
    assert result(helpers.multiplier, 2, ctypes.c_double(real)) == multiplier_of(real)


def test_padding_is_the_references(helpers):
    for kind, *numbers in itertools.product(("SAME", "VALID"), range(10), range(1, 6), range(1, 5), range(1, 4)):
        axis = Axis(*numbers, kind)
        expected = axis.positions, axis.before, max(axis.overhang, 0) - axis.before
        assert result(helpers.padding, 3, kind.encode(), *numbers) == expected


@given(st.floats(2**-60, 64, width=32) | st.sampled_from([2.0, 4.0, 12.0, 2**-4]), st.floats(0, 1))
def test_activation_range_is_the_references(helpers, scale, place):
    for activation, kind in itertools.product(REAL_RANGES, ("int8", "uint8", "int16", "int32")):
        low, high = limits(kind)
        zero_point = round(low + place * (high - low))
        quant = ctypes.c_float(scale), ctypes.c_int64(zero_point)
        found = result(helpers.range, 2, activation.encode(), c_abi.TYPE_CODES[kind.upper()], *quant)
        assert found == activation_range(activation, Tensor(kind, (), [], Quant((scale,), (zero_point,), 0)))

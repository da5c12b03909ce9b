import ctypes
import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from ai_edge_litert.schema_py_generated import TensorType
from hypothesis import example, given
from hypothesis import strategies as st
from ways_in import C_TESTS, INCLUDE, goldens, opgold, shared_library

from opgold.conformance.backends import c_abi
from opgold.conformance.tflite.packing import packed
from opgold.reference.activation import REAL_RANGES, activation_range
from opgold.reference.fixed_point import Multiplier, multiplier_of, requantize
from opgold.reference.neural.window import Axis
from opgold.reference.numbers import limits, saturate
from opgold.reference.tensor import Quant, Tensor
from opgold.spec.tensor import Tensor as StoredTensor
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


def stored(op, kind):
    return [g for g in goldens(op) if g.tier == "core" and g.dtype == kind and g.outputs[0].quant and not g.divergences]


def scale_of(tensor):
    return ctypes.c_float(tensor.quant.scales[0])


@pytest.mark.parametrize("kind", ["int8", "int16"])
def test_adds_scaling_gives_the_goldens_answers(helpers, kind):
    cases = [
        g for g in stored("ADD", kind) if g.attrs == {"fused_activation_function": "NONE", "pot_scale_int16": False}
    ]
    for golden in cases:
        (x, y), (output,) = golden.inputs, golden.outputs
        bits, *rest = result(helpers.add_scaling, 7, c_abi.TYPE_CODES[x.type], *map(scale_of, (x, y, output)))
        from_x, from_y, to_output = (Multiplier(*rest[at : at + 2]) for at in (0, 2, 4))
        for a, b, want in zip(*(each.flat[:50] for each in np.broadcast_arrays(x.view(), y.view(), output.view()))):
            terms = ((a, x, from_x), (b, y, from_y))
            total = sum(requantize(int(code) - t.quant.zero_points[0] << bits, by) for code, t, by in terms)
            assert saturate(requantize(total, to_output) + output.quant.zero_points[0], kind) == want
    assert cases


@pytest.mark.parametrize("scale", [1e-4, 0.01, 1 / 16, 0.3, 7])
def test_softmaxs_scaling_is_the_references_and_cuts_off_before_the_exponent_overflows(helpers, scale):
    words, scale = (ctypes.c_float(scale), ctypes.c_double(0.5)), ctypes.c_float(scale).value
    mantissa, shift, cut_off = result(helpers.softmax_scaling, 3, c_abi.TYPE_CODES["INT8"], *words)
    assert (mantissa, shift) == multiplier_of(0.5 * scale * 2**26)
    assert -cut_off << shift <= 31 << 26 < 1 - cut_off << shift
    assert result(helpers.softmax_scaling, 3, c_abi.TYPE_CODES["INT16"], *words)[:2] == multiplier_of(
        0.5 * scale / (10 / 65535)
    )


def test_a_transposed_window_has_a_position_for_each_row_of_the_input(helpers):
    for golden in stored("TRANSPOSE_CONV", "int8"):
        (_, weights, x, *_), rows, stride = golden.inputs, golden.outputs[0].shape[1], golden.attrs["stride_h"]
        kind = golden.attrs["padding"]
        size, before, _ = result(helpers.transposed_padding, 3, kind.encode(), rows, weights.shape[1], stride)
        assert size == x.shape[1]
        assert before == max((size - 1) * stride + weights.shape[1] - rows, 0) // 2


@pytest.mark.parametrize("count", [1, 2, 15, 16])
def test_int4_is_packed_as_a_model_holds_it(helpers, count):
    tensor = StoredTensor("weights", "INT4", ()).holding(np.arange(count) - 8)
    buffer = ctypes.create_string_buffer(b"\xee" * 9)
    helpers.pack_int4(tensor.data, count, buffer)
    assert buffer.value.rstrip(b"\xee") == packed(tensor)

"""A case file can ask for any kind of op: with all its values, or with only its shapes and parameters."""

import json
from itertools import islice

import pytest
from case_files import answers
from commands import stored_whole

from opgold.spec.loader import load_spec
from opgold.spec.ordinary import unusual
from opgold.spec.scope import by_name


def parts(golden):
    spec = load_spec(golden.op)
    return {
        t.name: spec.inputs[name].part
        for name, group in by_name(spec.inputs, golden.inputs).items()
        for t in group
        if t
    }


def spelt(value):
    return (
        [*map(spelt, value)] if isinstance(value, list) else value.decode() if isinstance(value, bytes) else str(value)
    )


def described(tensor, part, whole):
    written = {"type": tensor.kind, "shape": tensor.shape}
    if part == "output":
        # Some shapes follow from the values.
        del written["shape"]
    elif part not in ("state", "intermediate") and (whole or part == "parameter"):
        written |= {"values": spelt(tensor.view().ravel().tolist()), "constant": tensor.constant}
    if not tensor.quant:
        return written | {"scale": "none"}
    if not whole:
        return written
    scales, zero_point = tensor.quant.scales, tensor.quant.zero_points[0]
    steps = {"scales": scales, "axis": tensor.quant.axis} if len(scales) > 1 else {"scale": scales[0]}
    return written | steps | {"zero_point": zero_point}


def asked_again(folder, golden, whole):
    entry = {
        "op": golden.op,
        "inputs": {t.name: described(t, parts(golden)[t.name], whole) for t in golden.inputs if t},
        "outputs": {t.name: described(t, "output", whole) for t in golden.outputs},
        "options": golden.attrs,
    }
    path = folder / "cases.yaml"
    path.write_text(json.dumps({"format": 1, "cases": [entry]}, indent=1))
    (result,) = answers(path)
    return result


def samples(op):
    """A small ordinary case in floats, and one in int8."""
    for dtype in ("float32", "int8"):
        core = (g for g in stored_whole(op) if (g.dtype, g.format, g.tier) == (dtype, 1, "core"))
        small = (golden for golden in core if 20 < sum(t.size for t in golden.inputs if t) < 400)
        yield from islice((golden for golden in small if not unusual(golden.case())), 1)


OPS = """
    ADD ADD_N ARG_MAX AVERAGE_POOL_2D BUCKETIZE CAST CONCATENATION CONV_2D CONV_3D DEPTHWISE_CONV_2D DEQUANTIZE DIV
    DYNAMIC_UPDATE_SLICE EMBEDDING_LOOKUP FAKE_QUANT FULLY_CONNECTED GATHER GATHER_ND LOG LOGISTIC MAXIMUM MEAN ONE_HOT
    PACK PADV2 POW PRELU QUANTIZE RESHAPE RSQRT SEGMENT_SUM SELECT_V2 SOFTMAX SPLIT_V STRIDED_SLICE SVDF TOPK_V2
    STABLEHLO_PAD TRANSPOSE_CONV UNIDIRECTIONAL_SEQUENCE_LSTM UNPACK
"""


@pytest.mark.parametrize("op", OPS.split())
def test_a_shipped_case_can_be_asked_again(tmp_path, op):
    goldens = list(samples(op))
    assert goldens
    for golden in goldens:
        same = asked_again(tmp_path, golden, whole=True).golden
        assert (same.id, same.outputs) == (golden.id, golden.outputs)
        filled = asked_again(tmp_path, golden, whole=False)
        assert (filled.weakness, unusual(filled.golden.case())) == ("", None), golden.id

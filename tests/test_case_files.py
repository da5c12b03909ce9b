"""What a case file means, and how its mistakes are told."""

import re

import numpy as np
import pytest
from case_files import EXAMPLES, answers, case_file, goldens_of
from commands import ROOT

from opgold.conformance.casefile import answering
from opgold.conformance.judging.compare import compare
from opgold.spec.errors import InputError
from opgold.spec.ordinary import unusual
from opgold.spec.tensor import Quant


def asked(folder, op, inputs, rest=""):
    """`inputs` is on line 4, and `rest` on line 5."""
    return goldens_of(case_file(folder, f"cases:\n- op: {op}\n  inputs: {{{inputs}}}\n  {rest}"))


def test_lists_are_crossed_into_ordinary_cases():
    goldens = goldens_of(EXAMPLES / "convolution.yaml")
    assert [(g.dtype, g.inputs[1].shape[1], g.attrs["padding"]) for g in goldens] == [
        (kind, height, padding)
        for kind in ("int8", "int16", "float32")
        for height in (3, 1)
        for padding in ("SAME", "VALID")
    ]
    assert [unusual(golden.case()) for golden in goldens] == [None] * 12
    assert goldens[0].origin == "file convolution.yaml, line 3 (type int8, weights shape [20, 3, 5, 12], padding SAME)"
    assert len(set(goldens[0].inputs[1].quant.scales)) > 10
    assert all(len(np.unique(golden.outputs[0].view())) > 50 for golden in goldens)
    assert [golden.outputs[0].view().max() for golden in goldens[8:]] == [6] * 4


def test_filled_cases_keep_their_ids(tmp_path):
    """Users' baselines hold them."""
    ids = [goldens_of(EXAMPLES / name)[at].id for name in ("convolution.yaml", "custom_op.yaml") for at in (0, 4, -1)]
    ids += [asked(tmp_path, *case, "type: int8")[0].id for case in FROZEN]
    assert ids == IDS


FROZEN = [
    ("GATHER", "params: {shape: [9, 2]}, indices: {shape: [5]}"),
    ("LOG", "input: {shape: [50]}"),
    ("ADD", "x: {shape: [5], range: [-9, 9]}, y: {shape: [3, 1], zero_point: 4}"),
]
IDS = [
    "CONV_2D-3bec872b96ce",
    "CONV_2D-43d0260c9557",
    "CONV_2D-61c09b18ba62",
    "SCALEDSWISH-947cdc98d682",
    "SCALEDSWISH-6a0a377d78d0",
    "SCALEDSWISH-6756bac03aef",
    "GATHER-d8d63b1b9232",
    "LOG-46d450f70a8e",
    "ADD-91b71fb7ef2b",
]


def test_given_values_and_scales_are_kept(tmp_path):
    inputs = "x: {values: [[1, 2], [3, 4]], scale: 1/2, zero_point: 1}, y: {shape: [2], values: 10, scale: 1}"
    (golden,) = asked(tmp_path, "ADD", inputs, "type: int8\n  outputs: {output: {scale: 0.5, zero_point: -3}}")
    assert golden.outputs[0].view().tolist() == [[17, 18], [19, 20]]
    assert golden.outputs[0].quant == Quant((0.5,), (-3,))


def test_a_tensor_may_be_a_list_of_choices(tmp_path):
    inputs = "input: {shape: [2, 3]}, weights: {shape: [4, 3], constant: [true, false]}, bias: [{shape: [4]}, none]"
    goldens = asked(tmp_path, "FULLY_CONNECTED", inputs)
    assert [(g.inputs[1].constant, g.inputs[2] is None) for g in goldens] == [
        (True, False), (True, True), (False, False), (False, True)
    ]  # fmt: skip


def test_an_option_that_is_a_list_takes_a_list_of_lists_to_cross(tmp_path):
    for written, shapes in (("[0, 2]", [(3,)]), ("[[0], [2]]", [(3, 1), (1, 3)])):
        goldens = asked(tmp_path, "SQUEEZE", "input: {shape: [1, 3, 1]}", f"options: {{squeeze_dims: {written}}}")
        assert [golden.outputs[0].shape for golden in goldens] == shapes


def test_seeds_ranges_and_plain_integers(tmp_path):
    inputs = "x: {shape: [200], range: [-3, 5], scale: none}, y: {shape: [1], scale: null}"
    first, second = asked(tmp_path, "MUL", inputs, "type: int16\n  seed: [0, 1]\n  outputs: {output: {scale: none}}")
    assert first.id != second.id and first.outputs[0].quant is None
    assert np.unique(first.inputs[0].view()).tolist() == list(range(-3, 6))
    (wide,) = asked(tmp_path, "NEG", f"input: {{shape: [99], type: int64, range: [{-(2**62)}, {2**62}]}}")
    assert -(2**62) <= wide.inputs[0].view().min() < -(2**61) and 2**61 < wide.inputs[0].view().max() <= 2**62


def test_filled_values_suit_the_op(tmp_path):
    (log,) = asked(tmp_path, "LOG", "input: {shape: [99]}")
    (equal,) = asked(tmp_path, "EQUAL", "x: {shape: [99]}, y: {shape: [99]}")
    (gather,) = asked(tmp_path, "GATHER", "params: {shape: [7, 50]}, indices: {shape: [99]}")
    assert log.inputs[0].view().min() > 0 and 0 < equal.outputs[0].view().sum() < 99
    assert np.unique(gather.inputs[1].view()).tolist() == list(range(7))


@pytest.mark.parametrize(("profile", "depth"), [("standard", 40_000), ("fp16", 100), ("fp16", 480), ("fp16", 2000)])
def test_a_deep_sum_still_shows_a_lost_term(tmp_path, profile, depth):
    (golden,) = asked(tmp_path, "FULLY_CONNECTED", f"input: {{shape: [4, {depth}]}}, weights: {{shape: [4, {depth}]}}")
    x, weights = (tensor.view() for tensor in golden.inputs[:2])
    assert golden.tier == "core" and not compare(golden, [x @ weights.T], profile)
    assert compare(golden, [x[:, 1:] @ weights[:, 1:].T], profile)


def test_a_case_that_shows_little_is_kept_and_named(tmp_path):
    text = "cases: {op: QUANTIZE, inputs: {input: {shape: [50]}}, outputs: {output: {scale: 1e-9}}}"
    assert [each.weakness for each in answers(case_file(tmp_path, text))] == ["most of its answer is saturated"]


CLEAN = "format: 1\ncases:\n- op: MAX_POOL_2D\n  type: int8\n  inputs:\n    input: {shape: [1, 8, 8, 3], scale: 0.001}\n  options: {padding: SAME, stride_w: 2}\n"  # noqa: E501


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.upper().encode(),
        CLEAN.lower().encode(),
        f"# mine\n---\n{CLEAN}  seed:\n...\n".encode(),
        CLEAN.replace("0.001", "1e-3").replace("8, 8", "'8', 8.0").encode(),
        CLEAN.replace("{padding: SAME,", "{<<: {padding: SAME, stride_w: 7},").encode(),
    ],
)
def test_a_file_as_people_save_it(tmp_path, saved):
    (tmp_path / "a.yaml").write_text(CLEAN)
    (tmp_path / "b.yaml").write_bytes(saved)
    assert [g.id for g in goldens_of(tmp_path / "a.yaml")] == [g.id for g in goldens_of(tmp_path / "b.yaml")]


CONV = (EXAMPLES / "convolution.yaml").read_text()


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("format: 1", "format: 2\nnews: 1", "line 1: format: this opgold reads 1, not 2"),
        ("format: 1\n", "", "line 1: a case file starts with `format: 1`"),
        ("    type", "\ttype", "line 4: .*tab"),
        ("CONV_2D", "CONV2D", "line 3: op: `CONV2D` is not an op.*did you mean CONV_2D"),
        ("int16", "int32", "line 4: type: CONV_2D takes float32, int8, uint8, int16 here, not int32"),
        ("[int8, int16, float32]", "[]", "line 4: type: an empty list"),
        ("weights:", "weight:", "line 7: inputs: `weight` is not an input of CONV_2D; did you mean weights"),
        ("{shape: [20]}", "[20]", r"line 8: inputs.bias: write \{shape: \[20\]\} or"),
        ("[20]}", "[21]}", r"line 8: inputs.bias: CONV_2D breaks the rule bias_length(?s:.*)bias int32 \[21\]"),
        ("[20]}", "[20], type: float32}", "line 8: inputs.bias.type: beside int8, CONV_2D takes int32 here"),
        ("[20]}", "[20], values: [1, 2]}", r"line 8: inputs.bias.values: they have the shape \[2\]"),
        ("{shape: [20]}", "{values: [[1], 2]}", "line 8: inputs.bias.values: its rows differ"),
        ("[20]}", "[20], values: 0.5}", "line 8: inputs.bias.values: expected a whole number"),
        ("[20]}", "[20], shape: [20]}", "line 8: inputs.bias: shape is there twice"),
        ("      bias: {shape: [20]}\n", "", "CONV_2D is undefined here: no_bias. TFLite insists on a bias"),
        ("      input: {shape: [1, 19, 23, 12]}\n", "", "line 3: CONV_2D lacks its input input"),
        ("23, 12]}", "23, 12], zero_point: 128}", "line 6: inputs.input.zero_point: `128` is not from -128 to 127"),
        ("23, 12]}", "23, 12], scale: 0.5}", "line 6: inputs.input.scale: float32 is not quantized"),
        ("23, 12]}", "23, 12], scale: 0,5}", "line 6: inputs.input: `5` is not a key"),
        ("23, 12]}", "23, 12], scale: 0}", "line 6: inputs.input.scale: a scale is a float32 above 0"),
        ("12]]}", "12]], scales: [1, 2], axis: 0}", "line 7: inputs.weights.scales: there are 2, and axis 0 has 20"),
        ("19, 23", "19, 1,000", "line 6: inputs.input.shape: `000` is ambiguous"),
        ("19, 23", "9999, 9999", "line 6: inputs.input.shape: past the limit"),
        ("stride_w: 2", "stride_w: 0", "line 9: options.stride_w: CONV_2D breaks the rule strides_positive"),
        ("stride_w: 2", "stride: 2", "line 9: options: `stride` is not an option of CONV_2D; did you mean stride_"),
        ("stride_w: 2", "stride_w: ", "line 9: options.stride_w: it has no value"),
        ("SAME", "FULL", "line 9: options.padding: `FULL` is not a value of Padding: SAME, VALID"),
        (
            "RELU6}",
            "RELU6}\n    outputs: {output: {shape: [1]}}",
            r"line 10: .*the answer has the shape \[1, 19, 12, 20\]",
        ),
    ],
)
def test_a_mistake_is_told_with_its_line_and_cause(tmp_path, right, wrong, told):
    assert right in CONV
    (path := tmp_path / "mine.yaml").write_text(CONV.replace(right, wrong))
    with pytest.raises(InputError, match=told):
        goldens_of(path)


def test_indices_that_cannot_be_filled_are_asked_for(tmp_path):
    inputs = "indices: {shape: [9]}, output_shape: {values: [3]}, values: {shape: [9]}, default_value: {shape: []}"
    with pytest.raises(InputError, match="found no indices that fit: give their `values`"):
        asked(tmp_path, "SPARSE_TO_DENSE", inputs)


MANY = str(list(range(1, 1001)))


@pytest.mark.parametrize(
    ("op", "inputs", "rest", "told"),
    [
        (
            "MAX_POOL_2D",
            "input: {shape: [1, 2, 2, 1]}",
            f"options: {{stride_w: {MANY}, stride_h: {MANY}}}",
            "1,000,000 cases",
        ),
        ("ABS", f"input: {{shape: [1], scale: {MANY}, zero_point: {MANY}}}", "", "past the limit of 4,096"),
        ("ABS", "input: {shape: [60000000]}", f"seed: {MANY}", "billion multiply-adds, past the limit of 100"),
        ("CONV_2D", "input: {shape: [1, 999, 999, 64]}, weights: {shape: [64, 9, 9, 64]}", "", "billion multiply-adds"),
        ("RANGE", "start: {values: 0}, limit: {values: 1e9}, delta: {values: 1}", "", r"would be \[1000000000\]"),
        ("TILE", "input: {shape: [9999]}, multiples: {values: [9999]}", "", r"output would be \[99980001\], past"),
        ("SPLIT", "axis: {values: 0}, input: {shape: [0]}", "options: {num_splits: 99999999}", "99,999,999 outputs"),
    ],
)
def test_what_is_past_a_limit_is_refused_before_any_case_is_filled(tmp_path, monkeypatch, op, inputs, rest, told):
    monkeypatch.setattr(answering, "with_values", lambda *_: pytest.fail("a tensor was filled"))
    with pytest.raises(InputError, match=told):
        asked(tmp_path, op, inputs, rest)


def test_the_manual_s_files_are_answered(tmp_path):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/case-files.md").read_text(), re.DOTALL)
    (tmp_path / "swish.py").write_text((EXAMPLES / "swish.py").read_text())
    counts = []
    for block in blocks:
        (tmp_path / "mine.yaml").write_text(block)
        counts.append(len(goldens_of(tmp_path / "mine.yaml")))
    assert counts == [12, 5, 8]

"""The custom op that SSD models end in, in a user's model and on other kernels than TFLite's."""

import numpy as np
import pytest
from commands import check, shipped
from flatbuffers import flexbuffers
from programs import blank, tensor

from opgold.conformance.judging.compare import compare
from opgold.conformance.tflite.builder import build_model
from opgold.spec.program import Custom, Graph, Node, Program

OP = "TFLITE_DETECTION_POSTPROCESS"
ANCHORS = 300


def detector(**options):
    """As old converters wrote it: with options left out, a note among them, and outputs without shapes."""
    options |= {"max_detections": 10, "max_classes_per_detection": 1, "num_classes": 4, "_output_quantized": True}
    options |= {"nms_score_threshold": 0.3, "nms_iou_threshold": 0.6, "y_scale": 10, "x_scale": 10}
    options |= {"h_scale": 5.0, "w_scale": 5.0}
    anchors = tensor("anchors", np.random.default_rng(0).uniform(0.2, 0.8, (ANCHORS, 4)), constant=True)
    boxes, logits, scores = blank("boxes", [1, ANCHORS, 4]), *(blank(n, [1, ANCHORS, 5]) for n in ("logits", "scores"))
    custom = Custom("TFLite_Detection_PostProcess", bytes(flexbuffers.Dumps(options)))
    nodes = Node("LOGISTIC", {}, (1,), (2,)), Node("custom", {}, (0, 2, 3), (4, 5, 6, 7), custom=custom)
    tensors = (boxes, logits, scores, anchors, *(blank(f"out{at}", []) for at in range(4)))
    return build_model(Program((Graph(tensors, nodes, (0, 1), (4, 5, 6, 7)),)))


@pytest.mark.parametrize("options", [{}, {"use_regular_nms": True, "detections_per_class": 2}])
def test_a_detector_has_every_layer_tested_and_runs_whole_up_to_its_last(tmp_path, options):
    (tmp_path / "m.tflite").write_bytes(detector(**options))
    ran = check(tmp_path, "litert", "--model", tmp_path / "m.tflite")
    assert ran.status == 0 and ran.report["untested"] == []
    assert sorted(row["op"] for row in ran.rows("pass")) == ["GRAPH", "GRAPH", "LOGISTIC", OP]


@pytest.mark.parametrize("regular", [False, True])
def test_unused_slots_are_judged_only_where_tflite_clears_them(regular):
    goldens = [
        golden
        for golden in shipped(OP)
        if not golden.invalid
        and golden.attrs["use_regular_nms"] == regular
        and golden.outputs[3].view()[0] < golden.attrs["max_detections"]
    ]
    assert goldens
    for golden in goldens:
        *lists, count = (output.view().copy() for output in golden.outputs)
        per_detection = 1 if regular else golden.attrs["max_classes_per_detection"]
        for values in lists:
            values[:, int(count[0]) * per_detection :] = np.nan
        assert bool(compare(golden, [*lists, count], "exact")) == regular, golden.id

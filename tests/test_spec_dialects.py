"""A dialect claims only what the specs describe."""

from opgold.spec.dialects import assumed_note, describes


def test_a_dialect_is_described_op_by_op():
    assert describes("TOPK_V2", "nnacl") and describes("GATHER", "nnapi") and describes("GRAPH", "tflite")
    assert not (describes("GATHER", "nnacl") or describes("ADD", "nnapi") or describes("GRAPH", "nnapi"))


def test_nothing_is_assumed_of_tflite_or_of_described_ops():
    assert assumed_note(["ADD", "GRAPH"], "tflite") == assumed_note(["TOPK_V2"], "nnacl") == ""


def test_the_note_names_the_shorter_list():
    assert "nnacl for any op of this run" in assumed_note(["ADD", "MUL"], "nnacl")
    assert "nnapi for ADD:" in assumed_note(["ADD", "GATHER", "TOPK_V2", "ADD"], "nnapi")
    assert "for 2 of this run's 3 ops (all but TOPK_V2)" in assumed_note(["ADD", "GATHER", "TOPK_V2"], "nnacl")

"""Layers of a user's model that are run together, and how far they may drift."""

import platform
import subprocess
import sys

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from commands import SHARED, backend, check, opgold, shipped
from flatbuffers import Builder

from opgold.conformance import evaluate
from opgold.conformance.corpus.cutting import ModelCutter
from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.expectation import expectations
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.case import GRAPH, Case
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import Tensor

FUSING = """
from msgspec.structs import replace
from opgold.conformance import evaluate
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.reader import ModelFile

def run(case):
    program = ModelFile(case.model).whole()
    (graph,) = program.graphs
    sums = {at for node in graph.nodes if node.op == "CONV_2D" for at in node.outputs}
    nodes = [
        replace(n, attrs=n.attrs | {"fused_activation_function": "NONE"}) if n.op == "ADD" and sums & {*n.inputs} else n
        for n in graph.nodes
    ]
    return evaluate(build_model(replace(program, graphs=(replace(graph, nodes=tuple(nodes)),))), case.feeds)
"""
NO_ACTIVATION = {"fused_activation_function": "NONE", "pot_scale_int16": False}


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip("the models are not beside the checkout")
    return SHARED / name


def written(folder, nodes, shape=(1, 2, 2, 2)):
    """Tensor 0 is the input, 1 an order of axes, and each node makes the next."""
    order = Tensor("order", "INT32", (), constant=True).holding([0, 3, 1, 2])
    x, *made = (Tensor(f"t{at}", "FLOAT32", shape) for at in range(len(nodes) + 1))
    wired = tuple(Node(op, attrs, inputs, (at,)) for at, (op, attrs, inputs) in enumerate(nodes, 2))
    graph = Graph((x, order, *made), wired, (0,), (len(nodes) + 1,))
    (folder / "model.tflite").write_bytes(build_model(Program((graph,))))
    return folder / "model.tflite"


def reduced_ops(folder):
    parts = [ModelFile(path.read_bytes()).program.graphs[0] for path in folder.rglob("*.tflite")]
    return [[node.op for node in part.nodes] for part in parts]


def test_a_fault_between_two_layers_is_named_and_written(tmp_path):
    model = shared("models/tiny_resnet_f32.tflite")
    ran = check(tmp_path, backend(tmp_path, FUSING), "--model", model, "--reduce", tmp_path / "out")
    assert ran.status == 1 and {row["op"] for row in ran.rows("wrong")} == {GRAPH}
    assert "layer all (the model)" in {row["layer"] for row in ran.rows("wrong")}
    assert "(CONV_2D, ADD)" in ran.out and {*map(tuple, reduced_ops(tmp_path / "out"))} == {("CONV_2D", "ADD")}
    part = next((tmp_path / "out").iterdir())
    answer, *_ = evaluate((part / "model.tflite").read_bytes(), [*map(np.load, sorted(part.glob("input_*")))])
    assert (answer == np.load(part / "expected_0.npy")).all()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the fault is known on x86-64")
def test_xnnpacks_fused_transpose_is_found_among_thirty_ops(tmp_path):
    (product,) = (g for g in shipped(GRAPH) if g.id == "GRAPH-b3cd8a7e2a7b")
    attrs = ModelFile(product.model).program.graphs[0].nodes[1].attrs
    nodes = [(("NEG", "TANH")[at % 2], {}, (at + 1 if at else 0,)) for at in range(30)]
    nodes[14:16] = ("TRANSPOSE", {}, (15, 1)), ("BATCH_MATMUL", attrs, (16, 16))
    ran = check(tmp_path, "litert-xnnpack", "--model", written(tmp_path, nodes), "--reduce", tmp_path / "out")
    assert ran.status == 1 and reduced_ops(tmp_path / "out") == [["TRANSPOSE", "BATCH_MATMUL"]]


def test_a_stale_second_call_fails_and_a_refusal_of_graphs_does_not(tmp_path):
    model = written(tmp_path, [("TANH", {}, (0,)), ("ADD", NO_ACTIVATION, (2, 2))])
    stale = """
    from opgold.conformance import evaluate
    class Stale:
        def load(self, case):
            return lambda feeds: evaluate(case.model, case.feeds)
    run = Stale()
    """
    (row,) = check(tmp_path, backend(tmp_path, stale), "--model", model).rows("wrong")
    assert "twice" in row["layer"] and "call 2" in row["detail"]
    kernels = """
    from opgold.conformance import Refused
    def run(case):
        if case.op == "GRAPH":
            raise Refused("single kernels only")
        return right(case)
    """
    ran = check(tmp_path, backend(tmp_path, kernels), "--model", model)
    (doubled,) = (row for row in ran.rows("unsupported") if row["layer"] == "layer 1 (ADD)")
    assert ran.status == 0 and opgold("show", doubled["id"], "--model", model).status == 0


def test_half_weights_reach_xnnpack_behind_their_dequantize(tmp_path):
    ran = check(tmp_path, "litert-xnnpack", "--model", shared("models/mp_face_short.tflite"))
    verdicts = [verdict for case, verdict in ran.verdicts.items() if "CONV_2D" in case]
    assert verdicts == ["pass"] * 37


def test_an_input_may_have_any_shape_that_the_model_allows(tmp_path):
    path = shared("gate-faults/dynhw.tflite")
    graph = ModelFile(path.read_bytes()).program.graphs[0]
    (at,) = graph.inputs
    shape = [
        dim if axis not in graph.resizable[at] or not axis else 13 for axis, dim in enumerate(graph.tensors[at].shape)
    ]
    np.save(tmp_path / "x.npy", np.random.default_rng(0).uniform(-1, 1, shape).astype(graph.tensors[at].dtype))
    ran = check(tmp_path, "litert", "--model", path, "--input", tmp_path / "x.npy")
    assert set(ran.verdicts.values()) == {"pass"} and any("the model" in row["layer"] for row in ran.rows("pass"))


def test_an_error_within_each_elements_bound_shows_in_the_mean_square(tmp_path):
    goldens, cutter = [], ModelCutter(shared("models/person_detect.tflite"), slice(0, 3))
    cutter.with_parts(tmp_path)
    cutter.cut([], goldens.append, lambda: None)
    (window,) = (golden for golden in goldens if golden.op == GRAPH)
    codes, steps = window.outputs[0].view(), int(window.tolerances[0].standard.absolute)
    shifted = np.where(codes < 0, codes + min(steps, 100), codes).astype(codes.dtype)
    assert "root mean square" in compare(window, [shifted]).message


@pytest.mark.parametrize(
    ("change", "profile", "verdict"),
    [("y + 0", "standard", "pass"), ("y + 0", "exact", "wrong"), ("y * (1 + 2**-23)", "standard", "wrong")],
)
def test_only_the_sign_of_a_negative_zero_is_let_pass(tmp_path, change, profile, verdict):
    model = written(tmp_path, [("NEG", {}, (0,)), ("TRANSPOSE", {}, (2, 1))])
    np.save(tmp_path / "x.npy", np.arange(8, dtype=np.float32).reshape(1, 2, 2, 2))
    source = f"def run(case): return [{change} for y in right(case)]"
    ran = check(
        tmp_path, backend(tmp_path, source), "--model", model, "--input", tmp_path / "x.npy", "--profile", profile
    )
    assert {row["op"] for row in ran.rows(verdict)} == {"NEG", "TRANSPOSE", GRAPH}


def test_a_result_that_rounding_can_flip_may_differ():
    x = Tensor("x", "FLOAT32", ()).holding([0, 0.3, -2])
    made = Tensor("y", "FLOAT32", (3,)), Tensor("z", "FLOAT32", (3,))
    nodes = Node("EXP", {}, (0,), (1,)), Node("FLOOR", {}, (1,), (2,))
    graph = Graph((x.described(), *made), nodes, (0,), (2,))
    ((_, (tolerance,)),) = expectations(Case(GRAPH, {}, (x,), made[1:], wiring=Program((graph,))))
    allowed = tolerance.standard.per_magnitude * np.frombuffer(tolerance.magnitudes, np.float32)
    assert allowed[0] >= 1


def test_every_signature_is_tested(tmp_path):
    model = schema.ModelT.InitFromPackedBuf(written(tmp_path, [("TANH", {}, (0,))]).read_bytes(), 0)
    other = schema.ModelT.InitFromPackedBuf(written(tmp_path, [("TANH", {}, (0,))] * 2, (3,)).read_bytes(), 0)
    other.signatureDefs[0].subgraphIndex, other.signatureDefs[0].signatureKey = 1, "other"
    model.subgraphs, model.signatureDefs = model.subgraphs + other.subgraphs, model.signatureDefs + other.signatureDefs
    builder = Builder(0)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    (tmp_path / "model.tflite").write_bytes(builder.Output())
    ran = check(tmp_path, "litert", "--model", tmp_path / "model.tflite")
    assert ran.status == 0 and "Not tested" not in ran.out
    assert "layer all of subgraph 1 (the model)" in {row["layer"] for row in ran.rows("pass")}


def test_export_verify_and_the_mark_take_a_model(tmp_path):
    model = written(tmp_path, [("TANH", {}, (0,)), ("NEG", {}, (2,))])
    assert opgold("export", tmp_path / "out", "--model", model).status == 0
    moved = (tmp_path / "out").rename(tmp_path / "moved")
    unanswered = opgold("verify", moved)
    assert (
        unanswered.status == 1
        and f"{len([*moved.glob('*-*')])} missing" in unanswered.out
        and "GRAPH" in unanswered.out
    )
    mark = f"@pytest.mark.opgold('--backend reference --model {model}')"
    (tmp_path / "test_it.py").write_text(f"import pytest\n{mark}\ndef test_it(opgold_case): opgold_case.check()\n")
    ran = subprocess.run([sys.executable, "-m", "pytest", "-v"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0 and "test_it[GRAPH-" in ran.stdout

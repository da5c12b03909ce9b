"""Hybrid layers, scales by the block and sparse weights."""

from random import Random

import numpy as np
import pytest
from commands import SHARED, opgold, stored_whole
from msgspec.structs import replace
from programs import ADD, blank, blockwise_layer, on_litert, sparse_layer, tensor

from opgold.conformance import evaluate
from opgold.conformance.corpus.drawn import try_draw
from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.reference_bridge import run_pure_reference, run_reference
from opgold.conformance.semantics.twins.running import run_twin
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.packing import stored_places
from opgold.generators.aim import Aim
from opgold.spec.encoding import Level, Sparse
from opgold.spec.fill import Fill, filled, splitmix64
from opgold.spec.functions.storages import sparse
from opgold.spec.loader import load_spec
from opgold.spec.nodes import program_of
from opgold.spec.operand import Operand, real_values
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import Tensor

OPS = ["FULLY_CONNECTED", "CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "BATCH_MATMUL"]


def hybrids(op, count=25, **pins):
    spec, random = load_spec(op), Random(op)
    for _ in range(count):
        types = {name: random.choice(kinds) for name, kinds in spec.types[-1].items()}
        if drawn := try_draw(spec, Aim(pins=types | {"pattern": "distinct"} | pins), random.randint):
            yield drawn


def symmetric(groups):
    scale = np.abs(groups).max(1, keepdims=True) / np.float32(127)
    return np.round(groups / np.where(scale, scale, 1)) * scale


def asymmetric(groups):
    least = groups.min(1, keepdims=True, initial=0)
    scale = (groups.max(1, keepdims=True, initial=0) - least) / np.float32(255)
    scale = np.where(scale, scale, 1)
    zero_point = np.round(-least / scale)
    return (np.clip(np.round(groups / scale + zero_point), 0, 255) - zero_point) * scale


def answer_after(drawn, change, rounded=np.float32):
    """With the input's groups changed, and the weights as floats."""
    x = drawn.data.holding(
        change(drawn.data.view().reshape(-1, *drawn.scope["shared_scale"])).reshape(drawn.data.shape)
    )
    inputs = [x if t is drawn.data else t for t in drawn.case.inputs]
    inputs[1] = Tensor("weights", "FLOAT32", ()).holding(real_values(inputs[1]))
    inputs = [t.holding(t.view().astype(rounded)) if t and t.kind == "float32" else t for t in inputs]
    return [run_reference(replace(drawn.case, inputs=tuple(inputs)))[0].view().astype(rounded).astype("f")]


@pytest.mark.parametrize("op", OPS)
def test_the_bound_admits_each_way_of_quantizing_the_input(op):
    drawn = [*hybrids(op, exact_input=False), *hybrids(op, exact_input=True)]
    assert len(drawn) > 30
    for case in drawn:
        for way in (symmetric, asymmetric, np.asarray):
            assert compare(case.judged, answer_after(case, way), "exact") is None
            assert compare(case.judged, answer_after(case, way, np.float16), "fp16") is None


@pytest.mark.parametrize("op", OPS)
def test_two_valued_groups_show_an_error_of_a_tenth_of_a_step(op):
    pins = {"storage_kind": None} if op == "FULLY_CONNECTED" else {}
    drawn = [d for d in hybrids(op, exact_input=True, fused_activation_function="NONE", **pins) if d.data.view().any()]
    missed = [d for d in drawn if not compare(d.judged, answer_after(d, lambda x: x * (1 + 0.1 / 255)), "standard")]
    assert len(missed) <= len(drawn) // 10 and len(drawn) > 15


@pytest.mark.parametrize("op", OPS)
def test_the_twin_gives_the_bits_of_the_reference(op):
    blockwise = hybrids(op, 5, W="int4", storage_kind="blockwise") if op == "FULLY_CONNECTED" else ()
    for drawn in (*hybrids(op), *blockwise):
        assert run_twin(drawn.case) == run_pure_reference(drawn.case)


def test_a_fill_in_groups_is_as_the_format_says():
    fill = Fill(6, 10, 99, kept=50_000, exponent=-1, groups=(3, 2))
    own, shared = splitmix64(6, 0, 24).tolist(), splitmix64(7, 0, 8).tolist()

    def element(at):
        group = at // 6 * 2 + at % 2
        number = (10 + ((shared[group] >> 32) * 90 >> 32)) * (-1) ** bin(6 + group).count("1")
        return number / 2 if own[at] & 0xFFFF < 50_000 else 0

    assert filled(Tensor("x", "FLOAT32", (24,)), fill, []).view().tolist() == [*map(element, range(24))]
    with pytest.raises(ValueError, match="groups of 3"):
        filled(Tensor("x", "FLOAT32", (25,)), fill, [])


def test_a_sparse_storage_lists_the_blocks_that_are_not_zero():
    weights = sparse_layer().inputs[1]
    assert sparse(Operand(weights), [1, 4]) == Sparse(
        (0, 1, 2), (1,), (Level(2), Level(0, (0, 1, 2), (1, 0)), Level(4))
    )
    values = np.random.default_rng(0).integers(0, 2, (4, 3, 6)) * np.arange(6)
    storage = sparse(Operand(tensor("x", values)), compressed=[0, 2], order=[2, 0, 1])
    assert sorted(stored_places(storage, values.shape)) == np.flatnonzero(values).tolist()


@pytest.mark.parametrize(("case", "answer"), [(blockwise_layer(), [[96, 352] * 2]), (sparse_layer(), [[10, 20]])])
def test_evaluate_reads_both_storages(case, answer):
    assert evaluate(build_model(program_of(case)), case.feeds)[0].tolist() == answer


@pytest.mark.parametrize("backend", ["litert", "litert-xnnpack"])
def test_every_layer_of_a_converted_hybrid_model_is_tested(backend):
    model = SHARED / "models/tiny_kws_hybrid.tflite"
    if not model.exists():
        pytest.skip("the model is not here")
    ran = opgold("check", "--model", model, "--backend", backend)
    assert ran.status == 0 and "untested" not in ran.out


def test_xnnpack_unpacks_the_stored_sparse_tensors_for_a_reader():
    """So its errors on DENSIFY alone are not due to how they are stored."""
    goldens = [golden for golden in stored_whole("DENSIFY") if golden.dtype == "float32" and golden.tier == "core"]
    assert len(goldens) > 20
    for golden in goldens:
        weights = golden.inputs[0]
        tensors = (weights, *(blank(name, weights.shape) for name in ("x", "dense", "y")))
        graph = Graph(tensors, (Node("DENSIFY", {}, (0,), (2,)), Node("ADD", ADD, (1, 2), (3,))), (1,), (3,))
        ((got,),) = on_litert(build_model(Program((graph,))), [np.zeros(weights.shape, "f")], kernels="BUILTIN")
        np.testing.assert_array_equal(got, golden.outputs[0].view(), golden.id)

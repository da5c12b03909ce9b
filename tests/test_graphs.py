"""Drawn programs: what is stored, how they are drawn, and how the fuzzer shrinks them."""

from functools import cache
from random import Random

import pytest
from ai_edge_litert import schema_py_generated as schema
from commands import backend

from opgold.conformance.corpus import graph_fuzzing
from opgold.conformance.corpus.candidate import NotAskable
from opgold.conformance.corpus.graph_covering import graph_gaps
from opgold.conformance.corpus.graph_fuzzing import GraphFuzzer
from opgold.conformance.corpus.graph_recipes import REFERENCE, GraphCandidate, graph_recipe, recomputed_graph
from opgold.conformance.corpus.graph_strength import measure_graphs
from opgold.conformance.faults.calls.catalogue import CALL_FAULTS
from opgold.conformance.faults.graphs.catalogue import GRAPH_FAULTS
from opgold.conformance.faults.graphs.run import made_by_call
from opgold.conformance.judging.outcome import Outcome
from opgold.conformance.running.patience import Patience
from opgold.conformance.running.protocol import Settings
from opgold.conformance.running.runner import Runner
from opgold.conformance.semantics.expectation import answers
from opgold.conformance.semantics.recipes import in_full
from opgold.generators.graph_cuts import smaller_graphs
from opgold.generators.graph_patterns import completed, draw_pattern, start
from opgold.goldens.reader import GoldenSet
from opgold.spec.errors import SpecError
from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import TYPES, load_patterns, load_steps
from opgold.spec.origin import Origin


@cache
def stored():
    return [golden for golden in GoldenSet().goldens("GRAPH") if golden.recipe]


def drawn(name, dtype, seed=0):
    random = Random(seed)
    for _ in range(200):
        try:
            traits = completed(name, {"type": dtype}, random)
            return graph_recipe(draw_pattern(name, traits, random, REFERENCE), Origin("graph", name))
        except Rejected:
            continue
    raise AssertionError(f"{name} cannot be drawn")


def test_the_stored_programs_leave_no_gap_and_keep_to_their_budget():
    entries = GoldenSet().entries("GRAPH")
    assert not [*graph_gaps(stored())]
    assert len(entries) <= 2200 and sum(entry.length for entry in entries) < 6e6
    assert all(2 <= len(golden.wiring.graphs[0].nodes) <= 8 for golden in stored())
    assert sum(golden.recipe.ordinary for golden in stored()) > 0.9 * len(stored())


def test_a_missing_program_is_a_gap():
    without = [golden for golden in stored() if (golden.origin, golden.dtype) != ("graph gelu", "int8")]
    assert "the graph gelu lacks 2 combinations" in next(graph_gaps(without))


def test_only_an_answer_without_libm_is_hashed():
    for golden in stored():
        needs_libm = any(node.op in load_steps().libm for node in golden.wiring.graphs[0].nodes)
        assert bool(golden.recipe.answers) != needs_libm


def test_every_graph_fault_is_caught_and_survives_without_its_catchers():
    entries = GoldenSet().entries("GRAPH")
    strength = measure_graphs(entries, TYPES)
    assert len(strength.overall.caught) == len(GRAPH_FAULTS) + len(CALL_FAULTS) and not strength.by_type.survivors
    few = [entry for entry in entries if entry.load().origin == "graph gelu"]
    assert "broadcast_elided" in measure_graphs(few, TYPES).overall.survivors


@pytest.mark.parametrize("name", load_patterns())
def test_a_drawn_recipe_makes_the_case_that_was_drawn(name):
    golden = drawn(name, load_patterns()[name].types[-1])
    golden.validate()
    assert recomputed_graph(golden) == golden and in_full(golden).outputs[0].data


def test_a_later_call_has_other_shapes_and_the_last_is_the_first_again():
    first, longer, _, last = in_full(drawn("resized", "float32")).calls()
    assert first.inputs[0].size < longer.inputs[0].size and (last.inputs, last.outputs) == (first.inputs, first.outputs)


def test_equal_constants_of_a_program_share_a_buffer_and_keep_their_own_scales():
    model = schema.ModelT.InitFromPackedBuf(in_full(drawn("codes_with_two_scales", "int8")).model, 0)
    scales = {}
    for tensor in (tensor for tensor in model.subgraphs[0].tensors if tensor.buffer):
        scales.setdefault(tensor.buffer, set()).add(float(tensor.quantization.scale[0]))
    assert max(map(len, scales.values())) == 2


def test_a_program_that_hides_its_first_node_is_not_asked():
    drawing, form = start("float32", "small", False, Random(0), REFERENCE), lambda word: load_steps().forms(word)[0]
    hidden = drawing.attach("a", form("clamp/RELU"), drawing.operands.fed([4, 5]))
    nothing = drawing.attach("b", form("twice/SUB"), hidden)
    drawing.attach("y", form("first/ADD"), nothing)
    with pytest.raises(NotAskable, match="first node"):
        GraphCandidate(drawing.case(), Origin("fuzz")).require_telling()


def test_an_unknown_step_is_named():
    with pytest.raises(SpecError, match="convolve is no group"):
        load_steps().forms("conv convolve")


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("name", ["grown", "resized"])
def test_a_smaller_program_computes_the_same_values_in_each_call(name, dtype):
    case = in_full(drawn(name, dtype)).case()
    graph, made = case.wiring.graphs[0], made_by_call(case)
    values = [{graph.tensors[at].name: tensor.data for at, tensor in own.items()} for own in made]
    parts = list(smaller_graphs(case, made))
    fewer_nodes = [part for part in parts if len(part.wiring.graphs[0].nodes) < len(graph.nodes)]
    assert [len(part.calls) for part in fewer_nodes] == [len(case.calls)] * len(graph.nodes)
    for part in parts:
        assert all(t.data == own[t.name] for outputs, own in zip(answers(part), values) for t in outputs)


def test_the_fuzzer_shrinks_a_failure_that_takes_a_resize(tmp_path):
    stale = """
    class Stale:
        def load(self, case):
            shapes = [feed.shape for feed in case.feeds]
            return lambda feeds: evaluate(case.model, feeds if [f.shape for f in feeds] == shapes else case.feeds)
    run = Stale()
    """
    with Runner([backend(tmp_path, stale)], Settings(), 1, 60) as runner:
        fuzzer = GraphFuzzer(runner, [], Patience())
        fuzzer._try(GraphCandidate(in_full(drawn("resized", "float32")).case(), Origin("fuzz")))
    (finding,) = fuzzer.tally.findings
    assert (len(finding.candidate.graph.nodes), len(finding.candidate.case.calls)) == (1, 2)


def test_the_fuzzer_shrinks_a_failure_to_the_nodes_that_cause_it(monkeypatch):
    def ask(self, candidate):
        sums = {at for node in candidate.graph.nodes if node.op == "CONV_2D" for at in node.outputs}
        fails = any(node.op == "ADD" and sums & {*node.inputs} for node in candidate.graph.nodes)
        return Outcome("wrong" if fails else "pass")

    class Idle:
        def take_unrepeated(self):
            return []

    monkeypatch.setattr(GraphFuzzer, "_ask", ask)
    monkeypatch.setattr(graph_fuzzing, "load_patterns", lambda: {n: load_patterns()[n] for n in ("resnet", "grown")})
    (finding,) = GraphFuzzer(Idle(), ["float32"], Patience()).run(1, float("inf"), 30).findings
    assert [node.op for node in finding.candidate.graph.nodes] == ["CONV_2D", "ADD"]

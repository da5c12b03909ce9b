"""The ops that run subgraphs or keep resources."""

from dataclasses import dataclass

import numpy as np
import pytest
from commands import SHARED, backend, check, example, opgold, shipped
from msgspec.structs import replace
from programs import ADD, blank, doubling_loop, on_litert, running_total, tensor

from opgold.conformance import Refused, evaluate
from opgold.conformance.corpus.cutting import ModelCutter
from opgold.conformance.corpus.program_covering import program_gaps
from opgold.conformance.faults.program_excuses import spoils
from opgold.conformance.faults.programs import program_faults
from opgold.conformance.semantics.control import Control
from opgold.conformance.semantics.recipes import in_full, posed
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.nodes import program_of
from opgold.spec.program import Graph, Node, Program
from opgold.spec.program_ops import load_program_op, program_ops

FAULTY = """
from opgold.conformance.faults.programs import program_faults

class Faulty:
    def load(self, case):
        (fault,) = (each for each in program_faults("WHILE") if each.name == "no_iteration_writes_nothing")
        answers = fault.answers(case)
        return lambda feeds: [tensor.view() for tensor in next(answers)]

run = Faulty()
"""


@dataclass
class Cut:
    goldens: list
    untested: list


def cut(folder, program):
    path, goldens = folder / "model.tflite", []
    path.write_bytes(program if isinstance(program, bytes) else build_model(program))
    return Cut(goldens, ModelCutter(path).cut([], goldens.append, lambda: None).untested)


def catchers(goldens, op, name):
    (fault,) = (each for each in program_faults(op) if each.name == name)
    return [golden for golden in goldens if not golden.invalid and spoils(fault, in_full(golden))]


def branching(condition_is_fed=True):
    """-x if the condition holds, or else x + x."""
    x, y = blank("x", [3]), blank("y", [3])
    which = blank("which", [], "BOOL") if condition_is_fed else tensor("which", True, "BOOL", constant=True)
    node = Node("IF", {"then_subgraph_index": 1, "else_subgraph_index": 2}, (1, 0), (2,))
    return Program((
        Graph((x, which, y), (node,), (0, 1) if condition_is_fed else (0,), (2,)),
        Graph((x, y), (Node("NEG", {}, (0,), (1,)),), (0,), (1,)),
        Graph((x, y), (Node("ADD", ADD, (0, 0), (1,)),), (0,), (1,)),
    ))  # fmt: skip


@pytest.mark.parametrize("op", program_ops())
def test_every_program_is_stored_and_its_model_reads_back(op):
    goldens = shipped(op)
    assert not [*program_gaps(op, goldens)]
    for golden in {golden.origin: golden for golden in goldens if golden.recipe}.values():
        case = posed(golden).case()
        read, written = ModelFile(case.model).whole(), program_of(case)
        assert [graph.nodes for graph in read.graphs[1:]] == [graph.nodes for graph in written.graphs[1:]]
        assert op in {node.op for graph in read.graphs for node in graph.nodes}


@pytest.mark.parametrize("op", [op for op in program_ops() if load_program_op(op).rules])
def test_evaluate_refuses_each_invalid_case(op):
    invalid = [golden for golden in shipped(op) if golden.invalid]
    assert {golden.invalid.rule for golden in invalid} == {*load_program_op(op).rules}
    for golden in invalid:
        with pytest.raises(Refused):
            evaluate(golden.model, golden.case().feeds)


def test_a_loop_that_does_not_end_is_refused_at_the_limit(monkeypatch):
    monkeypatch.setattr(Control, "max_iterations", 50)
    model = build_model(doubling_loop())
    assert evaluate(model, [np.float32([2.0**-43])])[0] == 128
    with pytest.raises(Refused, match="limit of 50 iterations"):
        evaluate(model, [np.float32([0])])


def test_the_clobbered_loop_inputs_of_the_field_are_caught_by_plain_cases(tmp_path):
    plain = [g for g in shipped("WHILE") if g.origin == "graph until" and g.recipe.ordinary and not g.later_calls]
    caught = catchers(plain, "WHILE", "inputs_copied_after_the_condition")
    assert {golden.recipe.traits["source"] for golden in caught} == {"fed", "computed"}
    assert {golden.recipe.traits["size"] for golden in caught} == {"one", "small", "wide"}
    if not (path := SHARED / "field-bugs/micro_while_inputs_clobbered.tflite").exists():
        pytest.skip("the field bugs are not beside the checkout")
    loops = [golden for golden in cut(tmp_path, path.read_bytes()).goldens if golden.op == "WHILE"]
    assert catchers(loops, "WHILE", "inputs_copied_after_the_condition")


def test_a_fault_is_named_and_tflites_own_is_told_apart(tmp_path):
    ran = check(tmp_path, backend(tmp_path, FAULTY), "--op", "WHILE", "--tier", "core", "--dtype", "int8")
    assert ran.status == 1 and [each.get("fault") for each in ran.report["diagnoses"]] == [
        "no_iteration_writes_nothing"
    ]
    ran = check(tmp_path, "litert", "--op", "WHILE", "--tier", "edge")
    assert len(ran.rows("wrong")) == 2 and "TFLite is wrong here too (overwrites_moved_variable)" in ran.out


def test_a_plain_backend_is_spared_later_calls_and_runs_the_rest(tmp_path):
    name = backend(tmp_path, "def run(case): return evaluate(case.model, case.feeds)")
    ran = check(tmp_path, name, "--op", "HASHTABLE_IMPORT")
    several = {golden.id for golden in shipped("HASHTABLE_IMPORT") if golden.later_calls}
    assert several and {case for case, verdict in ran.verdicts.items() if verdict != "pass"} == several
    assert ran.status == 0


def test_fuzz_finds_a_fault_and_saves_a_case_that_reruns(tmp_path):
    name, words = backend(tmp_path, FAULTY), ("--op", "WHILE")
    found = opgold("fuzz", *words, "--backend", name, "--cases", 25, "--seed", 3, "--out", tmp_path / "found")
    assert found.status == 1 and "subgraph 1(" in found.out
    assert check(tmp_path, name, "--goldens", tmp_path / "found").status == 1
    assert check(tmp_path, "litert", "--goldens", tmp_path / "found").status == 0


def test_an_export_can_draw_new_programs(tmp_path):
    ran = opgold("export", tmp_path, "--op", "IF", "--fresh", 4, "--seed", 1, "--calls")
    drawn = {path.name for path in tmp_path.glob("IF-*")}
    assert ran.status == 0 and len(drawn) == 4 and drawn.isdisjoint(golden.id for golden in shipped("IF"))


def test_both_branches_of_a_model_are_tested_whole_and_by_layer(tmp_path):
    parts = cut(tmp_path, branching())
    assert sorted(golden.op for golden in parts.goldens) == ["ADD", "IF", "IF", "NEG"] and not parts.untested
    for golden in parts.goldens:
        np.testing.assert_array_equal(on_litert(golden.model, golden.case().feeds)[0][0], golden.outputs[0].view())


def test_a_branch_that_is_never_taken_is_still_tested_by_layer(tmp_path):
    parts = cut(tmp_path, branching(condition_is_fed=False))
    assert sorted(golden.op for golden in parts.goldens) == ["ADD", "IF", "NEG"] and not parts.untested


def test_a_models_variable_is_tested_over_several_calls(tmp_path):
    parts = cut(tmp_path, running_total())
    kept = [golden for golden in parts.goldens if golden.op == "READ_VARIABLE"]
    assert not parts.untested and [len(golden.calls()) for golden in kept] == [1, 3]
    assert catchers(kept, "CALL_ONCE", "runs_in_every_call") == kept[1:]
    assert catchers(kept, "CALL_ONCE", "initial_values_taken_for_zero") == kept


def test_a_layer_that_cannot_run_in_a_subgraph_is_listed(tmp_path):
    main, first, second = branching().graphs
    unknown = replace(second, nodes=(Node("STABLEHLO_TANH", {}, (0,), (1,)),))
    untested = cut(tmp_path, Program((main, first, unknown))).untested
    assert [each.layer for each in untested if each.op == "STABLEHLO_TANH"] == ["layer 0 of subgraph 2 (y)"]


@pytest.mark.parametrize("name", ["mww_okay_nabu", "aeq_sdpa_composite"])
def test_no_layer_of_a_real_model_is_untested(tmp_path, name):
    if not (path := SHARED / f"models/{name}.tflite").exists():
        pytest.skip("the models are not beside the checkout")
    parts = cut(tmp_path, path.read_bytes())
    assert not parts.untested and {golden.op for golden in parts.goldens} & {*program_ops()}


@pytest.mark.parametrize(
    ("op", "name"), [("STABLEHLO_REDUCE_WINDOW", "max_pool_padded_at_the_end"), ("STABLEHLO_SCATTER", "rows_added")]
)
def test_a_body_is_read_back_as_its_option(tmp_path, op, name):
    whole = {str(g.attrs.get("reduce_function") or g.attrs["update_computation"]): g for g in shipped(op) if g.model}
    assert len(whole) >= 5
    for golden in whole.values():
        assert ModelFile(golden.model).program.graphs[0].nodes[0].attrs == golden.attrs
    assert not cut(tmp_path, example(op, name).model).untested


def test_any_other_body_is_refused():
    golden = example("STABLEHLO_SCATTER", "rows_added")
    (main,) = program_of(golden.case()).graphs
    keeps_the_old = replace(main.nodes[0], attrs=golden.attrs | {"update_computation": "KEEP"})
    with pytest.raises(Refused, match="unknown_function"):
        evaluate(build_model(Program((replace(main, nodes=(keeps_the_old,)),))), golden.case().feeds)

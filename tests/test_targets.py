"""What a backend declares that it supports."""

import json

import pytest
from commands import backend, check, examples_folder, opgold, shipped
from programs import add_called

from opgold.conformance.corpus.graphs import program_golden
from opgold.conformance.offline.index import INDEX
from opgold.conformance.semantics.recipes import with_inputs
from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection, select
from opgold.goldens.writer import write_op
from opgold.spec.errors import InputError
from opgold.spec.ordinary import unusual
from opgold.spec.origin import Origin
from opgold.spec.target_file import named_targets, read_target

FLOAT_NEG = """
def run(case):
    if case.inputs[0].type != "FLOAT32" or len(case.inputs[0].shape) > 4:
        raise Refused("no kernel")
    return right(case)
"""


def target(folder, text):
    (folder / "target.yaml").write_text(f"format: 1\n{text}")
    return folder / "target.yaml"


def inside(folder, text):
    entries = select(GoldenSet(), Selection(target=read_target(str(target(folder, text))))).entries
    return [entry.load() for entry in entries]


def test_a_refusal_fails_the_gate_inside_the_target_and_outside_nothing_is_run(tmp_path):
    name, whole = backend(tmp_path, FLOAT_NEG), "ops: [NEG]\ntypes: [float32]\n"
    within = check(tmp_path, name, "--target", target(tmp_path, whole + "max_rank: 4"))
    assert within.status == 0 and set(within.verdicts.values()) == {"pass"}
    beyond = check(tmp_path, name, "--target", target(tmp_path, whole))
    assert beyond.status == 1 and "though it is inside the target" in beyond.out
    known = "--target", tmp_path / "target.yaml", "--baseline", tmp_path / "known.yaml"
    assert check(tmp_path, name, *known, "--update-baseline").status == check(tmp_path, name, *known).status == 0


def test_a_baseline_of_a_target_does_not_claim_that_cases_outside_it_passed(tmp_path):
    name, known = backend(tmp_path, FLOAT_NEG), ("--baseline", tmp_path / "known.yaml")
    narrow = target(tmp_path, "ops: [NEG]\ntypes: [float32]\nmax_rank: 4")
    assert check(tmp_path, name, "--target", narrow, *known, "--update-baseline").status == 0
    assert check(tmp_path, name, "--op", "NEG", *known).status == 0


def test_a_case_that_the_way_in_cannot_carry_is_no_refusal(tmp_path):
    cases = add_called(*[((2,), (2,))] * 2), add_called(((2,), (2,)))
    write_op(tmp_path / "goldens", "ADD", [program_golden(case, Origin("other"), "float32") for case in cases], "")
    ran = check(tmp_path, backend(tmp_path, "run = right"), "--goldens", tmp_path / "goldens", "--target", "ordinary")
    assert ran.status == 0 and sorted(ran.verdicts.values()) == ["pass", "unsupported"]


def test_types_are_those_of_data_weights_and_outputs(tmp_path):
    goldens = inside(tmp_path, "ops: [CONV_2D]\ntypes: [int8]\nvalidates: false")
    assert {tuple(tensor.kind for tensor in golden.inputs if tensor)[:3] for golden in goldens} <= {
        ("int8", "int8", "int32"),
        ("int8", "int8"),
    }
    assert len(goldens) > 30 and not any(golden.invalid for golden in goldens)


def test_ordinary_takes_just_the_ordinary_cases(tmp_path):
    taken = {golden.id for golden in inside(tmp_path, "ops: [TOPK_V2]\nordinary: true")}
    valid = [with_inputs(golden) for golden in GoldenSet().goldens("TOPK_V2") if not golden.invalid]
    assert taken == {golden.id for golden in valid if not unusual(golden.case())} != set()


def test_each_limit_of_an_op_holds(tmp_path):
    limits = """
ops: [CONV_2D, ADD]
validates: false
limits:
  "CONV_*":
    options: {stride_h: {max: 2}, dilation_w_factor: 1, padding: [same]}
    max_shape: {weights: [3, 3, null]}
    constant: weights
  ADD: {broadcasts: false, types: [int8]}
"""
    goldens = inside(tmp_path, limits)
    layers = [golden for golden in goldens if golden.op == "CONV_2D"]
    assert {(g.attrs["stride_h"], g.attrs["dilation_w_factor"], g.attrs["padding"]) for g in layers} == {
        (1, 1, "SAME"),
        (2, 1, "SAME"),
    }
    assert {g.inputs[1].constant for g in layers} == {True} and max(max(g.inputs[1].shape[1:3]) for g in layers) == 3
    assert {(g.dtype, g.inputs[0].shape == g.inputs[1].shape) for g in goldens if g.op == "ADD"} == {("int8", True)}


def test_a_graph_needs_each_of_its_ops(tmp_path):
    graphs = [golden for golden in inside(tmp_path, "ops: [GRAPH, PAD, CONV_2D]") if golden.wiring]
    assert {node.op for golden in graphs for node in golden.wiring.graphs[0].nodes} == {"PAD", "CONV_2D"}
    assert len(inside(tmp_path, "ops: GRAPH")) == len(GoldenSet().entries("GRAPH"))


def test_tflites_own_faults_hold_only_where_the_target_accepts_them(tmp_path):
    text = "ops: [ADD_N]\ntypes: [float32]\nvalidates: false\n"
    assert check(tmp_path, "litert", "--target", target(tmp_path, text)).status == 1
    matching = target(tmp_path, text + "matches_tflite: true")
    assert check(tmp_path, "litert", "--target", matching).status == 0
    mine = backend(tmp_path, "def run(case): return [np.nan_to_num(right(case)[0], nan=np.nan, posinf=1, neginf=1)]")
    assert check(tmp_path, mine, "--target", matching).status == 1


def test_an_export_remembers_its_target(tmp_path):
    path = target(tmp_path, "ops: [NEG]\ntypes: [int32]\nmax_rank: 1")
    assert opgold("export", tmp_path / "cases", "--target", path).status == 0
    for folder in (tmp_path / "cases").glob("NEG-*"):
        (folder / "result.txt").write_text("refused")
    assert "though it is inside the target" in opgold("verify", tmp_path / "cases").out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("op: [ADD]", "op: 'op' is not a key; did you mean ops"),
        ("ops: [CONV2D]", "ops: no op matches CONV2D; did you mean CONV_2D"),
        ("types: [flaot32]", "types: 'flaot32' is not a type; did you mean float32"),
        ("max_rank: four", "max_rank: Expected `int | null`, got `str`"),
        (
            "limits: {ADD: {broadcast: false}}",
            "limits.ADD.broadcast: 'broadcast' is not a key; did you mean broadcasts",
        ),
        (
            "limits: {CONV_2D: {options: {stride: 1}}}",
            "limits.CONV_2D.options: 'stride' is not an option; did you mean",
        ),
        ("limits: {CONV_2D: {options: {padding: SAM}}}", "options.padding: 'sam' is not a value of Padding"),
        ("limits: {CONV_2D: {options: {stride_h: one}}}", "options.stride_h: expected a number"),
        ("limits: {CONV_2D: {options: {stride_h: {maximum: 2}}}}", "options.stride_h.maximum: 'maximum' is not a key"),
        ("limits: {CONV_2D: {options: {stride_h: {min: 3, max: 2}}}}", "options.stride_h: `min` is above `max`"),
        ("limits: {CONV_2D: {options: {padding: {max: 1}}}}", "options.padding: it takes values of Padding"),
        ("encodings: [per_chanel]", "encodings: 'per_chanel' is not an encoding; did you mean per_channel"),
        ("limits: {CONV_2D: {constant: [filter]}}", "limits.CONV_2D.constant: 'filter' is not an input"),
    ],
)
def test_a_mistake_is_reported_with_its_key(tmp_path, text, said):
    with pytest.raises(InputError) as error:
        read_target(str(target(tmp_path, text)))
    assert said in str(error.value) and "target.yaml" in str(error.value)


def test_a_target_as_people_save_it(tmp_path):
    text = "format: 1\nops: [CONV_2D]\ntypes: [int8]\nordinary: true\nlimits:\n"
    clean = read_target(str(target(tmp_path, text.removeprefix("format: 1\n"))))
    (tmp_path / "saved.yaml").write_bytes(("\ufeff" + text.upper().replace("\n", "\r\n")).encode())
    assert read_target(str(tmp_path / "saved.yaml")) == clean
    (tmp_path / "quoted.yaml").write_text('format: "1"\nmax_rank: "4"\nvalidates: "false"')
    assert read_target(str(tmp_path / "quoted.yaml")) == read_target(
        str(target(tmp_path, "max_rank: 4\nvalidates: no"))
    )


def test_the_shipped_targets_are_found_by_name():
    assert all(read_target(name).ordinary for name in named_targets()) and len(named_targets()) == 4
    ran = opgold("list", "--target", "int8npu")
    assert ran.status == 2 and "did you mean int8-npu" in ran.err


def test_fuzz_draws_inside_the_target_and_a_refusal_there_is_a_finding(tmp_path):
    run = ("fuzz", "--backend", backend(tmp_path, FLOAT_NEG), "--cases", "60", "--seed", "1", "--out", tmp_path / "out")
    within = opgold(*run, "--target", target(tmp_path, "ops: [NEG]\ntypes: [float32]\nmax_rank: 4"))
    assert within.status == 0 and "NEG: " in within.out and "unsupported" not in within.out and "ABS" not in within.out
    beyond = opgold(*run, "--target", target(tmp_path, "ops: [NEG]\ntypes: [float32, int32]\nmax_rank: 4"))
    assert beyond.status == 1 and "is unsupported: no kernel" in beyond.out
    assert {golden.case().inputs[0].type for golden in GoldenSet(tmp_path / "out").goldens("NEG")} == {"INT32"}


def test_hybrid_layers_and_encodings_can_be_left_out(tmp_path):
    def forms(text):
        goldens = inside(tmp_path, f"ops: [FULLY_CONNECTED]\ntypes: [float32, int8]\nvalidates: false\n{text}")
        small = (with_inputs(golden) for golden in goldens if golden.inputs[1].size < 2000)
        return {(golden.dtype, golden.inputs[1].kind, golden.inputs[1].encoding) for golden in small}

    everything = forms("")
    assert {("float32", "int8", "per_channel"), ("float32", "float32", "sparse")} < everything
    assert forms("hybrid: false") == {form for form in everything if form[:2] != ("float32", "int8")}
    assert {form[2] for form in forms("encodings: [plain, per_tensor]")} == {"plain", "per_tensor"}


def test_max_cases_claims_only_the_faults_of_cases_that_were_taken(tmp_path):
    name = backend(tmp_path, FLOAT_NEG)
    ran, catches = check(tmp_path, name, "--op", "NEG", "--max-cases", 12), {g.id: g.catches for g in shipped("NEG")}
    taken = [row["id"] for row in ran.rows("pass")]
    caught, total = (len({fault for case in cases for fault in catches[case]}) for cases in (taken, catches))
    assert (
        caught < total
        and f"took {len(taken)} of 12 cases, which catch {caught} of the {total} " in ran.report["notes"][0]
    )
    path = target(tmp_path, "ops: [NEG]\ntypes: [float32]\nmax_rank: 4")
    within = check(tmp_path, name, "--target", path, "--max-cases", 12)
    assert len(within.rows("pass")) == 12 and "faults that all inside the target do" in within.report["notes"][0]


def test_strength_counts_what_can_show_inside_the_target_and_weak_goldens_hide_nothing(tmp_path):
    words = "strength", "--jobs", 1, "--target", target(tmp_path, "ops: [NEG]\ntypes: [int32]\nmax_rank: 2")
    whole = opgold(*words)
    assert whole.status == 0 and "that can show inside the target are caught" in whole.out
    weakest = min(
        (g for g in shipped("NEG") if g.dtype == "int32" and g.outputs[0].size), key=lambda g: g.outputs[0].size
    )
    write_op(tmp_path / "weak", "NEG", [weakest], "")
    assert opgold(*words, "--case", weakest.id).status == opgold(*words, "--goldens", tmp_path / "weak").status == 1


def test_max_bytes_is_spent_inside_the_target(tmp_path):
    path = target(tmp_path, "ops: [NEG]\ntypes: [int32]")
    assert opgold("export", tmp_path / "c", "--format", "c", "--target", path, "--max-bytes", 20_000).status == 0
    kept = set(json.loads((tmp_path / "c" / INDEX).read_text())["cases"])
    assert set() < kept < {golden.id for golden in shipped("NEG") if golden.dtype == "int32"}


def test_a_refusal_inside_a_recorded_target_fails_a_run_without_it_on_any_goldens(tmp_path):
    write_op(tmp_path / "goldens", "ADD", [program_golden(add_called(((2,), (2,))), Origin("other"), "float32")], "")
    examples_folder(tmp_path / "goldens", "NEG")
    known = "--goldens", tmp_path / "goldens", "--baseline", tmp_path / "known.yaml"
    assert check(tmp_path, "reference", *known, "--target", "ordinary", "--update-baseline").status == 0
    ran = check(
        tmp_path,
        backend(tmp_path, "def run(case):\n  if case.op == 'ADD': raise Refused('no')\n  return right(case)"),
        *known,
    )
    assert ran.status == 1 and [row["standing"] for row in ran.rows("unsupported")] == ["regressed"]


def test_a_limit_may_hold_for_one_type_and_speak_of_groups_and_optional_operands(tmp_path):
    limits = "CONV_2D with int16: {grouped: false}, Conv_2D  WITH int4: {omitted: bias}, CONV_2D: {given: weights}"
    chosen = read_target(str(target(tmp_path, f"ops: CONV_2D\nvalidates: false\nlimits: {{{limits}}}")))
    layers = [entry.load().inputs for entry in select(GoldenSet(), Selection(target=chosen)).entries]
    grouped = {x.type for x, weights, *_ in layers if x.shape[-1] != weights.shape[-1]}
    assert "INT16" not in grouped and "INT8" in grouped
    assert any(x.type == "INT16" for x, *_ in layers)
    assert not any(weights.type == "INT4" and bias for _, weights, bias in layers)
    with pytest.raises(InputError, match="CONV_2D with int61: 'int61' is not a type"):
        read_target(str(target(tmp_path, "limits: {CONV_2D with int61: {grouped: false}}")))

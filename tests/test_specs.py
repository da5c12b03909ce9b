"""Loading specs, and what their mistakes look like."""

import shutil

import pytest
from commands import ROOT

from opgold.conformance.corpus.drawn import Drawn
from opgold.generators.aim import Aim
from opgold.generators.sources import seeded
from opgold.spec.errors import InputError
from opgold.spec.expression import Expr, evaluate
from opgold.spec.functions import all_functions
from opgold.spec.loader import ROOT as SPECS
from opgold.spec.loader import load_spec, read_spec, spec_files
from opgold.spec.sheets import op_sheets

GATHER, PLAN = "ops/indexing/gather.yaml", "plans/indexing/gather.yaml"
CONV, CONV_PLAN = "ops/neural/conv_2d.yaml", "plans/neural/conv_2d.yaml"
SUM, SUM_PLAN = "fragments/weighted_sum.yaml", "plans/fragments/weighted_sum.yaml"
DIVERGENCES = "divergences/neural.yaml"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(ROOT / "spec", tmp_path / "spec", ignore=shutil.ignore_patterns("*.py", "__pycache__"))


def read_changed(root, file, old, new):
    text = (root / file).read_text()
    assert old in text
    (root / file).write_bytes(text.replace(old, new, 1).encode())
    return read_spec(root / (GATHER if "gather" in file else CONV))


def test_every_spec_has_cover_points_and_a_worked_example():
    assert len(spec_files()) >= 135
    for spec in map(load_spec, spec_files()):
        assert spec.cover and any(example.outputs for example in spec.examples.values()), spec.op


def test_every_plan_has_a_definition_and_every_fragment_a_user():
    read = {sheet.path for path in spec_files().values() for sheet in op_sheets(path)}
    for folder in ("ops", "plans", "fragments"):
        assert {path.relative_to(SPECS) for path in (SPECS / folder).rglob("*.yaml") if path not in read} == set()


@pytest.mark.parametrize("op", [op for op in spec_files() if "CONV" in op or "POOL" in op or op == "FULLY_CONNECTED"])
def test_a_layer_is_defined_in_two_files(op):
    assert sum(sheet.side == "definition" for sheet in op_sheets(spec_files()[op])) <= 2


BOMB = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
AXIS = "negative_axis: axis < -1"


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (GATHER, "summary:", "summry:", "unknown field `summry`"),
        (GATHER, "part: index", "prat: index", "inputs.indices: Object contains unknown field `prat`"),
        (GATHER, "uint8, int4", "uint8, int5", "types.T: 'int5' is not a type"),
        (GATHER, "control: rows", "control: row", "examples.index_past_the_end.control: 'row' is not a valid example"),
        (GATHER, "    kind: ambiguous\n", "", "undefined.bad_index_of_nothing: Object missing required field `kind`"),
        (GATHER, "quantized_as: params", "quantized_as: param", "'param' is not an input"),
        (GATHER, "moves: true", "depth: 2", "depth: belongs in the plan"),
        (GATHER, "part: index", "constant: never", "inputs.indices.constant: belongs in the plan"),
        (GATHER, "moves: true", "takes: {}", "unknown field `takes`"),
        (CONV, "groups == 0 or", "configuration or", "'configuration' is the plan's, and a definition cannot read it"),
        (CONV, "  channel_axis: 0\n", "", "weighted_sum takes 'channel_axis', which nothing gives: The axis of"),
        (PLAN, "constant: either}", "constant: often}", "inputs.params.constant: Invalid enum value 'often'"),
        (PLAN, "constant: either}", "type: int8}", "inputs.params.type: a plan has no such key"),
        (PLAN, "constant: either}", "present: true}", "inputs.params: has `present` if and only if"),
        (
            PLAN,
            "  axis_in_range:\n",
            "  axis_in_range: null\n  other:\n",
            "rules.axis_in_range: a plan has no such key",
        ),
        (PLAN, "  axis_in_range:\n", "  axis_in_rage:\n", "rules.axis_in_rage: Object missing required field `holds`"),
        (PLAN, "depth: 2", "let: {extent: 1}", "let.extent: the definition has this name"),
        (PLAN, AXIS, "negative_axis: axsi < -1", "cover.negative_axis: unknown name 'axsi'; did you mean axis"),
        (PLAN, AXIS, "negative_axis: along < -1", "cover.negative_axis: unknown name 'along'"),
        (PLAN, AXIS, "negative_axis: axis < < 1", "cover.negative_axis: cannot parse"),
        (PLAN, AXIS, "negative_axis: params.__class__", "cover.negative_axis: unknown field .__class__"),
        (PLAN, AXIS, "negative_axis: open('x')", "cover.negative_axis: unknown function 'open'"),
        (PLAN, "negative_axis:", "batched:", "the key 'batched' is repeated"),
        (PLAN, "use: [moves]", "use: [move]", "did you mean moves"),
        (PLAN, "{axis: params.rank}", "{axes: params.rank}", "rules.axis_in_range.breaks: 'axes' is not an attr"),
        (PLAN, "depth: 2", "depth: [2", "line "),
        (PLAN, "depth: 2", "depth: " + "[" * 40, "past the limit of 32 levels of nesting"),
        (PLAN, "depth: 2", "depth: &a [*a]", "past the limit of 100,000 aliased nodes"),
        (PLAN, "depth: 2", BOMB, "aliased nodes"),
        (CONV_PLAN, "  fan_in:", "  fan:", "weighted_sum takes 'fan_in', which nothing gives"),
        (SUM, "weights.size == 0", "weihgts.size == 0", "undefined.no_channels.when: unknown name 'weihgts'"),
        (SUM, "weights.size == 0", "groups == 0", "neither gives 'groups' nor lists it under `takes`"),
        (SUM, "kind: past_limit", "kind: limit", "undefined.no_channels.kind: Invalid enum value 'limit'"),
        (SUM, "takes:", "use: [weighted_sum]\ntakes:", "the fragment weighted_sum uses itself"),
        (SUM_PLAN, "swept > 10000", "group_depth > 1", "neither gives 'group_depth' nor lists it under `takes`"),
        (DIVERGENCES, "when: output.has_inf", "when: outptu.has_inf", "infinity_clamped.when: unknown name 'outptu'"),
        (DIVERGENCES, "kernels: [tflite, ", "kernels: [tf, ", "infinity_clamped.kernels.0: Invalid enum value 'tf'"),
        (DIVERGENCES, "CONV_2D,", "CONV_2E,", "CONV_2E is not of this family"),
        (DIVERGENCES, "- name:", "- nmae:", "entry 1: needs a name and a list of ops"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_reported_with_its_own_file_key_and_cause(root, file, old, new, said):
    with pytest.raises(InputError) as raised:
        read_changed(root, file, old, new)
    assert str(raised.value).startswith(str(root / file)) and said in str(raised.value)


def test_a_mistake_in_a_draw_is_reported_when_it_is_met(root):
    spec = read_changed(root, SUM_PLAN, "swept: dim(", "swept: dmi(")
    with pytest.raises(InputError, match=r"fragments.weighted_sum\.yaml: draw\.swept: .*dmi"):
        Drawn(spec, Aim(), seeded(0))


def test_a_spec_saved_on_windows_draws_the_same(root):
    for path in (root / GATHER, root / PLAN):
        path.write_bytes(("\ufeff\n" + path.read_text().replace("\n", "\r\n")).encode())
    assert Drawn(read_spec(root / GATHER), Aim(), seeded(1)).id == Drawn(load_spec("GATHER"), Aim(), seeded(1)).id


@pytest.mark.parametrize(
    "source",
    [
        "9 ** 9 ** 9",
        "range(10 ** 12)",
        "[0] * 10 ** 12",
        "1 << 10 ** 9",
        "[0 for a in range(9999) for b in range(9999)]",
    ],
)
def test_a_costly_expression_is_refused(source):
    expr = Expr(source)
    expr.parse()
    with pytest.raises(InputError, match="raised"):
        evaluate(expr, {}, all_functions())

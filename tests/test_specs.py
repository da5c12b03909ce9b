"""Loading specs, and what their mistakes look like."""

import pytest
from commands import ROOT

from opgold.conformance.corpus.drawn import Drawn
from opgold.generators.aim import Aim
from opgold.generators.sources import seeded
from opgold.spec.errors import InputError
from opgold.spec.expression import Expr, evaluate
from opgold.spec.functions import all_functions
from opgold.spec.loader import load_spec, read_spec, spec_files

GATHER = (ROOT / "spec/ops/indexing/gather.yaml").read_text()


def read(tmp_path, text):
    (tmp_path / "gather.yaml").write_bytes(text.encode())
    return read_spec(tmp_path / "gather.yaml")


def test_every_spec_has_cover_points_and_a_worked_example():
    assert len(spec_files()) >= 135
    for spec in map(load_spec, spec_files()):
        assert spec.cover and any(example.outputs for example in spec.examples.values()), spec.op


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("summary:", "summry:", "unknown field `summry`"),
        ("constant: either}", "constnat: either}", "inputs.params: Object contains unknown field `constnat`"),
        ("constant: either}", "constant: often}", "inputs.params.constant: Invalid enum value 'often'"),
        ("uint8, int4", "uint8, int5", "types.T: 'int5' is not a type"),
        (
            "negative_axis: axis < -1",
            "negative_axis: axsi < -1",
            "cover.negative_axis: unknown name 'axsi'; did you mean axis",
        ),
        ("negative_axis: axis < -1", "negative_axis: along < -1", "cover.negative_axis: unknown name 'along'"),
        ("negative_axis: axis < -1", "negative_axis: axis < < 1", "cover.negative_axis: cannot parse"),
        (
            "negative_axis: axis < -1",
            "negative_axis: params.__class__",
            "cover.negative_axis: unknown field .__class__",
        ),
        ("negative_axis: axis < -1", "negative_axis: open('x')", "cover.negative_axis: unknown function 'open'"),
        ("negative_axis:", "batched:", "the key 'batched' is repeated"),
        ("use: [moves]", "use: [move]", "did you mean moves"),
        ("control: rows", "control: row", "examples.index_past_the_end.control: 'row' is not a valid example"),
        ("{axis: params.rank}", "{axes: params.rank}", "rules.axis_in_range.breaks: 'axes' is not an attr"),
        ("depth: 2", "depth: [2", "line "),
        ("depth: 2", "depth: " + "[" * 40, "past the limit of 32 levels of nesting"),
        ("depth: 2", "depth: &a [*a]", "past the limit of 100,000 aliased nodes"),
        (
            "depth: 2",
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "aliased nodes",
        ),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_reported_with_file_key_and_cause(tmp_path, old, new, said):
    assert old in GATHER
    with pytest.raises(InputError) as raised:
        read(tmp_path, GATHER.replace(old, new, 1))
    assert str(tmp_path / "gather.yaml") in str(raised.value) and said in str(raised.value)


def test_a_mistake_in_a_draw_is_reported_when_it_is_met(tmp_path):
    spec = read(tmp_path, GATHER.replace("along: between(", "along: betwen("))
    with pytest.raises(InputError, match=r"gather\.yaml: draw\.along: .*betwen"):
        Drawn(spec, Aim(), seeded(0))


def test_a_spec_saved_on_windows_draws_the_same(tmp_path):
    saved = read(tmp_path, "\ufeff\n" + GATHER.replace("\n", "\r\n"))
    assert Drawn(saved, Aim(), seeded(1)).id == Drawn(load_spec("GATHER"), Aim(), seeded(1)).id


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

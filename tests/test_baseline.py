"""The gate, with a baseline."""

import re

import pytest
import yaml
from commands import backend, check, example, examples_folder, listed, shipped
from msgspec.structs import replace

from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op

SOURCE = """
def run(case):
    if case.id in {refused!r}:
        raise Refused("not yet")
    outputs = right(case)
    return [output + 1 for output in outputs] if case.id in {wrong!r} else outputs
"""

GATHER, OTHER, TOPK = (
    example("GATHER", "past_32_bits"),
    example("GATHER", "batch_of_one"),
    example("TOPK_V2", "past_24_bits"),
)


class Team:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "known failures.yaml"
        self.goldens = examples_folder(folder / "goldens", "GATHER", "TOPK_V2")

    def run(self, *words, wrong=(), refused=()):
        name = backend(self.folder, SOURCE.format(wrong=[g.id for g in wrong], refused=[g.id for g in refused]))
        return check(self.folder, name, "--goldens", self.goldens, "--baseline", self.path, *words)

    def known(self):
        return listed(self.path)

    def change_goldens(self, op, added=(), removed=()):
        kept = [golden for golden in GoldenSet(self.goldens).goldens(op) if golden.id not in {g.id for g in removed}]
        write_op(self.goldens, op, [*kept, *(replace(golden, revision=99) for golden in added)], "")


@pytest.fixture
def team(tmp_path):
    team = Team(tmp_path)
    assert team.run("--update-baseline", wrong=[GATHER], refused=[TOPK]).status == 0
    return team


def later(op):
    return next(
        golden
        for golden in shipped(op)
        if golden.origin.startswith("sweep int32") and golden.outputs[0].size and golden.tier == "core"
    )


def test_known_results_hold_and_fixed_ones_are_listed(team):
    assert {case: verdict for case, (verdict, _) in team.known().items()} == {
        GATHER.id: "wrong",
        TOPK.id: "unsupported",
    }
    assert team.run(wrong=[GATHER], refused=[TOPK]).status == 0
    fixed = team.run(refused=[TOPK])
    assert fixed.status == 0 and f"1 fixed since the baseline: {GATHER.id}" in fixed.out


@pytest.mark.parametrize("news", [{"wrong": [GATHER, OTHER]}, {"refused": [OTHER]}, {"wrong": [TOPK]}])
def test_a_new_failure_a_lost_case_and_a_refusal_turned_wrong_fail(team, news):
    assert team.run(**news).status == 1


def test_cases_added_since_gate_only_under_strict(team):
    team.change_goldens("GATHER", added=[later("GATHER")])
    lenient = team.run(wrong=[later("GATHER")])
    assert lenient.status == 0 and "1 new since the baseline, and failing" in lenient.out
    assert team.run("--strict", wrong=[later("GATHER")]).status == 1


def test_stale_entries_are_listed_and_an_update_drops_them(team):
    team.change_goldens("GATHER", removed=[GATHER])
    assert "1 stale" in team.run().out and "1 stale" not in team.run("--op", "TOPK_V2").out
    team.run("--update-baseline", refused=[TOPK])
    assert list(team.known()) == [TOPK.id]


def test_reasons_survive_an_update(team):
    written = yaml.safe_load(team.path.read_text())
    written["known"][0]["reason"] = "Bug 12: int64 Goes Through Float"
    team.path.write_text(yaml.safe_dump(written))
    team.run("--update-baseline", wrong=[GATHER, OTHER])
    reasons = {case: reason for case, (_, reason) in team.known().items()}
    assert reasons[GATHER.id] == "Bug 12: int64 Goes Through Float" != reasons[OTHER.id]


def test_a_partial_update_leaves_the_other_entries_and_their_revision_alone(team):
    for op in ("GATHER", "TOPK_V2"):
        team.change_goldens(op, added=[later(op)])
    team.run("--update-baseline", "--op", "GATHER")
    assert list(team.known()) == [TOPK.id]
    assert team.run(wrong=[later("TOPK_V2")]).status == 0
    assert team.run(wrong=[later("GATHER")]).status == 1


def test_updating_shard_by_shard_lists_what_one_update_does(team):
    whole = team.known()
    team.path.unlink()
    for shard in ("1/2", "2/2"):
        team.run("--update-baseline", "--shard", shard, wrong=[GATHER], refused=[TOPK])
    assert {case: own[0] for case, own in team.known().items()} == {case: own[0] for case, own in whole.items()}
    assert team.run(wrong=[GATHER], refused=[TOPK, OTHER]).status == 1


def test_a_case_outside_the_recorded_selection_never_passed(team):
    team.path.unlink()
    team.run("--update-baseline", "--op", "TOPK_V2")
    assert team.run(refused=[OTHER]).status == 0
    assert team.run(wrong=[OTHER]).status == 1


def quoting_numbers(text):
    return re.sub(r": (\d+)$", r': "\1"', text, flags=re.MULTILINE)


@pytest.mark.parametrize(
    "saved",
    [lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"), str.upper, str.lower, quoting_numbers],
    ids=["Windows", "upper", "lower", "quoted"],
)
def test_a_baseline_as_people_save_it(team, saved):
    team.path.write_bytes(saved(team.path.read_text()).encode())
    assert team.run(wrong=[GATHER], refused=[TOPK]).status == 0
    assert team.run(wrong=[OTHER]).status == 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 2", "format: 7", "unknown baseline format 7"),
        ("profile: standard", "profile: fp16", "was recorded with --profile fp16"),
        ("  wrong:", "  wrnog:", "'wrnog'"),
        (GATHER.id, GATHER.id[:-1], f"{GATHER.id[:-1]!r} is not `OP DIGEST...`"),
        (GATHER.id, "GATHER 75755712aa4", "'75755712aa4' among the cases of GATHER"),
        (GATHER.id, "GATHER", "'GATHER' is not `OP DIGEST...`"),
        (GATHER.id, "GATHER where rank>four", "'rank>four' is not a condition"),
        ("known:", "<<<<<<< HEAD\nknown:", "line "),
    ],
)
def test_a_bad_baseline_is_refused_and_left_as_it_is(team, old, new, said):
    team.path.write_text(text := team.path.read_text().replace(old, new))
    ran = team.run("--update-baseline")
    assert ran.status == 2 and said in ran.err and team.path.read_text() == text
